/** Finds what a mark points at when the layout has folded it away, and the way to it. */
import { type ComponentChild, render } from "preact";
import type { Arrangement } from "../kit/board";
import { TableContext } from "../kit/context";
import { own } from "../kit/util";
import type { MarkEnd } from "../protocol/views.gen";
import type { Session } from "../shell/session";

/** A region's id, or the seat of a mat. */
type Home = string | number;

export class Pointing {
  private homes = new Map<string, Home[]>();
  /** Those in which something can be played. */
  private playable = new Set<Home>();
  private key = "";

  constructor(private readonly session: Session) {}

  /** Only a board knows where it puts things, so all its parts are drawn once, off the page. */
  follow(): void {
    const { view, board, screen, size } = this.session;
    const sought = screen ? [...this.marked, ...this.shown] : [];
    const key = sought.length ? JSON.stringify([sought, view.at, view.eyes, view.draft, size.layout]) : "";
    if (key === this.key) return;
    this.key = key;
    this.homes.clear();
    this.playable.clear();
    if (!key) return;
    const { regions } = board.arrange(view);
    // With no screen, as on paper, a board leaves nothing out. A phone's regions are whole as they are.
    const session = size.layout === "phone" ? this.session : Object.create(this.session, { screen: {} });
    const parts: [Home, ComponentChild][] = [
      ...regions.map(({ id, View }): [Home, ComponentChild] => [id, <View />]),
      ...view.players.map((_, seat): [Home, ComponentChild] => [seat, <board.Mat seat={seat} form="whole" />]),
    ];
    for (const [home, part] of parts) {
      const box = document.createElement("div");
      render(<TableContext.Provider value={{ session }}>{part}</TableContext.Provider>, box);
      const drawn = [...box.querySelectorAll<HTMLElement>("[data-place], [data-move]")];
      for (const end of sought.filter((each) => drawn.some((element) => isEnd(element, each)))) {
        this.homes.set(nameOf(end), [...this.homesOf([end]), home]);
      }
      if (box.querySelector("[data-choose], [data-move]:not([aria-disabled])")) this.playable.add(home);
      render(null, box);
    }
  }

  /** The seats whose mats hold something marked. */
  get seats(): number[] {
    return this.homesOf(this.marked).filter((home) => typeof home === "number");
  }

  has(region: string): boolean {
    return this.homesOf(this.marked).includes(region);
  }

  /** With the marked regions first. While one is playing, only those that have a move. */
  turned(arranged: Arrangement, playing: boolean): Arrangement {
    const ends = [...this.shown, ...(this.session.view.draft.length ? [] : this.marked)];
    const regions = this.homesOf(ends).filter((home) => typeof home === "string");
    const first = playing ? regions.filter((id) => this.playable.has(id)) : regions;
    return { ...arranged, needs: [...new Set([...first, ...arranged.needs])] };
  }

  /** The button that brings it into sight, or else the region that has left it out. */
  wayTo(end: MarkEnd, el: HTMLElement): HTMLElement | undefined {
    const buttons = this.homesOf([end]).flatMap((home) => [
      `[data-pane="${typeof home === "number" ? "players" : home}"][aria-pressed="false"]`,
      `[data-place="mat-${home}"] [data-action="mat"]`,
      `[data-opens="${home}"][aria-expanded="false"]`,
      `[data-region="${home}"]`,
    ]);
    return buttons.flatMap((selector) => own(el, selector))[0];
  }

  private get marked(): MarkEnd[] {
    return this.session.view.marks.flat().flatMap(oneByOne);
  }

  /** The next step of the move that a lesson's hint shows. */
  private get shown(): MarkEnd[] {
    return (this.session.view.lesson?.shown?.steps ?? []).slice(0, 1).map((move) => ({ move }));
  }

  private homesOf(ends: MarkEnd[]): Home[] {
    return ends.flatMap((end) => this.homes.get(nameOf(end)) ?? []);
  }
}

/** An end may have several spots. */
export function oneByOne(end: MarkEnd): MarkEnd[] {
  return end.spots?.map((spot) => ({ spots: [spot] })) ?? [end];
}

function nameOf({ spots, move }: MarkEnd): string {
  return spots ? `at ${spots}` : `play ${move}`;
}

function isEnd({ dataset }: HTMLElement, { spots, move }: MarkEnd): boolean {
  if (spots) return spots.includes(dataset.place ?? "");
  return [dataset.move, ...(dataset.choices?.split(",") ?? [])].includes(move);
}
