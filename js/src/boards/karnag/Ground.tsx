/** The map's scenery: the path, the clearing and its rings. Nothing here changes in a game. */
import { useMemo } from "preact/hooks";
import { times } from "../../kit/util";
import { allCells, centre, UNIT, zone } from "./grid";

export function Ground({ size }: { size: number }) {
  return useMemo(() => {
    const [side, middle] = [size * UNIT, (size * UNIT) / 2];
    const square = (ring: number) => squareAt(middle, middle, (ring + 0.5) * UNIT);
    const dark = (kind: string) =>
      allCells(size)
        .filter((cell, n) => n % 2 && zone(cell, size) === kind)
        .map((cell) => squareAt(...centre(cell, size), UNIT / 2))
        .join("");
    return (
      <svg class="tw-k-layer tw-k-ground" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        <rect class="tw-k-path" width={side} height={side} rx={22} />
        <path class="tw-k-bush tw-k-alt" d={hedge(size, 0)} />
        <path class="tw-k-bush" d={hedge(size, 1)} />
        <path class="tw-k-grass" d={square((size - 3) / 2)} />
        <path class="tw-k-grass tw-k-alt" d={dark("field")} />
        <path class="tw-k-rim" d={square(1)} />
        <path class="tw-k-rim tw-k-alt" d={dark("rim")} />
        {allCells(size).map((cell, n) => detail(cell, n, size))}
        <path
          class="tw-k-ring"
          d={times((size - 3) / 2)
            .map((ring) => square(ring + 1))
            .join("")}
        />
        <g class="tw-k-runes">
          <circle cx={middle} cy={middle} r={53} />
          <circle cx={middle} cy={middle} r={47} stroke-width="5" stroke-dasharray="1.5 5 1.5 3 1.5 11.6" />
          <circle cx={middle} cy={middle} r={41} />
        </g>
      </svg>
    );
  }, [size]);
}

function squareAt(x: number, y: number, reach: number): string {
  return `M${x - reach},${y - reach}h${2 * reach}v${2 * reach}h${-2 * reach}z`;
}

/** A number below `most` that looks random, and is the same at each drawing. */
function scatter(n: number, most: number): number {
  return Math.floor(Math.abs(Math.sin(n * 12.9898) * 43758.5)) % most;
}

/** Every other bush round the map. Each is a dot, which the stroke makes round. */
function hedge(size: number, layer: number): string {
  const dots = times(size * 3).map((n) => {
    const along = ((n + layer / 2) * UNIT) / 3;
    const out = (edge: number) => 3 + scatter(n * 8 + edge * 2 + layer, 6);
    const far = (edge: number) => size * UNIT + out(edge);
    return `M${along},${-out(0)}h0M${along},${far(1)}h0M${-out(2)},${along}h0M${far(3)},${along}h0`;
  });
  return dots.join("");
}

function detail(cell: string, n: number, size: number) {
  const [[x, y], kind] = [centre(cell, size), zone(cell, size)];
  if (kind === "corner") {
    return <use href="#tw-action-control" class="tw-k-corner" x={x - 9} y={y - 9} width={18} height={18} />;
  }
  if (kind === "post") {
    const turn = `rotate(${scatter(n, 50) - 25} ${x} ${y})`;
    return <rect class="tw-k-post" x={x - 12} y={y - 11} width={24} height={22} rx={9} transform={turn} />;
  }
  if (kind !== "field" || scatter(n, 4)) return null;
  return (
    <use href="#tw-scene-tuft" class="tw-k-tuft" x={x - 16 + scatter(n + 1, 20)} y={y + 5} width={11} height={11} />
  );
}
