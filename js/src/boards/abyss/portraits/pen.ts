/** Shapes and paints, as SVG text. The origin is between the eyes; a picture spans x ±60 and y −42 to 38. */
export const INK = "#0b1522";
export const WHITE = "#fffaf0";
export const WOOD = "#b98250";
export const GLOW = "#a8fff0";

// Gradients that compose.ts defines for each lord: lit on the left, shaded on the right.
export const SKIN = "url(#skin)";
export const BRIGHT = "url(#bright)";
export const CLOTH = "url(#cloth)";
export const DARK = "url(#dark)";
export const GOLD = "url(#gold)";
export const STEEL = "url(#steel)";
export const IVORY = "url(#ivory)";
/** The guild's light colour, flat. A straight line cannot take a gradient. */
export const HUE = "currentColor";

export const shape = (d: string, fill: string) => `<path d="${d}" fill="${fill}"/>`;

export const line = (d: string, colour = INK, width = 0.9) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** A thick line with an outline. */
export const rod = (d: string, colour: string, width = 2.4) => line(d, INK, width + 1.6) + line(d, colour, width);

export const oval = (x: number, y: number, rx: number, ry: number, fill: string) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

export const disc = (x: number, y: number, r: number, fill: string) => oval(x, y, r, r, fill);

export const moved = (transform: string, ...parts: string[]) => `<g transform="${transform}">${parts.join("")}</g>`;

export const faint = (opacity: number, ...parts: string[]) =>
  `<g opacity="${opacity}" stroke="none">${parts.join("")}</g>`;

/** The parts and their mirror image. */
export const pair = (...parts: string[]) => parts.join("") + moved("scale(-1 1)", ...parts);

/** `count` copies, `step` degrees apart, spread evenly about the upright. */
export const fan = (count: number, step: number, ...parts: string[]) =>
  Array.from({ length: count }, (_, i) => moved(`rotate(${(i - (count - 1) / 2) * step})`, ...parts)).join("");

export const glow = (x: number, y: number, r: number) => faint(1, disc(x, y, r, "url(#glow)"));

export const pearl = (x: number, y: number, r: number) =>
  disc(x, y, r, IVORY) + faint(1, disc(x - r / 3, y - r / 3, r / 3, "#fff"));

export const spark = (x: number, y: number, size: number) =>
  moved(`translate(${x} ${y}) scale(${size})`, faint(1, shape("M0-4Q0 0 4 0Q0 0 0 4Q0 0-4 0Q0 0 0-4", WHITE)));
