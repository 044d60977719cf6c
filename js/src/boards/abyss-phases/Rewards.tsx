/** The reward table, with a crown for each pick that a player has and a token on those made this turn. */
import { Icon } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { plural, t } from "../../kit/text";
import { classes } from "../../kit/util";
import { numeral, tokens, usePhases } from "./data";
import { Amount } from "./faces";
import { Note } from "./Note";
import type { Effect } from "./schema.gen";

/** For the names of places, which are never translated. */
const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th"];

/** A line with more crowns than this draws them small. */
const MOST_IN_LARGE = 3;

export function Rewards() {
  const { view, board, components, player, shopper, name, isSmall } = usePhases();
  const small = isSmall("rewards");
  const rewarding = board.phase === "reward";
  const seat = rewarding ? (view.to_move ?? shopper) : shopper;
  const { crowns, crown_lines } = player(seat);
  const picked = rewarding ? board.picks : [];
  const tally =
    view.eyes === seat
      ? t("one pick per crown; you have {n}", { n: crowns })
      : plural("{name} has {n} crown", "{name} has {n} crowns", crowns, { name: name(seat) });
  return (
    <Place name="rewards" class={classes(`tw-ph-rewards tw-seat-${seat}`, small ? "tw-ph-aside" : "tw-ph-chief")}>
      <h3 class="tw-label">
        {t("Rewards")}
        {!small && <Note>{tally}</Note>}
      </h3>
      <ol>
        {components.rewards.map((line, index) => {
          const current = index === board.current_line;
          return (
            <li key={index} data-place={`${ORDINALS[index]}-line`} aria-current={current ? "step" : undefined}>
              {!small && <b>{line.title}</b>}
              <span class={classes("tw-ph-crowns", (crown_lines[index]?.length ?? 0) > MOST_IN_LARGE && "tw-ph-many")}>
                {crown_lines[index]
                  ?.filter((number) => !small || number <= ORDINALS.length)
                  .map((number) => (
                    <Crown number={number} owned={number <= crowns} pick={picked[number - 1]} />
                  ))}
              </span>
              {line.picks.map((effect, place) => (
                <>
                  {place > 0 && <span class="tw-note">{small ? "/" : t("or")}</span>}
                  <Pick effect={effect} line={index} current={current} />
                </>
              ))}
            </li>
          );
        })}
      </ol>
    </Place>
  );
}

function Crown({ number, owned, pick }: { number: number; owned: boolean; pick?: string }) {
  const used: Record<string, string> = {
    influence: t("Crown {number}: picked influence", { number }),
    gold: t("Crown {number}: picked gold", { number }),
    location: t("Crown {number}: picked a location", { number }),
  };
  const label = pick
    ? used[pick]
    : owned
      ? t("Crown {number}", { number })
      : t("Crown {number}: not yet won", { number });
  const nth = ORDINALS[number - 1];
  return (
    <span
      class={classes(pick && "tw-ph-used", !owned && "tw-ph-unwon")}
      data-place={nth && `${nth}-crown`}
      role="img"
      aria-label={label}
      title={label}
    >
      <Icon name={pick ? "check" : "crown"} />
    </span>
  );
}

function Pick({ effect, line, current }: { effect: Effect; line: number; current: boolean }) {
  const [kind, n] = effect;
  const label = kind === "location" ? t("The top level {level} location", { level: numeral(n) }) : tokens(kind, n);
  if (!current) {
    return (
      <span class="tw-ph-pick" role="img" aria-label={label} title={label}>
        <Amount effect={effect} />
      </span>
    );
  }
  return (
    <Piece
      place={`reward-${line}-${kind}`}
      class="tw-ph-pick"
      label={label}
      tooltip={label}
      move={`reward ${kind}`}
      inPlay
    >
      <Amount effect={effect} />
    </Piece>
  );
}
