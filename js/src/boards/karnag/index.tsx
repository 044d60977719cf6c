import "./map.css";
import "./side.css";
import "./mat.css";
import "./book.css";
import "./paper.css";
import icons from "../../../../tablewidgets/games/karnag/icons.svg";
import type { Board } from "../../kit/board";
import { t } from "../../kit/text";
import { Card } from "./Card";
import { Clearing } from "./Clearing";
import { Council } from "./Council";
import { editor } from "./editor";
import { flights } from "./flights";
import { Mat } from "./Mat";
import { Notes } from "./Notes";
import { steps } from "./steps";
import { Tiles } from "./Tiles";
import { Tracks } from "./Tracks";

function Forest() {
  return (
    <div>
      <svg class="tw-scene" aria-hidden="true">
        <use href="#tw-scene-forest" />
      </svg>
      <Clearing />
      <div class="tw-k-side">
        <Tiles />
        <Tracks />
        <div class="tw-k-grove">
          <Council />
          <Notes />
        </div>
      </div>
    </div>
  );
}

export default {
  emblem: "council",
  icons,
  class: "tw-k-forest",
  arrange: () => ({
    regions: [{ id: "board", name: t("Board"), icon: "cards", height: 24, View: Forest }],
    needs: ["board"],
    plan: '"board" 1fr "mat" 9em / 1fr',
  }),
  Mat,
  Card,
  flights,
  steps,
  editor,
} satisfies Board;
