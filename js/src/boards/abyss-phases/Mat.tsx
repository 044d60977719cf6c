/** One player's tokens, hand, allies, locations and lords. */
import type { MatForm } from "../../kit/board";
import { useSession } from "../../kit/context";
import { HandCount } from "../../kit/Hand";
import { Count } from "../../kit/Icon";
import { MatFrame } from "../../kit/MatFrame";
import { plural, t } from "../../kit/text";
import { onShow } from "../../shell/panes";
import { subjectOf, tokens, usePhases } from "./data";
import { FarHand, Hand } from "./Hand";
import { Holdings, Summary } from "./Holdings";

export function Mat({ seat, form }: { seat: number; form: MatForm }) {
  return (
    <MatFrame seat={seat} form={form} counts={<Counters seat={seat} form={form} />}>
      {form === "near" ? (
        <Belongings seat={seat} />
      ) : form === "brief" ? (
        <Summary seat={seat} />
      ) : (
        <>
          <Holdings seat={seat} form="small" />
          <FarHand seat={seat} />
        </>
      )}
    </MatFrame>
  );
}

/** The nearest mat's cards. */
function Belongings({ seat }: { seat: number }) {
  const { view, board, phone, screen, pane, size } = useSession();
  const recruiting = subjectOf(usePhases().board) === "hand";
  if (phone) {
    const handIsAbove = onShow(board.arrange(view), pane, size).regions.some(({ id }) => id === "hand");
    return (
      <div class="tw-ph-belongings">
        {handIsAbove ? (
          <Holdings seat={seat} form="tiny" />
        ) : (
          <>
            <Hand seat={seat} room="phoneMat" />
            <Summary seat={seat} />
          </>
        )}
      </div>
    );
  }
  const room = !screen ? "page" : recruiting ? "tallMat" : "lowMat";
  return (
    <div class="tw-ph-belongings" data-room={room}>
      <Hand seat={seat} room={room} />
      <Holdings seat={seat} form={screen ? "tiny" : "small"} />
    </div>
  );
}

function Counters({ seat, form }: { seat: number; form: MatForm }) {
  const { view, board, player } = usePhases();
  const { hand, influence, gold, crowns } = player(seat);
  return (
    <>
      {form === "brief" && <HandCount seat={seat} hand={hand} />}
      <Count icon="ph-influence" place={`influence-${seat}`} label={tokens("influence", influence)}>
        {influence}
        {form === "near" && board.most_influence !== null && (
          <span class="tw-note tw-ph-limit">{t("of {n}", { n: board.most_influence })}</span>
        )}
      </Count>
      <Count icon="ph-gold" place={`gold-${seat}`} label={tokens("gold", gold)}>
        {gold}
      </Count>
      <Count icon="crown" place={`crowns-${seat}`} label={plural("{n} crown", "{n} crowns", crowns)}>
        {crowns}
      </Count>
      {form === "brief" && view.lesson && <LocationCount seat={seat} />}
    </>
  );
}

/** A lesson leaves a rival only the head of its mat, and may ask who is about to end the game. */
function LocationCount({ seat }: { seat: number }) {
  const { length } = usePhases().player(seat).locations;
  return (
    <Count icon="ph-location" place={`locations-${seat}`} label={plural("{n} location", "{n} locations", length)}>
      {length}
    </Count>
  );
}
