import "./board.css";
import "./cards.css";
import "./mat.css";
import "./paper.css";
import icons from "../../../../tablewidgets/games/abyss_phases/icons.svg";
import type { Board } from "../../kit/board";
import { t } from "../../kit/text";
import { editor } from "./editor";
import { Printed } from "./faces";
import { flights } from "./flights";
import { Mat } from "./Mat";
import { Rewards } from "./Rewards";
import { Allies, Locations, Lords } from "./Rows";
import { Stepper } from "./Stepper";

function Lagoon() {
  return (
    <div>
      <svg class="tw-scene" aria-hidden="true">
        <use href="#tw-ph-lagoon" />
      </svg>
      <Stepper />
      <Allies />
      <div class="tw-ph-shore">
        <Locations />
        <Rewards />
      </div>
      <Lords />
    </div>
  );
}

export default {
  emblem: "ph-location",
  icons,
  class: "tw-ph-board",
  arrange: () => ({
    regions: [{ id: "board", name: t("Board"), icon: "cards", height: 24, View: Lagoon }],
    needs: ["board"],
    plan: '"board" 1fr "mat" 9em / 1fr',
  }),
  Mat,
  Card: Printed,
  flights,
  editor,
} satisfies Board;
