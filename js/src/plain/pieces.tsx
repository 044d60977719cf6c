import type { ComponentChildren } from "preact";
import { useSession } from "../kit/context";
import { FaceDown, namings } from "../kit/FaceDown";
import { Icon } from "../kit/Icon";
import { Piece } from "../kit/Piece";
import { plural, t } from "../kit/text";
import type { Back, Clickable, Item } from "../protocol/plugins.gen";
import { useFace } from "./data";

export function Pieces({ pieces }: { pieces: Item[] }) {
  return (
    <div class="tw-pl-pieces">
      {pieces.length === 0 && <span class="tw-slot" />}
      {pieces.map((item, index) =>
        item.kind === "pile" ? (
          <Stack key={index} size={item.size} />
        ) : item.kind === "counter" ? (
          <span key={index} class="tw-chip tw-pl-counter">
            <bdi>{item.label}</bdi> <b>{item.value || "–"}</b>
          </span>
        ) : item.kind === "back" ? (
          <UnknownCard key={item.place} back={item} row={pieces} />
        ) : item.kind === "card" ? (
          <Card key={item.place} card={item} />
        ) : (
          <Playable key={item.place} item={item} label={item.name} class="tw-pl-word">
            <bdi>{item.name}</bdi>
          </Playable>
        ),
      )}
    </div>
  );
}

function Stack({ size }: { size: number }) {
  const label = plural("{n} card face down", "{n} cards face down", size);
  return (
    <span class="tw-pile tw-pl-pile" role="img" aria-label={label} title={label}>
      <Icon name="cards" />
      {size}
    </span>
  );
}

function UnknownCard({ back: { place, verbs }, row }: { back: Back; row: Item[] }) {
  const { moves } = useSession().view;
  const inSight = row.map((item) => "name" in item && item.name);
  // A row may have several verbs, so each choice is a whole move, as on a card that is face up.
  const choices = verbs
    .flatMap((verb) => namings(moves, verb, inSight, () => []))
    .map((choice) => ({ ...choice, label: [choice.move ?? ""] }));
  return (
    <FaceDown
      place={place}
      class="tw-pl-card"
      label={t("Face-down card")}
      choices={choices}
      inPlay={verbs.length > 0}
    />
  );
}

function Card({ card }: { card: Clickable }) {
  const face = useFace(card.name);
  const label = [face?.title, face?.text].filter(Boolean).join(". ");
  return (
    <Playable item={card} label={label} class="tw-pl-held">
      <CardFace id={card.name} />
    </Playable>
  );
}

export function CardFace({ id }: { id: string }) {
  const face = useFace(id);
  return (
    <span class="tw-pl-card" dir="auto">
      <b style={{ background: face?.colour, color: face?.ink }}>{face?.title ?? id}</b>
      {face?.text && <span>{face.text}</span>}
    </span>
  );
}

/** A piece with one legal move plays it at once, and one with several asks which. */
export function Playable(props: { item: Clickable; label: string; class: string; children: ComponentChildren }) {
  const { moves, place } = props.item;
  const offered = useSession().view;
  const legal = moves.filter((move) => offered.moves.includes(move));
  const choices = legal.length > 1 ? moves.map((move) => ({ move, label: [move] })) : [];
  return (
    <Piece
      place={place}
      label={props.label}
      tooltip={props.label}
      class={props.class}
      move={legal[0] ?? moves[0]}
      choices={choices}
      inPlay={moves.length > 0}
    >
      {props.children}
    </Piece>
  );
}
