/** Each location, built of scenery that stands on the origin. */

import { coil, conch, frond, seal, sprig, squid } from "./creatures";
import { coin, props } from "./gear";
import {
  at,
  BROWN,
  ball,
  eye,
  GOLD,
  GREEN,
  glow,
  INK,
  LIME,
  line,
  NAVY,
  ORANGE,
  oval,
  PINK,
  PLUM,
  paired,
  RED,
  SAND,
  SLATE,
  STEEL,
  shape,
  spread,
  TEAL,
  tube,
  WHITE,
  wash,
} from "./pen";

const door = (x: number, y: number, r: number, tall: number, fill = INK) =>
  shape(`M${x - r} ${y}v${-tall}a${r} ${r} 0 0 1 ${2 * r} 0v${tall}Z`, fill);
const shade = (d: string) => wash(d, INK, 0.15);
const tower = (wall: string, roof: string) =>
  shape("M-9 0V-36H9V0Z", wall) + shade("M4 0V-36H9V0") + door(0, -20, 3, 5, GOLD) + roof;
const spire = (colour: string) => shape("M-12-36Q-3-44 0-58Q3-44 12-36Z", colour);
const dome = (colour: string) =>
  shape("M-9-36C-20-48-2-50 0-58C2-50 20-48 9-36Z", colour) + line("M-7-42q0-3 3-5", WHITE);
const battlement = (colour: string) => shape("M-12-34V-45h5v4h4.5v-4h5v4H7v-4h5v11Z", colour);
const castle = (wall: string, roof: string) =>
  at(0, -8, tower(wall, roof), 1.1) +
  shape(`M-34 0V-24${"h5v4h4v-4".repeat(7)}h5V0Z`, wall) +
  paired(at(34, 0, tower(wall, roof))) +
  door(0, 0, 7, 9, NAVY);
const rock = (colour: string) => shape("M-20 0-16-14-5-22 10-19 20 0Z", colour) + shade("M-5-22 10-19 20 0H4L3-12");
const tuft = (colour: string) =>
  spread(5, (x) =>
    shape(`M${x * 5 - 2} 0Q${x * 6 - 7}-22 ${x * 17} ${x * x * 14 - 46}Q${x * 6 + 3}-20 ${x * 5 + 3} 0Z`, colour),
  );
const flower = (stem: string, tips: string) =>
  spread(7, (x) => at(x * 3, -13, tube("M0 0q-3-7 0-14", tips, 2.6), 1, x * 80)) +
  shape("M-8 0Q-5-8-8-15H8Q5-8 8 0Z", stem);
const oyster = (colour: string) =>
  spread(5, (x) => at(0, -3, shape("M0 0-5-17C-5-24 5-24 5-17Z", colour), 1, x * 52)) +
  ball(0, -9, 6, WHITE) +
  shape("M-18-6Q0-2 18-6Q14 4 0 4T-18-6", colour);
const palm =
  tube("M0 0Q6-18 2-36", BROWN, 3.4) +
  spread(5, (x) => at(2, -36, shape("M0 0Q-9-12 0-23Q6-12 0 0", GREEN), 1, x * 105));
const cave = (colour: string) =>
  shape("M-56 0-48-30-28-54 4-62 34-50 50-26 56 0Z", colour) +
  shade("M4-62 34-50 50-26 56 0H20") +
  shape("M-28 0Q-30-30-16-38l4 9 5-13 6 8 6-8 5 14 5-9Q30-26 28 0Z", INK);
const crystal = (colour: string) =>
  spread(3, (x) => at(x * 3, 0, shape("M-3 0-4-14 0-20 4-14 3 0Z", colour), 1 - x * x * 0.25, x * 32));
const stall = (colour: string) =>
  tube("M-18 0V-30M18 0V-30", BROWN, 1.6) +
  at(-8, -17, coil(WHITE, ORANGE), 0.28) +
  at(9, -17, conch(PINK), 0.3) +
  shape("M-20 0V-12H20V0Z", BROWN) +
  spread(5, (x, i) => shape(`M${x * 14 - 3.5}-44h7L${x * 19 + 4.7}-31q-4.7 7-9.4 0Z`, i % 2 ? WHITE : colour));
const house = (wall: string) =>
  shape("M-14 0V-38H14V0Z", wall) +
  shape("M-18-38 0-54 18-38Z", NAVY) +
  door(0, 0, 4, 9) +
  paired(door(6, -23, 3, 5, GOLD));
const vent =
  glow(0, -36, 24, GOLD) +
  shape("M0-30C-16-40-3-46-3-58Q3-52 3-47L8-51Q14-36 0-30", ORANGE) +
  wash("M0-32Q-7-38 0-46Q6-38 0-32", GOLD) +
  shape("M-18 0Q-8-12-7-32H7Q8-12 18 0Z", "#6b4a5a") +
  line("M0-31-2-20 3-13 1-4", ORANGE, 2.4);
const pool = (colour: string) =>
  shape(oval(0, -4, 58, 13), WHITE) + wash(oval(0, -4, 53, 10), colour) + line("M-34-6h16M6-1h20M0-9h12", WHITE);
const hedge = (d: string) => at(0, 4, tube(d, GREEN, 6)) + tube(d, LIME, 5);
const starfish = spread(5, (x) => at(0, 0, shape("M-3-3 0-10 3-3", ORANGE), 1, x * 144)) + wash(oval(0, 0, 4), ORANGE);
const row = (n: number, width: number, part: (index: number) => string) =>
  spread(n, (x, i) => at(x * width, (i % 2) * 6 - 2, part(i), 1.25 - x * x * 0.35));

export const places: Record<string, () => string> = {
  L101: () => row(5, 52, (i) => (i % 2 ? flower(TEAL, GOLD) : sprig(i === 2 ? RED : PLUM))),
  L102: () =>
    pool("#ff8672") +
    at(-30, -8, rock(RED), 1.3) +
    at(-30, -33, sprig(ORANGE), 0.65) +
    at(32, -6, sprig(RED), 1.2) +
    at(2, 4, starfish),
  L103: () =>
    shape("M-22 18Q14-6-3-22H5Q34-4 20 18Z", WHITE) +
    at(-18, -18, flower(TEAL, WHITE), 0.9) +
    at(28, -20, flower(RED, GOLD)) +
    at(-40, 6, flower(PLUM, PINK), 1.8) +
    at(48, 8, flower(ORANGE, PINK), 1.5),
  L104: () => row(7, 58, (i) => tuft(i % 2 ? LIME : GREEN)),
  L105: () => row(3, 42, () => frond("#a9a63a") + paired(ball(13, -40, 3.4, GOLD) + ball(15, -20, 3.4, GOLD))),
  L106: () =>
    at(-40, -8, rock(SLATE), 1.9) +
    at(46, -8, rock(SLATE), 1.3) +
    at(46, -30, palm, 0.7) +
    pool(TEAL) +
    at(0, -21, seal(BROWN, paired(ball(15, -19, 4, BROWN)))[0], 0.7),
  L107: () => paired(at(42, -12, oyster(STEEL), 1.2)) + at(0, 0, oyster(PLUM), 2.1),
  L108: () =>
    glow(40, -52, 22) +
    ball(40, -52, 9, GOLD) +
    wash("M-110-24H110V30H-110", TEAL) +
    line("M-66-14h14M46-16h18M-50 10h22", WHITE) +
    shape("M-60 0Q-10-36 60 0Q0 12-60 0", WHITE) +
    at(-14, -12, palm) +
    at(20, -4, starfish, 0.8),
  L109: () => paired(at(42, -6, stall(TEAL), 0.85)) + at(0, 4, stall(RED), 1.35),
  L110: () => cave(SLATE) + glow(0, -12, 20, "#8ff") + at(0, 0, crystal("#8ff0f0"), 1.2) + at(-42, 4, crystal(PLUM)),
  L111: () =>
    shape("M-70 4Q-50-48-26-30Q0-18 26-34Q52-46 70 4Z", "#a99484") +
    shape(oval(0, -8, 34, 14), BROWN) +
    wash(oval(0, -5, 26, 9), INK) +
    eye(-6, -6) +
    eye(6, -6) +
    at(44, -30, tuft(SAND), 0.7) +
    at(-48, 6, rock(SLATE), 0.7),
  L112: () =>
    paired(at(54, -4, house(TEAL), 0.9)) +
    at(-30, 0, house(PINK), 1.2) +
    at(30, 0, house(STEEL), 1.15) +
    line("M-14-48Q0-38 14-48", GOLD, 4, "0 7") +
    at(0, -12, squid(PLUM, shape("M-15 0Q-16-24 0-40Q16-24 15 0", PLUM))[0], 0.55),
  L201: () => castle("#ff9c7c", battlement(RED)) + paired(at(54, 6, sprig(RED), 0.7)),
  L202: () => at(-38, -2, vent, 0.85) + at(38, 0, vent, 0.75) + at(0, 4, vent, 1.25),
  L203: () =>
    paired(at(38, -54, props.flag, 0.7)) +
    shape(oval(0, -38, 50, 12), RED) +
    shape(oval(0, -34, 38, 8), GOLD) +
    shape("M-50-38Q0-14 50-38V-4Q0 16-50-4Z", "#ffdcc0") +
    spread(7, (x) => door(x * 41, 3 - x * x * 7, 4, 15, NAVY)),
  L204: () =>
    paired(at(52, 2, frond(GREEN), 1.1) + at(27, 0, tower(SAND, spire(GREEN)), 1.15)) +
    shape("M-19 0V-36Q-14-52 0-64Q14-52 19-36V0Z", LIME) +
    ball(0, -38, 9, PINK) +
    line("M-9-38H9M0-47v18M-6-44 6-32M6-44-6-32") +
    door(0, 0, 7, 13, NAVY),
  L205: () =>
    hedge("M-8-54H-40L-58 2H-10M10-54H40L58 2H12") +
    hedge("M-30-26-27-39H28L38-13H-36M-12-26H12V-14") +
    at(0, -50, props.gem, 0.6),
  L206: () =>
    paired(at(42, 0, frond(GREEN))) +
    at(0, 0, tower(STEEL, battlement(SLATE)) + door(0, 0, 4, 6), 1.6) +
    paired(tube("M13-34Q12-8 34 4M13-14Q16 0 20 7", BROWN, 3.4)),
  L207: () => castle(WHITE, dome(PINK)) + paired(at(56, 6, oyster(PLUM), 0.6)),
  L208: () =>
    glow(-44, -52, 24, WHITE) +
    shape("M-42-66A14 14 0 1 0-30-46A13 13 0 0 1-42-66", WHITE) +
    shape("M-28 0V-32H28V0Z", NAVY) +
    spread(4, (x) => tube(`M${x * 24} 0V-32`, WHITE, 5)) +
    shape("M-35-32 0-56 35-32ZM-34-2H34V4H-34Z", STEEL) +
    at(0, -41, coin) +
    at(48, -8, props.coins),
  L209: () =>
    at(
      -6,
      0,
      tube("M-4-20V-66M22-20V-52", BROWN, 2.4) +
        shape("M-20-60H12Q17-46 11-34L4-39-3-33-10-38-19-34Q-14-46-20-60", WHITE) +
        shape("M-48-36H-28V-26H30L52-34Q42 2 20 2H-34Q-46-10-48-36", BROWN) +
        line("M-43-20H42", GOLD, 2) +
        line("M-26-10H26", INK, 5, "0 12"),
      1,
      -8,
    ) +
    glow(44, -4, 22) +
    at(44, -2, props.chest, 0.9),
  L210: () =>
    wash("M-110-90H110V30H-110", NAVY, 0.75) +
    wash("M-36-50H36L10 30H-10", INK, 0.7) +
    paired(
      shape("M110-60 44-54 32-38 36-26 20-12 22 2 8 30H110Z", SLATE) +
        shade("M44-54 32-38 36-26 20-12 22 2 8 30H34L52-24") +
        at(50, -6, crystal("#8ff0f0"), 0.8),
    ) +
    glow(0, -34, 22) +
    at(0, -34, props.lantern, 0.7),
  L211: () =>
    at(-36, -14, crystal(WHITE), 2.2) +
    at(34, -14, crystal(PINK), 1.7) +
    at(2, -14, rock(SLATE), 0.8) +
    pool(NAVY) +
    at(54, 8, crystal(WHITE), 0.9),
  L212: () =>
    spread(11, (x, i) =>
      shape(`M${x * 32 - 3} 0v${-20 - ((i * 7) % 11)}h6.4V0Z`, [RED, TEAL, GOLD, PLUM][i % 4] ?? RED),
    ) +
    spread(4, (x) => tube(`M${x * 22} ${x * x * 5 - 54}Q${x * 52}-42 ${x * 42} 2`, WHITE, 3.4)) +
    tube("M-52-34Q0-76 46-38", WHITE, 5) +
    shape("M-50-34-66-44-62-32-66-20ZM38-48Q66-44 68-20Q48-18 36-32Z", WHITE) +
    ball(49, -35, 2.6, INK) +
    at(0, -4, props.book, 0.9),
};
