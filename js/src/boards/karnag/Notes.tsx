/** What the lines on the map mean, with the figures of the moment. */
import type { ComponentChildren } from "preact";
import { Icon, SeatMark } from "../../kit/Icon";
import { Place } from "../../kit/Place";
import { meaning, t } from "../../kit/text";
import { useKarnag } from "./data";
import { Arrow, Band } from "./Lines";

/** The key fills what room the news leaves. */
const LINES = 4;
const SAMPLE = "M3,6h22";

export function Notes() {
  const { view, board, half, creatureName } = useKarnag();
  const blocked = board.blockers;
  const escaping = board.creatures.filter(({ losses }) => losses);
  const encircled = board.loop.length > 0;
  const news = [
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
  return (
    <Place name="notes">
      <h3 class="tw-label">{t("On the board")}</h3>
      <ol class="tw-k-notes">
        {[...news, ...key].slice(0, Math.max(news.length, LINES - Math.max(escaping.length - 1, 0)))}
      </ol>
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
