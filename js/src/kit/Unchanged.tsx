import { Component, type ComponentChildren } from "preact";

interface Props {
  /** All that the children are drawn from, as JSON data. */
  while: unknown[];
  children: () => ComponentChildren;
}

function equal(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return false;
  const [ours, theirs] = [one, other] as [Record<string, unknown>, Record<string, unknown>];
  const keys = Object.keys(ours);
  return keys.length === Object.keys(theirs).length && keys.every((key) => equal(ours[key], theirs[key]));
}

/** Spares a long list the drawing of each item at each click. */
export class Unchanged extends Component<Props> {
  override shouldComponentUpdate(next: Props): boolean {
    return next.while.some((each, index) => !equal(each, this.props.while[index]));
  }

  override render() {
    return this.props.children();
  }
}
