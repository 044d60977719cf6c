import { Component, type ComponentChildren } from "preact";

interface Props {
  /** All that the children are drawn from. What a click leaves alone in a view stays the same object. */
  while: unknown[];
  children: () => ComponentChildren;
}

/** Spares a long list the drawing of each item at each click. */
export class Unchanged extends Component<Props> {
  override shouldComponentUpdate(next: Props): boolean {
    return next.while.some((each, index) => each !== this.props.while[index]);
  }

  override render() {
    return this.props.children();
  }
}
