/** What would have been downloaded, where a page may not download. It is folded, since it tells of every hand. */
import { Control } from "../kit/Control";
import { CopyButton } from "../kit/CopyButton";
import { useSession } from "../kit/context";
import { t } from "../kit/text";
import type { TextFile } from "../protocol/replies.gen";

export function ToCopy({ file }: { file: TextFile }) {
  const session = useSession();
  return (
    <div class="tw-to-copy">
      <details class="tw-as-cell">
        <summary>
          {file.name.endsWith(".hand-in.json")
            ? t("Your work, to copy into a file for your teacher.")
            : t("The record, to copy. It tells of every hand.")}
        </summary>
        <textarea readOnly dir="ltr" aria-label={file.name} value={file.text} />
      </details>
      <CopyButton text={file.text} label={t("Copy")} />
      <Control action="close-record" onClick={() => session.set({ toCopy: null })}>
        {t("Close")}
      </Control>
    </div>
  );
}
