/** On a phone, as much of the board and of one's own mat as a score sheet's keys leave room for. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Region } from "../kit/board";
import { useSession } from "../kit/context";
import { Words } from "../kit/Words";
import { Regions } from "../shell/Play";

/** In units, as a region's height is. */
const MAT = 9;
const LOG = 3;

/** If it `insists`, the first region is drawn even where it must scroll. */
export function Room({ regions, needs, insists }: { regions: Region[]; needs: string[]; insists: boolean }) {
  const { board, view, size } = useSession();
  const box = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => setHeight(box.current?.clientHeight ?? 0));
  let left = height / size.unit;
  const fits = (wanted: number, anyway = false) => {
    if (wanted > left && !anyway) return false;
    left -= wanted;
    return true;
  };
  const [first, ...others] = regions;
  const shown = first && fits(first.height, insists) ? [first] : [];
  const mat = fits(MAT);
  shown.push(...others.filter((region) => fits(region.height)));
  return (
    // Boards style what lies directly within a phone's table.
    <div class="tw-main tw-leftover tw-phone" ref={box}>
      {shown.length > 0 && <Regions regions={regions.filter((region) => shown.includes(region))} needs={needs} />}
      {!shown.length && left >= LOG && (
        <ol class="tw-lately tw-scrolls">
          {view.log
            .toReversed()
            .slice(0, 8)
            .map(({ text }) => (
              <li>
                <span>
                  <Words spans={text} />
                </span>
              </li>
            ))}
        </ol>
      )}
      {mat && <board.Mat seat={view.near} form="near" />}
    </div>
  );
}
