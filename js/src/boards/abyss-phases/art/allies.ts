/** Each ally: its creature, the tool of its trade, and its hat. */

import {
  bush,
  type Creature,
  clam,
  coil,
  conch,
  eel,
  fish,
  frond,
  hermit,
  jelly,
  markings,
  polyp,
  ray,
  seadragon,
  seal,
  shrimp,
  snail,
  sprig,
  squid,
  turtle,
  urchin,
  whale,
} from "./creatures";
import { hats, props } from "./gear";
import {
  at,
  BLUE,
  BROWN,
  ball,
  eye,
  face,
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

const { bands, stripes, spots, scales, streak } = markings;
const { cap, beret, straw, top, cone, helm, bicorne, scarf, horns, turban, wreath, tiara } = hats;
const bill = (colour: string) => shape("M-6-5 30-6-4 4Z", colour);
const lure = glow(8, -24, 15) + line("M-14-14Q-2-40 8-26", INK, 1.8) + ball(8, -24, 4, GOLD);
const gape = shape("M18-5Q26 26 47 6L42-8Z", PINK) + wash("M30-6l3 6 3-6 3 6 3-7Z", WHITE);
const tusks = paired(shape("M2 2Q2 14 6 22Q8 12 7 2Z", WHITE));
const plates = line("M-14-12H2L8-2 2 8M-14-12-20-2-14 8M-20-2H-36M8-2H24M2-12l5-9M-14-12l-5-9", SAND, 1.6);
const ridges = line("M-34 6Q-6-26 22 6M-28 8Q-6-10 16 8", WHITE, 2, "1 4");
const mantle = (skin: string) => shape("M0-38 24-18 0-12-24-18Z", PLUM) + shape("M-15 0Q-14-24 0-38Q14-24 15 0Z", skin);

function ally([art, x, y]: Creature, prop: string, hat = ""): string {
  return (
    wash(oval(72, 92, 34, 3) + oval(129, 92, 11, 2), INK, 0.1) +
    at(71, 55, art + at(x, y, hat, 1, x && -6), 1.08, -4) +
    at(131, 69, prop, 1.05, 10)
  );
}

export const allies: Record<string, () => string> = {
  A101: () =>
    ally(fish(GOLD, BLUE, { length: 30, depth: 24, back: "long", marks: stripes(ORANGE) }), props.flag, beret(RED)),
  A102: () => ally(shrimp(PINK, "#ff7d6b"), props.letter, cap(BLUE)),
  A103: () => ally(fish(ORANGE, RED, { back: "long", round: true, marks: bands(WHITE) }), props.spyglass, cap(GREEN)),
  A104: () => ally(hermit(), props.wrench, scarf(TEAL)),
  A105: () => ally(polyp(ORANGE, GOLD, 6), props.bricks, beret(WHITE)),
  A106: () => ally(bush(LIME, frond(GREEN)), props.sickle, scarf(RED)),
  A107: () => ally(seal(BROWN, paired(ball(15, -19, 4, BROWN)), "M-26 14Q-44 16-52 2Q-56 30-26 26Z"), props.ball),
  A108: () => ally(snail(SAND, coil(ORANGE, BROWN)), props.crook, straw),
  A109: () =>
    ally(fish(GOLD, TEAL, { depth: 15, back: "sail", round: true, marks: spots(ORANGE) }), props.spyglass, scarf(BLUE)),
  A110: () => ally(urchin(), props.basket, straw),
  A111: () => ally(clam(STEEL, 5), props.quill, top(NAVY)),
  A112: () =>
    ally(
      [
        at(
          0,
          3,
          shape(
            "M0-32Q6-28 11-11Q30-13 34-8Q30 0 17 8Q24 26 21 30Q12 29 0 19Q-12 29-21 30Q-24 26-17 8Q-30 0-34-8Q-30-13-11-11Q-6-28 0-32",
            ORANGE,
          ) +
            paired(line("M18-6h10M11 16l6 8", SAND, 2.4, "0 5")) +
            face(0, 0),
        ),
        0,
        -17,
      ],
      props.sieve,
      straw,
    ),
  A113: () => ally(clam(ORANGE), props.letter, cap(TEAL)),
  A114: () => ally(fish(STEEL, BLUE, { depth: 13, marks: streak(BLUE) }), props.bell, bicorne(RED)),
  A115: () => ally(snail(PINK, marked(oval(0, 2, 27, 19), SAND, at(14, 0, spots(BROWN)))), props.purse, turban(TEAL)),
  A116: () => ally(squid("#e58fd0", mantle("#e58fd0")), props.quill),
  A117: () =>
    ally(
      fish(NAVY, TEAL, { depth: 17, marks: line("M-26 3Q-4 16 20 11", GOLD, 3.6, "0 7") }),
      props.lantern,
      cap(ORANGE),
    ),
  A118: () => ally(eel(TEAL, NAVY, line("M20-16 41-13", INK, 7) + line("M40-6q-6 3-11 0")), props.purse, scarf(NAVY)),
  A119: () => {
    const [krill, x, y] = shrimp("#ffd2b8", ORANGE);
    return ally([at(-38, -26, krill, 0.3) + at(-46, 4, krill, 0.25) + krill, x, y], props.crook, straw);
  },
  A120: () =>
    ally(fish(BROWN, SAND, { depth: 15, back: "spines", round: true, marks: spots(SAND) }), props.key, scarf(SLATE)),
  A201: () => ally(shrimp(RED, "#ff7350", 1.1), props.shield, helm(GOLD)),
  A202: () => ally(polyp(TEAL, PINK, 11), props.salve, scarf(WHITE)),
  A203: () =>
    ally(
      fish(TEAL, PLUM, { back: "long", marks: scales(PINK), nose: shape("M-6-7Q8-5 5 3Q4 10-6 9Z", GOLD) }),
      props.scroll,
      beret(RED),
    ),
  A204: () =>
    ally(fish(WHITE, RED, { length: 33, back: "spines", round: true, marks: stripes(RED) }), props.sword, cap(NAVY)),
  A205: () => ally(shrimp(TEAL, LIME, 0.7), props.hammer, scarf(RED)),
  A206: () => ally(seadragon(), props.bow, cap(GREEN)),
  A207: () => ally(turtle(LIME, BROWN, plates), props.wheel, beret(NAVY)),
  A208: () =>
    ally(
      whale("#b5a79c", shape(oval(38, 8, 9, 10), "#d6c9bc") + line("M36 5v1M42 5v1M34 12q4 3 9 0")),
      props.fork,
      straw,
    ),
  A209: () =>
    ally(fish(BLUE, GOLD, { depth: 18, back: "long", round: true, marks: streak(ORANGE) }), props.key, beret(GREEN)),
  A210: () => ally(seal(STEEL), props.trident, helm(GREEN)),
  A211: () =>
    ally(
      [
        spread(5, (y) => tube(`M20 12q12 ${y * 8 + 4} 24 ${y * 12}`, PINK, 2.4)) +
          shape(oval(18, 8, 15, 14), PINK) +
          at(-14, 0, coil(WHITE, ORANGE), 1.2) +
          eye(23, 5, 5),
        22,
        -6,
      ],
      props.coins,
      top(NAVY),
    ),
  A212: () => ally(snail(ORANGE, conch(PINK)), props.horn, beret(BLUE)),
  A213: () =>
    ally(
      snail(
        STEEL,
        marked(
          "M-30 18C-34-24 26-26 26 18Z",
          TEAL,
          line("M-26 18Q-4-26 22 18", PLUM, 5) +
            line("M-16 18Q-2-6 12 18", PINK, 4) +
            line("M-22 0Q-6-20 14-4", WHITE, 3, "0 7"),
        ),
      ),
      props.gem,
      tiara,
    ),
  A214: () => ally(ray(BLUE), props.oar, straw),
  A215: () => ally(fish(STEEL, SLATE, { length: 39, depth: 18, marks: scales(WHITE) }), props.scales, top(PLUM)),
  A216: () =>
    ally(
      squid(
        SAND,
        tube(oval(0, -9, 24, 17), PINK, 4) + marked(oval(0, -9, 22, 16), SAND, at(8, 0, stripes(BROWN))),
        6,
        16,
      ),
      props.lens,
      top(SLATE),
    ),
  A217: () =>
    ally(
      eel(LIME, GREEN, at(43, -8, shape("M0 0-17 0Q-9 11 0 6Z", INK) + wash("M-13 0l2 4 2-4 2 5 2-5 2 5 2-5Z", WHITE))),
      props.key,
      helm(NAVY),
    ),
  A218: () =>
    ally(
      fish(PLUM, NAVY, { length: 31, depth: 26, round: true, fangs: true, nose: lure, marks: spots(NAVY) }),
      props.scroll,
    ),
  A219: () =>
    ally(
      fish(NAVY, BLUE, {
        length: 42,
        depth: 14,
        back: "spines",
        fangs: true,
        marks: line("M-34 3H20", "#9ff", 2.4, "0 6"),
      }),
      props.sword,
      scarf(RED),
    ),
  A220: () => ally(eel(PINK, PLUM, line("M42-11l7-4M43-8l8 1M41-5l5 5M38-6q-4 2-8-1")), props.flask, cone(TEAL)),
  A301: () => ally(fish(SLATE, NAVY, { depth: 17, nose: bill(WHITE) }), at(0, 7, props.shield, 0.9), bicorne(RED)),
  A302: () =>
    ally(
      fish(RED, BROWN, {
        depth: 26,
        back: "long",
        round: true,
        marks: spots(SAND),
        nose: tube("M-3-1q7 3 0 5q6 3-2 6", PINK),
      }),
      props.purse,
      top(NAVY),
    ),
  A303: () =>
    ally(fish(STEEL, GOLD, { length: 44, depth: 13, fangs: true, marks: stripes(SLATE) }), props.anchor, bicorne(NAVY)),
  A304: () => ally(bush(ORANGE, sprig(RED)), props.compasses, beret(BLUE)),
  A305: () =>
    ally(fish(BLUE, NAVY, { depth: 16, back: "sail", nose: bill(NAVY), marks: stripes("#a5e4ff") }), props.cup, wreath),
  A306: () => ally(turtle(STEEL, NAVY, ridges), props.book, turban(WHITE)),
  A307: () => ally(seal("#c48a6a", tusks), props.shield, horns),
  A308: () => ally(bush(SAND, frond("#c9a532") + ball(9, -46, 3, ORANGE)), props.staff, cone(GREEN)),
  A309: () =>
    ally(
      fish("#9a9480", SLATE, {
        length: 40,
        depth: 14,
        marks: line("M-32 0H18", WHITE, 3.6, "1 7"),
        nose: shape("M-8-6 13-4-3 7Z", "#9a9480") + tube("M-2 5q2 7-1 12M-7 8q1 7-2 12", WHITE, 1.4),
      }),
      props.crook,
      turban(PLUM),
    ),
  A310: () =>
    ally(
      whale(NAVY, line("M31-12l6 7", STEEL, 2, "0 4") + line("M14 16q12 1 22-3M14 20q8 0 14-1", NAVY)),
      props.notes,
      beret(RED),
    ),
  A311: () => ally(whale(WHITE), props.orb, tiara),
  A312: () =>
    ally(
      whale(
        STEEL,
        shape("M36-11 68-26 40-4Z", WHITE) +
          line("M44-14l3 4M52-18l2 3") +
          line("M-24 6 8-10M-12 8 10-2", SLATE, 3, "0 8"),
      ),
      props.shield,
      helm(BLUE),
    ),
  A313: () => ally(ray(NAVY, paired(tube("M15-13q9-6 5-14", NAVY, 4))), props.spyglass, bicorne(BLUE)),
  A314: () => ally(jelly(), props.orb, turban(PLUM)),
  A315: () => ally(clam(BLUE, 9), props.chest, beret(PLUM)),
  A316: () => ally(squid(RED, shape("M-15 0C-36-36 36-36 15 0", RED), 8, 38), props.whip, top(NAVY)),
  A317: () =>
    ally(
      eel(WHITE, RED, tube("M18-20Q10-34-6-30M22-22Q18-38 4-37", RED, 1.8) + line("M41-7q-6 4-12 0")),
      props.scroll,
      turban(GOLD),
    ),
  A318: () => ally(eel(NAVY, PLUM, gape), props.cup, top(RED)),
  A319: () =>
    ally(
      fish("#4d78b0", NAVY, {
        round: true,
        marks: spots(WHITE),
        nose: shape("M-20 12q4 20-12 17q-2-10 4-17M-50 10q0 18-16 15q0-10 8-17", BLUE),
      }),
      props.book,
      beret(BROWN),
    ),
  A320: () =>
    ally(
      fish("#e9aab4", SLATE, {
        length: 38,
        depth: 16,
        fangs: true,
        marks: line("M12-7v9M8-7v8M4-7v7"),
        nose: shape("M-14-11Q6-10 22-6Q10 1-3 3Z", "#e9aab4"),
      }),
      props.scales,
      cap(NAVY),
    ),
};
