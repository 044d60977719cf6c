import "./board.css";
import "./cards.css";
import "./locations.css";
import "./payment.css";
import "./mat.css";
import "./teaching.css";
import "./paper.css";
import icons from "../../../../tablewidgets/games/abyss/icons.svg";
import type { Board } from "../../kit/board";
import { arrange } from "./arrange";
import { Card } from "./Card";
import { editor } from "./editor";
import { flights } from "./flights";
import { Mat } from "./Mat";

function Scene() {
  return (
    <>
      <svg class="tw-scene" aria-hidden="true">
        <use href="#tw-scene-deep" />
      </svg>
      <svg class="tw-shoal" aria-hidden="true">
        <use href="#tw-scene-shoal" />
      </svg>
    </>
  );
}

export default {
  emblem: "soldier",
  icons,
  class: "tw-sea",
  Scene,
  arrange,
  Mat,
  Card,
  flights,
  editor,
} satisfies Board;
