import { useLayoutEffect, useRef } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { plays } from "../kit/Piece";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";

const MARGIN = 6;

/** A button for each move of a piece that has several, or for each player that a seat could have; and a small card's full face. */
export function Chooser() {
  const session = useSession();
  const { chooser, size } = session;
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const table = box.current?.offsetParent?.getBoundingClientRect();
    if (!box.current || !chooser || !table) return;
    box.current.querySelector<HTMLElement>("button:not([aria-disabled])")?.focus({ preventScroll: true });
    if (chooser.large) return; // the styles place it
    if (!chooser.anchor.isConnected) return session.set({ chooser: null }); // another layout has no such piece
    const { offsetWidth: width, offsetHeight: height, style } = box.current;
    const piece = chooser.anchor.getBoundingClientRect();
    const centred = piece.x - table.x + (piece.width - width) / 2;
    const fitsBelow = piece.bottom + height + 2 * MARGIN < table.bottom;
    style.left = `${Math.max(MARGIN, Math.min(centred, table.width - width - MARGIN))}px`;
    style.top = `${(fitsBelow ? piece.bottom + MARGIN : piece.top - height - MARGIN) - table.y}px`;
  }, [chooser, size.layout, size.upright, size.unit]);

  if (!chooser) return null;
  const close = () => {
    session.set({ chooser: null });
    chooser.anchor.focus({ preventScroll: true });
  };
  return (
    <div key={chooser.piece} class={classes("tw-chooser", chooser.large && "tw-enlarged")} ref={box}>
      {chooser.large && <div class="tw-large">{chooser.large()}</div>}
      {chooser.choices.map(({ move, intent, label }) => (
        <button
          key={move}
          type="button"
          class={classes("tw-button", chooser.large && chooser.choices.length === 1 && "tw-primary")}
          {...(intent ? { onClick: () => session.act(intent) } : plays(session, move, chooser.piece))}
        >
          <span>
            <Words spans={label} />
          </span>
        </button>
      ))}
      {chooser.large && (
        <Control action="close-card" onClick={close}>
          {t("Close")}
        </Control>
      )}
    </div>
  );
}
