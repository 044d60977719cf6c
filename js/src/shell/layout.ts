/** Which layout a table has, and how large it is. Every length in the styles follows from the unit. */
import type { Region } from "../kit/board";

export interface Size {
  layout: "laptop" | "phone";
  /** What usually lies beside the board is beneath it. */
  upright: boolean;
  /** In pixels, as is the height. It is the table's font size. */
  unit: number;
  height: number;
  /** The table has the whole window. */
  fills: boolean;
}

const UNIT = 12;
/** Each layout's size at that unit. It grows only when both its width and its height can. */
const LAPTOP = { layout: "laptop", upright: false, width: 930, height: 540 } as const;
const TABLET = { layout: "laptop", upright: true, width: 660, height: 760 } as const;
const PHONE = { layout: "phone", upright: true, width: 360, height: 640 } as const;
const PHONE_TURNED = { layout: "phone", upright: false, width: 640, height: 360 } as const;
/** A layout also works this much narrower. */
const NARROWEST = 0.9;
/** What JupyterLab's bars and a cell's first line take of a window's height. */
const NOTEBOOK_BARS = 228;
const SMALLEST = 2 / 3;
const LARGEST_IN_A_PAGE = 1.25;
/** The units of a phone's height that are not the board's. */
const BESIDE_THE_BOARD = { upright: 28.5, turned: 4 };
const RECAP = 3.4;

export const USUAL_SIZE = sizeFor(LAPTOP.width, LAPTOP.height, false);

/** `width` is the container's, and `room` is the window's height. */
export function sizeFor(width: number, room: number, fills: boolean): Size {
  const design = designFor(width, room, fills);
  const inAPage = !fills && design.layout === "laptop";
  const free = inAPage ? room - NOTEBOOK_BARS : room;
  const scale = Math.min(width / design.width, free / design.height, fills ? Infinity : LARGEST_IN_A_PAGE);
  // JupyterLab's margins leave a phone less than the narrowest layout needs, and its parts must not overlap.
  const smallest = Math.max(SMALLEST, Math.min(1, width / (PHONE.width * NARROWEST)));
  const unit = Math.floor(2 * UNIT * Math.max(smallest, scale)) / 2;
  const least = Math.round((design.height * unit) / UNIT);
  const height = Math.max(least, fills ? room : inAPage ? 0 : Math.min(room, Math.round(least * 1.15)));
  return { layout: design.layout, upright: design.upright, unit, height, fills };
}

function designFor(width: number, room: number, fills: boolean) {
  if (width < TABLET.width * NARROWEST) return room < width && room < LAPTOP.height ? PHONE_TURNED : PHONE;
  if (room < LAPTOP.height) return PHONE_TURNED;
  if (width >= LAPTOP.width * NARROWEST) return fills && room >= width ? TABLET : LAPTOP;
  return fills && room < TABLET.height ? PHONE_TURNED : TABLET;
}

/** A lesson's task has the recap's place on a phone. A tall one has both, and this is what then remains of it. */
export function besideARecap(size: Size): Size | null {
  const height = size.height - RECAP * size.unit;
  return size.layout === "phone" && size.upright && height / size.unit >= PHONE.height / UNIT
    ? { ...size, height }
    : null;
}

/** The first of these regions, and each later one that a phone still has room for. */
export function thoseThatFit(regions: Region[], { height, unit, upright }: Size): Region[] {
  let left = height / unit - BESIDE_THE_BOARD[upright ? "upright" : "turned"];
  return regions.filter((region, index) => {
    if (index > 0 && region.height > left) return false;
    left -= region.height;
    return true;
  });
}
