/** A whole picture, as an SVG document: the water, and the subject of a card in it. */

import { allies } from "./allies";
import { lords } from "./lords";
import { at, faint, flipped, hash, INK, line, oval, spread, WHITE, wash } from "./pen";
import { places } from "./places";

export const SUBJECTS: Record<string, Record<string, () => string>> = { ally: allies, location: places, lord: lords };

type Water = [surface: string, depth: string, shadows: string];
const LAGOON: Water = ["#b5f0ea", "#39b3c2", "#127f94"];
const WATERS: Record<string, Water> = {
  coral: ["#ffe9d6", "#ffb4a0", "#e8735a"],
  kelp: ["#eefad6", "#a9df9a", "#4fa862"],
  pearl: ["#fff2fa", "#eec2ea", "#c47cc0"],
  ink: ["#e0eaff", "#a3aff0", "#6370c9"],
};

function water([surface, depth, shadows]: Water, seed: number): string {
  const weeds = spread(6, (x, i) => line(`M${80 + x * 74} 96q-7-12 0-${14 + ((seed >> i) % 11)}t0-20`, shadows, 4));
  return [
    `<linearGradient id="w" x2="0" y2="1"><stop stop-color="${surface}"/><stop offset="1" stop-color="${depth}"/></linearGradient>`,
    wash("M0 0H160V100H0", "url(#w)"),
    at(seed % 40, 0, wash("M10 0H26L0 100H-30M50 0H58L50 100H28M84 0H100L130 100H98", WHITE, 0.22)),
    faint(weeds + wash(`M0 80Q40 ${62 + (seed % 16)} 80 82T160 76V100H0`, shadows), 0.22),
    line(
      oval(14, 18 + (seed % 9), 3) + oval(21, 9, 1.8) + oval(144, 14 + (seed % 13), 3.6) + oval(150, 34, 2),
      WHITE,
      1,
    ),
  ].join("");
}

/** A card with no picture of its own borrows one of its kind, always the same, and mirrors it. */
export function drawing(id: string, kind: string, colour = ""): string {
  const table = SUBJECTS[kind] ?? allies;
  const seed = hash(id);
  const own = Object.hasOwn(table, id);
  const all = Object.values(table);
  let subject = (own ? table[id] : all[seed % all.length])?.() ?? "";
  if (kind === "location") subject = wash("M0 74Q40 64 80 71T160 70V100H0", "#fbe7b5") + at(80, 83, subject);
  if (!own) subject = at(160, 0, flipped(subject));
  const pen = `fill="none" stroke="${INK}" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 100" width="160" height="100" ${pen}>${water(WATERS[colour] ?? LAGOON, seed)}${subject}</svg>`;
}
