/** Shapes as SVG text, and the palette. A shape has the pictures' dark outline unless it is a `wash` or a `line`. */
export const INK = "#22304f";
export const WHITE = "#fffdf6";
export const GOLD = "#ffc93c";
export const RED = "#ea4f3d";
export const ORANGE = "#ff8f3a";
export const PINK = "#ff9db4";
export const PLUM = "#9c56b8";
export const NAVY = "#43509e";
export const BLUE = "#4a9be0";
export const TEAL = "#22b5ae";
export const GREEN = "#3f9e55";
export const LIME = "#a5d152";
export const BROWN = "#a86b3f";
export const SAND = "#f3d59a";
export const STEEL = "#b4c6d8";
export const SLATE = "#71839f";

export const shape = (d: string, fill: string) => `<path d="${d}" fill="${fill}"/>`;

export const wash = (d: string, fill: string, opacity = 1) =>
  `<path d="${d}" fill="${fill}" opacity="${opacity}" stroke="none"/>`;

export const line = (d: string, colour = INK, width = 1.2, dashes = "none") =>
  `<path d="${d}" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`;

/** A thick line with an outline: a limb, a stem or a handle. */
export const tube = (d: string, colour: string, width = 3) => line(d, INK, width + 2.4) + line(d, colour, width);

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

export const ball = (x: number, y: number, r: number, fill: string) => shape(oval(x, y, r), fill);

/** Enlarging a part does not thicken its outline. */
export const at = (x: number, y: number, art: string, scale = 1, turn = 0) =>
  `<g transform="translate(${x} ${y})rotate(${turn})scale(${scale})"${scale > 1.2 ? ` stroke-width="${1.3 / scale}"` : ""}>${art}</g>`;

export const flipped = (art: string) => `<g transform="scale(-1 1)">${art}</g>`;

export const paired = (art: string) => art + flipped(art);

export const faint = (art: string, opacity: number) => `<g opacity="${opacity}">${art}</g>`;

/** `n` parts, each told its place from -1 to 1. */
export const spread = (n: number, part: (place: number, index: number) => string) =>
  Array.from({ length: n }, (_, i) => part((2 * i) / (n - 1) - 1, i)).join("");

/** A shape with markings that stop at its edge. */
export function marked(d: string, fill: string, markings: string): string {
  const id = `c${hash(d)}`;
  const clip = `<clipPath id="${id}"><path d="${d}"/></clipPath>`;
  return `${clip}${wash(d, fill)}<g clip-path="url(#${id})">${markings}</g>${line(d)}`;
}

export const eye = (x: number, y: number, r = 4.4) =>
  ball(x, y, r, WHITE) + wash(oval(x + r / 6, y, r * 0.62), INK) + wash(oval(x + r / 3, y - r / 4, r / 5), WHITE);

export const face = (x: number, y: number, gap = 7) =>
  eye(x - gap, y) + eye(x + gap, y) + line(`M${x - 3} ${y + 6}q3 3 6 0`);

export const glow = (x: number, y: number, r: number, colour = "#fff3a8") =>
  spread(3, (place) => wash(oval(x, y, r * (0.75 + place / 4)), colour, 0.3));

export function hash(text: string): number {
  return [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 1000003, 7);
}
