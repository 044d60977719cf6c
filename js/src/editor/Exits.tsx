/** In the prompt's place: what would happen from here, and the ways out. */
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon, SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";
import { Resume } from "../shell/buttons";
import { Guide } from "../shell/Guide";
import { useEditor } from "./context";
import { Flip } from "./Flip";

export function Exits() {
  const session = useSession();
  const { editor, edit, flipping } = useEditor();
  const { to_move, prompt, offer } = session.view;
  const impossible = editor.faults.length > 0 || undefined;
  return (
    <div
      class={classes(
        "tw-asking",
        offer && "tw-ed-offering",
        impossible ? "tw-ed-wrong" : to_move === null ? "tw-nobody" : `tw-seat-${to_move}`,
      )}
    >
      <div class="tw-prompt">
        {to_move === null ? <Icon name={impossible ? "no" : "crown"} /> : <SeatMark seat={to_move} />}
        <p aria-live="polite">
          <Words spans={prompt.question} />
        </p>
        <div class="tw-answers">
          <Resume />
          {session.phone && <Flip />}
          <Control action="cancel" onClick={() => edit({ do: "cancel" })}>
            {t("Cancel")}
          </Control>
          <button
            type="button"
            class="tw-button"
            data-action="analyse-from-here"
            aria-disabled={impossible}
            title={t("You move for every seat, with all cards showing")}
            onClick={() =>
              session.act({ type: "edit", do: "analyse" }, undefined, () => session.show({ tab: "analysis" }))
            }
          >
            {t("Analyse from here")}
          </button>
          <button
            type="button"
            class="tw-button tw-primary"
            data-action="play-from-here"
            aria-disabled={impossible}
            onClick={() => session.startGame({ type: "edit", do: "play" })}
          >
            {t("Play from here")}
          </button>
        </div>
      </div>
      {flipping && !(impossible || session.notice || session.asking || session.silent) ? (
        <div class="tw-guide">
          <p>{t("Click a piece to turn it face down, or a face-down one to name it.")}</p>
        </div>
      ) : (
        <Guide />
      )}
    </div>
  );
}
