/** The parts of one area, each as its plain control. */
import { SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import type { EditorPart } from "../protocol/editor.gen";
import { useEditor } from "./context";
import { Order } from "./Order";
import { Pile } from "./Pile";
import { Stepper } from "./Stepper";

export function Parts({ area }: { area: EditorPart["area"] }) {
  const { ids, part } = useEditor();
  return (
    <>
      {ids((each) => each.area === area).map((id) => {
        const { kind, label } = part(id);
        if (kind === "pile") return <Pile key={id} id={id} small={area !== "board"} />;
        return (
          <div key={id} class="tw-row">
            <span class="tw-note">{label}</span>
            {kind === "counter" && <Stepper id={id} />}
            {kind === "phase" && <Phase id={id} />}
            {kind === "seat" && <WhichSeat id={id} />}
            {kind === "order" && <Order id={id} />}
          </div>
        );
      })}
    </>
  );
}

export function Turn() {
  const { editor, edit } = useEditor();
  return (
    <div class="tw-ed-turn">
      <Parts area="turn" />
      {editor.under_way && (
        <button
          type="button"
          class="tw-button tw-end"
          data-action="restart"
          title={t("This position is in the middle of a turn. Drop what has been picked or used in it so far.")}
          onClick={() => edit({ do: "restart" })}
        >
          {t("Start the turn afresh")}
        </button>
      )}
    </div>
  );
}

function Phase({ id }: { id: string }) {
  const { part, edit, atFault } = useEditor();
  const { label, value, choices } = part<"phase">(id);
  return (
    <select
      class={classes(atFault(id) && "tw-ed-fault")}
      data-part={id}
      aria-label={label}
      value={value}
      onChange={(event) => edit({ do: "phase", part: id, phase: event.currentTarget.value })}
    >
      {choices.map(([phase, words]) => (
        <option key={phase} value={phase}>
          {words}
        </option>
      ))}
    </select>
  );
}

function WhichSeat({ id }: { id: string }) {
  const { part, players, edit, atFault } = useEditor();
  const { label, value, nobody } = part<"seat">(id);
  const seats = [...(nobody ? [null] : []), ...players.keys()];
  return (
    <fieldset class={classes("tw-switch", atFault(id) && "tw-ed-fault")} data-part={id} aria-label={label}>
      {seats.map((seat) => {
        const name = (seat === null ? nobody : players[seat]?.name) ?? "";
        return (
          <button
            key={name + seat}
            type="button"
            title={name}
            aria-label={name}
            aria-pressed={seat === value}
            onClick={() => edit({ do: "seat", part: id, seat })}
          >
            {seat === null ? nobody : <SeatMark seat={seat} />}
          </button>
        );
      })}
    </fieldset>
  );
}
