/** The editor's parts: all at once on a laptop, and one pane at a time on a phone. */
import type { ComponentChildren } from "preact";
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { meaning, t } from "../kit/text";
import { classes } from "../kit/util";
import { Warnings } from "../shell/Side";
import type { EditorRegion } from "./art";
import { useEditor } from "./context";
import { Mats } from "./Mats";
import { Outcome } from "./Outcome";
import { History, Parts, PhaseParts, Turn } from "./Parts";
import { Tools } from "./Tools";

export function Laptop() {
  const { regions } = useEditor();
  const onBoard = regions.filter(({ beside }) => !beside);
  return (
    <>
      <Turn />
      {onBoard.length > 0 && (
        <Board>
          {onBoard.map(({ id, View, Palette }) => (
            <>
              <div data-area={id}>
                <View />
              </div>
              {Palette && <Palette />}
            </>
          ))}
        </Board>
      )}
      <div class={classes("tw-ed-side", !onBoard.length && "tw-ed-alone")}>
        <Warnings />
        <div class="tw-ed-list tw-scrolls">
          <PhaseParts />
          <Mats />
          {regions.map(({ id, beside, View }) => beside && <View key={id} />)}
          <Aside />
        </div>
        <Outcome />
      </div>
    </>
  );
}

export function Phone() {
  const { board } = useSession();
  const { regions, pane, tray } = useEditor();
  const region = regions.find(({ id }) => id === pane);
  return (
    <>
      <Warnings />
      {region ? (
        <Board key={pane}>
          <div data-area={pane}>
            <region.View />
          </div>
        </Board>
      ) : (
        <div key={pane} class="tw-ed-side">
          {pane === "outcome" ? (
            <Outcome />
          ) : pane === "players" ? (
            <div class="tw-ed-list tw-scrolls">
              <Turn />
              <PhaseParts />
              <Mats />
            </div>
          ) : (
            <div class="tw-ed-list tw-scrolls">
              <Aside />
              <Tools only={["reset", "clear", "deal"]} />
            </div>
          )}
        </div>
      )}
      {region?.Palette && !tray && (
        <div class={classes("tw-board tw-ed-at-hand", board.class)}>
          <region.Palette />
        </div>
      )}
    </>
  );
}

/** A pane that holds something at fault has a dot. */
export function PhoneBar() {
  const { editor, regions, pane, set, ids, part, atFault, overused } = useEditor();
  const wrong = ids(() => true).filter((id) => {
    const each = part(id);
    if (each.kind !== "map") return atFault(id) || (each.kind === "pile" && each.pieces.some(overused));
    return editor.faults.some(({ cell }) => cell) || Object.values(each.cells).some(([piece]) => overused(piece));
  });
  const within = (...areas: string[]) => wrong.filter((id) => areas.includes(part(id).area));
  const button = ({ id, name, icon }: Pick<EditorRegion, "id" | "name" | "icon">, faulty: boolean) => (
    <button
      key={id}
      type="button"
      class={classes(faulty && "tw-ed-faulty")}
      data-pane={id}
      title={faulty ? t("Faults") : undefined}
      aria-pressed={id === pane}
      onClick={() => set({ pane: id, tray: null })}
    >
      <Icon name={icon} />
      {name}
    </button>
  );
  const inRegion = ({ parts }: EditorRegion) => within("board").some((id) => parts.test(id));
  return (
    <fieldset class="tw-pane-bar" aria-label={t("Parts of the table")}>
      {regions.map((region) => button(region, inRegion(region)))}
      {button({ id: "players", name: t("Players"), icon: "players" }, within("turn", "phase", "mat").length > 0)}
      {button({ id: "more", name: t("More"), icon: "list" }, within("aside", "history").length > 0)}
      {editor.call === null
        ? button({ id: "outcome", name: t("Faults"), icon: "no" }, false)
        : button({ id: "outcome", name: meaning("in Python", "Call"), icon: "ed-call" }, false)}
    </fieldset>
  );
}

/** It scrolls only when a position has more pieces than there is room for. */
function Board({ children }: { children: ComponentChildren }) {
  const { board } = useSession();
  const { scene } = useEditor().art;
  return (
    <div class={classes("tw-board tw-ed-board", board.class)}>
      {scene && (
        <svg class="tw-scene" aria-hidden="true">
          <use href={`#tw-${scene}`} />
        </svg>
      )}
      <div class="tw-ed-regions tw-scrolls">{children}</div>
    </div>
  );
}

function Aside() {
  return (
    <>
      <div class="tw-ed-aside">
        <Parts area="aside" />
      </div>
      <History />
    </>
  );
}
