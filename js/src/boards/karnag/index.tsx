import "./map.css";
import "./cells.css";
import "./tiles.css";
import "./side.css";
import "./mat.css";
import "./book.css";
import "./paper.css";
import icons from "../../../../tablewidgets/games/karnag/icons.svg";
import type { Board } from "../../kit/board";
import { useSession } from "../../kit/context";
import { meaning, t } from "../../kit/text";
import { needs } from "./attention";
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

/** The map's place is fixed. The parts beside it take the height of their form, and the notes have what is left. */
const PLAN = `"map tiles" auto "map tracks" auto "map notes" minmax(0, 1fr) "map mat" auto
  / minmax(0, 34fr) minmax(19em, 19fr)`;

function Scene() {
  return (
    <svg class="tw-scene" aria-hidden="true">
      <use href="#tw-scene-forest" />
    </svg>
  );
}

/** A Move may begin in the council, so a phone has it beside the map. */
function useCouncilByTheMap(): boolean {
  const { phone, view } = useSession();
  return phone && !view.excerpt;
}

function MapRegion() {
  return (
    <>
      <Clearing />
      {useCouncilByTheMap() && <Council upright />}
    </>
  );
}

function NotesRegion() {
  return (
    <>
      {!useCouncilByTheMap() && <Council />}
      <Notes />
    </>
  );
}

export default {
  emblem: "council",
  icons,
  class: "tw-k-forest",
  Scene,
  arrange: (view) => ({
    regions: [
      { id: "map", name: t("Map"), icon: "gate", height: 24, View: MapRegion },
      { id: "tiles", name: t("Actions"), icon: "action-move", height: 19, View: Tiles },
      { id: "tracks", name: meaning("tab", "Knowledge"), icon: "action-study", height: 18, View: Tracks },
      { id: "notes", name: meaning("tab", "Key"), icon: "ask", height: 18, View: NotesRegion },
    ],
    needs: needs(view),
    plan: PLAN,
  }),
  Mat,
  Card,
  flights,
  steps,
  editor,
} satisfies Board;
