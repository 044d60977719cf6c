/** The druids in the council, one figure for each colour, with its influence. */
import { Icon } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { plural, t } from "../../kit/text";
import { classes, times } from "../../kit/util";
import { competes, formOf } from "./attention";
import { COUNCIL, useKarnag } from "./data";
import { Owned } from "./figures";

/** Tiles with more slots than this leave the council room only for its druids. */
const SLOTS_ABOVE_A_HEADING = 4;

export function Council({ upright }: { upright?: boolean }) {
  const { session, view, board, name } = useKarnag();
  const [major = 0, minor = 0] = board.slots;
  const low = competes(session) && formOf("tiles", session) === "full" && major + minor > SLOTS_ABOVE_A_HEADING;
  return (
    <Place name={COUNCIL} class={classes("tw-k-council", upright && "tw-k-upright", low && "tw-k-low")}>
      {upright ? <Icon name="council" /> : <Glade />}
      <h3 class={low ? "tw-spoken" : "tw-label"}>
        {upright ? <span class="tw-shortened">{t("Council")}</span> : t("Council")}
        {!upright && <span class="tw-note">{t("and influence")}</span>}
      </h3>
      <div class="tw-k-seats">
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
                  {times(count).map(() => (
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

function Glade() {
  return (
    <svg class="tw-k-glade" viewBox="0 0 228 44" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <circle cx="210" cy="19" r="8" fill="#f6f1d0" opacity=".12" />
      <circle cx="210" cy="19" r="4.5" fill="#f6f1d0" />
      <path d="M24 14h.1M58 17h.1M160 13h.1M184 6h.1" stroke="#fff" stroke-width="1.4" stroke-linecap="round" />
      <use href="#tw-scene-forest" x="-30" y="12" width="290" height="28" style="color: #0d2222" />
      <ellipse cx="114" cy="52" rx="150" ry="18" fill="#2b5442" />
      <use href="#tw-council" x="98" y="8" width="32" height="32" style="color: #66757d" />
    </svg>
  );
}
