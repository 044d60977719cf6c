/** The buttons that change the whole position. */
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";

type Name = "undo" | "reset" | "clear" | "deal" | "add-seat";

/** A phone's header has room for one. */
export function HeaderTools() {
  return <Tools only={useSession().phone ? ["undo"] : ["undo", "reset", "clear", "deal"]} />;
}

export function Tools({ only }: { only: Name[] }) {
  const session = useSession();
  const { editor } = session.view;
  const tools = {
    undo: [t("Undo"), t("Take back the last change"), editor?.may_undo],
    reset: [t("Reset"), t("Back to the position that the editor opened with"), editor?.edited],
    clear: [t("Clear"), t("Take every card and piece off the table"), true],
    deal: [t("Set up"), t("Set up a new game for these players"), true],
    "add-seat": [t("Add a player"), t("Add a seat at the end"), true],
  } as const;
  return (
    <div class="tw-ed-tools">
      {only.map((what) => {
        const [label, help, useful] = tools[what];
        return (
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
        );
      })}
    </div>
  );
}
