/** Moves pieces between two views: those that stay glide, and those that change place fly across the table. */
import { type ComponentChild, render } from "preact";
import type { Flight } from "../kit/board";
import { own } from "../kit/util";

const GLIDE_MS = 260;
const FLIGHT_MS = 340;
const STAGGER_MS = 90;
const LONGEST_WAIT_MS = 540;
const EASING = "cubic-bezier(.2, .7, .2, 1)";

type Place = { element: HTMLElement; rect: DOMRect };
type Places = Map<string, Place>;
type Ghost = { element: HTMLElement; flight: Flight; delay: number };

export class Motion {
  private animations: Animation[] = [];
  private at?: number;

  constructor(
    private readonly root: HTMLElement,
    private readonly within: (face: ComponentChild) => ComponentChild,
    private readonly finished: () => void,
  ) {}

  get running(): boolean {
    return this.animations.length > 0;
  }

  /**
   * Run `draw`, and then `measure` while all is at rest. With `flights`, one list for each event, animate from the old
   * picture to the new. Nothing is measured until all is drawn, so the page is laid out once.
   */
  around(at: number, flights: Flight[][] | null, draw: () => void, measure: () => void): void {
    if (flights || at !== this.at) this.stop();
    this.at = at;
    if (!flights) {
      draw();
      measure();
      return;
    }
    const named = new Set(flights.flat().flatMap(({ from, to }) => [from, to].flat()));
    const before = this.places(named);
    draw();
    const ghosts = this.addGhosts(flights);
    const after = this.places(named);
    const sizes = ghosts.map(({ element }) => element.getBoundingClientRect());
    measure();
    this.glide(before, after);
    for (const [index, ghost] of ghosts.entries()) this.fly(ghost, sizes[index] as DOMRect, before, after);
    const started = this.animations;
    if (!started.length) {
      this.stop();
      return;
    }
    Promise.allSettled(started.map((animation) => animation.finished)).then(() => {
      if (this.animations !== started) return;
      this.stop();
      this.finished();
    });
  }

  stop(): void {
    for (const animation of this.animations) animation.cancel();
    this.animations = [];
    for (const ghost of own(this.root, ".tw-ghost")) {
      render(null, ghost);
      ghost.remove();
    }
  }

  /** Every piece, since any may glide, and these other places. */
  private places(named: Set<string>): Places {
    const elements = own(this.root, "[data-place]:not(.tw-ghost *)").filter(
      (element) => element.classList.contains("tw-piece") || named.has(element.dataset.place ?? ""),
    );
    return new Map(
      elements.map((element) => [element.dataset.place ?? "", { element, rect: element.getBoundingClientRect() }]),
    );
  }

  private glide(before: Places, after: Places): void {
    for (const [place, { element, rect }] of after) {
      const old = before.get(place)?.rect;
      if (!old || !element.matches(".tw-piece") || Math.abs(old.x - rect.x) < 2) continue;
      const from = `translate(${old.x - rect.x}px, ${old.y - rect.y}px)`;
      this.animations.push(element.animate({ transform: [from, "none"] }, { duration: GLIDE_MS, easing: EASING }));
    }
  }

  /** A ghost is the face that flies. It is hidden until it sets off. */
  private addGhosts(flights: Flight[][]): Ghost[] {
    const sky = own(this.root, ".tw-sky")[0];
    if (!sky) return [];
    const add = (flight: Flight, order: number) => {
      const element = sky.appendChild(sky.ownerDocument.createElement("div"));
      element.className = "tw-ghost";
      render(this.within(flight.face), element);
      return { element, flight, delay: Math.min(order * STAGGER_MS, LONGEST_WAIT_MS) };
    };
    return flights.filter((group) => group.length).flatMap((group, order) => group.map((flight) => add(flight, order)));
  }

  private fly({ element, flight, delay }: Ghost, size: DOMRect, before: Places, after: Places): void {
    // Mats change places on a shared screen, so a token leaves its counter where that now is.
    const now = find(flight.from, after);
    const from = now?.element.matches(".tw-mat .tw-count") ? now : find(flight.from, before, after);
    const to = find(flight.to, after, before);
    if (!from || !to) return;
    const pose = ({ x, y, width, height }: DOMRect) => {
      const scale = Math.min(1, Math.max(0.35, height / size.height));
      const [dx, dy] = [x + width / 2 - size.x - size.width / 2, y + height / 2 - size.y - size.height / 2];
      return `translate(${dx}px, ${dy}px) scale(${scale})`;
    };
    const frames = { transform: [pose(from.rect), pose(to.rect)], visibility: ["visible", "visible"] };
    this.animations.push(element.animate(frames, { duration: FLIGHT_MS, delay, easing: "ease-in-out" }));
    if (flight.lands && to.element.isConnected && to.element.matches(".tw-piece")) {
      this.animations.push(to.element.animate({ opacity: [0, 0] }, FLIGHT_MS + delay));
    }
  }
}

/** The first of the named places that either picture has. */
function find(names: string | string[], ...pictures: Places[]) {
  return pictures.flatMap((places) => [names].flat().map((name) => places.get(name))).find(Boolean);
}
