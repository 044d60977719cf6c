import { useEffect, useState } from "preact/hooks";
import { Icon } from "./Icon";
import { t } from "./text";

const SAID_MS = 1800;

/** Copies text, and says whether that worked. `label` is its face, such as "Copy the record". */
export function CopyButton({ text, label }: { text: string; label: string }) {
  const [copied, setCopied] = useState<boolean | null>(null);
  useEffect(() => {
    if (copied === null) return;
    const timer = window.setTimeout(() => setCopied(null), SAID_MS);
    return () => window.clearTimeout(timer);
  }, [copied]);
  return (
    <button
      type="button"
      class="tw-button"
      data-action="copy"
      aria-live="polite"
      onClick={(event) => copy(text, event.currentTarget).then(setCopied)}
    >
      {copied !== null && <Icon name={copied ? "check" : "no"} />}
      {copied === null ? label : copied ? t("Copied") : t("Not copied")}
    </button>
  );
}

export async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard, and a frame may be denied it.
    const field = document.createElement("textarea");
    field.value = text;
    field.style.cssText = "position: fixed; opacity: 0";
    button.after(field);
    field.select();
    const done = document.execCommand("copy");
    field.remove();
    button.focus({ preventScroll: true });
    return done;
  }
}
