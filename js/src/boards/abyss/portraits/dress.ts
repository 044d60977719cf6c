/** What a lord wears. Headgear has a part behind the head and a part before it. */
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
} from "./pen";

const gear = (front: string, back = "") => ({ front, back });
const band = (fill: string) => shape("M-16-14Q0-19 16-14V-9Q0-14-16-9z", fill);
const cap = (fill: string) => shape("M-16-10C-17-30 17-30 16-10Q0-15-16-10", fill);
const hood = (fill: string) =>
  gear(
    shape("M0-29Q19-20 19 4Q13-12 0-13Q-13-12-19 4Q-19-20 0-29", fill),
    shape("M2-37C22-26 28 4 25 24H-25C-28 4-22-24 2-37", fill) + oval(0, 3, 18, 21, INK),
  );
const hair = (fill: string) => pair(shape("M0-21C26-24 18 0 27 10Q34 22 22 31Q25 22 10 22", fill));
const fringe = (fill: string) => shape("M-15 2C-21-28 21-28 15 2Q12-9 3-13Q-10-9-15 2", fill);

export const HEADGEAR = {
  none: gear(""),
  crest: gear(
    cap(STEEL) + band(GOLD) + disc(0, -15, 3, CLOTH),
    moved("translate(0 -13)", fan(9, 17, shape("M-2-6-5-25Q0-30 5-25L2-6", BRIGHT))),
  ),
  horns: gear(
    pair(shape("M12-13Q32-16 26-38Q23-24 10-22", IVORY)) + cap(DARK) + band(STEEL) + pair(disc(8, -13, 0.7, INK)),
  ),
  spike: gear(shape("M-4-23 0-40 4-23", GOLD) + cap(STEEL) + band(CLOTH)),
  hood: hood(BRIGHT),
  mask: gear(
    hood(DARK).front + shape("M-14 4Q0 8 14 4Q12 19 0 25Q-12 19-14 4", CLOTH) + line("M-8 11q8 4 16 0"),
    shape("M8-24Q-16-44-30-14Q-22-22-14-20", CLOTH) + hood(DARK).back,
  ),
  fin: gear("", shape("M-9-14Q-8-34 14-40Q6-28 11-14", BRIGHT)),
  bandana: gear(shape("M-14-12Q-24-20-32-10L-22-9-28 0Q-17-2-14-12", BRIGHT) + cap(BRIGHT) + band(CLOTH)),
  bicorne: gear(
    shape("M-33-10Q-20-16-14-29Q0-40 14-29Q20-16 33-10Q0-17-33-10", DARK) +
      line("M-29-12Q-18-18-12-28Q0-37 12-28Q18-18 29-12", "#ffd363", 1.5) +
      disc(0, -23, 5, BRIGHT) +
      pearl(0, -23, 2),
  ),
  tall: gear(
    shape("M-12-14-15-37Q0-42 15-37L12-14", DARK) +
      shape("M-12.5-22H12.5V-14H-12.5z", BRIGHT) +
      shape("M-24-16Q0-13 24-16Q20-9 0-10Q-20-9-24-16", DARK) +
      pearl(0, -18, 2.6),
  ),
  fez: gear(
    moved(
      "rotate(-10)",
      shape("M-11-14-8-31H8L11-14Q0-11-11-14", CLOTH),
      rod("M0-31Q-14-34-15-22", "#ffd363", 1),
      shape("M-15-24-18-15H-12z", GOLD),
    ),
  ),
  scallop: gear(
    fringe(DARK) + pearl(0, -17, 3.4),
    moved("translate(0 2)", fan(7, 25, shape("M0 0-8-29Q0-41 8-29z", BRIGHT), line("M0-10V-31", INK, 0.4))),
  ),
  straw: gear(
    shape("M-34-7Q-24-19 0-19T34-7Q0-15-34-7", GOLD) +
      shape("M-14-16C-15-37 15-37 14-16z", GOLD) +
      shape("M-14-21Q0-18 14-21V-16Q0-13-14-16z", DARK),
  ),
  brim: gear(
    shape("M8-20Q16-42 32-35Q22-32 12-17", IVORY) +
      shape("M-13-14Q-14-31 0-29Q14-31 13-14", CLOTH) +
      shape("M-33-5Q-20-20 6-19Q22-18 31-22Q28-9 8-10Q-14-12-33-5", BRIGHT),
  ),
  bell: gear(
    shape("M-26-8C-28-42 28-42 26-8Q22-4 17-9Q13-5 9-10Q4-6 0-10Q-4-6-9-10Q-13-5-17-9Q-22-4-26-8", BRIGHT) +
      line("M-18-19Q-15-28-5-29", WHITE, 2) +
      spark(6, -20, 1.2),
    pair(rod("M22-8q6 9 1 17t3 17", HUE, 1.6), rod("M17-8q4 9 0 17t2 14", HUE, 1.6)),
  ),
  wizard: gear(
    shape("M-14-14Q-9-30 0-39Q12-44 22-32Q12-36 9-32L15-14", CLOTH) +
      shape("M-29-9Q0-25 29-9Q0-13-29-9", BRIGHT) +
      spark(0, -25, 1.3) +
      spark(6, -35, 0.6),
  ),
  antlers: gear(
    band(DARK) + disc(0, -14, 3, GLOW),
    pair(rod("M8-14Q20-22 19-38M15-21Q26-21 29-31M18-27Q10-30 9-37", "#ff9d94", 2.8)),
  ),
  crown: gear(
    shape("M-14-11-19-30-8-21 0-35 8-21 19-30 14-11Q0-15-14-11", GOLD) +
      pair(pearl(19, -31, 2.2)) +
      pearl(0, -36, 2.6) +
      disc(0, -19, 2.6, CLOTH),
  ),
  jester: gear(
    shape("M0-13C-2-40-30-38-32-15Q-22-26-15-9", BRIGHT) +
      shape("M0-13C2-40 30-38 32-15Q22-26 15-9", DARK) +
      band(GOLD) +
      pair(disc(32, -13, 3, GOLD)),
  ),
  moon: gear(
    fringe(IVORY) + glow(0, -10, 7) + oval(0, -10, 1.7, 2.8, GLOW),
    shape("M-15-39A16 16 0 1 0 15-39A16 19 0 0 1-15-39", GOLD) + hair(IVORY),
  ),
  beret: gear(shape("M-14-11C-40-18-12-35 10-28Q24-22 14-11Q0-15-14-11", BRIGHT) + band(DARK) + pearl(9, -14, 2.4)),
  wig: gear(
    cap(IVORY) +
      pair(
        ...[12, 4, -4, -12].map(
          (y) => oval(20 + y / 5, y, 6.5, 4.6, IVORY) + line(`M${20 + y / 5} ${y}q3-2 3 1`, INK, 0.5),
        ),
      ),
  ),
  visor: gear(
    cap(DARK) + shape("M-16-16Q0-21 16-16L25-6Q0-13-25-6z", BRIGHT),
    shape("M-15-10Q-34-20-30-39Q-16-30-15-10", IVORY) + line("M-15-10-28-34", INK, 0.5),
  ),
  conch: gear(
    moved(
      "rotate(-12)",
      shape("M-20-10Q-22-21-13-23Q-13-31-6-32L1-42 7-32Q14-30 14-23Q22-20 20-10Q0-16-20-10", IVORY),
      line("M-13-23Q2-17 14-23M-6-32Q1-28 7-32", "#a8674a", 1.3),
    ),
  ),
  wreath: gear(fringe(CLOTH) + fan(7, 24, shape("M0-15Q-6-23 0-31Q6-23 0-15", "#8fd16a")), hair(CLOTH)),
  toque: gear(shape("M-13-13V-22C-29-26-18-41-8-35Q0-44 8-35C18-41 29-26 13-22V-13", IVORY) + band(BRIGHT)),
  halo: gear(
    "",
    faint(0.9, fan(13, 20, shape("M-2-24 0-40 2-24", "#ffe9ad"))) + line("M-22 16A27 27 0 1 1 22 16", "#ffe9ad", 1.6),
  ),
};

const body = (fill: string, half = 33) =>
  shape(`M${-half} 40Q${2 - half} 23-9 19V12H9V19Q${half - 2} 23 ${half} 40z`, fill);

export const COLLARS = {
  armour:
    body(CLOTH) +
    pair(
      shape("M25 24 33 13 33 27", IVORY),
      shape("M15 24Q35 17 39 39Q22 38 15 24", STEEL),
      line("M20 27q11-1 16 8", INK, 0.6),
    ) +
    shape("M0 26 5 32 0 38-5 32z", GOLD),
  epaulettes:
    body(CLOTH) +
    shape("M-14 22 14 40H4L-19 25z", IVORY) +
    pair(
      moved(
        "translate(23 26) rotate(24)",
        shape("M-7 0V7H8V0", GOLD),
        line("M-3 2v5M1 2v5M5 2v5", INK, 0.5),
        oval(0, 0, 9, 3.2, GOLD),
      ),
    ),
  cape:
    pair(shape("M6 26 22 24Q24 8 33-4Q16 0 6 14", BRIGHT)) +
    body(DARK) +
    shape("M-9 21 0 40 9 21", CLOTH) +
    disc(0, 28, 3, GOLD),
  ruff: body(CLOTH) + moved("translate(0 19) scale(1 -.5)", fan(11, 24, shape("M0 0-5-22Q0-28 5-22z", IVORY))),
  pearls: body(CLOTH, 37) + pair(pearl(16, 23, 2.6), pearl(12.5, 27.5, 2.6), pearl(7, 31, 2.6)) + pearl(0, 33, 3.8),
  fur:
    body(CLOTH, 39) +
    pair(shape("M3 40 8 16Q26 12 30 25L25 26 26 32 20 32 18 40z", IVORY), line("M15 26v2M21 22v2M12 34v2", INK, 1.4)),
  apron: body(BRIGHT) + shape("M-15 21H-11V30H11V21H15V40H-15z", DARK) + pair(disc(12, 32, 1.5, GOLD)),
  robe: body(CLOTH, 30) + shape("M14 19 19 22-2 40H-11z", BRIGHT) + shape("M-14 19-19 22 2 40H11z", BRIGHT),
  scarf:
    body(DARK, 28) +
    shape("M-10 24Q-26 20-40 29L-33 30-37 36Q-24 28-10 29", BRIGHT) +
    shape("M-15 16Q0 22 15 16L17 24Q0 34-17 24z", BRIGHT),
};
