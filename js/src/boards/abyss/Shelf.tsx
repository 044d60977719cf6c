/** The top of the board: the exploration track, the council and the threat. */
import { Unknown } from "../../kit/FaceDown";
import { size } from "../../kit/Hand";
import { Count, Icon, Tinted } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { plural, t, word } from "../../kit/text";
import { Unchanged } from "../../kit/Unchanged";
import { classes, times } from "../../kit/util";
import { cardName, cardNames, figureOf, MONSTER, useAbyss } from "./data";
import { AllyChips, CardFace, cardClass } from "./faces";

/** The most values that a pile has room for, where they are open. */
const LISTED = 6;

export function Shelf() {
  return (
    <>
      <Track />
      <Council />
      <Threat />
    </>
  );
}

function Track() {
  const { board, components } = useAbyss();
  const exploring = board.track.length > 0;
  return (
    <Place name="track" class="tw-labelled tw-shelf-track">
      <h3 class="tw-label">
        {t("Exploration")}
        <span class="tw-note" data-place="discard">
          {t("{n} discarded", { n: board.discard })}
        </span>
      </h3>
      <div class="tw-cards">
        <Piece
          place="deck"
          class="tw-pile tw-deck"
          label={plural("Exploration deck, {n} card", "Exploration deck, {n} cards", board.deck)}
          tooltip={exploring ? t("Continue: reveal the next card") : t("Explore: reveal a card")}
          move={exploring ? "continue" : "explore"}
          inPlay={board.phase === "explore"}
        >
          <Icon name="explore" class="tw-art" />
          <bdi>{board.deck}</bdi>
        </Piece>
        {times(components.slots).map((index) => {
          const card = board.track[index];
          if (card) return <TrackCard key={`${index} ${card}`} card={card} slot={index + 1} />;
          return (
            <div key={index} class="tw-slot" data-place={`track-${index + 1}`}>
              {index + 1}
              {index + 1 === components.slots && (
                <Count icon="pearl" label={t("Ending an exploration here pays 1 pearl")}>
                  <bdi dir="ltr">+1</bdi>
                </Count>
              )}
            </div>
          );
        })}
      </div>
    </Place>
  );
}

function TrackCard({ card, slot }: { card: string; slot: number }) {
  const { view, board } = useAbyss();
  const [passed, named] = [slot < board.track.length, { slot, card: cardName(card) }];
  const label = passed ? t("Slot {slot}: {card}, out of reach", named) : t("Slot {slot}: {card}", named);
  const common = { place: `track-${slot}`, class: cardClass(card), label };
  if (passed) {
    const about = { text: [t("Cards passed earlier are out of reach. Only the newest is in play.")], rule: "A11" };
    return (
      <Piece {...common} class={`${common.class} tw-illegal`} about={about}>
        <CardFace card={card} />
      </Piece>
    );
  }
  const fights = view.prompt.buttons.filter(({ move }) => move.startsWith("fight"));
  const move = card === MONSTER ? (fights[0]?.move ?? "fight pearl") : board.phase === "offer" ? "buy" : "take";
  return (
    <Piece {...common} move={move} choices={fights.length > 1 ? fights : []} last>
      <CardFace card={card} />
    </Piece>
  );
}

function Council() {
  const { board, ready } = useAbyss();
  const power = ready("clear");
  const strays = plural("{n} face-down card of unknown race", "{n} face-down cards of unknown race", board.strays);
  return (
    <Place name="council" class="tw-labelled tw-shelf-council">
      <h3 class="tw-label">
        {t("Council")}
        {board.strays > 0 && (
          <Unknown class="tw-chip tw-strays" label={strays}>
            <bdi dir="ltr">{`+${board.strays}`}</bdi>
          </Unknown>
        )}
      </h3>
      <div class="tw-cards">
        {Object.entries(board.council).map(([race, pile]) => {
          const take = { move: `council ${race}`, label: [t("Take the pile")] };
          const clear = power && { move: `clear ${race}`, label: [t("Discard it ({lord})", { lord: power.title })] };
          const counted = plural("{race} pile, {n} card", "{race} pile, {n} cards", size(pile), { race: word(race) });
          const label = Array.isArray(pile) && pile.length ? `${counted}: ${cardNames(pile)}` : counted;
          const cards = Array.isArray(pile) ? pile : [];
          const listed = cards.length > 0 && cards.length <= LISTED;
          const large = () => (
            <div class="tw-allies">
              <AllyChips allies={cards} />
            </div>
          );
          return (
            <Piece
              key={race}
              place={`council-${race}`}
              class={classes(size(pile) ? "tw-pile" : "tw-slot", `tw-${race}`, listed && "tw-open-pile")}
              label={label}
              tooltip={label}
              move={take.move}
              choices={!clear ? [] : board.phase === "action" ? [take, clear] : [clear]}
              large={cards.length > LISTED ? large : undefined}
              verb={t("Take the pile")}
            >
              <Icon name={race} class="tw-bright tw-art" />
              {listed ? (
                <small>
                  {cards.map((card) => (
                    <span>{figureOf(card)}</span>
                  ))}
                </small>
              ) : (
                <bdi>{size(pile)}</bdi>
              )}
            </Piece>
          );
        })}
      </div>
    </Place>
  );
}

function Threat() {
  const { board, components } = useAbyss();
  return (
    <Place name="threat" class="tw-labelled tw-shelf-threat">
      <h3 class="tw-label">
        {t("Threat")}
        <span class="tw-note tw-end tw-shortened" title={t("pearl or monster token")}>
          <Icon name="pearl-or-token" /> {t("pearl or monster token")}
        </span>
      </h3>
      <Unchanged while={[board.threat, components]}>
        {() => (
          <ol class="tw-threat">
            {components.rewards.map(({ keys, loot }, index) => {
              const level = index + 1;
              const prizes = [
                keys > 0 && plural("{n} key", "{n} keys", keys),
                loot > 0 && plural("{n} pearl or monster token", "{n} pearls or monster tokens", loot),
              ];
              const label = t("Threat {level}: {prizes}", { level, prizes: prizes.filter(Boolean).join(" + ") });
              const current = level === board.threat;
              return (
                <li
                  data-place={`threat-${level}`}
                  style={{ "--tw-level": level }}
                  title={label}
                  aria-label={label}
                  aria-current={current || undefined}
                >
                  <span>
                    {level}
                    {current && <Tinted name={MONSTER} />}
                  </span>
                  <span>
                    {times(keys + loot).map((prize) => (
                      <Icon name={prize < keys ? "key" : "pearl-or-token"} />
                    ))}
                  </span>
                </li>
              );
            })}
          </ol>
        )}
      </Unchanged>
    </Place>
  );
}
