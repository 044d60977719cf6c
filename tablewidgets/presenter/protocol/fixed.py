"""What is sent once for each kind of game and each language."""

from typing import NotRequired, TypedDict

from .book import CarriedBook
from .editor import EditorFixed
from .handouts import Handout


class OptionChoice(TypedDict):
    value: str
    label: str


class RuleOption(TypedDict):
    name: str
    label: str
    choices: list[OptionChoice]
    """Empty for an option whose numbers are typed."""
    defaults: dict[str, str]
    """By seat count."""


class MenuChoices(TypedDict):
    seat_counts: list[int]
    levels: list[str]
    longest_name: int
    options: list[RuleOption]


class Voice(TypedDict):
    lang: str
    rtl: bool
    messages: dict[str, list[str]]
    """For each key its translation, or one for each plural form."""


class Fixed(Voice):
    game: str
    title: str
    variant: list[str]
    """How a variant differs from the usual game."""
    languages: list[tuple[str, str]]
    """Each code with its name."""
    score_parts: list[str]
    menu: MenuChoices
    components: object
    """As the game's own `schema.py` declares them."""
    editor: NotRequired[EditorFixed]
    """Only while the editor is open."""
    book: NotRequired[CarriedBook]
    """Only in an exported file, which can show it without its engine."""
    puzzles: NotRequired[list[Handout]]
    """Likewise."""
