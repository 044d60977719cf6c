/** The board's regions and the nearest mat, as each layout has them. */
import type { Arrangement, Region } from "../kit/board";
import { useSession } from "../kit/context";
import { classes } from "../kit/util";

export function Regions({ regions, needs = [] }: { regions: Region[]; needs?: string[] }) {
  const { board } = useSession();
  return (
    <div class={classes("tw-board", board.class)}>
      {board.Scene && <board.Scene />}
      {regions.map(({ id, height, View }) => (
        <div
          key={id}
          class={classes("tw-region", needs.includes(id) && "tw-needed")}
          data-region={id}
          style={{ "--tw-area": id, "--tw-least": height }}
        >
          <View />
        </div>
      ))}
    </div>
  );
}

/** On a laptop the regions and the mat share one grid. */
export function Planned({ regions, needs, plan }: Arrangement) {
  const { board, view } = useSession();
  return (
    <div class="tw-play" style={{ gridTemplate: plan }}>
      <Regions regions={regions} needs={needs} />
      <board.Mat seat={view.near} form="near" />
    </div>
  );
}

/** A picture or an example in the rulebook has only the parts that it is about, one above the other. */
export function Excerpt() {
  const session = useSession();
  const { view, board } = session;
  const hasBoard = view.excerpt?.only?.some((place) => !place.startsWith("mat-")) ?? true;
  const seats = [view.near, ...session.rivals].filter((seat) => session.shows(`mat-${seat}`));
  return (
    <>
      {hasBoard && <Regions regions={board.arrange(view).regions} />}
      {seats.length > 0 && (
        <div class="tw-mats">
          {seats.map((seat) => (
            <board.Mat key={seat} seat={seat} form={seat === view.near ? "near" : "whole"} />
          ))}
        </div>
      )}
    </>
  );
}
