import "./board.css";
import "./cards.css";
import "./mat.css";
import "./teaching.css";
import "./paper.css";
import icons from "../../../../tablewidgets/games/abyss/icons.svg";
import type { Board } from "../../kit/board";
import { Card } from "./Card";
import { Court } from "./Court";
import { useAbyss } from "./data";
import { editor } from "./editor";
import { flights } from "./flights";
import { Locations } from "./Locations";
import { Mat } from "./Mat";
import { Payment } from "./Payment";
import { Shelf } from "./Shelf";

function Sea() {
  const { payment } = useAbyss().board;
  return (
    <div class="tw-board tw-sea">
      <svg class="tw-scene" aria-hidden="true">
        <use href="#tw-scene-deep" />
      </svg>
      <svg class="tw-shoal" aria-hidden="true">
        <use href="#tw-scene-shoal" />
      </svg>
      <Shelf />
      <Court />
      {payment ? <Payment payment={payment} /> : <Locations />}
    </div>
  );
}

export default { emblem: "soldier", icons, Board: Sea, Mat, Card, flights, editor } satisfies Board;
