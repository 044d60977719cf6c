/** What the lines on the map mean, with the figures of the moment. */
import type { ComponentChildren } from "preact";
import { Icon, SeatMark } from "../../kit/Icon";
import { Place } from "../../kit/Place";
import { meaning, t } from "../../kit/text";
import { formOf, Heading } from "./attention";
import { useKarnag } from "./data";
import { Arrow, Band } from "./Lines";

const SAMPLE = "M3,6h22";

export function Notes() {
  const { session, view, board, half, creatureName } = useKarnag();
  const blocked = board.blockers;
  const escaping = board.creatures.filter(({ losses }) => losses);
  const encircled = board.loop.length > 0;
  const news = [
    escaping.length > 0 && (
      <Note sample={<SampleArrow escapes />}>
        {t("Escaping:")}
        {escaping.map(({ kind, route, losses = [] }, index) => (
          <>
            {index > 0 && meaning("between escapes", ";")}
            <Item>{t("{kind} at {post}", { kind: creatureName(kind), post: route?.at(-1) ?? "" })}</Item>
            {losses.map(
              (loss, seat) =>
                loss > 0 && (
                  <Item seat={seat}>
                    <bdi dir="ltr">−{loss}</bdi>
                  </Item>
                ),
            )}
          </>
        ))}
      </Note>
    ),
    board.alignments.length > 0 && (
      <Note sample={<path class="tw-k-aligned" d={SAMPLE} />}>
        {t("Aligned:")}
        {board.alignments.map(({ seat, cells, points }) => (
          <Item seat={seat}>
            <bdi dir="ltr">{`${cells.join(" ")} +${points}`}</bdi>
          </Item>
        ))}
      </Note>
    ),
    blocked.length > 0 && (
      <li>
        <Icon name="blocked" />
        <p>
          {t("A second cube waits:")}
          {blocked.map(([seat, index]) => (
            <Item seat={seat}>{half(index).title}</Item>
          ))}
        </p>
      </li>
    ),
    <Note sample={<Band class={encircled ? "tw-k-link tw-k-loop" : "tw-k-link"} d={SAMPLE} />}>
      {encircled
        ? t("Encircled: end bonus {n} a menhir", { n: board.menhir_bonus })
        : t("No loop: end bonus {n} a capture", { n: board.creature_bonus })}
    </Note>,
  ].filter(Boolean);
  const key = [
    <Note sample={<SampleArrow />}>
      {board.trail
        ? t("The way that it has just gone")
        : board.last_round
          ? t("Creatures advance no more")
          : t("A creature’s next advance")}
    </Note>,
    <Note
      sample={
        <g class={`tw-seat-${view.to_move ?? 0}`}>
          <path class="tw-k-ray tw-k-own" d={SAMPLE} />
          <path class="tw-k-stop" d="M25,1v10" />
        </g>
      }
    >
      {t("A ray, and what stops it")}
    </Note>,
    <li>
      <Icon name="energy" />
      <p>{t("The cost of a gem or a capture")}</p>
    </li>,
  ];
  const full = formOf("notes", session) === "full";
  return (
    <Place name="notes" class={full ? "tw-k-key" : "tw-k-key tw-k-quiet"}>
      <Heading part="notes" name={t("On the board")} />
      <ol class={full ? "tw-k-notes" : "tw-k-notes tw-clamped"}>{full ? [...news, ...key] : news}</ol>
    </Place>
  );
}

function Note({ sample, children }: { sample: ComponentChildren; children: ComponentChildren }) {
  return (
    <li>
      <svg viewBox="0 0 28 12" aria-hidden="true">
        {sample}
      </svg>
      <p>{children}</p>
    </li>
  );
}

function SampleArrow({ escapes }: { escapes?: boolean }) {
  return (
    <Arrow
      points={[
        [-16, 6],
        [31, 6],
      ]}
      escapes={escapes}
    />
  );
}

function Item({ seat, children }: { seat?: number; children: ComponentChildren }) {
  const { name } = useKarnag();
  return (
    <>
      {" "}
      <span class="tw-term">
        {seat !== undefined && (
          <span role="img" aria-label={name(seat)} title={name(seat)}>
            <SeatMark seat={seat} />
          </span>
        )}
        {children}
      </span>
    </>
  );
}
