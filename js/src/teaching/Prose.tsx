/** Authors' Markdown, which Python has made plain data of. Everything in it is drawn as text. */

import icons from "../../../tablewidgets/drawing/picture/icons.svg";
import { useSession } from "../kit/context";
import { Tinted } from "../kit/Icon";
import type { Block, Inline } from "../protocol/teaching.gen";
import { RuleLink } from "../shell/RuleLink";

/** Text that is `foreign` may be in any language, whatever the table's. */
export function Prose({ blocks, foreign }: { blocks: Block[]; foreign?: boolean }) {
  const { lesson } = useSession().view;
  if (!blocks.length) return null;
  return (
    <div class="tw-prose" dir={foreign || (lesson && !lesson.ours) ? "auto" : undefined}>
      {drawn(blocks)}
    </div>
  );
}

/** The words and icons on one line, with nothing to click, so that it can lie in a button. */
export function Gist({ blocks }: { blocks: Block[] }) {
  const { lesson } = useSession().view;
  return <span dir={lesson && !lesson.ours ? "auto" : undefined}>{drawn(blocks.flatMap(flattened))}</span>;
}

function flattened(part: Inline | Block): Inline[] {
  if (typeof part === "string" || "icon" in part || "code" in part) return [part];
  if ("rule" in part) return [part.rule];
  if ("link" in part) return [part.words];
  if ("bold" in part) return part.bold.flatMap(flattened);
  if ("italic" in part) return part.italic.flatMap(flattened);
  return piecesOf(part).flatMap((piece) => [...piece.flatMap(flattened), " "]);
}

function piecesOf(block: Block): (Inline | Block)[][] {
  if ("table" in block) return block.table.flat();
  if ("bullets" in block) return block.bullets;
  if ("numbers" in block) return block.numbers;
  return [Object.values(block).flat()];
}

function drawn(parts: (Inline | Block)[]) {
  return parts.map((part) => <Part part={part} />);
}

function items(lines: (Inline | Block)[][]) {
  return lines.map((line) => <li>{drawn(line)}</li>);
}

function Part({ part }: { part: Inline | Block }) {
  const { board } = useSession();
  if (typeof part === "string") return <>{part}</>;
  if ("paragraph" in part) return <p>{drawn(part.paragraph)}</p>;
  if ("heading" in part) return <p class="tw-subhead">{drawn(part.heading)}</p>;
  if ("bullets" in part) return <ul>{items(part.bullets)}</ul>;
  if ("numbers" in part) return <ol start={part.start}>{items(part.numbers)}</ol>;
  if ("listing" in part) return <pre dir="ltr">{part.listing}</pre>;
  if ("quotation" in part) return <blockquote>{drawn(part.quotation)}</blockquote>;
  if ("table" in part) {
    const rows = part.table.map((row, index) => (
      <tr>{row.map((cell) => (index ? <td>{drawn(cell)}</td> : <th>{drawn(cell)}</th>))}</tr>
    ));
    return (
      <table>
        <tbody>{rows}</tbody>
      </table>
    );
  }
  if ("bold" in part) return <b>{drawn(part.bold)}</b>;
  if ("italic" in part) return <i>{drawn(part.italic)}</i>;
  if ("code" in part) return <code dir="ltr">{part.code}</code>;
  if ("rule" in part) return <RuleLink rule={part.rule} />;
  if ("icon" in part) {
    return (icons + board.icons).includes(`id="tw-${part.icon}"`) ? <Tinted name={part.icon} /> : <>:{part.icon}:</>;
  }
  return (
    <a href={/^(https?|mailto):/i.test(part.link) ? part.link : undefined} target="_blank" rel="noopener noreferrer">
      {part.words}
    </a>
  );
}
