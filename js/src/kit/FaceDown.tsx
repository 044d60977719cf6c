/** Pieces that nobody has named. A move that needs one says which it is. */
import type { ComponentChildren } from "preact";
import type { Choice } from "../shell/session";
import { useSession } from "./context";
import { Piece, type PieceProps } from "./Piece";
import { t } from "./text";
import { classes } from "./util";

export const UNKNOWN = "?";

/** Unlike the names, these differ for the face-down pieces of a row. */
export function keyOf(names: unknown[], index: number): string {
  const name = String(names[index]);
  const earlier = names.slice(0, index).filter((other) => other === UNKNOWN).length;
  return name === UNKNOWN && earlier ? `${name}${earlier}` : name;
}

/** The legal moves with this verb that name a piece which is not `inSight`, and for which `label` has words. */
export function namings(
  moves: string[],
  verb: string | undefined,
  inSight: unknown[],
  label: (name: string) => Choice["label"] | undefined,
): Choice[] {
  return moves.flatMap((move) => {
    if (!verb || !move.startsWith(`${verb} `)) return [];
    const name = move.slice(verb.length + 1);
    const words = name === UNKNOWN ? [t("Don’t know")] : !inSight.includes(name) && label(name);
    return words ? [{ move, label: words }] : [];
  });
}

interface BackProps {
  label: string;
  /** Those of the face that it stands in for, which give it its size. */
  class?: string;
  children?: ComponentChildren;
}

/** One that plays no move. */
export function Unknown({ label, class: more, children = UNKNOWN }: BackProps) {
  return (
    <span class={classes("tw-down", more)} role="img" aria-label={label} title={label}>
      <span>{children}</span>
    </span>
  );
}

type Props = BackProps &
  Pick<PieceProps, "place" | "choices" | "inPlay"> & {
    rule?: string;
    /** What its choices do, where the prompt does not say. */
    purpose?: string;
  };

export function FaceDown({ rule, purpose, class: more, children = UNKNOWN, ...piece }: Props) {
  const { excerpt } = useSession().view;
  const asks = piece.choices?.length && !excerpt;
  return (
    <Piece
      {...piece}
      class={classes("tw-down", more)}
      tooltip={piece.label}
      about={{ text: [t("{piece}: nobody has said which one it is.", { piece: piece.label })], rule }}
      large={
        asks
          ? () => (
              <p class="tw-which">
                {purpose && `${purpose}. `}
                {t("Which one is it?")}
              </p>
            )
          : undefined
      }
    >
      <span aria-hidden="true">{children}</span>
    </Piece>
  );
}
