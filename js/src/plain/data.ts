import { useSession } from "../kit/context";
import type { BoardData, Components, Face } from "../protocol/plugins.gen";

export function usePlainBoard() {
  return useSession().view.board as BoardData;
}

export function useFace(id: string): Face | undefined {
  return (useSession().fixed.components as Components).cards.find((card) => card.id === id);
}
