import type { Flight } from "./board";
import { Icon } from "./Icon";

/** A token, drawn as its icon, on its way between two places. */
export function token(icon: string, from: Flight["from"], to: Flight["to"]): Flight {
  return { face: <Icon name={icon} />, from, to };
}
