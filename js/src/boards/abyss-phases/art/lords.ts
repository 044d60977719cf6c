/** The portrait of each lord. Its parts are drawn round the middle of the face. */

import { frond, sprig } from "./creatures";
import { hats, props } from "./gear";
import {
  at,
  BLUE,
  BROWN,
  ball,
  GOLD,
  GREEN,
  glow,
  INK,
  LIME,
  line,
  marked,
  NAVY,
  ORANGE,
  oval,
  PINK,
  PLUM,
  paired,
  RED,
  SLATE,
  STEEL,
  shape,
  spread,
  TEAL,
  tube,
  WHITE,
  wash,
} from "./pen";

interface Sitter {
  skin: string;
  robe: string;
  hat: string;
  prop: string;
  /** Hair or a collar, behind the head. */
  behind?: string;
  /** A beard or a fringe. */
  before?: string;
  stern?: boolean;
}

const hair = (colour: string) =>
  shape("M0-25C-30-26-22 0-30 12Q-38 30-18 36H18Q38 30 30 12C22 0 30-26 0-25", colour) +
  paired(line("M23 6q6 12 2 22", WHITE, 0.8));
const fringe = (colour: string) => paired(shape("M0-22Q22-22 19 2Q14-10 0-14Z", colour));
const moustache = (colour: string) => paired(shape("M0 7Q7 4 11 9Q15 10 17 6Q14 17 0 10Z", colour));
const beard = (colour: string) =>
  shape("M-17 2Q-12 12 0 17Q12 12 17 2Q22 26 9 33L0 43-9 33Q-22 26-17 2", colour) +
  line("M-7 22l2 8M7 22 5 30M0 24v10", INK, 0.7) +
  moustache(colour);
const tentacles = (colour: string) =>
  spread(4, (x) => tube(`M${x * 9} 13q${x * 2} 22 ${x * 10} 20t${x * 3} -7`, colour, 4.5));
const fan = (colour: string) => spread(9, (x) => at(0, 22, shape("M0 0-9-40Q0-54 9-40Z", colour), 1, x * 84));
const pearls = spread(7, (x) => ball(x * 13, 35 - x * x * 8, 2.4, WHITE));
const epaulettes = paired(shape("M18 27Q32 24 38 34L36 41 20 35Z", GOLD));
const minnow = shape("M8 0Q0-7-6 0L-11-4V4L-6 0Q0 7 8 0", GOLD);

function portrait({ skin, robe, hat, prop, behind = "", before = "", stern }: Sitter): string {
  const brow = line(stern ? "M3-6 12-9" : "M4-8q4-3 8 0", INK, 1.5);
  const gaze = shape("M3-1Q7-7 12-2Q8 3 3-1", WHITE) + wash(oval(7.3, -1.7, 2.2), INK);
  const art = [
    behind,
    shape("M-42 58Q-42 26-8 23H8Q42 26 42 58Z", robe),
    shape("M-7 14V24L0 33 7 24V14Z", skin),
    paired(shape("M7 22 0 34 4 56 19 25Z", GOLD) + shape("M15-5 28-11 25-4 28 0 23 3 23 8 15 7Z", skin)),
    marked("M-17-4C-18-28 18-28 17-4Q16 18 0 21Q-16 18-17-4", skin, wash("M10-24Q18 6 0 22H20V-24", INK, 0.12)),
    paired(gaze + brow + wash(oval(10, 6, 3.6, 2.4), RED, 0.25)),
    line("M-2 5q2 2 4 0"),
    stern ? line("M-4 13H4") : shape("M-5 11Q0 13 5 11Q0 18-5 11", RED),
    before,
    at(0, -16, hat, 1.45),
  ];
  return glow(80, 48, 56) + at(80, 52, art.join(""), 0.96) + at(130, 68, prop, 1.1, 8);
}

export const lords: Record<string, () => string> = {
  D01: () =>
    portrait({
      skin: "#ffd0b5",
      robe: RED,
      hat: hats.crown,
      prop: at(0, 20, sprig(RED), 0.9),
      behind: paired(at(12, 0, sprig(PINK), 1, 48)) + hair(RED),
      before: fringe(RED) + pearls,
    }),
  D02: () =>
    portrait({
      skin: "#c9d99a",
      robe: BROWN,
      hat: hats.wreath,
      prop: props.staff,
      behind: paired(at(22, 30, frond(GREEN), 1, 20)),
      before: beard(GREEN),
    }),
  D03: () =>
    portrait({
      skin: "#ffe3e8",
      robe: PLUM,
      hat: hats.tiara,
      prop: props.gem,
      behind: fan(PINK),
      before: fringe(WHITE) + pearls,
    }),
  D04: () =>
    portrait({
      skin: "#d9a6d4",
      robe: NAVY,
      hat: hats.beret(NAVY),
      prop: props.quill,
      behind: paired(shape("M8 26 38-6 34 32Z", PLUM)),
      before: tentacles("#d9a6d4"),
      stern: true,
    }),
  D05: () =>
    portrait({
      skin: "#9fdbe0",
      robe: BLUE,
      hat: hats.crown,
      prop: props.trident,
      behind: hair(WHITE),
      before: beard(WHITE),
    }),
  D06: () =>
    portrait({
      skin: "#b98560",
      robe: TEAL,
      hat: hats.scarf(ORANGE),
      prop: props.basket,
      behind: hair(STEEL) + spread(5, (y, i) => at(-44 - (i % 2) * 14, y * 24, minnow)) + at(44, -22, minnow),
      before: pearls,
    }),
  D07: () =>
    portrait({
      skin: STEEL,
      robe: RED,
      hat: hats.helm(RED),
      prop: props.sword,
      before: moustache(NAVY) + epaulettes,
      stern: true,
    }),
  D08: () =>
    portrait({
      skin: "#9a8fd8",
      robe: INK,
      hat: spread(5, (x) => at(x * 7, 0, shape("M-4 1 0-17 4 1Z", GOLD), 1 - x * x * 0.15, x * 22)),
      prop: props.orb,
      behind: fan(NAVY),
      before: shape("M-5 17H5L0 34Z", INK),
      stern: true,
    }),
  D09: () =>
    portrait({
      skin: "#86c4a8",
      robe: SLATE,
      hat: hats.horns,
      prop: props.key,
      before: beard(ORANGE) + at(-50, 20, props.lantern),
      stern: true,
    }),
  D10: () =>
    portrait({
      skin: "#f5c98f",
      robe: TEAL,
      hat: hats.cap(PLUM),
      prop: props.scroll,
      behind: [PINK, GOLD, LIME, BLUE].map((colour, i) => at(0, 0, hair(colour), 1.35 - i * 0.15)).join(""),
      before: fringe(BLUE),
    }),
  D11: () =>
    portrait({
      skin: "#ffbf80",
      robe: GREEN,
      hat: hats.top(GREEN),
      prop: props.coins,
      behind: paired(ball(20, -9, 7, WHITE) + ball(22, 3, 7, WHITE) + ball(21, 14, 6, WHITE)),
      before: moustache(WHITE) + line(`${oval(7.5, -2, 6)}M13 0q6 14 2 26`, BROWN, 1.5),
    }),
  D12: () =>
    portrait({
      skin: "#e0a483",
      robe: NAVY,
      hat: hats.bicorne(INK),
      prop: props.anchor,
      behind: hair(BROWN),
      before: line("M-17 3 14-14") + ball(-7.5, -2, 4.6, INK) + epaulettes,
      stern: true,
    }),
};
