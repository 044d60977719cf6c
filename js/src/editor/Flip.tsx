import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";
import { useEditor } from "./context";

/** While it is pressed, a click on a piece turns it face down, or asks which one a face-down piece is. */
export function Flip() {
  const { phone } = useSession();
  const { ids, flipping, set } = useEditor();
  if (!ids((part) => "backs" in part).length) return null;
  return (
    <button
      type="button"
      class="tw-button tw-ed-flip"
      data-action="flip"
      title={t("Turn cards over")}
      aria-pressed={flipping}
      onClick={() => set({ flipping: !flipping, tray: null })}
    >
      <Icon name="ed-flip" />
      <span class={phone ? "tw-spoken" : undefined}>{t("Turn cards over")}</span>
    </button>
  );
}
