import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "../shell/session";
import { speak } from "./text";

export const TableContext = createContext<{ session: Session } | null>(null);

export function useSession(): Session {
  const table = useContext(TableContext);
  if (!table) throw new Error("This part must be drawn inside a table.");
  speak(table.session.fixed);
  return table.session;
}
