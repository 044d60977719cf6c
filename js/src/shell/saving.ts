/** Hands a text to the reader as a file, where the page may. */
import type { TextFile } from "../protocol/replies.gen";

/**
 * Jupyter's viewers block downloads, which a page cannot notice. One of them blocks storage too, and the other gives
 * the file a new address each time, under which nothing would be found again.
 */
export const SANDBOXED = location.protocol === "blob:" || (window.origin === "null" && !isPlainFile() && !hasStorage());

export function download({ name, text }: TextFile): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

function isPlainFile(): boolean {
  return location.protocol === "file:" && window.parent === window;
}

function hasStorage(): boolean {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}
