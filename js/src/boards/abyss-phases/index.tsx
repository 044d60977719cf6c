import "./board.css";
import "./cards.css";
import "./rewards.css";
import "./mat.css";
import "./paper.css";
import icons from "../../../../tablewidgets/games/abyss_phases/icons.svg";
import type { Board } from "../../kit/board";
import { arrange } from "./arrange";
import { editor } from "./editor";
import { Printed } from "./faces";
import { flights } from "./flights";
import { Mat } from "./Mat";
import { Stepper } from "./Stepper";

function Lagoon() {
  return (
    <>
      <svg class="tw-scene" aria-hidden="true">
        <use href="#tw-ph-lagoon" />
      </svg>
      <Stepper />
    </>
  );
}

export default {
  emblem: "ph-location",
  icons,
  class: "tw-ph-board",
  Scene: Lagoon,
  arrange,
  Mat,
  Card: Printed,
  flights,
  editor,
} satisfies Board;
