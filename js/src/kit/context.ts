import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Host } from "../shell/host";
import type { Session } from "../shell/session";
import { speak } from "./text";

/** Puts a table inside another, as the rulebook does. */
export type Mount = (el: HTMLElement, host: Host) => Session;

export const TableContext = createContext<{ session: Session; mount?: Mount } | null>(null);

export function useSession(): Session {
  const table = useContext(TableContext);
  if (!table) throw new Error("This part must be drawn inside a table.");
  speak(table.session.fixed);
  return table.session;
}
