/** The sea peoples' heads, their skins and their eyes. */
import {
  disc,
  faint,
  fan,
  GLOW,
  GOLD,
  glow,
  INK,
  IVORY,
  line,
  moved,
  oval,
  pair,
  rod,
  SKIN,
  shape,
  WHITE,
} from "./pen";

export const SKINS = {
  teal: "#6fd0c5",
  coral: "#f4906f",
  slate: "#9bb1c7",
  lilac: "#cdb0ee",
  sand: "#f0cd94",
  moss: "#a3c46e",
  rose: "#f5a9bd",
  ice: "#d5edf5",
  umber: "#bd8a63",
  azure: "#74aef0",
};

const ball = (iris: string) =>
  oval(0, 0, 3.7, 2.8, WHITE) +
  faint(1, disc(-0.3, 0, 2.2, iris), disc(-0.3, 0, 1.3, INK), disc(-0.9, -0.8, 0.55, "#fff"));
const round = disc(0, 0, 3.9, WHITE) + disc(-0.3, 0.2, 2, INK) + faint(1, disc(-1, -0.7, 0.8, "#fff"));
const fierce =
  shape("M-4 1 4.5-2.5Q4 4-4 1", "#ffe066") + oval(0.6, 0.5, 0.6, 1.2, INK) + line("M-4.5 0 5-4", INK, 1.7);

/** Each is drawn about the origin, with the nose to its left. */
export const EYES = {
  calm: ball("#1f8f9c") + line("M-4-.6Q0-4.4 4.6-1", INK, 1.3) + line("M-3-5Q1-7 4.5-4.5"),
  round,
  fierce,
  sly: ball("#c98a1b") + shape("M-4-.3Q0-6 4-.9z", SKIN) + line("M-4-.3 4.8-1M-3-4 3-6.5 5-5", INK, 1.2),
  shut: line("M-3.5 0Q0 3 3.8-.3", INK, 1.3) + line("M-3-4Q1-6 4-3.5"),
  merry: line("M-3.3 1Q0-3.5 3.5 1", INK, 1.5) + faint(0.4, oval(1.5, 5, 3, 1.8, "#f0506e")),
  lit: glow(0, 0, 8) + shape("M-4 1Q0-4.5 4.6-1.5Q2 4-4 1", "#effffb"),
  old: disc(0, 0.5, 1.3, INK) + line("M-2 3.5q2 1 4.5-.5", INK, 0.5) + shape("M-4-2Q1-9 9 1Q2-3-4-2", WHITE),
  glasses: round + line("M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0h-2", "#b87a10", 1.3),
};

const eyes = (eye: string, x = 6.5, y = 0) => pair(moved(`translate(${x} ${y})`, eye));
const belly = (d: string) => faint(0.45, shape(d, WHITE));
const spots = (...dots: [number, number, number][]) => faint(0.2, ...dots.map(([x, y, r]) => disc(x, y, r, INK)));
const nostrils = (y: number) => pair(line(`M1.2 ${y}l1-.5`));
const FACE = "M-13-5C-14-22 14-22 13-5C13 8 7 18 0 19C-7 18-13 8-13-5";
const finEars = pair(shape("M12-4Q19-6 26-13L23-5 27-2 21 1 23 6 11 7", SKIN), line("M13 0 23-5M13 3l8-2", INK, 0.5));

export const HEADS = {
  mer: (eye: string) =>
    finEars +
    shape(FACE, SKIN) +
    eyes(eye, 6) +
    line("M1 2 2 7 0 8") +
    shape("M-4 12Q0 10.5 4 11.5Q0 16-4 12", "#b8456a"),
  bearded: (eye: string) =>
    finEars +
    shape(FACE, SKIN) +
    shape("M-13 3Q-20 20-9 30L-7 27 0 39 7 27 9 30Q20 20 13 3Q8 11 0 8Q-8 11-13 3", IVORY) +
    pair(shape("M0 8Q9 6 14 17Q5 16 0 11", WHITE), line("M4 19q2 5-1 11", INK, 0.5)) +
    oval(0, 6, 2.6, 2.4, SKIN) +
    eyes(eye, 6, -1),
  shark: (eye: string) =>
    shape("M0-23C12-19 19-4 19 8Q17 22 0 22Q-17 22-19 8C-19-4-12-19 0-23", SKIN) +
    belly("M-18 9Q0-3 18 9Q16 21 0 21.5Q-16 21-18 9") +
    shape("M-12 9Q0 6 12 9Q9 18 0 18Q-9 18-12 9", "#51121f") +
    pair(shape("M0 7.5 2 13 4 7.6 6 13 8 8 10 12.5 12 9z", WHITE), line("M15 0l2 4M14 3l2 4", INK, 0.6)) +
    nostrils(3) +
    eyes(eye, 8.5, -3),
  hammerhead: (eye: string) =>
    shape("M-13-4H13Q15 20 0 21Q-15 20-13-4", SKIN) +
    shape("M-27-12Q0-21 27-12Q32-5 27 2Q12-3 0 2Q-12-3-27 2Q-32-5-27-12", SKIN) +
    belly("M-11 6Q0 2 11 6Q10 20 0 20Q-10 20-11 6") +
    shape("M-8 14Q0 4 8 14z", WHITE) +
    line("M-4 10v4M0 9v5M4 10v4") +
    eyes(eye, 23, -5),
  crab: (eye: string) =>
    shape(
      "M0-17Q12-17 17-10L24-12 21-5 27-2 21 3 24 8 17 10Q10 20 0 20Q-10 20-17 10L-24 8-21 3-27-2-21-5-24-12-17-10Q-12-17 0-17",
      SKIN,
    ) +
    pair(spots([15, 3, 1.5], [17, -3, 1], [12, 6, 1])) +
    shape("M-31 40-30 32H-21L-18 40z", SKIN) +
    shape("M-28 35C-42 30-40 14-32 9Q-33 18-28 23L-24 13C-15 20-16 34-28 35", SKIN) +
    line("M-7 9Q0 13 7 9M-3 15h6", INK, 1.1) +
    eyes(eye, 8, -2),
  octopus: (eye: string) =>
    pair(
      shape("M8 5Q18 8 20 17Q23 22 25 15Q30 26 19 26Q13 24 9 14", SKIN),
      shape("M3 8H12Q10 22 14 27Q17 29 18 27Q17 36 9 32Q3 26 3 8", SKIN),
    ) +
    shape("M-4 8Q-6 24-1 33Q3 37 5 32Q1 30 4 8", SKIN) +
    shape("M-11 12Q-12 6-14 2C-27-29 27-29 14 2Q12 6 11 12Q0 17-11 12", SKIN) +
    spots([-8, -12, 2.4], [-2, -16, 1.6], [9, -11, 1.8]) +
    line("M-3 9q3 2 6 0") +
    eyes(eye, 7.5, 1),
  squid: (eye: string) =>
    pair(
      shape("M0-40 21-22 8-15", SKIN),
      shape("M6 8H12Q17 20 13 30Q11 18 6 14", SKIN),
      shape("M0 8H7Q9 24 3 34Q3 22 0 16", SKIN),
    ) +
    shape("M0-41Q13-22 13-5Q17 4 10 12Q0 16-10 12Q-17 4-13-5Q-13-22 0-41", SKIN) +
    line("M-13-7Q0-12 13-7") +
    spots([-3, -22, 2], [3, -17, 1.5], [1, -28, 1.2]) +
    eyes(eye, 7.5, 2),
  seahorse: (eye: string) =>
    moved("rotate(48)", fan(5, 27, shape("M-5-13 0-26 5-13", GOLD))) +
    shape("M-4 24Q-2 16-6 11Q-14 9-24 15L-28 17Q-32 11-29 6L-24 7Q-15 2-13-6C-10-22 17-21 17 0Q18 14 13 24z", SKIN) +
    line("M-2 15q8 3 17-1M-2 20q8 3 16-1M-24 7l2 6", INK, 0.6) +
    shape("M7 3 17-1 15 5 17 10 7 7", GOLD) +
    moved("translate(-3 -2) scale(1.15)", eye),
  puffer: (eye: string) =>
    moved("translate(0 2)", fan(16, 22.5, shape("M-3-18 0-26 3-18", IVORY))) +
    oval(0, 2, 21, 19.5, SKIN) +
    belly("M-20 7Q0 1 20 7Q15 21 0 21Q-15 21-20 7") +
    spots([-14, -7, 1.4], [14, -7, 1.4], [0, -9, 1.5]) +
    oval(0, 11, 4.4, 3.2, "#e2647a") +
    line("M-3 11h6") +
    eyes(eye, 9),
  angler: (eye: string) =>
    rod("M0-15C-2-38-22-40-25-27", IVORY, 1.2) +
    glow(-25, -24, 12) +
    disc(-25, -24, 3.4, GLOW) +
    finEars +
    shape("M-19 6C-20-25 20-25 19 6Q18 22 0 22Q-18 22-19 6", SKIN) +
    shape("M-16 6Q0 2 16 6Q13 18 0 18Q-13 18-16 6", "#2a1030") +
    pair(shape("M1 18 3 8 5 17.5 8 6 9.5 16 14 3 14 12Q10 19 1 18", WHITE)) +
    eyes(eye, 8, -4),
  turtle: (eye: string) =>
    shape("M-17 3C-18-24 18-24 17 3Q16 19 0 19Q-16 19-17 3", SKIN) +
    belly("M-14 9 0 12 14 9Q11 18 0 18Q-11 18-14 9") +
    line("M-14 7Q-7 12-3 10L0 13 3 10Q7 12 14 7", INK, 1.1) +
    spots([0, -11, 3.5], [-7, -10, 2.2], [7, -10, 2.2]) +
    nostrils(5) +
    eyes(eye, 8.5, -1),
  eel: (eye: string) =>
    shape("M-2-16Q14-30 22-12Q28 6 20 24H10", GOLD) +
    shape("M-3 25Q1 17-5 14L-22 13Q-25 10-21 9L-7 6-26 3Q-29-1-23-4Q-12-17 1-17C22-16 19 8 14 25z", SKIN) +
    shape("M-23 3.5-21 7.5-19 4-17 7.5-15 4.7-13 7-11 5.4", WHITE) +
    spots([9, 0, 2.4], [6, 9, 2], [11, 14, 1.6], [4, 19, 2], [8, -8, 1.5]) +
    moved("translate(-7 -5) scale(1.15)", eye),
  walrus: (eye: string) =>
    shape("M-15-4C-15-22 15-22 15-4Q24 20 0 22Q-24 20-15-4", SKIN) +
    pair(
      shape("M4 12Q3 26 8 35Q11 24 10 12", IVORY),
      oval(6.5, 10, 8, 6, IVORY),
      line("M7 9l10-1M7 11l10 3", INK, 0.5),
    ) +
    shape("M-3.5 4H3.5L0 8z", INK) +
    eyes(eye, 7, -3),
  catfish: (eye: string) =>
    shape("M-14-8Q0-26 14-8Q22 2 20 10Q14 20 0 20Q-14 20-20 10Q-22 2-14-8", SKIN) +
    belly("M-16 11H16Q11 19 0 19Q-11 19-16 11") +
    line("M-12 8Q0 15 12 8", INK, 1.2) +
    nostrils(4) +
    pair(rod("M7 6Q27 0 26 20", WHITE, 1.1), rod("M4 17q3 5 1 10", WHITE, 0.9)) +
    eyes(eye, 8.5, -2),
};
