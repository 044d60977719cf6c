/** What a lord holds. Each is drawn upright about x = 0, and the hand grips it at y = 24. */
import {
  BRIGHT,
  CLOTH,
  DARK,
  disc,
  faint,
  fan,
  GLOW,
  GOLD,
  glow,
  HUE,
  INK,
  IVORY,
  line,
  moved,
  oval,
  pair,
  pearl,
  rod,
  STEEL,
  shape,
  spark,
  WHITE,
  WOOD,
} from "./pen";

const BRASS = "#f2c14e";
const pole = (top: number, colour = WOOD) => rod(`M0 42V${top}`, colour);
const coin = (x: number, y: number) => disc(x, y, 5, GOLD) + line(`M${x} ${y - 2}v4`);
const sheet = (x: number, y: number) => shape(`M${x} ${y}h20v27h-20z`, IVORY);

export const THINGS = {
  banner:
    pole(-32) +
    shape("M-12-26H13V6L0-1-12 6z", BRIGHT) +
    rod("M-14-26H15", BRASS, 1.6) +
    shape("M0-21 6-13 0-5-6-13z", DARK) +
    disc(0, -33, 2.6, GOLD),
  cage:
    pole(12, BRASS) +
    shape("M-12 12V-6C-12-22 12-22 12-6V12z", DARK) +
    rod("M-12 12V-6C-12-22 12-22 12-6V12zM-4-17V12M4-17V12M-12-5H12", "#cfdae4", 1.4) +
    disc(0, 4, 4, GOLD) +
    line("M0 3v3", INK, 1.5),
  lens: pole(4) + disc(0, -7, 12, GOLD) + disc(0, -7, 9, GLOW) + pearl(0, -6, 4.5) + line("M-6-9q1-4 5-5", WHITE, 1.4),
  dagger:
    pole(14, INK) +
    shape("M-4 14Q-8 4-3-4T3-26Q8-12 4-4T4 14", STEEL) +
    line("M0 12Q-3 4 1-4", INK, 0.5) +
    rod("M-9 12Q0 18 9 12", BRASS),
  trident:
    pole(-28, BRASS) +
    rod("M-10-26V-16Q0-4 10-16V-26", BRASS) +
    shape("M-4-27 0-39 4-27z", STEEL) +
    pair(shape("M7-23 11-34 14-22z", STEEL)),
  whip: rod("M0 8C-2-10 18-10 14-24S-12-34-9-22 6-16 3-23", "#f0d5a0", 1.8) + rod("M0 34V8", WOOD, 4),
  harpoon:
    pole(-18) + shape("M0-39 8-20 3-23 7-10 0-15-7-10-3-23-8-20z", STEEL) + line("M0-8Q18 2 10 14T12 36", WHITE, 1.3),
  wheel: moved(
    "translate(0 8)",
    fan(8, 45, rod("M0 0V-16", WOOD, 2)),
    rod("M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0", "#dca868", 3),
    disc(0, 0, 3.4, GOLD),
  ),
  scales:
    pole(-20, BRASS) +
    rod("M-10-16H10", BRASS, 1.6) +
    pair(line("M4 0 10-16 16 0", WHITE, 0.7), pearl(10, -2, 3), shape("M3 0H17Q10 10 3 0", GOLD)) +
    disc(0, -21, 2.6, GOLD),
  wares:
    pole(-28) +
    rod("M-10-27 14-22", WOOD, 1.8) +
    line("M-8-26v8M11-22v22", WHITE, 0.8) +
    shape("M-8-20Q-1-12-8-4L-4 1H-12L-8-4Q-15-12-8-20", BRIGHT) +
    pearl(11, -15, 3.3) +
    pearl(11, -8, 3.3) +
    shape("M7-2H15L13 2Q21 13 11 13T9 2z", GOLD),
  key: pole(-6, BRASS) + rod("M-8-15a8 8 0 1 0 16 0a8 8 0 1 0-16 0M0 5H9M0 12H9", BRASS, 3.4) + pearl(0, -15, 3.4),
  shackle:
    [20, 11, 2].map((y) => rod(`M-3 ${y}a3 5 0 1 0 6 0a3 5 0 1 0-6 0`, "#b7c5d2", 1.5)).join("") +
    rod("M-5-24A10 10 0 1 0 5-24", "#dbe5ee", 4),
  oyster:
    moved("translate(0 13)", fan(5, 24, shape("M0 0-5-19Q0-25 5-19z", "#f7c4d0"))) +
    pearl(0, 7, 6.5) +
    shape("M-15 12H15Q12 22 0 22T-15 12", IVORY),
  shield:
    shape("M0-8Q8-2 15-3Q17 22 0 33Q-17 22-15-3Q-8-2 0-8", GOLD) +
    shape("M0-4Q6 1 12 1Q12 20 0 29Q-12 20-12 1Q-6 1 0-4", DARK) +
    rod("M0 10q3 0 2 3t-6 0 3-8 8 8-7 9", GLOW, 1.1),
  hourglass:
    glow(0, 2, 18) +
    shape("M-9-14Q-9-4-1 2Q-9 8-9 18H9Q9 8 1 2Q9-4 9-14", GLOW) +
    shape("M-6-6H6L0 2zM-8 18 0 10 8 18", GOLD) +
    rod("M-11-15H11M-11 19H11", BRASS, 3),
  book:
    shape("M-16 2V21H16V2", CLOTH) +
    pair(shape("M0 3Q7-3 14-1V17Q7 16 0 20", IVORY), line("M3 6l8-3M3 10l8-3M3 14l8-3", INK, 0.5)) +
    spark(0, -9, 1.7) +
    spark(8, -18, 1) +
    spark(-4, -23, 0.8),
  orb:
    glow(0, 3, 18) +
    shape("M-9 21-5 13H5L9 21z", GOLD) +
    disc(0, 3, 12, GLOW) +
    shape("M-8 3Q0-6 8 3Q0 11-8 3", WHITE) +
    disc(0, 3, 3, DARK),
  flask:
    glow(0, 10, 18) +
    shape("M-4-10H4V0L13 17Q14 22 9 22H-9Q-14 22-13 17L-4 0z", IVORY) +
    shape("M-8 9H8L12 18 10 21H-10L-12 18z", "#79ee6c") +
    disc(1, -16, 2.6, "#79ee6c") +
    disc(-3, -23, 1.8, GLOW) +
    disc(4, -29, 3, GLOW),
  cards:
    moved("translate(0 22)", fan(3, 24, shape("M-6-28H6V-6H-6z", IVORY), shape("M0-24 3-19 0-14-3-19z", CLOTH))) +
    spark(4, -15, 1.3),
  staff:
    pole(-14, BRASS) +
    glow(0, -24, 16) +
    rod("M-9-28Q-10-13 0-13T9-28", BRASS, 2) +
    shape("M0-38 6-26 0-16-6-26z", GLOW) +
    spark(0, -26, 1.3),
  dice:
    moved(
      "translate(0 11) rotate(14)",
      shape("M-8-8H8V8H-8z", IVORY),
      pair(disc(4, 4, 1.2, INK), disc(4, -4, 1.2, INK)),
    ) + moved("translate(3 -13) rotate(-24)", shape("M-7-7H7V7H-7z", IVORY), disc(0, 0, 2, CLOTH)),
  purse:
    shape("M-4 1-8-6H8L4 1C20 12 15 23 0 23S-20 12-4 1", GOLD) +
    rod("M-5 1H5", HUE, 1.6) +
    pearl(-3, -11, 3.4) +
    pearl(5, -16, 3.4) +
    pearl(-1, -24, 3.4) +
    pearl(0, 13, 4),
  mask:
    pole(0, BRASS) +
    shape("M-12-20Q0-25 12-20Q14 2 0 7Q-14 2-12-20", IVORY) +
    pair(shape("M3-11Q6-17 10-11Q6-13 3-11", INK)) +
    shape("M-6-4Q0 0 6-4Q0 7-6-4", INK),
  treaty:
    sheet(-10, -8) +
    rod("M-11-9H11M-11 19H11", "#e6cf9f", 3.6) +
    line("M-6-3H6M-6 1H6M-6 5H0", INK, 0.6) +
    disc(4, 11, 3.6, "#d23c32"),
  coins: [19, 15, 11, 7, 3].map((y) => oval(y % 3, y, 10, 3.4, GOLD)).join("") + coin(-3, -8) + coin(6, -17),
  chess:
    shape("M-11 22V17H-8Q-8 8 0 1L-9 4-13-1-4-12-2-18 2-13Q15-8 8 17H11V22z", IVORY) +
    disc(-3, -6, 0.9, INK) +
    line("M4-8Q9 0 5 12M-8 17H8"),
  lantern:
    pole(-30) +
    rod("M0-30Q9-36 9-24", WOOD, 1.8) +
    glow(6, -11, 12) +
    shape("M1-19H15L13-3H3z", "#fff3ae") +
    shape("M-1-19 8-26 17-19zM2-3H14V0H2z", DARK) +
    line("M8-19V-3"),
  scythe: pole(-32) + shape("M4-34Q-22-44-38-23Q-18-33 4-26z", STEEL) + rod("M0 6H8", WOOD),
  crook:
    rod("M0 42V-14C14-20 12-35 1-35Q-9-34-8-24", "#e6c48e", 3) + shape("M4 0Q10-7 15-1L19-4V4L15 1Q10 7 4 0", GLOW),
  mill:
    pole(-12) +
    moved(
      "translate(0 -12)",
      fan(4, 90, shape("M-1.5-3-5-19H5L1.5-3", IVORY), line("M0-3V-19M-4-14H4M-3-9H3", INK, 0.5)),
      disc(0, 0, 2.6, GOLD),
    ),
  bowl:
    rod("M-1 0Q-8-10-2-18T-3-32M4 0Q12-8 8-20", "#74dfa0", 2.4) +
    shape("M-8-3H8C21 8 13 22 0 22S-21 8-8-3", GLOW) +
    shape("M-8 10Q-2 2 4 9L9 5V15L4 11Q-2 18-8 10", "#ff8a3c") +
    disc(-4, 9, 0.5, INK),
  sheaf: moved(
    "translate(0 24)",
    fan(
      3,
      15,
      rod("M0 12V-30", BRASS, 1.2),
      ...[-44, -38, -32, -26].map((y) => pair(shape(`M0 ${y}q0-7 4-8q1 6-4 8`, GOLD))),
    ),
  ),
  map:
    shape("M-14-6-5-9 5-6 14-9V19L5 22-5 19-14 22z", IVORY) +
    faint(0.15, shape("M-5-9 5-6V22L-5 19z", INK)) +
    line("M-10 16Q-8 4 0 9T7 2M5-3l6 5M11-3 5 2", "#c2362b", 1.3),
  shell:
    rod("M0 42Q4 20 0 8T0-12", WOOD) +
    disc(0, -20, 11, IVORY) +
    line("M0-20q3-1 3 2t-6 2-1-9 12 2 1 9", "#a8674a", 1.4),
  coral:
    pole(-10, WHITE) +
    rod("M0-8V-34M0-10Q-11-14-10-27M0-14Q11-17 10-29", "#ff9d94", 2.8) +
    pair(pearl(10, -29, 3)) +
    pearl(0, -36, 3),
};
