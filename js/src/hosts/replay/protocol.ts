/** What a replay holds. See tablewidgets/sharing/replays. */
import type { ListedRun } from "../../panels/protocol";
import type { Fixed, View } from "../../shell/protocol";

type Live = "serial" | "at" | "animate" | "sitting" | "opening" | "review" | "bots" | "controls";

/** The start, or the position after a run. Of the runs from one frame, the main one comes first. */
export interface Frame {
  /** Its log has only the lines of its own run. */
  view: Omit<View, Live>;
  parent?: number;
  run?: Omit<ListedRun, "key">;
}

export interface ReplayData {
  fixed: Fixed;
  frames: Frame[];
  /** The frame to open at, and the last one of its line. */
  opening: number;
  end: number;
  autoplay: boolean;
}
