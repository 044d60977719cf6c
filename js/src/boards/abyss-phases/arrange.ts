/** What each phase is about is large, and the rest of the board lies beside it in small. */
import type { Arrangement, Region } from "../../kit/board";
import { t } from "../../kit/text";
import type { View } from "../../protocol/views.gen";
import { type Subject, subjectOf } from "./data";
import { HandInLarge } from "./Hand";
import { Rewards } from "./Rewards";
import { Allies, Locations, Lords } from "./Rows";
import type { BoardData } from "./schema.gen";

const TOP = '"phases phases" auto';
const MAT = '"mat mat" 7.8em';
const PLANS: Record<Subject, string> = {
  allies: `${TOP} "allies locations" 1fr "allies lords" 1fr "allies rewards" 5.8em ${MAT} / 1fr 23%`,
  hand: `"phases phases phases" auto "allies locations lords" 1fr "allies rewards lords" 5.8em "mat mat mat" 16em / 9fr 6fr 5fr`,
  locations: `${TOP} "locations allies" 1fr "locations lords" 4.8em "locations rewards" 5.8em ${MAT} / 1fr 38%`,
  lords: `${TOP} "lords allies" 7fr "lords locations" 5fr "lords rewards" 5.8em ${MAT} / 1fr 23%`,
  rewards: `"phases phases phases" auto "rewards allies allies" 4fr "rewards locations lords" 3fr "mat mat mat" 7.8em / 2fr 1fr 1fr`,
};

export function arrange(view: View): Arrangement {
  const subject = subjectOf(view.board as BoardData);
  const regions: Region[] = [
    { id: "allies", name: t("Allies"), icon: "ph-coral", height: 19, View: Allies },
    { id: "locations", name: t("Locations"), icon: "ph-location", height: 17, View: Locations },
    { id: "lords", name: t("Lords"), icon: "ph-lord", height: 20, View: Lords },
    { id: "rewards", name: t("Crowns"), icon: "crown", height: 15, View: Rewards },
  ];
  // A laptop's mat grows to show the hand in large. A phone's cannot, so there the hand moves up to the board.
  if (subject === "hand") regions.push({ id: "hand", name: t("Hand"), icon: "cards", height: 17, View: HandInLarge });
  return { regions, needs: [subject], plan: PLANS[subject] };
}
