/** The rulebook, in the Rules tab or on its own: a chapter at a time, the cards, and search. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import type { BookText, CardText, RuleText } from "../protocol/book.gen";
import type { View } from "../protocol/views.gen";
import { Guide } from "../shell/Guide";
import { RuleLink } from "../shell/RuleLink";
import { Prose } from "./Prose";
import { Example, Picture } from "./Scenes";

export function Book() {
  const session = useSession();
  const { reading, view } = session;
  const { text, at, page } = reading;
  const pages = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [box, cited] = [pages.current, pages.current?.querySelector<HTMLElement>(".tw-cited")];
    if (box && !view.reading) box.scrollTop = cited ? cited.offsetTop - box.offsetTop : 0;
    else if (reading.bookmark) (cited ?? box?.parentElement?.firstElementChild)?.scrollIntoView({ block: "nearest" });
  }, [JSON.stringify(at), text, [...reading.pictures.values()].filter(Boolean).length]);
  const trouble = view.reading && (session.silent || session.notice) && <Guide />;
  if (!text) return trouble || <p class="tw-note tw-opening">{t("Opening the rulebook…")}</p>;
  const { named, rules, cards } = reading.entries;
  const titles = [...text.chapters, ...text.cards].map(({ title }) => title);
  const whole = !view.reading?.only;
  const following = page === null ? undefined : titles[page + 1];
  return (
    <>
      {trouble}
      <div class={classes("tw-book", view.reading && whole && "tw-volume")}>
        {whole && <Contents text={text} titles={titles} />}
        <div class="tw-pages" ref={pages} tabIndex={view.reading ? undefined : 0}>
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
        </div>
      </div>
    </>
  );
}

export function Options({ text: { options } }: { text: BookText }) {
  if (!options.length) return null;
  return (
    <p class="tw-options">
      <b>{t("Options in force")}</b> {options.join(" · ")}
    </p>
  );
}

/** A list beside the text where there is room, and otherwise a menu above it. */
function Contents({ text, titles }: { text: BookText; titles: string[] }) {
  const session = useSession();
  const { at, page } = session.reading;
  const numbered = titles.map((title, index) => (index < text.chapters.length ? `${index + 1}. ${title}` : title));
  return (
    <nav class="tw-contents" aria-label={t("Contents")}>
      <select
        name="chapter"
        aria-label={t("Contents")}
        value={page ?? ""}
        onChange={(event) => session.read({ page: Number(event.currentTarget.value) })}
      >
        {page === null && <option value="">{t("Search results")}</option>}
        {numbered.map((title, index) => (
          <option value={index}>{title}</option>
        ))}
      </select>
      <input
        type="search"
        name="search"
        aria-label={t("Search the rules")}
        placeholder={t("Search the rules")}
        value={"query" in at ? at.query : ""}
        onInput={({ currentTarget: { value } }) => session.read(value.trim() ? { query: value } : null)}
      />
      <ol>
        {numbered.map((title, index) => (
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
    </nav>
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
