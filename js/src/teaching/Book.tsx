/** The rulebook, over a table's board or on its own: a chapter at a time, the cards, and search. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import type { BookText, CardText, RuleText } from "../protocol/book.gen";
import type { View } from "../protocol/views.gen";
import { DifferenceList } from "../shell/Differences";
import { Guide } from "../shell/Guide";
import { RuleLink } from "../shell/RuleLink";
import { Prose } from "./Prose";
import { Example, Picture } from "./Scenes";
import { Scrolling } from "./Scrolling";

/** A longer list of a variant's differences would push each chapter out of sight. */
const MOST_UNFOLDED = 3;

/** It takes the focus, and gives it back when it closes. */
export function BookOverTheBoard() {
  const session = useSession();
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = (box.current?.getRootNode() as Document | ShadowRoot | undefined)?.activeElement;
    box.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement && box.current?.matches(":focus-within")) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <section class="tw-over" aria-label={t("Rules")} ref={box}>
      <Book>
        <Control action="close-rules" kind="tw-primary" onClick={() => session.set({ sheet: null })}>
          <Icon name="back" class="tw-mirror" />
          <span class={session.phone ? "tw-spoken" : undefined}>{t("Back to the table")}</span>
        </Control>
      </Book>
    </section>
  );
}

/** The `children` lie before the contents. */
export function Book({ children }: { children?: ComponentChildren }) {
  const session = useSession();
  const { reading, view } = session;
  const { text, at, page } = reading;
  const pages = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [box, cited] = [pages.current, pages.current?.querySelector<HTMLElement>(".tw-cited")];
    if (box) box.scrollTop = cited?.offsetTop ?? 0;
  }, [JSON.stringify(at), text, [...reading.pictures.values()].filter(Boolean).length]);
  // A table's prompt tells of any trouble, where it is in sight.
  const trouble = (view.reading || session.phone) && (session.silent || session.notice) && <Guide />;
  const { named, rules, cards } = reading.entries;
  const titles = text ? titlesOf(text) : [];
  const whole = !view.reading?.only;
  const following = page === null ? undefined : titles[page + 1];
  const listed = view.reading && !session.phone && !session.size.upright;
  return (
    <>
      {trouble}
      <div class={classes("tw-book", listed && whole && "tw-volume")}>
        {whole && (
          <nav class="tw-contents" aria-label={t("Contents")}>
            {children}
            {text && !listed && <ChapterMenu text={text} />}
            {text && <Search />}
            {listed && <Chapters />}
          </nav>
        )}
        {!text && !trouble && <p class="tw-note tw-opening">{t("Opening the rulebook…")}</p>}
        {text && (
          <Scrolling class="tw-pages" box={pages}>
            <Options text={text} />
            {whole && page !== null && <h3 class="tw-chapter">{titles[page]}</h3>}
            {!named.length && !rules.length && !cards.length && (
              <p role="status">{t("No rule or card has those words.")}</p>
            )}
            {named.length > 0 && <Cards cards={named} />}
            {rules.map((rule) => (
              <Entry
                key={rule.key}
                rule={rule}
                picture={reading.pictures.get(rule.key)}
                cited={whole && "rule" in at && rule.ids.includes(at.rule)}
              />
            ))}
            {cards.length > 0 && <Cards cards={cards} cited={"rule" in at ? at.card : null} />}
            {!whole && reading.bookmark && (
              <Control action="first-rule" onClick={() => session.read(null)}>
                {t("Back to the first rule")}
              </Control>
            )}
            {whole && page !== null && following && (
              <Control action="read-on" kind="tw-read-on" onClick={() => session.read({ page: page + 1 })}>
                {following}
                <Icon name="forward" class="tw-mirror" />
              </Control>
            )}
          </Scrolling>
        )}
      </div>
    </>
  );
}

export function Options({ text: { options }, whole }: { text: BookText; whole?: boolean }) {
  const { variant } = useSession().fixed;
  return (
    <>
      {variant.length > 0 && (
        <details class="tw-options" open={whole || variant.length <= MOST_UNFOLDED}>
          <summary>{t("What differs from the usual game")}</summary>
          <DifferenceList />
        </details>
      )}
      {options.length > 0 && (
        <p class="tw-options">
          <b>{t("Options in force")}</b> {options.join(" · ")}
        </p>
      )}
    </>
  );
}

function titlesOf({ chapters, cards }: BookText): string[] {
  return [...chapters, ...cards].map(({ title }) => title);
}

function numbered(text: BookText): string[] {
  return titlesOf(text).map((title, index) => (index < text.chapters.length ? `${index + 1}. ${title}` : title));
}

function ChapterMenu({ text }: { text: BookText }) {
  const session = useSession();
  const { page } = session.reading;
  return (
    <select
      name="chapter"
      aria-label={t("Contents")}
      value={page ?? ""}
      onChange={(event) => session.read({ page: Number(event.currentTarget.value) })}
    >
      {page === null && <option value="">{t("Search results")}</option>}
      {numbered(text).map((title, index) => (
        <option value={index}>{title}</option>
      ))}
    </select>
  );
}

function Search() {
  const session = useSession();
  const { at } = session.reading;
  return (
    <input
      type="search"
      name="search"
      aria-label={t("Search the rules")}
      placeholder={t("Search the rules")}
      value={"query" in at ? at.query : ""}
      onInput={({ currentTarget: { value } }) => session.read(value.trim() ? { query: value } : null)}
    />
  );
}

/** Beside the pages: in a rulebook on its own, or in a table's Rules tab. */
export function Chapters() {
  const session = useSession();
  const { text, page } = session.reading;
  if (!text) return null;
  return (
    <ol class="tw-chapters tw-scrolls">
      {numbered(text).map((title, index) => (
        <li class={index === text.chapters.length ? "tw-appendix" : undefined}>
          <button
            type="button"
            aria-current={index === page || undefined}
            onClick={() => session.read({ page: index })}
          >
            {title}
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Entry({ rule, picture, cited }: { rule: RuleText; picture?: View | null; cited?: boolean }) {
  const session = useSession();
  const { reading } = session;
  const open = reading.example === rule.key;
  return (
    <article class={classes("tw-entry", cited && "tw-cited")} data-rule={rule.ids.join(" ")}>
      <h4>
        {rule.title} {rule.title !== rule.ids[0] && <bdi class="tw-note">{rule.ids.join(" ")}</bdi>}
      </h4>
      <Prose blocks={rule.text} />
      {rule.ruling.length > 0 && (
        <div class="tw-ruling">
          <b title={t("The game’s sources are silent here, so we decided.")}>
            <Icon name="edit" /> {t("Our ruling")}
          </b>
          <Prose blocks={rule.ruling} />
        </div>
      )}
      {picture && !open && <Picture scene={picture} />}
      {rule.example && (
        <div class="tw-tools">
          <Control
            action="show-me"
            onClick={() => {
              reading.example = open ? null : rule.key;
              session.refresh();
            }}
          >
            <Icon name={open ? "no" : "play"} class="tw-mirror" />
            {open ? t("Close the example") : t("Show me")}
          </Control>
          {open && reading.text?.options.length ? <p class="tw-note">{t("Examples use the usual options.")}</p> : null}
        </div>
      )}
      {open && <Example rule={rule.key} />}
    </article>
  );
}

export function Cards({ cards, cited }: { cards: CardText[]; cited?: string | null }) {
  const Face = useSession().board.Card;
  return (
    <ul class="tw-reference">
      {cards.map(({ id, name, text, rule }) => (
        <li key={id} class={id === cited ? "tw-cited" : undefined} data-card={id}>
          {Face && (
            <div class="tw-face" aria-hidden="true">
              <Face id={id} />
            </div>
          )}
          <p>
            <b>{name}</b> <RuleLink rule={rule} />
            <br />
            {text}
          </p>
        </li>
      ))}
    </ul>
  );
}
