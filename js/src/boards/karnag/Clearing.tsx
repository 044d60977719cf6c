/** The map. Each cell that holds something, or takes part in the decision, is a piece. */
import type { ComponentChildren } from "preact";
import { Icon } from "../../kit/Icon";
import { Piece, type PieceProps } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { t } from "../../kit/text";
import { classes, times } from "../../kit/util";
import type { Choice } from "../../shell/session";
import { cheapest, type Karnag, type KarnagEvent, useKarnag } from "./data";
import { Beast, Landmark, Owned } from "./figures";
import { Ground } from "./Ground";
import { allCells, fileName, zone } from "./grid";
import { Arrows, Lines } from "./Lines";
import type { Offer } from "./schema.gen";
import { explain, type Thing, thingOn } from "./things";

export function Clearing() {
  const { size } = useKarnag().components;
  return (
    <Place name="map" class="tw-k-clearing">
      <MapFrame size={size}>
        <Lines />
        {allCells(size).map((cell) => (
          <Cell key={cell} cell={cell} />
        ))}
        <Arrows />
        <i class="tw-k-portal" data-place="gate" />
        {times((size + 1) / 2).map((ring) => (
          <i class="tw-k-square" style={{ "--tw-k-ring": ring }} data-place={`ring-${ring}`} />
        ))}
      </MapFrame>
    </Place>
  );
}

/** The ground, with its ranks and files named. The cells go in row by row. */
export function MapFrame({ size, children }: { size: number; children: ComponentChildren }) {
  return (
    <div class="tw-k-map" style={{ "--tw-k-size": size }}>
      <div class="tw-k-ranks" aria-hidden="true">
        {times(size).map((row) => (
          <span>{size - row}</span>
        ))}
      </div>
      <div class="tw-k-field">
        <Ground size={size} />
        {children}
      </div>
      <div class="tw-k-files" aria-hidden="true">
        {times(size).map((file) => (
          <span>{fileName(file)}</span>
        ))}
      </div>
    </div>
  );
}

function Cell({ cell }: { cell: string }) {
  const game = useKarnag();
  const { board, components, events } = game;
  const thing = thingOn(board, cell, components.size);
  const offers = board.offers.filter((offer) => offer.cell === cell);
  const playing = role(game, cell, thing, offers);
  if (!thing && !playing && !offers.length) return <i data-place={cell} />;
  const { text, rule } = explain(game, cell, thing);
  const touched = ({ kind, cells = [] }: KarnagEvent) => (kind === "align" ? cells : cells.slice(-1)).includes(cell);
  return (
    <Piece
      place={cell}
      class={classes(
        "tw-k-cell",
        !thing && "tw-k-bare",
        !thing && !offers.length && !(cell in board.steps) && "tw-k-blank",
      )}
      label={text}
      tooltip={text}
      about={{ text: [text], rule }}
      last={Boolean(thing) && events.filter((event) => event.seat !== null || game.session.playback).some(touched)}
      {...playing}
    >
      {thing && <Figure thing={thing} />}
      <Tag game={game} cell={cell} offers={offers} />
    </Piece>
  );
}

/** What a click on the cell plays, or tries to, in this decision. */
function role(game: Karnag, cell: string, thing: Thing | null, offers: Offer[]): Partial<PieceProps> | null {
  const { phase, picked, misses } = game.board;
  const ground = zone(cell, game.components.size);
  const isPost = ground === "post";
  const onPath = isPost || ground === "corner";
  const own = thing && "seat" in thing && thing.seat === game.view.to_move;
  const verbs = isPost ? ["move", "potion", "capture"] : ["shift"];
  const picks = phase === "control" ? thing?.what === "creature" : own && verbs.includes(phase);
  if (picked === cell) return { selected: true, unpick: `${phase} ${cell}` };
  if (picked) {
    const repick = picks ? `${phase} ${cell}` : undefined;
    return (phase === "move" ? isPost : !onPath) ? { move: `to ${cell}`, repick } : null;
  }
  if (phase === "post") return isPost ? { move: `post ${cell}` } : null;
  if (phase === "gem") {
    const choices = offers.filter(({ druids }) => druids.length > 1).flatMap(gemChoices);
    const miss = misses.find((each) => each.cell === cell);
    return choices[0] ? { choices, move: choices[0].move } : miss ? { move: `gem ${miss.druids.join(" ")}` } : null;
  }
  if (phase === "capture" && thing?.what === "creature" && offers.length) {
    const choices = offers.map(captureChoice);
    return { move: choices[0]?.move, choices: choices.length > 1 ? choices : [] };
  }
  return picks ? { move: `${phase} ${cell}` } : null;
}

function gemChoices({ druids, cost, adds }: Offer): Choice[] {
  return [druids, [...druids].reverse()].map(([leaving = "", staying = ""]) => ({
    move: `gem ${leaving} ${staying}`,
    label: [
      t("{leaving} goes to the council, {staying} stays", { leaving, staying }),
      " · ",
      { text: String(cost), icon: "energy" },
      ...(adds ? [" · ", t("aligns for {n}", { n: adds })] : []),
    ],
  }));
}

function captureChoice({ druids: [druid = ""], cost }: Offer): Choice {
  return {
    move: `capture ${druid}`,
    label: [t("With the druid on {druid}", { druid }), " · ", { text: String(cost), icon: "energy" }],
  };
}

function Figure({ thing }: { thing: Thing }) {
  if ("seat" in thing) return <Owned what={thing.what} seat={thing.seat} />;
  if (thing.what === "creature") return <Beast kind={thing.creature.kind} heading={thing.creature.heading} />;
  return <Landmark what={thing.what} />;
}

/** The one number that matters on this cell now. */
function Tag({ game, cell, offers }: { game: Karnag; cell: string; offers: Offer[] }) {
  const { board } = game;
  const [steps, risk] = [board.steps[cell], board.perils[cell] ?? 0];
  const aligned = board.alignments.find(({ cells }) => cells.at(-1) === cell);
  const danger = risk > 0 && <bdi class="tw-k-tag tw-k-risk">−{risk}</bdi>;
  if (steps !== undefined) {
    return (
      <>
        {danger}
        <b class="tw-k-steps">{steps}</b>
      </>
    );
  }
  const offer = cheapest(offers);
  if (offer) {
    return (
      <b class={classes("tw-k-tag tw-k-cost", offer.left < 0 && "tw-k-dear")}>
        <Icon name="energy" />
        {offer.cost}
      </b>
    );
  }
  if (board.misses.some((miss) => miss.cell === cell)) return <Icon name="no" class="tw-k-miss" />;
  if (danger) return danger;
  return aligned ? <bdi class="tw-k-tag tw-k-gain">+{aligned.points}</bdi> : null;
}
