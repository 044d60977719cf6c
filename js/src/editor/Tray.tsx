/** A pile's palette, laid over the table beside that pile. It stays open for several pieces. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Control } from "../kit/Control";
import { SpokenName } from "../kit/SpokenName";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { useEditor } from "./context";

const GAP = 6;

export function Tray({ part: id, opener }: { part: string; opener: HTMLElement }) {
  const { part, edit, set, nameOf, about, palettes, pieces: all } = useEditor();
  const { label, name = label, palette, pieces, room } = part<"pile">(id);
  const [pointed, point] = useState<string | null>(null);
  const box = useRef<HTMLElement>(null);
  // Once only: a palette that followed a growing pile would move away under the pointer.
  useLayoutEffect(() => {
    if (box.current) place(box.current, opener);
    box.current?.querySelector<HTMLElement>(".tw-ed-piece")?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, [opener]);
  const close = () => {
    opener.focus({ preventScroll: true });
    set({ tray: null });
  };
  const add = (piece: string) => {
    edit({ do: "add", part: id, piece });
    if (pieces.length + 1 === room) close();
  };
  const groups = palettes[palette] ?? [];
  const described = groups.some(([, group]) => group.some(about));
  const title = t("Add to {place}", { place: name });
  return (
    <section ref={box} class="tw-ed-tray" aria-label={title} data-palette={palette}>
      <header>
        <h3>{title}</h3>
        <Control action="done" onClick={close}>
          {t("Done")}
        </Control>
      </header>
      <div class="tw-ed-groups">
        {groups.map(([heading, group]) => (
          <div class="tw-ed-group">
            {groups.length > 1 && <div class="tw-note">{heading}</div>}
            <div class="tw-ed-pieces">
              {group.map((piece) => (
                <Spare
                  key={piece}
                  piece={piece}
                  unique={group.every((each) => all[each]?.copies === 1)}
                  onClick={() => add(piece)}
                  onPoint={() => point(piece)}
                />
              ))}
            </div>
          </div>
        ))}
      </div>
      {described && (
        <p class="tw-note">
          {pointed && <b>{nameOf(pointed)} </b>}
          {pointed && about(pointed)}
        </p>
      )}
    </section>
  );
}

interface SpareProps {
  piece: string;
  /** It is among pieces that there is one of each of, so its number goes without saying. */
  unique?: boolean;
  pressed?: boolean;
  onClick(): void;
  onPoint?(): void;
}

/** A piece on a palette, with how many are left. One that is used up may still be placed, as a fault. */
export function Spare({ piece, unique, pressed, onClick, onPoint }: SpareProps) {
  const { art, left, nameOf } = useEditor();
  const [n, name] = [left(piece), nameOf(piece)];
  const label = n === null ? name : t("{name}, {n} left", { name, n: Math.max(n, 0) });
  return (
    <button
      type="button"
      class={classes("tw-ed-piece", n !== null && n <= 0 && "tw-ed-spent")}
      data-piece={piece}
      data-repeats={(!unique && pressed === undefined) || undefined}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
      onPointerEnter={onPoint}
      onFocus={onPoint}
    >
      <art.Face piece={piece} spare />
      {n !== null && (!unique || n < 1) && <bdi class="tw-ed-left">{Math.max(n, 0)}</bdi>}
      <SpokenName name={label} />
    </button>
  );
}

/** Below the pile, or above it where there is more room, but never over the prompt. */
function place(tray: HTMLElement, pile: HTMLElement): void {
  const editor = tray.parentElement as HTMLElement;
  const [whole, at] = [editor.getBoundingClientRect(), pile.getBoundingClientRect()];
  const top = whole.top + (editor.querySelector<HTMLElement>(".tw-asking")?.offsetHeight ?? 0);
  const [above, below] = [at.top - top - 2 * GAP, whole.bottom - at.bottom - 2 * GAP];
  // Above by choice: a pile grows downwards, and would grow under its palette.
  const up = tray.offsetHeight <= above || above > below;
  const { style } = tray;
  style.maxBlockSize = `${Math.min(up ? above : below, window.innerHeight * 0.6)}px`;
  style.top = `${(up ? at.top - GAP - tray.offsetHeight : at.bottom + GAP) - whole.top}px`;
  style.left = `${Math.max(GAP, Math.min(at.left - whole.left, editor.clientWidth - tray.offsetWidth - GAP))}px`;
}
