/** The five knowledge tracks, with everyone's level. */
import { Icon, SeatMark } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { isolated, t } from "../../kit/text";
import { times } from "../../kit/util";
import { useKarnag } from "./data";
import { trackIcon } from "./figures";
import { listed } from "./listed";

export function Tracks() {
  const { board, components, name, events } = useKarnag();
  const { top_level: top, top_level_points: prize } = components;
  const levels = times(top + 1);
  return (
    <Place name="tracks">
      <section class="tw-k-tracks" style={{ "--tw-k-levels": top + 1 }}>
        <div class="tw-k-track tw-k-scale">
          <h3 class="tw-label">
            {t("Knowledge")}
            <span class="tw-note">{t("per level")}</span>
          </h3>
          {levels.map((level) => (
            <bdi dir="ltr">
              {level}
              {level === top && ` (${prize}★)`}
            </bdi>
          ))}
        </div>
        {components.tracks.map(({ name: track, title, text }, index) => {
          const standing = listed(board.players.map(({ tracks }, seat) => `${isolated(name(seat))} ${tracks[index]}`));
          const label = t("{title}, for each level: {text}. {standing}.", { title, text, standing });
          return (
            <Piece
              key={track}
              place={`track-${track}`}
              class="tw-k-track"
              label={label}
              tooltip={label}
              move={["learn", "council"].includes(board.phase) ? `learn ${track}` : undefined}
              about={{ text: [label], rule: "K21" }}
              last={events.some((event) => event.kind === "learn" && event.name === track)}
            >
              <span class="tw-k-subject">
                <Icon name={trackIcon(track)} />
                <b>{title}</b>
                <span class="tw-note tw-end">{text}</span>
              </span>
              {levels.map((level) => (
                <span>
                  {board.players.map(({ tracks }, seat) => tracks[index] === level && <SeatMark seat={seat} />)}
                </span>
              ))}
            </Piece>
          );
        })}
      </section>
    </Place>
  );
}
