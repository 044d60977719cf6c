/** One player's tokens, hand, allies, locations and lords. */
import type { MatForm } from "../../kit/board";
import { HandCount, HandFrame, size } from "../../kit/Hand";
import { Count } from "../../kit/Icon";
import { MatFrame } from "../../kit/MatFrame";
import { Piece } from "../../kit/Piece";
import { plural, t } from "../../kit/text";
import { times } from "../../kit/util";
import { tokens, usePhases } from "./data";
import { Back, CardFace, cardClass, describe } from "./faces";
import { CardChips, ColourChips, LordChip } from "./Holdings";

const ROOMY = 4;

export function Mat({ seat, form }: { seat: number; form: MatForm }) {
  const near = form === "near";
  const { view, components, player } = usePhases();
  const { allies, locations, lords } = player(seat);
  const missing = t("Room for a location: {n} end the game", { n: components.locations_to_end });
  const spacious = view.players.length < (near ? 4 : 3);
  return (
    <MatFrame seat={seat} form={form} hidesPoints={false} counts={<Counters seat={seat} near={near} />}>
      <div class="tw-ph-belongings">
        {near && <Hand seat={seat} />}
        <div class="tw-ph-holdings">
          <div class="tw-chips" data-place={`allies-${seat}`}>
            <span class="tw-note">{allies.length ? t("Allies") : t("No ally recruited")}</span>
            {spacious ? <CardChips ids={allies} rule="P10" /> : <ColourChips where="owned" ids={allies} rule="P10" />}
          </div>
          <div class="tw-chips" data-place={`locations-${seat}`}>
            <span class="tw-note">{t("Locations")}</span>
            <CardChips ids={locations} rule="P11" />
            {times(components.locations_to_end - locations.length).map(() => (
              <span class="tw-slot" role="img" aria-label={missing} title={missing} />
            ))}
          </div>
          <div class="tw-chips">
            <span class="tw-chips tw-ph-lieges" data-place={`lords-${seat}`}>
              {!lords.length && <span class="tw-note">{t("No lord yet")}</span>}
              {lords.map((id) => (
                <LordChip key={id} seat={seat} id={id} whole={near} />
              ))}
            </span>
            {!near && <FarHand seat={seat} />}
          </div>
        </div>
      </div>
    </MatFrame>
  );
}

function Counters({ seat, near }: { seat: number; near: boolean }) {
  const { board, player } = usePhases();
  const { hand, influence, gold, crowns } = player(seat);
  return (
    <>
      {!near && <HandCount seat={seat} hand={hand} />}
      <Count icon="ph-influence" place={`influence-${seat}`} label={tokens("influence", influence)}>
        {influence}
        {near && board.most_influence !== null && (
          <span class="tw-note">{t("of {n}", { n: board.most_influence })}</span>
        )}
      </Count>
      <Count icon="ph-gold" place={`gold-${seat}`} label={tokens("gold", gold)}>
        {gold}
      </Count>
      <Count icon="crown" place={`crowns-${seat}`} label={plural("{n} crown", "{n} crowns", crowns)}>
        {crowns}
      </Count>
    </>
  );
}

function Hand({ seat }: { seat: number }) {
  const { view, board, card, player, justMoved } = usePhases();
  const { hand, hand_levels, too_dear } = player(seat);
  return (
    <HandFrame seat={seat} count={size(hand)} roomy={ROOMY} empty={t("No allies in hand")}>
      {Array.isArray(hand)
        ? hand.map((id) => (
            <Piece
              key={id}
              place={`held-${id}`}
              class={cardClass(card(id))}
              label={
                too_dear.includes(id)
                  ? t("{card} Too dear to recruit now.", { card: describe(card(id)) })
                  : describe(card(id))
              }
              tooltip={`${id} ${describe(card(id))}`}
              move={`recruit ${id}`}
              inPlay={board.phase === "recruit" && view.to_move === seat}
              last={justMoved(id)}
            >
              <CardFace card={card(id)} short={too_dear.includes(id)} />
            </Piece>
          ))
        : hand_levels.flatMap((count, index) => times(count).map(() => <Back level={index + 1} />))}
    </HandFrame>
  );
}

/** A rival's hand: the levels that everyone sees, or the cards for whoever sees all. */
function FarHand({ seat }: { seat: number }) {
  const { hand, hand_levels } = usePhases().player(seat);
  if (!size(hand)) return null;
  const backs = (count: number, index: number) =>
    count > 0 && (
      <span class="tw-count">
        <Back level={index + 1} />
        {count > 1 && <bdi dir="ltr">{`×${count}`}</bdi>}
      </span>
    );
  return (
    <span class="tw-chips tw-ph-far-hand tw-end">
      <span class="tw-note">{t("Hand")}</span>
      {Array.isArray(hand) ? <ColourChips where="held" ids={hand} rule="P5" /> : hand_levels.map(backs)}
    </span>
  );
}
