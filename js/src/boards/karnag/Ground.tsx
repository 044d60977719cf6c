/** The map's scenery: the path, the clearing and its rings. Nothing here changes in a game. */
import { useMemo } from "preact/hooks";
import { classes, times } from "../../kit/util";
import { allCells, centre, UNIT, zone } from "./grid";

export function Ground({ size }: { size: number }) {
  return useMemo(() => {
    const [side, middle] = [size * UNIT, (size * UNIT) / 2];
    return (
      <svg class="tw-k-layer tw-k-ground" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        <rect class="tw-k-path" width={side} height={side} rx={22} />
        {times(size * 2).flatMap((n) => hedge(n, side))}
        {allCells(size).map((cell, n) => patch(cell, n, size))}
        {times((size - 3) / 2).map((ring) => {
          const reach = (ring + 1.5) * UNIT;
          return <rect class="tw-k-ring" x={middle - reach} y={middle - reach} width={2 * reach} height={2 * reach} />;
        })}
        <g class="tw-k-runes">
          <circle cx={middle} cy={middle} r={53} />
          <circle cx={middle} cy={middle} r={47} stroke-width="5" stroke-dasharray="1.5 5 1.5 3 1.5 11.6" />
          <circle cx={middle} cy={middle} r={41} />
        </g>
      </svg>
    );
  }, [size]);
}

/** A number below `most` that looks random, and is the same at each drawing. */
function scatter(n: number, most: number): number {
  return Math.floor(Math.abs(Math.sin(n * 12.9898) * 43758.5)) % most;
}

function hedge(n: number, side: number) {
  const along = (n + 0.5) * (UNIT / 2);
  const spots = [
    [along, -6],
    [along, side + 8],
    [-8, along],
    [side + 6, along],
  ] as const;
  return spots.map(([x, y], edge) => {
    const wide = 22 + scatter(n * 4 + edge, 9);
    const shade = classes("tw-k-bush", (n + edge) % 2 > 0 && "tw-k-alt");
    return <use href="#tw-scene-bush" class={shade} x={x - wide / 2} y={y - wide / 2} width={wide} height={wide} />;
  });
}

function patch(cell: string, n: number, size: number) {
  const [[x, y], kind] = [centre(cell, size), zone(cell, size)];
  if (kind === "corner") {
    return <use href="#tw-action-control" class="tw-k-corner" x={x - 9} y={y - 9} width={18} height={18} />;
  }
  if (kind === "post") {
    const turn = `rotate(${scatter(n, 50) - 25} ${x} ${y})`;
    return <rect class="tw-k-post" x={x - 12} y={y - 11} width={24} height={22} rx={9} transform={turn} />;
  }
  const shade = classes(kind === "field" ? "tw-k-grass" : "tw-k-rim", n % 2 > 0 && "tw-k-alt");
  return (
    <>
      <rect class={shade} x={x - UNIT / 2} y={y - UNIT / 2} width={UNIT} height={UNIT} />
      {kind === "field" && scatter(n, 4) === 0 && (
        <use href="#tw-scene-tuft" class="tw-k-tuft" x={x - 16 + scatter(n + 1, 20)} y={y + 5} width={11} height={11} />
      )}
    </>
  );
}
