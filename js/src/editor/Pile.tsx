/** A list of cards or pieces. A click on one removes it, and an empty slot opens the palette. */
import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../kit/Icon";
import { SpokenName } from "../kit/SpokenName";
import { t } from "../kit/text";
import { classes, times } from "../kit/util";
import { useEditor } from "./context";

interface Props {
  id: string;
  small?: boolean;
  /** In place of the pile's label. */
  heading?: ComponentChild;
}

export function Pile({ id, small, heading }: Props) {
  const { part, edit, set, tray, flipping, art, nameOf, about, overused, atFault } = useEditor();
  const { label, name = label, pieces, palette, backs = [], room, marks = [], marked = [] } = part<"pile">(id);
  const box = useRef<HTMLDivElement>(null);
  const open = tray?.part === id;
  const remove = (piece: string, index: number) => {
    // The last button is about to go, and the focus would go with it.
    if (index === pieces.length - 1) box.current?.focus({ preventScroll: true });
    edit({ do: "remove", part: id, piece, index });
  };
  const flip = (piece: string, index: number) => {
    if (!backs.includes(piece)) edit({ do: "flip", part: id, piece, index });
    else if (box.current) set({ tray: { part: id, opener: box.current, naming: { piece, index } } });
  };
  const slots = room ? room - pieces.length : 1;
  return (
    <div
      ref={box}
      tabIndex={-1}
      class={classes("tw-ed-pile", small && "tw-ed-small", open && "tw-ed-open", atFault(id) && "tw-ed-fault")}
      style={{ "--tw-room": room || undefined }}
      data-part={id}
    >
      <div class={small ? "tw-note" : "tw-label"}>{heading ?? label}</div>
      <div class="tw-ed-pieces">
        {pieces.map((piece, index) => {
          const [words, down] = [nameOf(piece), backs.includes(piece)];
          const [mark, where] = [down ? undefined : marks[marked[index] ?? 0], { piece: words, place: name }];
          const help = !flipping
            ? t("Remove {piece} from {place}", where)
            : down
              ? t("Name {piece} in {place}", where)
              : t("Turn {piece} face down in {place}", where);
          return (
            <span key={index} class="tw-ed-held">
              <button
                type="button"
                class={classes("tw-ed-piece", overused(piece) && "tw-ed-fault")}
                data-piece={piece}
                title={`${help}\n${about(piece)}`.trim()}
                onClick={() => (flipping ? flip : remove)(piece, index)}
              >
                <art.Face piece={piece} small={small} palette={palette} at={{ part: id, index }} state={mark?.keys} />
                <SpokenName name={help} />
              </button>
              {mark && (
                <span class="tw-ed-key tw-ed-mark" title={mark.label}>
                  <Icon name="ed-more" />
                  <select
                    aria-label={t("State of {piece}", { piece: words })}
                    value={marked[index]}
                    onChange={(event) =>
                      edit({ do: "mark", part: id, piece, index, mark: Number(event.currentTarget.value) })
                    }
                  >
                    {marks.map((each, number) => (
                      <option value={number}>{each.label}</option>
                    ))}
                  </select>
                </span>
              )}
            </span>
          );
        })}
        {times(slots).map((slot) => (
          <button
            key={`slot-${slots - slot}`}
            type="button"
            class={classes("tw-slot", slot === 0 && "tw-ed-next")}
            data-action="add"
            tabIndex={slot ? -1 : undefined}
            aria-label={t("Add to {place}", { place: name })}
            aria-expanded={open}
            onClick={() =>
              set({ tray: (open && !tray.naming) || !box.current ? null : { part: id, opener: box.current } })
            }
          >
            <Icon name="ed-plus" />
          </button>
        ))}
      </div>
    </div>
  );
}
