/** A lord's portrait: one image, which the browser keeps, so that a repaint has one node to draw. */
import { useAbyss } from "../data";
import { compose } from "./compose";
import "./portrait.css";

const sources = new Map<string, string>();

function sourceOf(name: string, guild: string): string {
  const key = `${guild} ${name}`;
  const source = sources.get(key) ?? `data:image/svg+xml,${encodeURIComponent(compose(name, guild))}`;
  sources.set(key, source);
  return source;
}

/** Fills its box. The guild's backdrop is the box's own, so that paper can leave it out. */
export function Portrait({ name }: { name: string }) {
  const { guild } = useAbyss().lord(name);
  // Not an <img>, which the pages that host a table style as their own.
  return (
    <svg class="tw-art tw-portrait" aria-hidden="true">
      <image href={sourceOf(name, guild)} width="100%" height="100%" preserveAspectRatio="xMidYMax meet" />
    </svg>
  );
}
