/** The druids in the council, one figure for each colour, with its influence. */
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { plural, t } from "../../kit/text";
import { COUNCIL, useKarnag } from "./data";
import { Owned } from "./figures";

export function Council() {
  const { view, board, name } = useKarnag();
  return (
    <Place name={COUNCIL}>
      <h3 class="tw-label">
        {t("Council")}
        <span class="tw-note">{t("and influence")}</span>
      </h3>
      <div class="tw-k-council">
        <svg class="tw-k-glade" viewBox="0 0 190 86" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
          <circle cx="146" cy="17" r="18" fill="#f6f1d0" opacity=".12" />
          <circle cx="146" cy="17" r="10" fill="#f6f1d0" />
          <path d="M32 14h.1M52 24h.1M70 9h.1M118 8h.1" stroke="#fff" stroke-width="1.6" stroke-linecap="round" />
          <use href="#tw-scene-forest" x="-40" y="22" width="290" height="52" style="color: #0d2222" />
          <ellipse cx="95" cy="92" rx="130" ry="28" fill="#2b5442" />
          <use href="#tw-council" x="66" y="8" width="58" height="58" style="color: #7f8e96" />
        </svg>
        {board.players.map(({ druids, influence }, seat) => {
          const count = druids.filter((druid) => druid === COUNCIL).length;
          const moving = board.phase === "move" && seat === view.to_move;
          const label = plural(
            "{name} has {n} druid in the council, and influence {influence}.",
            "{name} has {n} druids in the council, and influence {influence}.",
            count,
            { name: name(seat), influence },
          );
          return (
            count > 0 && (
              <Piece
                key={seat}
                place={`council-${seat}`}
                class="tw-k-councillor"
                label={label}
                tooltip={label}
                move={moving ? (board.picked ? `to ${COUNCIL}` : `move ${COUNCIL}`) : undefined}
                selected={moving && board.picked === COUNCIL}
                unpick={moving ? `move ${COUNCIL}` : undefined}
                repick={moving ? `move ${COUNCIL}` : undefined}
                about={{ text: [label], rule: "K26" }}
              >
                <span class="tw-k-bench">
                  {Array.from({ length: count }, () => (
                    <Owned what="druid" seat={seat} />
                  ))}
                </span>
                <b class="tw-k-tag">{influence}</b>
              </Piece>
            )
          );
        })}
      </div>
    </Place>
  );
}
