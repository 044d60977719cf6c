/** Every fault of an impossible position, or the call that rebuilds a possible one. */
import { CopyButton } from "../kit/CopyButton";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";
import { Words } from "../kit/Words";
import { useEditor } from "./context";

export function Outcome() {
  const { call, faults } = useEditor().editor;
  if (call === null) {
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
      <ol class="tw-ed-outcome tw-ed-faults tw-ed-wrong tw-scrolls" aria-label={t("Faults")} tabIndex={0}>
        {faults.map(({ text }) => (
          <li>
            <Icon name="no" />
            <span>
              <Words spans={text} />
            </span>
          </li>
        ))}
      </ol>
    );
  }
  return (
    <div class="tw-ed-outcome tw-ed-call">
      <textarea
        readOnly
        dir="ltr"
        spellcheck={false}
        aria-label={t("The call that rebuilds this position")}
        value={call}
      />
      <CopyButton text={call} label={t("Copy the call")} />
    </div>
  );
}
