/** What would have been downloaded, where a page may not download. It is folded, since it tells of every hand. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { CopyButton } from "../kit/CopyButton";
import { t } from "../kit/text";
import type { TextFile } from "../protocol/replies.gen";

export function ToCopy({ file }: { file: TextFile }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [file]);
  return (
    <div class="tw-to-copy" ref={box}>
      <details class="tw-as-cell">
        <summary>{t("The record, to copy. It tells of every hand.")}</summary>
        <textarea readOnly dir="ltr" aria-label={file.name} value={file.text} />
      </details>
      <CopyButton text={file.text} label={t("Copy")} />
    </div>
  );
}
