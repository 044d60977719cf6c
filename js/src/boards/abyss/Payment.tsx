/** A payment as it stands: its races, its value, the pearls due and the ally that would be affiliated. */
import { useSession } from "../../kit/context";
import { Icon, Tinted } from "../../kit/Icon";
import { plural, t } from "../../kit/text";
import { times } from "../../kit/util";
import { cardName, cardNames, raceOf, useAbyss, worthOf } from "./data";
import { AllyChips, RaceDisc } from "./faces";
import type { PaymentData } from "./schema.gen";

export function Payment() {
  const { payment } = useAbyss().board;
  const session = useSession();
  // It comes with the court too, since an example of recruiting begins before there is a payment to name.
  if (!payment || !(session.shows("payment") || session.shows("court"))) return null;
  return (
    <div class="tw-picker tw-payment" data-place="payment">
      <Races payment={payment} />
      <Value payment={payment} />
      <Affiliation allies={payment.affiliate} />
    </div>
  );
}

function Races({ payment }: { payment: PaymentData }) {
  const { races, races_picked: picked, race_wanted: wanted, races_open: open } = payment;
  return (
    <div data-place="races">
      <h3 class="tw-label">
        {t("Races {n} of {races}", { n: picked.length, races })}
        {picked.length === races && <Icon name="check" />}
      </h3>
      <div class="tw-row">
        {picked.map((race) => (
          <RaceDisc key={race} race={race} />
        ))}
        {wanted && <RaceDisc race={wanted} class="tw-wanted" />}
        {times(open).map(() => (
          <span class="tw-race tw-wanted" />
        ))}
      </div>
    </div>
  );
}

function Value({ payment: { price, value, pearls: filled, paid, short, over } }: { payment: PaymentData }) {
  const { board, player } = useAbyss();
  const { pearls } = player(board.turn);
  const note =
    filled || short
      ? plural("{value} in allies + {due} of your {n} pearl", "{value} in allies + {due} of your {n} pearls", pearls, {
          value,
          due: filled,
        })
      : over
        ? t("{n} over, with no change", { n: over })
        : t("no pearls due");
  return (
    <div class="tw-sum" data-place="value">
      <h3 class="tw-label">
        {t("Value {n} of {price}", { n: paid, price })}
        {!short && <Icon name="check" />}
      </h3>
      <span class="tw-note tw-shortened" title={note}>
        {note}
      </span>
      <div class="tw-meter">
        {shares(board.picked).map((allies) => {
          const [race, worth] = [raceOf(allies[0] ?? ""), allies.reduce((sum, ally) => sum + worthOf(ally), 0)];
          const label = cardNames(allies);
          return (
            <span class={`tw-${race}`} style={{ "--tw-value": worth }} role="img" aria-label={label} title={label}>
              <Icon name={race} />
              {worth}
            </span>
          );
        })}
        {filled > 0 && (
          <span
            class="tw-gap"
            role="img"
            aria-label={plural("{n} pearl", "{n} pearls", filled)}
            style={{ "--tw-value": filled }}
          >
            <Icon name="pearl" />
            {filled}
          </span>
        )}
        {short > 0 && (
          <span class="tw-short" style={{ "--tw-value": short }}>
            {t("{n} more", { n: short })}
          </span>
        )}
      </div>
    </div>
  );
}

/** The parts of the meter: a card each, or a race each when there are many. */
function shares(picked: string[]): string[][] {
  if (picked.length <= 5) return picked.map((ally) => [ally]);
  return [...new Set(picked.map(raceOf))].map((race) => picked.filter((ally) => raceOf(ally) === race));
}

function Affiliation({ allies }: { allies: string[] }) {
  const [only] = allies;
  return (
    <div class="tw-affiliation" data-place="affiliation">
      <h3 class="tw-label">{allies.length > 1 ? t("You affiliate one of") : t("You affiliate")}</h3>
      <div class={allies.length ? "tw-allies tw-shortened" : undefined}>
        {!only && <span class="tw-note">{t("the lowest card paid")}</span>}
        {allies.length > 1 && <AllyChips allies={allies} />}
        {only && allies.length === 1 && (
          <span class={`tw-chip tw-${raceOf(only)}`}>
            <Tinted name={raceOf(only)} />
            {cardName(only)}
          </span>
        )}
      </div>
    </div>
  );
}
