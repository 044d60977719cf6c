"""A game's rulebook for players, read from its `book.toml`. docs/architecture.md describes the file."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from ..core.chance import Moment
from ..core.cursor import Cursor
from ..core.display import Display
from ..core.marking import Targets
from ..core.options import as_text
from ..core.players import seat_players
from ..core.rules import GameType, RulesEngine, totals
from ..core.variants import Difference, Variant
from ..core.viewpoints import ALL
from ..formats.positions import read_position
from ..plugins.registry import find_game_type
from ..text.errors import TableError
from ..text.languages import ENGLISH, IN_CONTEXT, translated
from ..text.messages import msg, sentence
from ..text.spelling import Names, fold
from .markdown import escaped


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


@lru_cache(16)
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
        self._variant, chapters = rules.game_type.variant, read_book(rules.display)
        if self._variant:
            usual = find_game_type(rules.id)  # its text may name a card that is gone
            fewest = usual.rules(usual.seat_counts[0], {})
            self._figures = {**usual.display.figures(fewest.options, fewest.seats), **self._figures}
            chapters = _under_a_variant(rules.game_type)
        self.chapters = [Chapter(title, [r for r in own if r.holds(rules)]) for title, own in chapters]
        self.rules = [rule for chapter in self.chapters for rule in chapter.rules]

    def words(self, passage: str) -> str:
        text = translated(passage, self._display.package, self._lang, "book").strip()
        return re.sub(r"\{(\w+)\}", lambda m: sentence(self._figures[m[1]]) if m[1] in self._figures else m[0], text)

    def text(self, rule: Rule) -> str:
        """A rule that names a card which the variant has changed says so."""
        notes = (f"> {escaped(sentence(each.text))}" for each in bearing_on(rule.text, self._variant))
        return "\n\n".join([self.words(rule.text), *notes])

    def heading(self, rule: Rule) -> str:
        """Its title, and its ids unless one of them is the title."""
        return self.words(rule.title) + f" ({', '.join(rule.ids)})" * (rule.title not in rule.ids)

    def find(self, given: object) -> Rule:
        """By a rule's id, or by the name of a card that it explains."""
        cards = {card.id: card.rule for _, group in self._display.reference() for card in group}
        by_id = {name: rule for rule in self.rules for name in rule.ids}
        name = Names(msg("rule"), [*cards, *by_id]).get(given)
        return by_id[name if name in by_id else cards[name]]


def bearing_on(text: str, variant: Variant | None) -> list[Difference]:
    """The differences in cards that an English text names."""
    words = " " + re.sub("[^a-z0-9-]+", " ", text.lower()) + " "
    differences = variant.differences if variant else ()
    return [each for each in differences if any(re.search(rf" {fold(name)}s? ", words) for name in each.about)]


@lru_cache(4)
def _under_a_variant(game_type: GameType) -> list[Chapter]:
    """Without the pictures and examples whose captions may no longer be true."""
    usual = find_game_type(game_type.id)
    book = Book(usual.rules(usual.seat_counts[0], {}), ENGLISH)

    def kept(rule: Rule, scene: Scene | None) -> Scene | None:
        if not scene or bearing_on(" ".join([scene.say, *(beat.say for beat in scene.then)]), game_type.variant):
            return None
        try:
            played = [scene_game(each, book, rule, scene).line[-1].moment() for each in (usual, game_type)]
        except TableError:
            return None
        return scene if look_alike(*played) else None

    return [
        Chapter(title, [replace(r, picture=kept(r, r.picture), example=kept(r, r.example)) for r in own])
        for title, own in read_book(usual.display)
    ]


def look_alike(usual: Moment, changed: Moment) -> bool:
    """Whether the players have the same things, moves and scores in the usual game and in a variant."""

    def players(moment: Moment) -> object:
        rules, state = moment.rules, moment.state
        scores = [*map(totals, rules.score_sheets(state, ALL))]
        return state.actor, rules.legal(state), rules.to_position(state)["players"], scores

    return players(usual) == players(changed)


def _rule(picture: Any = None, example: Any = None, **rule: Any) -> Rule:
    return Rule(picture=picture and _scene(**picture), example=example and _scene(**example), **rule)


def _scene(then: Sequence[Any] = (), **scene: Any) -> Scene:
    return Scene(then=[Beat(**beat) for beat in then], **scene)


def _exact_rules(display: Display) -> list[tuple[str, str]]:
    return re.findall(r"^- \*\*(\S+?)\*\*(.*(?:\n+  .*)*)", display.rulebook(), re.MULTILINE)


def scene_game(game_type: GameType, book: Book, rule: Rule, scene: Scene) -> Cursor:
    """At the scene's start, with an example's moves ahead of the cursor.

    It has the usual options but for the rule's own, since its moves and its words were written for those.
    """
    moment, names = read_position(game_type, scene.position, 0, rule.when)
    staged = Cursor.begin(moment, seat_players(names), staged=True)
    staged.play(*scene.before)
    if scene.then:  # the timeline starts where the example does
        staged = Cursor.begin(staged.now.copy(), staged.match.players, staged=True)
    start = staged.ply
    staged.comment(book.words(scene.say))
    _mark(staged, scene.marks)
    for beat in scene.then:
        for move in beat.play:
            staged.play(move)
            staged.comment(book.words(beat.say))
        if staged.node.mid_run:
            raise TableError(
                f"An example of {rule.ids[0]} stops within a move, where the timeline would skip its words."
            )
        _mark(staged, beat.marks)
    staged.goto(start)
    return staged


def _mark(cursor: Cursor, marks: Sequence[str]) -> None:
    cursor.node.marks = tuple(map(Targets(cursor.rules, cursor.now.state).written_mark, marks))
