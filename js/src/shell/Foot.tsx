/** The table's last row: the timeline, a box for typing a move, and the way from any piece to its rule. */
import { useState } from "preact/hooks";
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { MoveBox } from "../kit/MoveBox";
import { t } from "../kit/text";
import { PrintPuzzles } from "../paper/PrintPuzzles";
import { Timeline } from "./Timeline";

export function Foot() {
  const session = useSession();
  const { excerpt, transcript, counts, lesson } = session.view;
  const asking = t("What is this? Pick any piece to read its rule");
  return (
    <div class="tw-foot">
      {session.allows("timeline") && <Timeline />}
      {lesson?.handout && <PrintPuzzles />}
      {!(excerpt || transcript || counts || lesson?.question) && <TypedMove />}
      {session.allows("rules") && (
        <button
          type="button"
          class="tw-button tw-quiet"
          data-action="explain"
          title={asking}
          aria-label={asking}
          aria-pressed={session.explaining}
          onClick={() =>
            session.set({ explaining: !session.explaining, notice: null, sheet: session.view.winners ? "none" : null })
          }
        >
          <Icon name="ask" class="tw-mirror" />
        </button>
      )}
    </div>
  );
}

function TypedMove() {
  const session = useSession();
  const [text, setText] = useState("");
  const steps = text.split(/[,;،]/).filter((step) => step.trim());
  return (
    <MoveBox
      dir={text ? "ltr" : undefined}
      aria-label={t("Type a move")}
      placeholder={t("Type a move")}
      text={text}
      suggestions={session.view.moves}
      onText={setText}
      onEnter={() => steps.length && session.act({ type: "run", steps }, undefined, () => setText(""))}
    />
  );
}
