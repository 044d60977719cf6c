/** The position in figures. Each part is fetched when it is opened. */
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { plays } from "../kit/Piece";
import { t } from "../kit/text";
import { Words } from "../kit/Words";
import type { Chance, LegalMove, MemoryRow, PileOdds, SeenDraw } from "../protocol/panels.gen";
import type { Span } from "../protocol/text.gen";
import { ScoreCard, Unsettled } from "../shell/ScoreCard";
import { percent } from "./figures";
import type { Part } from "./panels";
import { Record } from "./Record";

export function Inspect() {
  const session = useSession();
  const { part } = session.panels;
  const parts: [Part, string][] = [
    ["score", t("Score")],
    ["legal", t("Legal moves")],
    ["odds", t("Odds")],
    ["draws", t("What if")],
    ["memory", t("Seen cards")],
    ["record", t("Record")],
  ];
  return (
    <>
      <fieldset class="tw-parts" aria-label={t("What to inspect")}>
        {parts
          .filter(([name]) => session.allows(name === "record" ? name : "inspect"))
          .map(([name, words]) => (
            <button
              type="button"
              data-part={name}
              aria-pressed={name === part}
              onClick={() => session.show({ part: name })}
            >
              {words}
            </button>
          ))}
      </fieldset>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes focus */}
      <div key={part} class="tw-scroll tw-inspected" tabIndex={0}>
        <Shown part={part} />
      </div>
    </>
  );
}

function Shown({ part }: { part: Part }) {
  const { data } = useSession().panels.inspection;
  if (part === "score") return <Scores />;
  if (part === "record") return <Record />;
  if (data === undefined) return null;
  if (part === "legal") return <Legal moves={data as LegalMove[] | null} />;
  if (part === "odds") return <Odds piles={data as PileOdds[]} />;
  if (part === "draws") return <Draws draws={data as SeenDraw[]} />;
  return <Memory rows={data as MemoryRow[]} />;
}

function Scores() {
  const { view, playback } = useSession();
  if (playback) return <p class="tw-note">{t("The score follows the automatic steps.")}</p>;
  return (
    <>
      {!view.winners && <p class="tw-note">{t("As if the game ended now, without points that you cannot see.")}</p>}
      <Unsettled />
      <div class="tw-standings">
        {view.scores.map((_, seat) => (
          <ScoreCard seat={seat} />
        ))}
      </div>
    </>
  );
}

function Legal({ moves }: { moves: LegalMove[] | null }) {
  const session = useSession();
  if (!moves) return <p class="tw-note">{t("They would give away cards that this table does not show.")}</p>;
  if (!moves.length) return <p class="tw-note">{t("The game is over.")}</p>;
  return (
    <div class="tw-legal-moves">
      {moves.map(({ move, label }) => (
        <button key={move} type="button" class="tw-run" {...plays(session, move)}>
          <span>
            <Words spans={label} />
          </span>
          <code>{move}</code>
        </button>
      ))}
    </div>
  );
}

function Odds({ piles }: { piles: PileOdds[] }) {
  if (!piles.length) return <p class="tw-note">{t("Nothing more will be drawn.")}</p>;
  return (
    <>
      <p class="tw-note">{t("What each pile or die gives next, from all that this viewpoint has seen.")}</p>
      {piles.map(({ pile, chances }, index) => {
        const [first, ...rest] = chances.map(inPercent);
        const even = chances.length > 4 && rest.every((odds) => odds === first);
        return (
          <details key={pile} open={index === 0 || chances.length <= 8} data-pile={pile}>
            <summary>
              {pile} {even && <span class="tw-note">{t("{odds} each", { odds: first ?? "" })}</span>}
            </summary>
            <div class={even ? "tw-chips" : "tw-chances"}>
              {chances.map((chance) => (
                <span class="tw-chip">
                  <Outcome chance={chance} bare={even} />
                </span>
              ))}
            </div>
          </details>
        );
      })}
    </>
  );
}

/** With a decimal, since most cards of a deck are within a few points of each other. */
function inPercent({ odds: [part, whole] }: Chance): string {
  return percent(part / whole, 1);
}

function Outcome({ chance, bare }: { chance: Chance; bare?: boolean }) {
  return (
    <>
      <span>
        <Words spans={chance.label} />
      </span>
      {!bare && <b>{inPercent(chance)}</b>}
    </>
  );
}

function Draws({ draws }: { draws: SeenDraw[] }) {
  const session = useSession();
  if (!draws.length) {
    return <p class="tw-note">{t("Step to a move that drew a card or rolled a die, to try another outcome.")}</p>;
  }
  return (
    <>
      <p class="tw-note">{t("Pick what might have come instead. It opens a variation, and this line stays.")}</p>
      {draws.map(({ pile, outcome, label, chances }, index) => (
        <details key={index} open={index === 0}>
          <summary>
            {pile}: <Words spans={label ?? [t("unseen")]} />
          </summary>
          <div class="tw-chances">
            {chances.map((chance) => (
              <button
                key={chance.outcome}
                type="button"
                class="tw-chip"
                data-outcome={chance.outcome}
                aria-pressed={chance.outcome === outcome}
                onClick={() => session.act({ type: "redraw", index, outcome: chance.outcome })}
              >
                <Outcome chance={chance} />
              </button>
            ))}
          </div>
          {!chances.length && <AllCards why={[t("What else was in this pile would give away hidden cards.")]} />}
        </details>
      ))}
    </>
  );
}

/** Why something is held back, and the way to see it. With `mover`, the hand behind the curtain would do. */
export function AllCards({ why, mover }: { why: Span[]; mover?: boolean }) {
  const session = useSession();
  const { may_reveal, players, to_move } = session.view;
  return (
    <div class="tw-withheld">
      <p class="tw-note">
        <Words spans={why} />
      </p>
      {mover && may_reveal ? (
        <Control action="show-hand" onClick={() => session.act({ type: "reveal" })}>
          {t("Show {name}’s hand", { name: players[to_move ?? 0]?.name ?? "" })}
        </Control>
      ) : (
        session.allows("all") &&
        session.view.eyes !== "all" && (
          <Control action="show-all" onClick={() => session.act({ type: "viewpoint", viewpoint: "all" })}>
            {t("Show all cards")}
          </Control>
        )
      )}
    </div>
  );
}

function Memory({ rows }: { rows: MemoryRow[] }) {
  const known = rows.filter(({ items }) => items?.length);
  const withheld = rows.some(({ items }) => !items) && (
    <p class="tw-note">{t("On a shared screen, the cards that went to a person’s hand are not listed.")}</p>
  );
  if (!known.length) return withheld || <p class="tw-note">{t("No card that is hidden now has been in sight.")}</p>;
  return (
    <>
      <p class="tw-note">{t("Hidden now, but seen earlier: what a watchful player remembers.")}</p>
      {known.map(({ label, items }) => (
        <details open>
          <summary>
            <Words spans={label} />
          </summary>
          <div class="tw-chips">
            {items?.map((item) => (
              <span class="tw-chip">
                <Words spans={item} />
              </span>
            ))}
          </div>
        </details>
      ))}
      {withheld}
    </>
  );
}
