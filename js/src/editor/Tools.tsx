/** The editor's buttons in the header. */
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";
import type { EditorView } from "../protocol/editor.gen";

export function Tools({ editor }: { editor: EditorView }) {
  const session = useSession();
  const roomy = session.fixed.menu.seat_counts.includes(session.view.players.length + 1);
  const tools = [
    ["undo", t("Undo"), t("Take back the last change"), editor.may_undo],
    ["reset", t("Reset"), t("Back to the position that the editor opened with"), editor.edited],
    ["clear", t("Clear"), t("Take every card and piece off the table"), true],
    ["deal", t("Set up"), t("Set up a new game for these players"), true],
    ["add-seat", t("Add a player"), t("Add a seat at the end"), roomy],
  ] as const;
  return (
    <div class="tw-ed-tools">
      {tools.map(([what, label, help, useful]) => (
        <button
          key={what}
          type="button"
          class="tw-button tw-quiet"
          data-action={what}
          data-repeats={what === "undo" || undefined}
          title={help}
          aria-disabled={!useful || undefined}
          onClick={() => session.act({ type: "edit", do: what })}
        >
          <Icon name={`ed-${what}`} />
          {label}
        </button>
      ))}
    </div>
  );
}
