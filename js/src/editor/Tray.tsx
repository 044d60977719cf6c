/** A pile's palette, which never covers that pile. It stays open for several pieces, unless it names one. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Control } from "../kit/Control";
import { SpokenName } from "../kit/SpokenName";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { type OpenTray, useEditor } from "./context";

export function Tray({ part: id, opener, naming }: OpenTray) {
  const { part, edit, set, nameOf, about, palettes, pieces: all } = useEditor();
  const { label, name = label, area, palette, backs = [], pieces, room } = part<"pile">(id);
  const [pointed, point] = useState<string | null>(null);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.querySelector<HTMLElement>(".tw-ed-piece")?.focus({ preventScroll: true }), []);
  // On a phone the palette takes room from the pane that has the pile.
  useLayoutEffect(() => {
    for (const each of [opener, opener.querySelector(".tw-ed-next")]) each?.scrollIntoView({ block: "nearest" });
  }, [opener, pieces.length]);
  const close = () => {
    opener.focus({ preventScroll: true });
    set({ tray: null });
  };
  const add = (piece: string) => {
    edit(naming ? { do: "flip", part: id, ...naming, to: piece } : { do: "add", part: id, piece });
    if (naming || pieces.length + 1 === room) close();
  };
  const faces = palettes[palette] ?? [];
  const groups: typeof faces = backs.length && !naming ? [...faces, [t("Face down"), backs]] : faces;
  const described = groups.some(([, group]) => group.some(about));
  const title = naming ? t("Which one is it?") : t("Add to {place}", { place: name });
  return (
    <section ref={box} class="tw-ed-tray" aria-label={title} data-palette={palette} data-for={area}>
      <header>
        <h3 class="tw-clamped" title={title}>
          {title}
        </h3>
        <Control action="done" onClick={close}>
          {t("Done")}
        </Control>
      </header>
      <div class="tw-ed-groups tw-scrolls">
        {groups.map(([heading, group]) => (
          <div class="tw-ed-group">
            {groups.length > 1 && <div class="tw-note">{heading}</div>}
            <div class="tw-ed-pieces">
              {group.map((piece) => (
                <Spare
                  key={piece}
                  piece={piece}
                  palette={palette}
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
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
        <p class="tw-note tw-scrolls" tabIndex={0}>
          {pointed && <b>{nameOf(pointed)} </b>}
          {pointed && about(pointed)}
        </p>
      )}
    </section>
  );
}

interface SpareProps {
  piece: string;
  palette?: string;
  /** It is among pieces that there is one of each of, so its number goes without saying. */
  unique?: boolean;
  pressed?: boolean;
  onClick(): void;
  onPoint?(): void;
}

/** A piece on a palette, with how many are left. One that is used up may still be placed, as a fault. */
export function Spare({ piece, palette, unique, pressed, onClick, onPoint }: SpareProps) {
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
      <art.Face piece={piece} palette={palette} spare />
      {n !== null && (!unique || n < 1) && <bdi class="tw-ed-left">{Math.max(n, 0)}</bdi>}
      <SpokenName name={label} />
    </button>
  );
}
