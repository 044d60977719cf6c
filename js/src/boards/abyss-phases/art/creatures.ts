/** Sea creatures, each about 100 by 60 round the origin, facing right or forward. */
import {
  at,
  ball,
  eye,
  face,
  GOLD,
  GREEN,
  glow,
  INK,
  line,
  marked,
  NAVY,
  ORANGE,
  oval,
  PINK,
  PLUM,
  paired,
  RED,
  SAND,
  shape,
  spread,
  tube,
  WHITE,
  wash,
} from "./pen";

/** The drawing, and where a hat stands on it. */
export type Creature = [art: string, x: number, y: number];

export const markings = {
  bands: (colour: string) => tube("M14-30Q6 0 14 30M-8-30Q-14 0-8 30M-30-30V30", colour, 6),
  stripes: (colour: string) => spread(7, (x) => line(`M${x * 22 - 9}-30q-7 26 0 52`, colour, 2.6)),
  spots: (colour: string) => spread(5, (y, i) => line(`M${(i % 2) * 5 - 40} ${y * 16}H14`, colour, 4, "0 10")),
  scales: (colour: string) => spread(5, (x) => line(`M${x * 17 - 7}-24${"q-7 4 0 8".repeat(6)}`, colour, 1.4)),
  streak: (colour: string) => line("M-44 0Q-10-8 30 0", colour, 4),
};

const backs = {
  fin: "M14 4Q4-14-12-11Q-8-3-16 8Z",
  long: "M16 4Q10-10-4-8Q-22-6-27 4L-22 12Z",
  sail: "M20 6Q14-22-2-19Q-4-14-11-15Q-12-9-19-9Q-19-2-28 8Z",
  spines: "M16 5 15-17 8-3 3-21-1-3-10-19-10-1-22-13-18 3-31-5-22 10Z",
};

interface Build {
  length?: number;
  depth?: number;
  back?: keyof typeof backs;
  marks?: string;
  /** Drawn behind the tip of the nose. */
  nose?: string;
  fangs?: boolean;
  round?: boolean;
}

const belly = wash("M-60 4Q0 16 60 4V40H-60", WHITE, 0.45);
const teeth = shape("M0 0-17 1Q-9 12 0 7Z", INK) + wash("M-14 1l2 5 2-5 2 6 2-6 3 7 2-7Z", WHITE);

export function fish(skin: string, fins: string, build: Build = {}): Creature {
  const { length: x = 36, depth: y = 21, back = "fin", marks = "", nose = "", fangs, round } = build;
  const body = `M${x} 2C${x * 0.85} ${-y * 1.3} ${-x * 0.3} ${-y * 1.3} ${-x} -3V4C${-x * 0.3} ${y * 1.3} ${x * 0.85} ${y * 1.3} ${x} 2Z`;
  const tail = round ? "M5 0C-22-30-24 30 5 1Z" : "M5 0Q-4-15-18-17Q-14-6-10 0Q-14 7-18 17Q-4 15 5 1Z";
  const art = [
    at(-x, 0, shape(tail, fins) + line("M-3-2-9-7M-3 3-9 8")),
    at(-3, -y + 2, shape(backs[back], fins)),
    shape(`M4 ${y - 5}q-3 13-15 13l1-15Z`, fins),
    at(x, 0, nose),
    marked(body, skin, belly + marks),
    shape("M8 4Q-2-1-9 6Q-3 16 8 7Z", fins),
    eye(x - 13, -y / 6, 5),
    fangs ? at(x - 1, 3, teeth) : line(`M${x - 2} 5q-5 3-9 0`),
  ];
  return [art.join(""), x - 19, 3 - y * 0.9];
}

export function whale(skin: string, extra = ""): Creature {
  const body = "M42 4C44-28 2-26-14-10Q-30 4-36-10L-42-8C-40 18-10 24 12 23Q40 23 42 4Z";
  const flukes = shape("M-39-5Q-55-8-54-22Q-44-22-40-15Q-36-24-26-23Q-26-10-39-5", skin);
  const throat = wash("M-40 12Q0 18 44 6V30H-40", WHITE, 0.6);
  const front = shape("M8 11Q2 30-12 31Q-10 20-3 10", skin) + eye(24, -2, 4) + line("M41 7Q28 12 20 6");
  return [flukes + marked(body, skin, throat) + front + extra, 20, -18];
}

export function seal(skin: string, extra = "", tail = "M-30 18-48 6-45 19-52 27-28 26Z"): Creature {
  const body = "M2-10C0 6-24 2-36 20Q-30 29 12 28Q40 26 36-8C34-32 4-32 2-10Z";
  const chest = wash(oval(24, 18, 12, 16), WHITE, 0.35);
  const muzzle = paired(shape(oval(4, 0, 5, 4), SAND) + line("M7-1l9-2M7 1l9 2", INK, 0.7)) + ball(0, -3, 2, INK);
  const art = shape(tail, skin) + marked(body, skin, chest) + shape("M2 14Q2 26-6 31Q12 34 14 16", skin);
  return [art + at(21, -3, extra + muzzle) + eye(13, -12, 3.6) + eye(28, -12, 3.6), 19, -22];
}

export function eel(skin: string, trim: string, mouth = line("M41-7q-6 4-12 0")): Creature {
  const spine = "M24-11C-4-16 18 22-8 22S-22-8-36-6";
  const tail = shape("M-33-12Q-48-14-54 4Q-44-3-35 0Z", trim);
  const body = tail + tube(spine, trim, 19) + tube(spine, skin, 12) + line(spine, trim, 3.5, "0 8");
  return [
    body +
      shape("M14-17C24-28 44-18 43-9Q38 2 17-2", skin) +
      shape("M19-7Q8-8 7 3Q17 5 21-5Z", trim) +
      mouth +
      eye(30, -14),
    24,
    -20,
  ];
}

export function shrimp(skin: string, trim: string, claws = 0): Creature {
  const feelers = line("M30-10Q44-34 54-22M32-8Q48-20 56-8") + tube("M16 6l-3 14M7 6 2 19M-2 4l-6 12", trim, 1.4);
  const tail = shape("M-30 14-34 32-24 28-14 30-22 12Z", trim);
  const rings = spread(4, (_, i) =>
    ball([-27, -26, -17, -5][i] ?? 0, [12, 2, -5, -6][i] ?? 0, 7 + i * 2, i % 2 ? skin : trim),
  );
  const claw = tube("M-12-8-4 0", skin) + shape("M-6 0C-4-12 12-12 17-3L5-1 15 4C10 12-4 10-6 0", trim);
  const hands = claws ? at(32, 12, claw, claws, -10) + at(17, 21, claw, claws, 15) : "";
  return [
    feelers +
      tail +
      rings +
      hands +
      shape("M2-18Q26-22 39-5Q26 12 2 7Q-3-6 2-18", skin) +
      eye(22, -8) +
      line("M32 0q-4 3-8 1"),
    14,
    -17,
  ];
}

export function snail(skin: string, shell: string): Creature {
  const foot = shape("M-44 26Q-20 14 12 14C14-18 42-16 40 4Q40 28 18 28Z", skin);
  return [foot + at(-10, 0, shell) + face(27, 2, 5.5), 27, -8];
}

export const coil = (colour: string, trim: string) =>
  marked(
    oval(0, 0, 24),
    colour,
    spread(9, (turn) => at(0, 0, wash("M0 0Q-8-14-3-26H4Q-4-14 0 0", trim), 1, turn * 160)),
  ) + line("M2 1C-4 4-6-6 1-7C12-7 12 9 0 10C-18 10-17-16 1-16C14-16 22-4 20 13");

export const conch = (colour: string) =>
  shape("M-34-16-18-17-14-25-6-19 2-27 7-18Q28-10 24 18Q-10 30-22 0Z", colour) +
  line("M-18-17Q-16-6-22 0M-6-19Q0-2-12 14M7-18Q14 2 2 21");

export function hermit(): Creature {
  const claw = shape("M0 0C0-12 14-14 18-6L9-3 17 1C12 9 0 8 0 0", RED);
  const legs = tube("M10 14 0 20-2 29M16 16 10 23 10 30M26 16l5 6v8", RED, 2.4);
  return [
    legs + shape(oval(20, 6, 17, 14), RED) + at(-13, -2, conch(SAND)) + at(32, 14, claw) + face(23, 1, 6),
    23,
    -7,
  ];
}

export function clam(shell: string, ribs = 7): Creature {
  const fan = spread(ribs, (x) => at(0, 16, shape("M0 0-9-34C-9-46 9-46 9-34Z", shell), 1, x * ribs * 8.5));
  const bowl =
    shape(`M-38 12${"q9.5 7 19 0".repeat(4)}Q32 32 0 32T-38 12`, shell) + line("M-19 14l6 16M0 14V32M19 14 13 30");
  return [fan + shape(oval(0, 11, 33, 9), PINK) + ball(0, 1, 16, WHITE) + face(0, 0, 6) + bowl, 0, -12];
}

export function squid(skin: string, head: string, arms = 6, reach = 26): Creature {
  const arm = (x: number) => `M${x * 11} 8Q${x * 14} 32 ${x * reach} ${29 - x * x * 5}t${x * 9} ${-x * x * 14}`;
  const limbs = spread(arms, (x) => tube(arm(x), skin, 5) + line(arm(x), PINK, 1.8, "0 5"));
  return [limbs + head + shape("M-15-4Q-21 17 0 17T15-4", skin) + face(0, 4, 8), 0, -16];
}

export function polyp(skin: string, tips: string, arms: number): Creature {
  const crown = spread(arms, (x) => at(x * 8, 0, tube("M0 0Q-5-12 0-20T1-30", tips, 5), 1, x * 85));
  return [crown + shape("M-16-5Q0-12 16-5Q12 16 22 30H-22Q-12 16-16-5", skin) + face(0, 8), 0, -6];
}

export const sprig = (colour: string) =>
  tube("M0 0V-38M0-10Q-14-12-14-28M0-17Q13-19 13-34M-13-20-22-24M12-24l9-2M0-28l-6-8", colour, 4.4);

export const frond = (colour: string) =>
  spread(6, (y, i) => at(0, y * 17 - 20, shape("M0 0Q-7-10 0-22Q7-10 0 0", colour), 0.9, i % 2 ? 48 : -42)) +
  shape("M0-34Q-7-44 1-56Q7-44 0-34", colour) +
  line("M0 2V-42");

/** A plant or a coral that has a face. */
export function bush(skin: string, branch: string): Creature {
  return [
    spread(3, (x) => at(x * 8, 16, branch, 0.95, x * 58)) + shape("M-17 30C-26-12 26-12 17 30Z", skin) + face(0, 13),
    0,
    2,
  ];
}

export function urchin(): Creature {
  const spines = spread(22, (turn) => at(0, 4, shape("M-4-16 0-34 4-16", NAVY), 1, turn * 172));
  return [spines + ball(0, 4, 20, PLUM) + face(0, 4), 0, -12];
}

export function turtle(skin: string, shell: string, plates: string): Creature {
  const flippers = shape("M-24 8Q-40 12-44 24Q-26 24-16 12M2 10Q0 26-12 33Q16 32 18 8", skin);
  const head = shape("M14 0Q22-2 24-12C32-24 50-14 46-3Q40 6 18 11Z", skin) + eye(36, -9, 4) + line("M45-2q-5 2-8 0");
  return [
    head + flippers + marked("M-36 8C-34-30 22-30 24 8Z", shell, plates) + tube("M-36 8Q-6 14 24 8", SAND, 4),
    34,
    -16,
  ];
}

export function ray(skin: string, horns = ""): Creature {
  const wings = "M0-18Q14-18 20-12Q38-20 52-8Q30-2 20 14Q10 22 0 22T-20 14Q-30-2-52-8Q-38-20-20-12Q-14-18 0-18";
  return [
    tube("M0 20Q-6 36-34 28", skin, 1.8) +
      horns +
      marked(wings, skin, wash(oval(0, 12, 17, 14), WHITE, 0.7) + paired(line("M24-7l16-2", WHITE, 2.4, "0 6"))) +
      face(0, -2, 9),
    0,
    -15,
  ];
}

export function jelly(): Creature {
  const threads = spread(7, (x) => tube(`M${x * 21} 4q-6 8 0 15t${x * 6} 14`, (x * 3) % 2 ? PINK : WHITE, 1.8));
  return [
    glow(0, 0, 44, WHITE) +
      threads +
      shape(`M-30 6C-32-32 32-32 30 6${"q-6 7-12 0".repeat(5)}`, "#cfc4ff") +
      face(0, -5, 9),
    0,
    -19,
  ];
}

export function seadragon(): Creature {
  const spine = "M16-14C-4-14 18 16-6 14S-34 0-38 14Q-38 26-28 22";
  const leaves = spread(5, (x, i) => at(x * 18 - 14, i % 2 ? 14 : 8, frond(GREEN), 0.5, i % 2 ? 200 : x * 20 - 30));
  return [
    leaves +
      tube(spine, GOLD, 8) +
      line(spine, ORANGE, 3, "0 6") +
      tube("M22-12 42-5", GOLD, 4) +
      ball(19, -14, 10, GOLD) +
      eye(21, -15),
    18,
    -22,
  ];
}
