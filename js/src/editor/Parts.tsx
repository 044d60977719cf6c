/** The parts of one area, each as its plain control. */
import { useLayoutEffect } from "preact/hooks";
import { useSession } from "../kit/context";
import { t } from "../kit/text";
import type { EditorPart } from "../protocol/editor.gen";
import { Choice, Choices, Phase, Seats } from "./Choices";
import { useEditor } from "./context";
import { Flip } from "./Flip";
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
        if (kind === "choices") return <Choices key={id} id={id} />;
        return (
          <div key={id} class="tw-row">
            <span class="tw-note">{label}</span>
            {kind === "counter" && <Stepper id={id} />}
            {kind === "phase" && <Phase id={id} />}
            {(kind === "seat" || kind === "seats") && <Seats id={id} />}
            {kind === "choice" && <Choice id={id} />}
            {kind === "order" && <Order id={id} />}
          </div>
        );
      })}
    </>
  );
}

export function Turn() {
  const { phone } = useSession();
  return (
    <div class="tw-ed-turn">
      <Parts area="turn" />
      {!phone && <Flip />}
    </div>
  );
}

/** What the chosen phase needs, such as who explores, and the way to drop it. Most phases need nothing. */
export function PhaseParts() {
  const { editor, edit, ids } = useEditor();
  if (!editor.under_way && !ids(({ area }) => area === "phase").length) return null;
  return (
    <section class="tw-ed-aside tw-ed-phase" aria-label={t("In this phase")}>
      <Parts area="phase" />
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
    </section>
  );
}

/** What earlier moves have left behind. Few positions need it, so it is folded until it holds a fault. */
export function History() {
  const { ids, atFault, set, unfolded } = useEditor();
  const own = ids(({ area }) => area === "history");
  const wrong = own.some(atFault);
  useLayoutEffect(() => void (wrong && set({ unfolded: true })), [wrong]);
  if (!own.length) return null;
  return (
    <details class="tw-ed-history" open={unfolded} onToggle={(event) => set({ unfolded: event.currentTarget.open })}>
      <summary>{t("More about this moment")}</summary>
      {unfolded && (
        <div class="tw-ed-aside">
          <Parts area="history" />
        </div>
      )}
    </details>
  );
}
