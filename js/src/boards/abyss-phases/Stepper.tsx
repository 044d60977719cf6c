import { SeatMark } from "../../kit/Icon";
import { Place } from "../../kit/Place";
import { t } from "../../kit/text";
import { classes } from "../../kit/util";
import { listed, usePhases } from "./data";

/** The five phases, and within the present one the order of turns. */
export function Stepper() {
  const { board, components } = usePhases();
  const now = components.phases.findIndex(([id]) => id === board.phase);
  return (
    <Place name="phases" class="tw-ph-phases">
      <ol class="tw-ph-stepper" aria-label={t("The phases of a round")}>
        {components.phases.map(([id, name], index) => (
          <li
            key={id}
            class={classes((index < now || now < 0) && "tw-ph-done")}
            title={name}
            aria-label={name}
            data-place={`phase-${id}`}
            aria-current={index === now ? "step" : undefined}
          >
            <i>{index + 1}</i>
            <span class="tw-ph-phase">{name}</span>
            {index === now && <TurnOrder />}
          </li>
        ))}
      </ol>
    </Place>
  );
}

function TurnOrder() {
  const { view, board, name } = usePhases();
  const { order } = board;
  const now = order.indexOf(view.to_move ?? -1);
  const label = t("Order of turns: {names}", { names: listed(order.map(name)) });
  return (
    <span class="tw-ph-order" role="img" aria-label={label} title={label} data-place="order">
      {order.map((seat, index) => (
        <span key={seat} class={classes(index < now && "tw-ph-done", index === now && "tw-ph-now")}>
          <SeatMark seat={seat} />
        </span>
      ))}
    </span>
  );
}
