/** The reward table, with a crown for each pick that a player has and a token on those made this turn. */
import { Icon } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { plural, t } from "../../kit/text";
import { classes } from "../../kit/util";
import { numeral, tokens, usePhases } from "./data";
import { Amount } from "./faces";
import type { Effect } from "./schema.gen";

/** For the names of places, which are never translated. */
const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th"];

export function Rewards() {
  const { view, board, components, player, shopper, name } = usePhases();
  const rewarding = board.phase === "reward";
  const seat = rewarding ? (view.to_move ?? shopper) : shopper;
  const { crowns, crown_lines } = player(seat);
  const picked = rewarding ? board.picks : [];
  return (
    <Place name="rewards" class={`tw-ph-rewards tw-seat-${seat}`}>
      <h3 class="tw-label">
        {t("Rewards")}
        <span class="tw-note">
          {view.eyes === seat
            ? t("one pick per crown; you have {n}", { n: crowns })
            : plural("{name} has {n} crown", "{name} has {n} crowns", crowns, { name: name(seat) })}
        </span>
      </h3>
      <ol>
        {components.rewards.map((line, index) => {
          const current = index === board.current_line;
          return (
            <li key={index} data-place={`${ORDINALS[index]}-line`} aria-current={current ? "step" : undefined}>
              <b>{line.title}</b>
              <span class="tw-ph-crowns">
                {crown_lines[index]?.map((number) => (
                  <Crown number={number} owned={number <= crowns} pick={picked[number - 1]} />
                ))}
              </span>
              {line.picks.map((effect, place) => (
                <>
                  {place > 0 && <span class="tw-note">{t("or")}</span>}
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
