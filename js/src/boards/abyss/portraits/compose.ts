/** Puts a lord's parts together as one SVG document. */
import { COLLARS, HEADGEAR } from "./dress";
import { EYES, HEADS, SKINS } from "./heads";
import { lookOf } from "./lords";
import { CLOTH, disc, faint, GLOW, HUE, INK, line, moved, oval, SKIN, shape } from "./pen";
import { THINGS } from "./things";

type Colours = [light: string, middle: string, dark: string];

// An image cannot read the page's custom properties. The light colours are the guilds' --tw-hue.
const GREY: Colours = ["#dbe5ee", "#8799ab", "#364352"];
const GUILDS = new Map<string, Colours>([
  ["soldier", ["#ff8474", "#d63b2d", "#521a1e"]],
  ["merchant", ["#74dfa0", "#23a061", "#10402f"]],
  ["mage", ["#cba2ff", "#8c52e0", "#33205e"]],
  ["politician", ["#78bfff", "#2c7bdc", "#152f5e"]],
  ["farmer", ["#ffd363", "#d08f16", "#573a12"]],
]);

/** The colour, a little towards the blue of deep water. */
function shaded(colour: string): string {
  const channels = [0.7, 0.73, 0.84].map((share, i) =>
    Math.round(Number.parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16) * share),
  );
  return `rgb(${channels})`;
}

const paint = ([id, colour]: [string, string]) =>
  `<linearGradient id="${id}" y2=".25"><stop offset=".5" stop-color="${colour}"/><stop offset=".95" stop-color="${shaded(colour)}"/></linearGradient>`;

const GLOW_PAINT = `<radialGradient id="glow"><stop stop-color="${GLOW}" stop-opacity=".8"/><stop offset="1" stop-color="${GLOW}" stop-opacity="0"/></radialGradient>`;
const HAND =
  shape("M-8 40-4 28H6L9 40z", CLOTH) + oval(0.5, 25.5, 5.4, 4.8, SKIN) + line("M-4.5 24H1M-4.5 27H1", INK, 0.6);

export function compose(name: string, guild: string): string {
  const [head, skin, eyes, headgear, collar, thing] = lookOf(name, guild);
  const [bright, cloth, dark] = GUILDS.get(guild) ?? GREY;
  const paints = { skin: SKINS[skin], bright, cloth, dark, gold: "#ffd768", steel: "#dbe6ee", ivory: "#fff6e2" };
  const { front, back } = HEADGEAR[headgear];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -42 120 80" color="${bright}" stroke="${INK}" stroke-width=".8" stroke-linejoin="round" stroke-linecap="round">`,
    ...Object.entries(paints).map(paint),
    GLOW_PAINT,
    faint(0.16, disc(-2, 2, 37, HUE)),
    moved("translate(-2 0)", back, COLLARS[collar], HEADS[head](EYES[eyes]), front),
    moved("translate(40 0) rotate(3 0 38)", THINGS[thing], HAND),
    "</svg>",
  ].join("");
}
