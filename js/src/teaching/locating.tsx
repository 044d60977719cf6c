/** Only a board knows where it puts things, so to find what is marked, all its parts are drawn once, off the page. */
import { type ComponentChild, render } from "preact";
import { TableContext } from "../kit/context";
import type { MarkEnd } from "../protocol/views.gen";
import type { Session } from "../shell/session";
import type { Home, Part } from "./pointing";

export function locate(live: Session, sought: MarkEnd[]): Part[] {
  const { board, view } = live;
  // With no screen, as on paper, a board leaves nothing out. A phone's regions are whole as they are.
  const session: Session = live.phone ? live : Object.create(live, { screen: { value: undefined } });
  const search = (home: Home, part: ComponentChild): Part => {
    const box = document.createElement("div");
    render(<TableContext.Provider value={{ session }}>{part}</TableContext.Provider>, box);
    const drawn = [...box.querySelectorAll<HTMLElement>("[data-place], [data-move]")];
    const ends = sought.filter((end) => drawn.some((element) => isEnd(element, end)));
    const playable = box.querySelector("[data-choose], [data-move]:not([aria-disabled])") !== null;
    render(null, box);
    return { home, ends, playable };
  };
  return [
    ...board.arrange(view).regions.map(({ id, View }) => search(id, <View />)),
    ...view.players.map((_, seat) => search(seat, <board.Mat seat={seat} form="whole" />)),
  ];
}

function isEnd({ dataset }: HTMLElement, { spots, move }: MarkEnd): boolean {
  if (spots) return spots.includes(dataset.place ?? "");
  return [dataset.move, ...(dataset.choices?.split(",") ?? [])].includes(move);
}
