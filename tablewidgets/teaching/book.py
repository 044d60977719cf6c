"""A game's rulebook for players, read from its `book.toml`. docs/architecture.md describes the file."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from ..core.display import Display
from ..core.options import as_text
from ..core.rules import RulesEngine
from ..text.catalogues import IN_CONTEXT
from ..text.languages import translated
from ..text.messages import msg, sentence
from ..text.spelling import Names


@dataclass(frozen=True)
class Beat:
    """Some moves of an example, and what is said of them."""

    play: Sequence[str]
    say: str
    marks: Sequence[str] = ()


@dataclass(frozen=True)
class Scene:
    """A picture, or with `then` an example."""

    position: Mapping[str, Any]
    say: str
    before: Sequence[str] = ()
    marks: Sequence[str] = ()
    only: Sequence[str] = ()
    then: Sequence[Beat] = ()


@dataclass(frozen=True)
class Rule:
    ids: Sequence[str]
    title: str
    text: str
    ruling: str = ""
    """What we decided, where the game's sources are silent."""
    when: Mapping[str, object] = field(default_factory=dict)
    """The options under which this wording holds."""
    picture: Scene | None = None
    example: Scene | None = None

    def holds(self, rules: RulesEngine[Any]) -> bool:
        return all(as_text(rules.options[name]) == str(value) for name, value in self.when.items())

    def passages(self) -> Iterator[str]:
        yield from filter(None, (self.title, self.text, self.ruling))
        for scene in filter(None, (self.picture, self.example)):
            yield from (scene.say, *(beat.say for beat in scene.then))


class Chapter(NamedTuple):
    title: str
    rules: Sequence[Rule]


def rule_ids(display: Display) -> list[str]:
    return [rule for rule, _ in _exact_rules(display)]


@cache
def read_book(display: Display) -> Sequence[Chapter]:
    """A game with no book for players shows its exact rules."""
    file = files(display.package) / "book.toml" if display.package else None
    if file is None or not file.is_file():
        exact = [Rule([rule], rule, re.sub(r"\[[SPH][^\]]*\] ?", "", text)) for rule, text in _exact_rules(display)]
        return [Chapter(display.title.key.rpartition(IN_CONTEXT)[2], exact)]
    chapters = tomllib.loads(file.read_text("utf-8"))["chapter"]
    return [Chapter(chapter["title"], [_rule(**rule) for rule in chapter["rule"]]) for chapter in chapters]


class Book:
    """The rulebook in one language, under the options in force."""

    def __init__(self, rules: RulesEngine[Any], lang: str) -> None:
        self._display, self._lang = rules.display, lang
        self._figures = rules.display.figures(rules.options, rules.seats)
        self.chapters = [Chapter(title, [r for r in own if r.holds(rules)]) for title, own in read_book(rules.display)]
        self.rules = [rule for chapter in self.chapters for rule in chapter.rules]

    def words(self, passage: str) -> str:
        text = translated(passage, self._display.package, self._lang, "book").strip()
        return re.sub(r"\{(\w+)\}", lambda m: sentence(self._figures[m[1]]) if m[1] in self._figures else m[0], text)

    def heading(self, rule: Rule) -> str:
        """Its title, and its ids unless one of them is the title."""
        return self.words(rule.title) + f" ({', '.join(rule.ids)})" * (rule.title not in rule.ids)

    def find(self, given: object) -> Rule:
        """By a rule's id, or by the name of a card that it explains."""
        cards = {card.id: card.rule for _, group in self._display.reference() for card in group}
        by_id = {name: rule for rule in self.rules for name in rule.ids}
        name = Names(msg("rule"), [*cards, *by_id]).get(given)
        return by_id[name if name in by_id else cards[name]]


def _rule(picture: Any = None, example: Any = None, **rule: Any) -> Rule:
    return Rule(picture=picture and _scene(**picture), example=example and _scene(**example), **rule)


def _scene(then: Sequence[Any] = (), **scene: Any) -> Scene:
    return Scene(then=[Beat(**beat) for beat in then], **scene)


def _exact_rules(display: Display) -> list[tuple[str, str]]:
    return re.findall(r"^- \*\*(\S+?)\*\*(.*(?:\n+  .*)*)", display.rulebook(), re.MULTILINE)
