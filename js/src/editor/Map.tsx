/** A map's cells, and the tools and pieces that a click on one can stand for. The board lays them out. */
import { Icon } from "../kit/Icon";
import { meaning, t, word } from "../kit/text";
import { classes } from "../kit/util";
import { type Tool, useEditor } from "./context";
import { Spare } from "./Tray";

/** The tool in hand. A brush goes with its seat, and moving is what remains. */
function useTool(id: string): Tool {
  const { part, tool } = useEditor();
  return typeof tool === "string" || part<"map">(id).brushes.some(([piece]) => piece === tool.piece) ? tool : "move";
}

export function Brushes({ id }: { id: string }) {
  const { part, set, lifted, nameOf } = useEditor();
  const [{ brushes, turns }, tool] = [part<"map">(id), useTool(id)];
  const take = (chosen: Tool) => set({ tool: chosen, lifted: null });
  const tools = { move: meaning("tool", "Move"), ...(turns && { turn: meaning("tool", "Turn") }), erase: t("Remove") };
  const help = {
    move: lifted ? t("Now click where it goes.") : t("Click a piece and then a cell, or choose a piece to place."),
    turn: t("Click a piece to turn its heading."),
    erase: t("Click a piece to take it off the map."),
  };
  return (
    <div class="tw-ed-brushes" data-part={id}>
      <div class="tw-ed-pieces">
        {[...new Set(brushes.map(([, seat]) => seat))].map((seat) => (
          <span key={seat} class="tw-ed-set">
            {brushes.map(
              ([piece, owner]) =>
                owner === seat && (
                  <Spare
                    key={piece}
                    piece={piece}
                    pressed={typeof tool !== "string" && tool.piece === piece}
                    onClick={() => take({ piece })}
                  />
                ),
            )}
          </span>
        ))}
      </div>
      <fieldset class="tw-switch" aria-label={t("Tool")}>
        {Object.entries(tools).map(([each, label]) => (
          <button
            key={each}
            type="button"
            data-tool={each}
            aria-pressed={tool === each}
            onClick={() => take(each as Tool)}
          >
            <Icon name={`ed-${each}`} />
            {label}
          </button>
        ))}
      </fieldset>
      <p class="tw-note">
        {typeof tool === "string"
          ? help[tool]
          : t("{piece}: click a cell to place it, and again to remove it.", { piece: nameOf(tool.piece) })}
      </p>
    </div>
  );
}

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** `cells` go row by row. Tab stops at the first only, and the arrow keys go on from there. */
export function Cells({
  id,
  cells,
  columns,
  class: more,
}: {
  id: string;
  cells: string[];
  columns: number;
  class: string;
}) {
  const { part, editor, edit, set, lifted, art, nameOf, overused } = useEditor();
  const [{ cells: standing }, tool] = [part<"map">(id), useTool(id)];
  const click = (cell: string) => {
    if (typeof tool !== "string") edit({ do: "paint", part: id, piece: tool.piece, cell });
    else if (tool !== "move") edit({ do: tool, part: id, cell });
    else if (lifted && lifted in standing && !(cell in standing)) {
      edit({ do: "move", part: id, cell: lifted, to: cell });
      set({ lifted: null });
    } else set({ lifted: cell in standing && cell !== lifted ? cell : null });
  };
  const walk = (event: KeyboardEvent, index: number) => {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined || down === undefined) return;
    event.preventDefault();
    const buttons = (event.currentTarget as Element).parentElement?.querySelectorAll<HTMLElement>("[data-cell]");
    buttons?.[index + across + down * columns]?.focus();
  };
  return (
    <>
      {cells.map((cell, index) => {
        const [piece, heading] = standing[cell] ?? [];
        const wrong = editor.faults.some((fault) => fault.cell === cell) || (piece && overused(piece));
        const named = { cell, piece: piece ? nameOf(piece) : "", heading: word(heading ?? "") };
        const label = heading
          ? t("{cell}: {piece}, heading {heading}", named)
          : piece
            ? t("{cell}: {piece}", named)
            : cell;
        return (
          <button
            key={cell}
            type="button"
            class={classes("tw-ed-cell", more, wrong && "tw-ed-fault")}
            data-cell={cell}
            tabIndex={index ? -1 : undefined}
            title={label}
            aria-label={label}
            aria-pressed={(piece && lifted === cell) || undefined}
            onClick={() => click(cell)}
            onKeyDown={(event) => walk(event, index)}
          >
            {piece && <art.Face piece={piece} spare state={{ heading }} />}
          </button>
        );
      })}
    </>
  );
}
