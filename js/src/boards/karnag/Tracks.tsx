/** The five knowledge tracks, with everyone's level. */
import { Icon, SeatMark } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { isolated, meaning, t } from "../../kit/text";
import { classes, times } from "../../kit/util";
import { formOf, Heading } from "./attention";
import { useKarnag } from "./data";
import { trackIcon } from "./figures";
import { listed } from "./listed";

export function Tracks() {
  const { session, view, board, components, player, name, events } = useKarnag();
  const { top_level: top, top_level_points: prize } = components;
  const full = formOf("tracks", session) === "full";
  const levels = times(top + 1);
  const tracks = components.tracks.map(({ name: track, title, text }, index) => {
    const standing = listed(board.players.map(({ tracks }, seat) => `${isolated(name(seat))} ${tracks[index]}`));
    const label = t("{title}, for each level: {text}. {standing}.", { title, text, standing });
    const own = player(view.near).tracks[index];
    return (
      <Piece
        key={`${track} ${full}`}
        place={`track-${track}`}
        class={full ? "tw-k-track" : classes("tw-k-level", !own && "tw-k-none")}
        label={label}
        tooltip={label}
        move={["learn", "council"].includes(board.phase) ? `learn ${track}` : undefined}
        about={{ text: [label], rule: "K21" }}
        last={events.some((event) => event.kind === "learn" && event.name === track)}
      >
        {full ? (
          <>
            <span class="tw-k-subject">
              <Icon name={trackIcon(track)} />
              <b>{title}</b>
              <span class="tw-note">{text}</span>
            </span>
            {levels.map((level) => (
              <span>
                {board.players.map(({ tracks }, seat) => tracks[index] === level && <SeatMark seat={seat} />)}
              </span>
            ))}
          </>
        ) : (
          <>
            <Icon name={trackIcon(track)} />
            <b>{own}</b>
          </>
        )}
      </Piece>
    );
  });
  if (!full) {
    return (
      <Place name="tracks" class="tw-k-known">
        <Heading part="tracks" name={meaning("tab", "Knowledge")} />
        {tracks}
      </Place>
    );
  }
  return (
    <Place name="tracks" class="tw-k-knowledge">
      <section class="tw-k-tracks" style={{ "--tw-k-levels": top + 1 }}>
        <div class="tw-k-scale">
          <Heading part="tracks" name={t("Knowledge")} />
          {levels.map((level) => (
            <bdi dir="ltr">
              {level}
              {level === top && <span class="tw-k-prize">{` (${prize}★)`}</span>}
            </bdi>
          ))}
        </div>
        {tracks}
      </section>
    </Place>
  );
}
