"""Conditions such as `me.pearls >= 3 and "Jailer" in me.lords`.

Python's parser reads one and this file interprets the tree, so a lesson can look at data and do nothing else.
"""

import ast
import operator
import re
import warnings
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import Any, Final, TypeAlias

from ..text.errors import TableError, quote
from ..text.messages import meaning, msg
from ..text.spelling import Names, fold, plain
from .budget import CONDITION_STEP, NO_BUDGET, Budget

Scope: TypeAlias = Mapping[str, Any]

_LONGEST: Final = 600
_DEEPEST: Final = 40
_MOST_WORK: Final = 20_000
_LARGEST: Final = 10**12
_ARITHMETIC: Final[dict[type[ast.operator], Callable[[Any, Any], Any]]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: Fraction,
}
_ORDERS: Final = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}
_SYNTAX: Final = (
    *(ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.List, ast.Tuple, ast.Call, ast.Load, ast.Store),
    *(ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.USub, ast.BinOp, *_ARITHMETIC),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.In, ast.NotIn, *_ORDERS, ast.GeneratorExp, ast.comprehension),
)
_TYPED: Final = str.maketrans({"≥": ">=", "≤": "<=", "≠": "!="})
_KEYWORD: Final = r"(?i)\b(and|or|not|in|for|if)\b"
_CONSTANTS: Final = {"true": True, "false": False, "none": None}


class _Absent(Exception):
    """The condition speaks of a piece that is not there, which makes that comparison false."""


def _is(item: object, name: object) -> bool:
    """Whether an item is this piece or of this kind: "crab-3" is a "crab", and a dict goes by any of its values."""
    if isinstance(item, Mapping):
        return any(_is(item[key], name) for key in (["name"] if "name" in item else item))
    if isinstance(item, str) and isinstance(name, str):
        return fold(name) in (fold(item), fold(item).rpartition("-")[0])
    return item == name


def _count(items: Any, name: object = None) -> int:
    """A view has a number in place of a list that is hidden."""
    if isinstance(items, int) and name is None:
        return items
    return sum(name is None or _is(item, name) for item in items)


def chance_of(odds: Mapping[str, Mapping[str, Fraction]], pile: object, *kinds: object) -> Fraction:
    """That a pile or a die next gives any of these pieces, or one of their kinds."""
    chances = odds[Names(msg("pile"), odds).get(pile)]
    return sum((chance for piece, chance in chances.items() if any(_is(piece, kind) for kind in kinds)), Fraction())


_FUNCTIONS: Final[dict[str, Callable[..., Any]]] = {"count": _count, "len": _count, "abs": abs, "any": any, "all": all}
_FUNCTIONS.update({"sum": lambda numbers: sum(numbers), "min": min, "max": max})
_CALLS: Final = Names(msg("function"), [*_FUNCTIONS, "played", "happened", "odds"])


class Condition:
    def __init__(self, text: str) -> None:
        self.text = " ".join(plain(text).translate(_TYPED).split())
        if len(self.text) > _LONGEST:
            raise TableError(f"A condition has at most {_LONGEST} characters, not {len(self.text):,}.")
        try:
            with warnings.catch_warnings(action="ignore"):
                self._tree = ast.parse(re.sub(_KEYWORD, lambda word: word[0].lower(), self.text), mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            advice = "To compare, write ==." if re.search(r"[^=!<>]=[^=]", self.text) else "It is written as in Python."
            raise TableError(f"The condition {quote(self.text)} cannot be read. {advice}") from None
        self._check_syntax(self._tree, 0)
        self.needs_scores = "score" in self.text.lower()

    def holds(self, scope: Scope, budget: Budget = NO_BUDGET) -> bool:
        try:
            return _Reading(scope, budget).truth(self._tree)
        except TableError:
            return False  # a key that only some phases have

    def check(self, scope: Scope, budget: Budget = NO_BUDGET) -> None:
        """Raise for a name that the scope lacks, or for values that do not go together, in any branch."""
        _Reading(scope, budget, every_branch=True).truth(self._tree)

    def value(self, scope: Scope, budget: Budget = NO_BUDGET) -> Any:
        try:
            return _Reading(scope, budget).value(self._tree)
        except _Absent:
            raise TableError(f"{quote(self.text)} speaks of a piece that is not there.") from None

    def arguments_of(self, function: str) -> list[str]:
        calls = [node for node in ast.walk(self._tree) if isinstance(node, ast.Call) and _called(node) == function]
        return [str(each.value) for call in calls for each in call.args if isinstance(each, ast.Constant)]

    def values(self, scope: Scope) -> str:
        """What the condition finds, for an author who expected something else."""
        found = {}
        for node in _lookups(self._tree):
            try:
                value = _Reading(scope).value(node)
                found[ast.unparse(node)] = str(value) if isinstance(value, Fraction) else quote(value)
            except (_Absent, TableError):
                found[ast.unparse(node)] = "not there"
        return ", ".join(f"{name} is {value}" for name, value in found.items())

    def _check_syntax(self, node: ast.AST, depth: int) -> None:
        if depth > _DEEPEST:
            raise TableError(f"The condition {quote(self.text)} is nested too deeply.")
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            _CALLS.get(node.func.id)
        odd = isinstance(node, ast.Call) and not isinstance(node.func, ast.Name)
        odd |= isinstance(node, ast.comprehension) and not isinstance(node.target, ast.Name)
        odd |= isinstance(node, ast.GeneratorExp) and len(node.generators) > 1
        children = list(ast.iter_child_nodes(node))  # judged here, since an operator cannot be quoted by itself
        if odd or not all(isinstance(each, _SYNTAX) for each in (node, *children)):
            raise TableError(f"A condition only looks at the position and compares, unlike {quote(ast.unparse(node))}.")
        for child in children:
            self._check_syntax(child, depth + 1)


def _called(call: ast.Call) -> str:
    return fold(ast.unparse(call.func))


def _lookups(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Call):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _lookups(child)


class _Reading:
    """One evaluation, with a bound on its work."""

    def __init__(self, scope: Scope, budget: Budget = NO_BUDGET, *, every_branch: bool = False) -> None:
        self._budget = budget
        self._scope, self._every_branch, self._work = {**_CONSTANTS, **scope}, every_branch, 0

    def truth(self, node: ast.expr) -> bool:
        try:
            return bool(self.value(node))
        except _Absent:
            return False

    def value(self, node: ast.expr) -> Any:
        self._work += 1
        self._budget.spend(CONDITION_STEP)
        if self._work > _MOST_WORK:
            raise TableError("The condition takes too long to work out.")
        try:
            return self._value(node)
        except TableError:
            raise
        except (TypeError, ValueError, ArithmeticError):
            raise TableError(f"The values in {quote(ast.unparse(node))} do not go together.") from None

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value):
                return Fraction(str(value)) if isinstance(value, float) else value
            case ast.Name(name):
                return _key(self._scope, name)
            case ast.Attribute(owner, name):
                return _key(self.value(owner), name)
            case ast.Subscript(owner, index):
                return _item(self.value(owner), self.value(index))
            case ast.List(items) | ast.Tuple(items):
                return [self.value(item) for item in items]
            case ast.BoolOp(kind, operands):
                truths = map(self.truth, operands)
                return (all if isinstance(kind, ast.And) else any)(list(truths) if self._every_branch else truths)
            case ast.UnaryOp(ast.Not(), operand):
                return not self.truth(operand)
            case ast.UnaryOp(_, operand):
                return -self.value(operand)
            case ast.BinOp(left, kind, right):
                numbers = self.value(left), self.value(right)
                if not all(map(_is_modest, numbers)):
                    raise TypeError
                return _ARITHMETIC[type(kind)](*numbers)
            case ast.Compare(first, kinds, others):
                values = [self.value(each) for each in (first, *others)]
                return all(map(_compare, values, kinds, values[1:]))
            case ast.Call(_, arguments):
                function = _FUNCTIONS.get(_called(node)) or self._scope[_called(node)]
                given = [self.value(each) for each in arguments]
                if function in (min, max) and given == [[]]:
                    raise _Absent
                return function(*given)
            case ast.GeneratorExp(element, [ast.comprehension(ast.Name(name), items, tests)]):
                return list(self._each(element, fold(name), self.value(items), tests))
        raise TypeError

    def _each(self, element: ast.expr, name: str, items: Any, tests: list[ast.expr]) -> Iterator[Any]:
        outer = self._scope
        try:
            for item in items:
                self._scope = {**outer, name: item}
                if all(map(self.truth, tests)):
                    yield self.value(element)
        finally:
            self._scope = outer


def _is_modest(number: object) -> bool:
    return isinstance(number, int | Fraction) and -_LARGEST < number < _LARGEST and number.denominator < _LARGEST


def _key(owner: object, name: str) -> Any:
    if owner is None:
        raise _Absent
    if isinstance(owner, str) and fold(name) == "name":
        return owner
    if not isinstance(owner, Mapping):
        raise TableError(f"{quote(owner)} has no keys, so no {quote(name)}.")
    return owner[name if name in owner else Names(meaning("unknown", "key"), owner).get(name)]


def _item(owner: Any, index: object) -> Any:
    """By its place in a list, or by its name."""
    if isinstance(index, int) and isinstance(owner, list):
        found = owner[index:][:1] if -len(owner) <= index else []
    elif isinstance(owner, Mapping):
        found = [value for key, value in owner.items() if _is(key, index)]
    else:
        found = [item for item in owner if _is(item, index)]
    if not found:
        raise _Absent
    return found[0]


def _compare(left: Any, kind: ast.cmpop, right: Any) -> bool:
    if isinstance(kind, ast.In | ast.NotIn):
        # Either side may be the piece: `"crab" in me.hand`, or `track[-1] in ("crab", "monster")`.
        among = [right] if isinstance(right, str) else right
        return any(_is(item, left) or _is(left, item) for item in among) == isinstance(kind, ast.In)
    if isinstance(kind, ast.Eq | ast.NotEq):
        same = fold(left) == fold(right) if isinstance(left, str) and isinstance(right, str) else left == right
        return same == isinstance(kind, ast.Eq)
    return bool(_ORDERS[type(kind)](left, right))
