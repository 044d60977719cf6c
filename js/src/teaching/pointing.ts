/** Where the things that marks point at are, and the way to those that the layout has folded away. */
import type { Arrangement } from "../kit/board";
import { own } from "../kit/util";
import type { MarkEnd, View } from "../protocol/views.gen";

/** A region's id, or the seat of a mat. */
export type Home = string | number;

export interface Part {
  home: Home;
  /** Those of the sought ends that it draws. */
  ends: MarkEnd[];
  playable: boolean;
}

export class Pointing {
  private parts: Part[] = [];
  private marked: MarkEnd[] = [];
  /** The next step of the move that a lesson's hint shows. */
  private shown: MarkEnd[] = [];
  private drafting = false;
  private key = "";

  follow(view: View, layout: string, search: (sought: MarkEnd[]) => Part[]): void {
    this.marked = view.marks.flat().flatMap(oneByOne);
    this.shown = (view.lesson?.shown?.steps ?? view.counts?.[0]?.steps ?? []).slice(0, 1).map((move) => ({ move }));
    this.drafting = view.draft.length > 0;
    const sought = [...this.marked, ...this.shown];
    const key = sought.length ? JSON.stringify([sought, view.at, view.eyes, view.draft, layout]) : "";
    if (key !== this.key) this.parts = key ? search(sought) : [];
    this.key = key;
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
    const parts = this.parts.filter(({ playable }) => playable || !playing);
    const homes = this.homesOf([...this.shown, ...(this.drafting ? [] : this.marked)], parts);
    return {
      ...arranged,
      needs: [...new Set([...homes.filter((home) => typeof home === "string"), ...arranged.needs])],
    };
  }

  /** The button that brings it into sight, or else the region that has left it out. */
  wayTo(end: MarkEnd, el: HTMLElement): HTMLElement | undefined {
    const ways = this.homesOf([end]).flatMap((home) => [
      `[data-pane="${typeof home === "number" ? "players" : home}"][aria-pressed="false"]`,
      `[data-place="mat-${home}"] [data-action="mat"]`,
      `[data-opens="${home}"][aria-expanded="false"]`,
      `[data-region="${home}"]`,
    ]);
    return ways.flatMap((selector) => own(el, selector))[0];
  }

  private homesOf(ends: MarkEnd[], parts = this.parts): Home[] {
    const holds = (part: Part, end: MarkEnd) =>
      part.ends.some(({ spots, move }) => move === end.move && spots?.[0] === end.spots?.[0]);
    return ends.flatMap((end) => parts.filter((part) => holds(part, end)).map(({ home }) => home));
  }
}

/** An end may have several spots. */
export function oneByOne(end: MarkEnd): MarkEnd[] {
  return end.spots?.map((spot) => ({ spots: [spot] })) ?? [end];
}
