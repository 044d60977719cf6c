/** The card, pile or cell is the button. Python says what is legal; a piece only shows it. */
import type { ComponentChildren } from "preact";
import type { Span } from "../protocol/text.gen";
import type { Choice, Session } from "../shell/session";
import { useSession } from "./context";
import { Icon } from "./Icon";
import { SpokenName } from "./SpokenName";
import { t } from "./text";
import { classes } from "./util";

export interface PieceProps {
  /** Unique on the table. Pieces keep it from view to view, and flights aim at it. */
  place: string;
  label: string;
  class?: string;
  /** What a click plays, or tries to. */
  move?: string;
  /** Moves to choose among. While none is legal, a click tries `move`. */
  choices?: Choice[];
  /** The piece is of the kind being decided on, so it fades if it cannot be played. */
  inPlay?: boolean;
  selected?: boolean;
  /** The step of the draft that a click takes back. */
  unpick?: string;
  /** The step that a click begins the draft with, in place of what is picked. */
  repick?: string;
  /** It moved last. */
  last?: boolean;
  /** What a click explains, for a piece with no move. */
  about?: { text: Span[]; rule?: string };
  tooltip?: string;
  /**
   * The full face of a card that is drawn small. On a phone a tap shows it before anything is played. On a laptop a click
   * that plays nothing does.
   */
  large?: () => ComponentChildren;
  /** The words of the button beneath that face. */
  verb?: string;
  onPress?: () => void;
  children: ComponentChildren;
}

/** The attributes of any element that plays a move. */
export function plays(session: Session, move: string, piece?: string) {
  return {
    "data-move": move,
    "aria-disabled": session.view.moves.includes(move) ? undefined : true,
    onClick: () => session.act({ type: "play", move }, piece),
  };
}

function behaviour(session: Session, props: PieceProps) {
  const { place, move, choices = [], unpick, repick, about, large } = props;
  const { moves, draft, excerpt } = session.view;
  if (excerpt?.still) return { onClick() {} };
  if (unpick && draft.includes(unpick)) {
    const onClick = () => session.act({ type: "unpick", move: unpick });
    return { "data-action": "unpick", "aria-pressed": true, onClick };
  }
  const open = session.chooser?.piece === place;
  const toggle = (event: MouseEvent, offered: Choice[]) => {
    const anchor = event.currentTarget as HTMLElement;
    session.set({ chooser: open ? null : { anchor, piece: place, choices: offered, large } });
  };
  const chooses = (offered: Choice[]) => ({
    "data-choose": offered.some((choice) => moves.includes(choice.move ?? "")) ? place : undefined,
    "data-choices": offered.map((choice) => choice.move).join() || undefined,
    "aria-haspopup": true,
    "aria-expanded": open,
    onClick: (event: MouseEvent) => toggle(event, offered),
  });
  const first = large && session.phone;
  const label = [props.verb ?? t("Choose")];
  if (repick && draft.length > 0) {
    const intent = { type: "repick", move: repick } as const;
    return first
      ? chooses([{ intent, label }])
      : { "data-action": "repick", onClick: () => session.act(intent, place) };
  }
  if (choices.some((choice) => moves.includes(choice.move ?? ""))) return chooses(choices);
  if (first) return chooses(move && moves.length > 0 ? [{ move, label }] : []);
  const usual = move
    ? plays(session, move, place)
    : { onClick: () => about && session.set({ notice: { kind: "info", ...about } }) };
  if (!large || moves.includes(move ?? "")) return usual;
  const onClick = (event: MouseEvent) => {
    usual.onClick();
    toggle(event, []);
  };
  return { ...usual, "aria-haspopup": true, "aria-expanded": open, onClick };
}

export function Piece(props: PieceProps) {
  const session = useSession();
  const { place, move, choices = [], selected } = props;
  const legal =
    !selected && [move, ...choices.map((choice) => choice.move)].some((m) => session.view.moves.includes(m ?? ""));
  const refused = session.notice?.kind === "refusal" && session.notice.piece === place;
  const { onClick, ...attributes } = behaviour(session, props);
  const state = classes(
    legal && "tw-legal",
    selected && "tw-selected",
    props.inPlay && session.view.moves.length > 0 && !legal && !selected && "tw-illegal",
    refused && "tw-refused",
    props.last && !legal && "tw-last",
  );
  return (
    <button
      type="button"
      class={classes("tw-piece", props.class, state)}
      data-place={place}
      data-choices={choices.map((choice) => choice.move).join() || undefined}
      title={props.tooltip}
      {...attributes}
      onClick={(event) => {
        props.onPress?.();
        onClick(event);
      }}
    >
      {(selected || refused) && (
        <span class="tw-badge">
          <Icon name={refused ? "no" : "check"} />
        </span>
      )}
      {props.children}
      <SpokenName name={props.label} />
    </button>
  );
}
