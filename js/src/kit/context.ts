import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Host } from "../shell/host";
import type { Session } from "../shell/session";
import { speak } from "./text";

/** `mount` puts a table inside this one, as the rulebook does. A copy for paper has none. */
export const TableContext = createContext<{ session: Session; mount?(el: HTMLElement, host: Host): Session } | null>(
  null,
);

export function useSession(): Session {
  const table = useContext(TableContext);
  if (!table) throw new Error("This part must be drawn inside a table.");
  speak(table.session.fixed);
  return table.session;
}
