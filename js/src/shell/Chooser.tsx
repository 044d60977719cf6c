import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../kit/context";
import { plays } from "../kit/Piece";
import { Words } from "../kit/Words";

const MARGIN = 6;

/** A button for each move of a piece that has several, or for each player that a seat could have. */
export function Chooser() {
  const session = useSession();
  const { chooser } = session;
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const table = box.current?.offsetParent?.getBoundingClientRect();
    if (!box.current || !chooser || !table) return;
    const { offsetWidth: width, offsetHeight: height, style } = box.current;
    const piece = chooser.anchor.getBoundingClientRect();
    const centred = piece.x - table.x + (piece.width - width) / 2;
    const fitsBelow = piece.bottom + height + 2 * MARGIN < table.bottom;
    style.left = `${Math.max(MARGIN, Math.min(centred, table.width - width - MARGIN))}px`;
    style.top = `${(fitsBelow ? piece.bottom + MARGIN : piece.top - height - MARGIN) - table.y}px`;
    box.current.querySelector<HTMLElement>("button:not([aria-disabled])")?.focus({ preventScroll: true });
  }, [chooser]);

  if (!chooser) return null;
  return (
    <div class="tw-chooser" ref={box}>
      {chooser.choices.map(({ move, intent, label }) => (
        <button
          key={move}
          type="button"
          class="tw-button"
          {...(intent ? { onClick: () => session.act(intent) } : plays(session, move, chooser.piece))}
        >
          <span>
            <Words spans={label} />
          </span>
        </button>
      ))}
    </div>
  );
}
