import type { ComponentChild } from "preact";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";
import { useEditor } from "./context";

/** A row whose neighbours can change places. `draw` stands in for a piece's face. */
export function Order({ id, draw }: { id: string; draw?: (piece: string) => ComponentChild }) {
  const { part, edit, nameOf, art } = useEditor();
  const { label, pieces } = part<"order">(id);
  return (
    <ol class="tw-ed-order" data-part={id} aria-label={label}>
      {pieces.map((piece, index) => {
        const swap = t("Swap {one} and {other}", { one: nameOf(pieces[index - 1] ?? ""), other: nameOf(piece) });
        return (
          <li key={index}>
            {index > 0 && (
              <button
                type="button"
                class="tw-ed-key"
                title={swap}
                aria-label={swap}
                onClick={() => edit({ do: "swap", part: id, index })}
              >
                <Icon name="ed-swap" />
              </button>
            )}
            {draw?.(piece) ?? <art.Face piece={piece} small />}
          </li>
        );
      })}
    </ol>
  );
}
