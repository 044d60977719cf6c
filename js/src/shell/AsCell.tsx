/** The game as Python, for a notebook that is to be sent on. */
import { useState } from "preact/hooks";
import { Control } from "../kit/Control";
import { CopyButton, copy } from "../kit/CopyButton";
import { useSession } from "../kit/context";
import { t } from "../kit/text";

export function AsCell() {
  const session = useSession();
  const [cell, setCell] = useState<{ text: string; at: number; copied: boolean } | null>(null);
  const ask = ({ currentTarget }: { currentTarget: Element }) =>
    session.act({ type: "export", what: "cell" }, undefined, async ({ data }) => {
      const [{ text }, { at }] = [data as { text: string }, session.view];
      setCell({ text, at, copied: await copy(text, currentTarget as HTMLElement) });
    });
  return (
    <>
      <Control action="copy-cell" onClick={ask}>
        {t("Copy as a cell")}
      </Control>
      {cell?.at === session.view.at && (
        <div class="tw-as-cell">
          <textarea readOnly dir="ltr" aria-label={t("Copy as a cell")} value={cell.text} />
          <p role="status" class="tw-row">
            {cell.copied ? (
              t("Copied. Paste it into a cell, and the notebook holds this game.")
            ) : (
              <CopyButton text={cell.text} label={t("Copy")} />
            )}
          </p>
        </div>
      )}
    </>
  );
}
