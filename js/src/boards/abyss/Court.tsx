import { useRef } from "preact/hooks";
import { FaceDown, keyOf, UNKNOWN } from "../../kit/FaceDown";
import { Icon } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { plural, t } from "../../kit/text";
import { classes, times } from "../../kit/util";
import { Card } from "./Card";
import { faceDown, useAbyss } from "./data";
import { describeCost, describeLord, LordFace } from "./faces";
import { roomForTiles } from "./tiling";

const VERBS: Record<string, string> = { action: "recruit", corruptor: "bribe", summon: "summon" };
/** The letters that a seat has room for. Only someone's own cards have more. */
const LONGEST = { title: 15, power: 72 };

export function Court() {
  const { view, board, components, phone } = useAbyss();
  const small = phone || (!view.excerpt && roomForTiles(view) === "half");
  const seats = useRef<(string | undefined)[]>([]);
  seats.current = seat(
    board.court.map((_, index) => keyOf(board.court, index)),
    seats.current,
    components.court_size,
  );
  return (
    <Place name="court" class="tw-labelled">
      <h3 class="tw-label">
        {t("Court")}
        <span class="tw-note" data-place="lord-deck">
          {plural("{n} lord in the deck", "{n} lords in the deck", board.lord_deck)}
        </span>
      </h3>
      <div class={classes("tw-court", small && "tw-small-lords")}>
        {seats.current.map((name, index) =>
          !name ? (
            <EmptySeat key={index} index={index} />
          ) : name.startsWith(UNKNOWN) ? (
            <UnknownLord key={name} id={name} />
          ) : (
            <CourtLord key={name} name={name} small={small} />
          ),
        )}
      </div>
    </Place>
  );
}

/** Lords keep their seats and newcomers fill the gaps, so that nothing jumps. */
function seat(court: string[], before: (string | undefined)[], size: number): (string | undefined)[] {
  const newcomers = court.filter((name) => !before.includes(name));
  return times(size).map((index) => (court.includes(before[index] ?? "") ? before[index] : newcomers.shift()));
}

function CourtLord({ name, small }: { name: string; small: boolean }) {
  const { view, board, lord, player, ready, justMoved } = useAbyss();
  const price = player(board.payment ? board.turn : view.near).prices[name];
  const recruit = { move: `recruit ${name}`, label: [t("Recruit")] };
  const power = ready("replace");
  const replace = power && { move: `replace ${name}`, label: [t("Replace ({lord})", { lord: power.title })] };
  const wordy = lord(name).title.length > LONGEST.title || lord(name).power.length > LONGEST.power;
  return (
    <Piece
      place={`court-${name}`}
      class={classes("tw-lord", `tw-${lord(name).guild}`, wordy && "tw-wordy")}
      label={`${describeLord(lord(name))} ${describeCost(lord(name), price ?? lord(name).cost)}`}
      move={`${VERBS[board.phase] ?? "recruit"} ${name}`}
      choices={!replace ? [] : board.phase === "action" ? [recruit, replace] : [replace]}
      inPlay={board.phase in VERBS}
      selected={board.payment?.lord === name}
      unpick={recruit.move}
      repick={board.payment ? recruit.move : undefined}
      last={justMoved(name, "new-lord")}
      large={small || wordy ? () => <Card id={name} price={price} /> : undefined}
      verb={t("Recruit")}
    >
      <LordFace name={name} price={price} cut={wordy} />
    </Piece>
  );
}

function UnknownLord({ id }: { id: string }) {
  const { board, namings } = useAbyss();
  const replace = (lord: string) => t("Replace: {lord}", { lord });
  // Nothing depends on which lord is replaced, so it need not be named.
  const replacing = namings("replace", board.court, replace).map((choice) =>
    choice.move?.endsWith(UNKNOWN) ? { ...choice, label: [replace(UNKNOWN)] } : choice,
  );
  return (
    <FaceDown
      place={`court-${id}`}
      class="tw-lord"
      label={faceDown("lord")}
      choices={[...namings(VERBS[board.phase], board.court), ...replacing]}
      inPlay={board.phase in VERBS}
      rule="A5"
    />
  );
}

function EmptySeat({ index }: { index: number }) {
  if (!useAbyss().board.lord_deck) return <div class="tw-slot" data-place="vacancy" />;
  return (
    <Piece place={`seat-${index}`} class="tw-slot tw-vacancy" label={t("Plot: 1 pearl adds a lord")} move="plot">
      <Icon name="pearl" class="tw-art" />
      <b>{t("Plot")}</b>
      <span>{t("1 pearl adds a lord")}</span>
      {/* Only the page knows which seats are empty, so they all answer to one place. */}
      <span data-place="vacancy" />
    </Piece>
  );
}
