import { usePhases } from "../data";
import { drawing } from "./drawing";
import "./picture.css";

const sources = new Map<string, string>();

/** The picture of the card with this id, covering its box. It is one image, so that thirty of them repaint cheaply. */
export function Picture({ name }: { name: string }) {
  const { card, row } = usePhases();
  const { kind } = row(card(name).row);
  const { colour } = card(name);
  const key = `${kind} ${colour} ${name}`;
  if (!sources.has(key)) sources.set(key, `data:image/svg+xml,${encodeURIComponent(drawing(name, kind, colour))}`);
  return <img class="tw-ph-image" src={sources.get(key)} alt="" draggable={false} />;
}
