import { meaning } from "../../kit/text";

/** Items with the language's own comma between them. */
export function listed(items: string[]): string {
  const [head = "", ...rest] = items;
  return rest.reduce((first, second) => meaning("list", "{first}, {second}", { first, second }), head);
}
