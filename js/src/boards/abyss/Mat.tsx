/** One player's counters, hand, lords and locations. */
import type { MatForm } from "../../kit/board";
import { UNKNOWN } from "../../kit/FaceDown";
import { HandCount, size } from "../../kit/Hand";
import { Count } from "../../kit/Icon";
import { MatFrame } from "../../kit/MatFrame";
import { Piece } from "../../kit/Piece";
import { plural, t } from "../../kit/text";
import { useAbyss } from "./data";
import { AllyChips } from "./faces";
import { Hand } from "./Hand";
import { Holdings, HoldingsInALine } from "./Holdings";

export function Mat({ seat, form }: { seat: number; form: MatForm }) {
  const { board, player, phone } = useAbyss();
  const { hides_points, hand } = player(seat);
  const near = form === "near";
  const open = Array.isArray(hand);
  const inALine = form === "brief" || (near && phone);
  // Three rivals have a line each. Where their hands are open, those are what one came to see.
  const handOnly = form === "brief" && open && board.players.length > 3;
  return (
    <MatFrame seat={seat} form={form} hidesPoints={hides_points} counts={<Counters seat={seat} near={near} />}>
      <div class="tw-belongings">
        {near && <Hand seat={seat} />}
        {!near && open && (
          <div class={form === "brief" ? "tw-allies tw-shortened" : "tw-allies"}>
            <span class="tw-note">{hand.length ? t("Hand") : t("No allies in hand")}</span>
            <AllyChips allies={hand} handOf={seat} />
          </div>
        )}
        {!handOnly && (inALine ? <HoldingsInALine seat={seat} /> : <Holdings seat={seat} whole={!near} />)}
      </div>
    </MatFrame>
  );
}

function Counters({ seat, near }: { seat: number; near: boolean }) {
  const { board, player, components, phone } = useAbyss();
  const wordy = near && !phone;
  const { hand, pearls, keys, key_tokens, monster_tokens: tokens, token_points: worth } = player(seat);
  const keyLabel = t("Keys: {keys}, of which tokens: {tokens}. A location takes {needed}.", {
    keys,
    tokens: key_tokens,
    needed: components.keys_needed,
  });
  const unknown = Array.isArray(tokens) ? tokens.filter((value) => value === UNKNOWN).length : 0;
  const counted = plural("{n} monster token", "{n} monster tokens", size(tokens));
  const tokenLabel = unknown ? t("{tokens}, of which face down: {n}", { tokens: counted, n: unknown }) : counted;
  const sum = [worth, unknown && UNKNOWN].filter(Boolean).join("+");
  const tokenCount = (
    <Count icon="monster-token" place={`tokens-${seat}`} label={tokenLabel}>
      {size(tokens)}
      {sum && <span class="tw-note">{wordy ? t("worth {n}", { n: sum }) : `(${sum})`}</span>}
    </Count>
  );
  return (
    <>
      {!near && <HandCount seat={seat} hand={hand} />}
      <Count icon="pearl" place={`pearls-${seat}`} label={plural("{n} pearl", "{n} pearls", pearls)}>
        {pearls}
      </Count>
      <Count icon="key" place={`keys-${seat}`} label={keyLabel}>
        {keys}
        {wordy && <span class="tw-note">{t("of {n}", { n: components.keys_needed })}</span>}
      </Count>
      {board.phase === "hunter" && seat !== board.turn ? (
        <Piece place={`prey-${seat}`} class="tw-prey" label={tokenLabel} move={`hunt ${seat}`}>
          {tokenCount}
        </Piece>
      ) : (
        tokenCount
      )}
    </>
  );
}
