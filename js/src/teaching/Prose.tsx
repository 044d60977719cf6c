/** Authors' Markdown, which Python has made plain data of. Everything in it is drawn as text. */

import icons from "../../../tablewidgets/drawing/picture/icons.svg";
import { useSession } from "../kit/context";
import { Tinted } from "../kit/Icon";
import { RuleLink } from "../shell/RuleLink";
import type { Block, Inline } from "./protocol";

/** Text that is `foreign` may be in any language, whatever the table's. */
export function Prose({ blocks, foreign }: { blocks: Block[]; foreign?: boolean }) {
  const { lesson } = useSession().view;
  if (!blocks.length) return null;
  return (
    <div class="tw-prose" dir={foreign || (lesson && !lesson.ours) ? "auto" : undefined}>
      {blocks.map((block) => {
        if ("paragraph" in block) return <p>{inline(block.paragraph)}</p>;
        if ("heading" in block) return <p class="tw-subhead">{inline(block.heading)}</p>;
        if ("bullets" in block) return <ul>{items(block.bullets)}</ul>;
        if ("numbers" in block) return <ol>{items(block.numbers)}</ol>;
        return (
          <table>
            <tbody>
              {block.table.map((row, index) => (
                <tr>{row.map((cell) => (index ? <td>{inline(cell)}</td> : <th>{inline(cell)}</th>))}</tr>
              ))}
            </tbody>
          </table>
        );
      })}
    </div>
  );
}

function items(lines: Inline[][]) {
  return lines.map((line) => <li>{inline(line)}</li>);
}

function inline(parts: Inline[]) {
  return parts.map((part) => <Part part={part} />);
}

function Part({ part }: { part: Inline }) {
  const { board } = useSession();
  if (typeof part === "string") return <>{part}</>;
  if ("bold" in part) return <b>{inline(part.bold)}</b>;
  if ("italic" in part) return <i>{inline(part.italic)}</i>;
  if ("code" in part) return <code dir="ltr">{part.code}</code>;
  if ("rule" in part) return <RuleLink rule={part.rule} />;
  if ("icon" in part) {
    return (icons + board.icons).includes(`id="tw-${part.icon}"`) ? <Tinted name={part.icon} /> : <>:{part.icon}:</>;
  }
  return (
    <a href={part.link} target="_blank" rel="noopener noreferrer">
      {part.words}
    </a>
  );
}
