import type { Span } from "../protocol/text.gen";
import type { Seated } from "../protocol/views.gen";
import { useSession } from "./context";
import { Tinted } from "./Icon";

export function plainWords(spans: Span[], players: Seated[]): string {
  return spans
    .map((span) => (typeof span === "string" ? span : "seat" in span ? players[span.seat]?.name : span.text))
    .join("");
}

/** A box that can cut its text short is dear to paint, so a name that never needs one has none. */
const SHORT_NAME = 10;

function Name({ name }: { name: string }) {
  return <bdi class={name.length > SHORT_NAME ? "tw-name tw-shortened tw-named" : "tw-name"}>{name}</bdi>;
}

/** A sentence from Python, with its names and icons. Everything in it is drawn as text. */
export function Words({ spans }: { spans: Span[] }) {
  const { players } = useSession().view;
  return (
    <>
      {spans.map((span) => {
        if (typeof span === "string") return span;
        if ("seat" in span) return <Name name={players[span.seat]?.name ?? ""} />;
        if (!span.icon) return <b>{span.text}</b>;
        return (
          <span class="tw-term">
            <Tinted name={span.icon} />
            {span.text}
          </span>
        );
      })}
    </>
  );
}
