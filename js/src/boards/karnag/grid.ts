/** Where cells lie in the map's drawing. */

/** A cell's side, in the drawing's units. */
export const UNIT = 40;

export type Point = [x: number, y: number];

export function cellAt(file: number, rank: number): string {
  return `${fileName(file)}${rank + 1}`;
}

export function fileName(file: number): string {
  return String.fromCharCode(97 + file);
}

export function centre(cell: string, size: number): Point {
  return [(cell.charCodeAt(0) - 96.5) * UNIT, (size - Number(cell.slice(1)) + 0.5) * UNIT];
}

/** The distances from the gate, along the shorter axis and the longer. The longer is the cell's ring. */
export function offsets(cell: string, size: number): Point {
  const [x, y] = centre(cell, size).map((at) => Math.abs(at / UNIT - size / 2)) as Point;
  return [Math.min(x, y), Math.max(x, y)];
}

export function zone(cell: string, size: number): "gate" | "rim" | "field" | "post" | "corner" {
  const [[near, ring], edge] = [offsets(cell, size), (size - 1) / 2];
  return ring === 0 ? "gate" : ring === 1 ? "rim" : ring < edge ? "field" : near < edge ? "post" : "corner";
}

/** Every cell, row by row from the top. */
export function allCells(size: number): string[] {
  return Array.from({ length: size * size }, (_, i) => cellAt(i % size, size - 1 - Math.floor(i / size)));
}

/** The point so far from `from` on the way to `to`. */
export function towards([x, y]: Point, [toX, toY]: Point, far: number): Point {
  const length = Math.hypot(toX - x, toY - y) || 1;
  return [x + ((toX - x) * far) / length, y + ((toY - y) * far) / length];
}

export function path(points: Point[]): string {
  return `M${points.join("L")}`;
}
