"""What a record does not say: the draws that it leaves out, and those that it marks as not seen."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, Final

from ...core.fitting import MOST_TRIED
from ...core.lines import Step
from ...core.piles import less
from ...core.rules import RulesEngine
from ...core.tree import Node
from ...core.unknown import Naming, Unseen, is_made_up
from ...text.errors import TableError, quote
from ...text.messages import Param, Text, msg, plural, sentence, series

_MOST_LISTED: Final = 20
_MOST_BLAMED: Final = 8
_MOST_TRACED: Final = 2_000
"""The latest moves through which unknown pieces are followed, to tell which lines they came from."""


class Gaps:
    def __init__(self, rules: RulesEngine[Any], position_line: int, *, seeded: bool) -> None:
        self._rules, self._position_line, self._seeded = rules, position_line, seeded
        self._lines: dict[Node, int] = {}
        self._namings: defaultdict[Node, list[tuple[int, Naming]]] = defaultdict(list)
        self._made_up: list[tuple[Node, tuple[str, ...]]] = []
        self._unseen: list[Node] = []
        self.leaves_out_nothing = True
        """So far, but for the deal. The next line then probably has all its draws too."""

    def add(self, node: Node, number: int, given: int, forced: Sequence[str]) -> None:
        """Its line has `given` draws. The position's `forced` draws are not made up either."""
        self._lines[node] = number
        if node.parent and len(node.outcomes) > given:
            self.leaves_out_nothing = False
        if not self._seeded and (made_up := less(node.outcomes[given:], forced)):
            self._made_up.append((node, made_up))
        if node.has_unseen:
            self._unseen.append(node)

    def add_naming(self, node: Node, number: int, naming: Naming) -> None:
        self._namings[node].append((number, naming))

    def notes(self) -> list[Text]:
        notes = []
        if self._made_up:
            listed = [self._draws(node, outcomes) for node, outcomes in self._made_up[:_MOST_LISTED]]
            text = msg("The record has no seed, so the draws that it leaves out were made up: {draws}.")
            advice = msg(
                "{first} Write ? for a draw that was not seen.", first=text.given(draws=_some(listed, self._made_up))
            )
            notes.append(advice)
        if assumed := [(node, readings) for node in self._unseen if (readings := _assumed(node))]:
            listed = [self._draws(node, readings) for node, readings in assumed[:_MOST_LISTED]]
            text = msg("Play cannot go on without some draws that were not seen, so they were made up: {draws}.")
            notes.append(text.given(draws=_some(listed, assumed)))
        return notes

    def _draws(self, node: Node, outcomes: Sequence[str]) -> Text:
        """A table shows these notes too, so they name no card that is a secret."""
        secret = any(event.secrets is not None for event in node.events)
        draws = plural("{n} draw", "{n} draws", len(outcomes)) if secret else ", ".join(outcomes)
        if self._lines[node]:
            return msg("line {line} ({draws})", line=self._lines[node], draws=draws)
        return msg("the deal ({draws})", draws=draws)

    def explained(self, error: TableError, node: Node, line: Step | Naming, *, gave_up: bool) -> TableError:
        """The error of a line after this node, with the earlier lines that it clashes with."""
        path = node.path()
        assert path[0].snapshot is not None
        unknown_at_first = self._rules.has_unknown(path[0].snapshot.state) or path[0].named
        if not (pieces := self._pieces(line)):
            return error
        made_up = [sentence(self.notes()[0])] if self._made_up else []  # one of those may be to blame
        if not (unknown_at_first or any(each.has_unseen for each in path)):
            return TableError(" ".join([str(error), *made_up])) if made_up else error
        words = [str(error)]
        if unseen := _numbers(self._suspects(path, line, pieces)):
            if gave_up:
                text = plural(
                    "Nothing was found for what is not seen on line {lines} that fits, within {most} moves of trying.",
                    "Nothing was found for what is not seen on lines {lines} that fits, within {most} moves of trying.",
                    len(unseen),
                    most=f"{MOST_TRIED:,}",
                )
            else:
                text = plural(
                    "Nothing that is not seen on line {lines} could make it fit.",
                    "Nothing that is not seen on lines {lines} could make it fit.",
                    len(unseen),
                )
            words.append(sentence(text.given(lines=series(unseen))))
        for piece in filter(self._rules.outcomes.find, pieces[:3]):
            if seen := _numbers(self._mentions(path, piece)):
                text = plural("{piece} is on line {lines} too.", "{piece} is on lines {lines} too.", len(seen))
                words.append(sentence(text.given(piece=quote(piece), lines=series(seen))))
        return TableError(" ".join(words + made_up))

    def _pieces(self, line: Step | Naming) -> list[str]:
        """All that the line names, and its verb. A line that is no move names nothing."""
        if isinstance(line, Naming):
            return list(dict.fromkeys(line.pieces))
        try:
            move = self._rules.moves.find_unseen(line.move) or self._rules.moves.read(line.move)
        except TableError:
            return []
        return list(dict.fromkeys([" ".join(move.args) or move.verb, *line.outcomes]))

    def _mentions(self, path: Sequence[Node], piece: str) -> Iterable[int]:
        for node in path:
            if piece in node.outcomes or (node.move and " ".join(node.move.args) == piece):
                yield self._lines[node]
            yield from (number for number, naming in self._namings.get(node, ()) if piece in naming.pieces)

    def _suspects(self, path: Sequence[Node], line: Step | Naming, pieces: Collection[str]) -> set[int]:
        """The lines that the unknown pieces came from which the line might have named."""
        path = path[-_MOST_TRACED:]
        moment, sizes = path[0].moment(), dict[str, int]()
        sources: dict[str, set[int]] = {}
        fitting: set[int] = set()
        for node in path:
            if node is not path[0]:
                node.replay(moment)
            places = self._rules.face_down(moment.state)
            now = {each.place: each.size for each in places}
            arriving = {
                number for place, size in sizes.items() if now.get(place, 0) < size for number in sources[place]
            }
            arriving |= {self._lines[node] if node.has_unseen else 0, self._position_line if node is path[0] else 0}
            for place, _, size, could_be, _ in places:
                if size > sizes.get(place, 0):
                    sources[place] = (sources[place] if place in sizes else set()) | arriving
                    fitting |= arriving if set(could_be) & set(pieces) else set()
            sizes = now
        if isinstance(line, Naming):
            near = [each for each in places if each.place == line.place]
        else:
            near = [each for each in places if line.outcomes or each.seat in (None, moment.state.actor)]
        held = {number for each in near for number in sources[each.place]} - {0}
        unseen = {self._lines[node] for node in path if node.has_unseen}
        doubtful = {self._lines[node] for node in path if any(len(each.readings) > 1 for each in _unseen_draws(node))}
        gone = held & {self._lines[node] for node in path if node.move and node.move._id < 0}
        return (held & fitting) or gone or (fitting - {0}) or (held | doubtful) or unseen


def _unseen_draws(node: Node) -> list[Unseen]:
    return [outcome for outcome in node.outcomes if isinstance(outcome, Unseen)]


def _assumed(node: Node) -> list[str]:
    return [each.reading for each in _unseen_draws(node) if is_made_up(each)]


def _numbers(lines: Iterable[int]) -> list[int]:
    return sorted(set(lines) - {0})[-_MOST_BLAMED:]


def _some(listed: Sequence[Param], whole: Collection[object]) -> Param:
    more = len(whole) - len(listed)
    return series([*listed, *[plural("{n} more line", "{n} more lines", more)] * bool(more)])
