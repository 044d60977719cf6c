/** In the guide's place: what Python asks before it does something that cannot be taken back. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { t } from "../kit/text";
import { Words } from "../kit/Words";
import type { Asking } from "./session";

export function Question({ asking }: { asking: Asking }) {
  const session = useSession();
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => buttons.current?.querySelector("button")?.focus(), [asking]);
  return (
    <div class="tw-guide tw-info tw-question" role="alert">
      <p>
        <Words spans={asking.text} />
      </p>
      <div class="tw-stepping" ref={buttons}>
        <Control action="decline" onClick={() => session.set({ asking: null })}>
          {t("Cancel")}
        </Control>
        <Control action="confirm" kind="tw-primary" onClick={asking.agree}>
          <Words spans={asking.answer} />
        </Control>
      </div>
    </div>
  );
}
