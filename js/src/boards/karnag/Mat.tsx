/** One player's energy, cards and catch. */
import type { MatForm } from "../../kit/board";
import { FaceDown, namings, UNKNOWN, Unknown } from "../../kit/FaceDown";
import { HandCount, HandFrame, size } from "../../kit/Hand";
import { Count, Icon } from "../../kit/Icon";
import { MatFrame } from "../../kit/MatFrame";
import { Piece } from "../../kit/Piece";
import { plural, t } from "../../kit/text";
import { classes } from "../../kit/util";
import { formOf } from "./attention";
import { cheapest, useKarnag } from "./data";
import { CreatureIcon, cardIcon, trackIcon } from "./figures";

export function Mat({ seat, form }: { seat: number; form: MatForm }) {
  const { session, player, view } = useKarnag();
  const { vp, energy, cards } = player(seat);
  const frame = { seat, form, track: view.winners ? undefined : vp };
  if (form === "near") {
    // Beside the map the head has room only for the name.
    const narrow = !session.phone && !view.excerpt;
    return (
      <MatFrame {...frame} counts={!narrow && <Stock seat={seat} />}>
        <div class="tw-k-holdings">
          <Energy seat={seat} />
          {narrow && <Stock seat={seat} />}
          <Catch seat={seat} />
        </div>
        <Hand seat={seat} />
      </MatFrame>
    );
  }
  const whole = form === "whole";
  const counts = (
    <>
      <Count icon="energy" place={`energy-${seat}`} label={plural("{n} energy", "{n} energy", energy)}>
        {energy}
      </Count>
      <HandCount seat={seat} hand={cards} />
      {!whole && <Stock seat={seat} />}
    </>
  );
  return (
    <MatFrame {...frame} counts={counts}>
      <div class="tw-k-holdings">
        {whole && <Stock seat={seat} worded />}
        <Catch seat={seat} worded={whole} />
        <Levels seat={seat} worded={whole} />
      </div>
      {whole && Array.isArray(cards) && cards.length > 0 && <OpenHand cards={cards} />}
    </MatFrame>
  );
}

function Stock({ seat, worded }: { seat: number; worded?: boolean }) {
  const { player, components } = useKarnag();
  const { gems, menhirs } = player(seat);
  const [spare, raised] = [components.gems - gems.length, menhirs.length];
  return (
    <span class="tw-counts tw-k-stock">
      <Count icon="gem" place={`gems-${seat}`} label={plural("{n} gem to place", "{n} gems to place", spare)}>
        {spare}
        {worded && <span class="tw-note">{plural("to place", "to place", spare)}</span>}
      </Count>
      <Count icon="menhir" place={`menhirs-${seat}`} label={plural("{n} menhir raised", "{n} menhirs raised", raised)}>
        {raised}
        {worded && <span class="tw-note">{plural("raised", "raised", raised)}</span>}
      </Count>
    </span>
  );
}

function Catch({ seat, worded }: { seat: number; worded?: boolean }) {
  const { player, components } = useKarnag();
  const caught = Object.entries(player(seat).captured);
  return (
    <div class="tw-chips tw-k-catch" data-place={`catch-${seat}`}>
      {(worded || !caught.length) && (
        <span class="tw-note">{caught.length ? t("Captured") : t("Nothing captured")}</span>
      )}
      {caught.map(([kind, n]) => {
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
    </div>
  );
}

/** The tracks on which the player has a level. */
function Levels({ seat, worded }: { seat: number; worded: boolean }) {
  const { player, components } = useKarnag();
  const levels = components.tracks.flatMap(({ name, title }, index) => {
    const level = player(seat).tracks[index];
    return level ? (
      <Count icon={trackIcon(name)} label={`${title} ${level}`}>
        {worded && <span class="tw-note">{title}</span>}
        {level}
      </Count>
    ) : (
      []
    );
  });
  return levels.length ? <span class="tw-counts tw-k-learnt">{levels}</span> : null;
}

/** With a crossing's choices open, the bar shows what that gem would take. */
function Energy({ seat }: { seat: number }) {
  const { session, view, board, player, components } = useKarnag();
  const [{ energy }, most] = [player(seat), components.most_energy];
  const chosen = board.offers.filter(({ cell }) => seat === view.to_move && cell === session.chooser?.piece);
  const left = cheapest(chosen)?.left ?? energy;
  return (
    <div class="tw-k-gauge" data-place={`energy-${seat}`}>
      <Count icon="energy" label={plural("{n} energy", "{n} energy", energy)}>
        {energy}
        <span class="tw-note">{t("of {most}", { most })}</span>
      </Count>
      <span class="tw-k-energy" style={{ "--tw-k-most": most }}>
        <i style={{ "--tw-k-part": left }} />
        {left < energy && <i class="tw-k-due" style={{ "--tw-k-part": energy - left }} />}
      </span>
      {left < energy && <span class="tw-note">{t("{left} after this", { left })}</span>}
    </div>
  );
}

/** Each kind of card once, with how many there are of it. */
function kindsIn(cards: string[] | number): [card: string, copies: number][] {
  if (!Array.isArray(cards)) return [];
  return [...new Set(cards)].map((card) => [card, cards.filter((each) => each === card).length]);
}

function OpenHand({ cards }: { cards: string[] }) {
  return (
    <div class="tw-k-open-hand">
      {kindsIn(cards).map(([card, copies]) =>
        card === UNKNOWN ? (
          <Unknown class="tw-k-card" label={faceDown(copies)}>
            {faceDown(copies)}
          </Unknown>
        ) : (
          <p class="tw-k-card tw-k-worded" data-place={`card-${card}`}>
            <PowerFace card={card} copies={copies} worded />
          </p>
        ),
      )}
    </div>
  );
}

function Hand({ seat }: { seat: number }) {
  const { player } = useKarnag();
  const { cards } = player(seat);
  const kinds = kindsIn(cards);
  return (
    <HandFrame seat={seat} count={kinds.length || Math.min(size(cards), 1)} roomy={2} empty={t("No power cards")}>
      {Array.isArray(cards) ? (
        kinds.map(([card, copies]) =>
          card === UNKNOWN ? (
            <UnknownPowers key={card} seat={seat} cards={cards} copies={copies} />
          ) : (
            <Power key={card} seat={seat} card={card} copies={copies} />
          ),
        )
      ) : (
        <p class="tw-k-card">
          <Icon name="action-card" />
          <b>{plural("{n} hidden card", "{n} hidden cards", cards)}</b>
        </p>
      )}
    </HandFrame>
  );
}

function faceDown(copies: number): string {
  return plural("{n} card face down", "{n} cards face down", copies);
}

function UnknownPowers({ seat, cards, copies }: { seat: number; cards: string[]; copies: number }) {
  const { view, board, components } = useKarnag();
  const playing = board.phase === "card" && seat === view.to_move;
  const title = (card: string) => [components.cards[card]?.title ?? card];
  return (
    <FaceDown
      place={`card-${UNKNOWN}`}
      class="tw-k-card"
      label={faceDown(copies)}
      choices={playing ? namings(view.moves, "play", cards, title) : []}
      inPlay={playing}
      rule="K23"
    >
      <bdi dir="ltr">{copies > 1 ? `${UNKNOWN} ×${copies}` : UNKNOWN}</bdi>
    </FaceDown>
  );
}

function Power({ seat, card, copies }: { seat: number; card: string; copies: number }) {
  const { session, view, board, components } = useKarnag();
  const { title = card, text = "" } = components.cards[card] ?? {};
  const label = t("{card}: {effect}", { card: copies > 1 ? `${title} × ${copies}` : title, effect: text });
  const playing = board.phase === "card" && seat === view.to_move;
  const worded = formOf("hand", session) === "full";
  const large = () => (
    <p class="tw-k-card tw-k-large">
      <PowerFace card={card} copies={copies} worded />
    </p>
  );
  return (
    <Piece
      place={`card-${card}`}
      class={classes("tw-k-card", worded && "tw-k-worded")}
      label={label}
      tooltip={label}
      move={playing ? `play ${card}` : undefined}
      inPlay={playing}
      about={{ text: [label], rule: "K23" }}
      large={session.phone && !worded ? large : undefined}
      verb={t("Play {card}", { card: title })}
    >
      <PowerFace card={card} copies={copies} worded={worded} />
    </Piece>
  );
}

function PowerFace({ card, copies, worded }: { card: string; copies: number; worded: boolean }) {
  const { title = card, text = "", does = "" } = useKarnag().components.cards[card] ?? {};
  return (
    <>
      <span class="tw-k-sign">
        <Icon name={cardIcon(does)} class="tw-art" />
        {copies > 1 && <bdi dir="ltr">×{copies}</bdi>}
      </span>
      {worded ? (
        <span>
          <b>{title}</b> {text}
        </span>
      ) : (
        <b class="tw-shortened">{title}</b>
      )}
    </>
  );
}
