import "./board.css";
import "./cards.css";
import "./mat.css";
import "./teaching.css";
import "./paper.css";
import icons from "../../../../tablewidgets/games/abyss/icons.svg";
import type { Board } from "../../kit/board";
import { t } from "../../kit/text";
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
    <div>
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

export default {
  emblem: "soldier",
  icons,
  class: "tw-sea",
  arrange: () => ({
    regions: [{ id: "board", name: t("Board"), icon: "cards", height: 24, View: Sea }],
    needs: ["board"],
    plan: '"board" 1fr "mat" 9em / 1fr',
  }),
  Mat,
  Card,
  flights,
  editor,
} satisfies Board;
