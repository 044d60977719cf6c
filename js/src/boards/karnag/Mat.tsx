/** One player's energy, cards and catch. */
import type { MatForm } from "../../kit/board";
import { HandCount, HandFrame, size } from "../../kit/Hand";
import { Count, Icon } from "../../kit/Icon";
import { MatFrame } from "../../kit/MatFrame";
import { Piece } from "../../kit/Piece";
import { plural, t } from "../../kit/text";
import { classes, times } from "../../kit/util";
import { cheapest, useKarnag } from "./data";
import { CreatureIcon, cardIcon } from "./figures";

export function Mat({ seat, form }: { seat: number; form: MatForm }) {
  const near = form === "near";
  const { player, components, view } = useKarnag();
  const { vp, captured, cards } = player(seat);
  const shown = !near && Array.isArray(cards) ? cards : [];
  return (
    <MatFrame
      seat={seat}
      form={form}
      track={view.winners ? undefined : vp}
      counts={<Counters seat={seat} near={near} />}
    >
      {near && <Energy seat={seat} />}
      {near && <Hand seat={seat} />}
      <div class="tw-chips tw-k-catch" data-place={`catch-${seat}`}>
        <span class="tw-note">{Object.keys(captured).length ? t("Captured") : t("Nothing captured")}</span>
        {Object.entries(captured).map(([kind, n]) => {
          const label = `${components.creatures[kind]?.title} × ${n}`;
          return (
            <span
              class={`tw-chip tw-${kind}`}
              role="img"
              aria-label={label}
              title={label}
              data-place={`catch-${seat}-${kind}`}
            >
              <CreatureIcon kind={kind} />
              {n}
            </span>
          );
        })}
        {shown.length > 0 && <span class="tw-note">{t("Hand")}</span>}
        {shown.map((card) => (
          <span class="tw-chip" title={components.cards[card]?.text} data-place={`card-${card}`}>
            {components.cards[card]?.title}
          </span>
        ))}
      </div>
    </MatFrame>
  );
}

function Counters({ seat, near }: { seat: number; near: boolean }) {
  const { player, components } = useKarnag();
  const { energy, gems, menhirs, cards } = player(seat);
  const spare = components.gems - gems.length;
  return (
    <>
      {!near && (
        <>
          <Count icon="energy" place={`energy-${seat}`} label={plural("{n} energy", "{n} energy", energy)}>
            {energy}
          </Count>
          <HandCount seat={seat} hand={cards} />
        </>
      )}
      <span class="tw-counts tw-k-stock">
        <Count icon="gem" place={`gems-${seat}`} label={plural("{n} gem to place", "{n} gems to place", spare)}>
          {spare}
          {near && <span class="tw-note">{plural("to place", "to place", spare)}</span>}
        </Count>
        <Count
          icon="menhir"
          place={`menhirs-${seat}`}
          label={plural("{n} menhir raised", "{n} menhirs raised", menhirs.length)}
        >
          {menhirs.length}
          {near && <span class="tw-note">{plural("raised", "raised", menhirs.length)}</span>}
        </Count>
      </span>
    </>
  );
}

/** With a crossing's choices open, the bar shows what that gem would take. */
function Energy({ seat }: { seat: number }) {
  const { session, view, board, player, components } = useKarnag();
  const [{ energy }, most] = [player(seat), components.most_energy];
  const chosen = board.offers.filter(({ cell }) => seat === view.to_move && cell === session.chooser?.piece);
  const left = cheapest(chosen)?.left ?? energy;
  return (
    <div class="tw-counts tw-k-gauge" data-place={`energy-${seat}`}>
      <Count icon="energy" label={plural("{n} energy", "{n} energy", energy)}>
        {energy}
        <span class="tw-note">{t("of {most}", { most })}</span>
      </Count>
      <span class="tw-k-energy">
        {times(most).map((n) => (
          <i class={classes(n < left ? "tw-k-full" : n < energy && "tw-k-due")} />
        ))}
      </span>
      {left < energy && <span class="tw-note">{t("{left} after this", { left })}</span>}
    </div>
  );
}

function Hand({ seat }: { seat: number }) {
  const { view, board, player } = useKarnag();
  const { cards } = player(seat);
  const kinds = Array.isArray(cards) ? [...new Set(cards)] : [];
  return (
    <HandFrame seat={seat} count={kinds.length || Math.min(size(cards), 1)} roomy={2} empty={t("No power cards")}>
      {Array.isArray(cards) ? (
        kinds.map((card) => (
          <Power
            key={card}
            card={card}
            copies={cards.filter((each) => each === card).length}
            playing={board.phase === "card" && seat === view.to_move}
          />
        ))
      ) : (
        <p class="tw-k-card tw-k-back">
          <Icon name="action-card" />
          <b>{plural("{n} hidden card", "{n} hidden cards", cards)}</b>
        </p>
      )}
    </HandFrame>
  );
}

function Power({ card, copies, playing }: { card: string; copies: number; playing: boolean }) {
  const { title = card, text = "", does = "" } = useKarnag().components.cards[card] ?? {};
  const name = copies > 1 ? `${title} × ${copies}` : title;
  const label = t("{card}: {effect}", { card: name, effect: text });
  return (
    <Piece
      place={`card-${card}`}
      class="tw-k-card"
      label={label}
      move={playing ? `play ${card}` : undefined}
      inPlay={playing}
      about={{ text: [label], rule: "K23" }}
    >
      <Icon name={cardIcon(does)} class="tw-art" />
      <b>{name}</b>
      <span>{text}</span>
    </Piece>
  );
}
