"""Small changes to text and to data, of the kinds that get past a parser's first checks."""

import copy
import re

from tests.games.corrupting import places

SCRAPS = [
    *"()#*^@,.:={}[]\"'\\\n\r\t\0 -+_09?",
    " -> ?",
    ", ?",
    "\n= seat 0 hand: ",
    "->",
    " ^1",
    " *",
    "\n(\n",
    "\n)\n",
    '"""',
    "'''",
    "**",
    "\\u",
    "\\ud800",
]
SCRAPS += [
    *"\ufeff\ud800\u200f\xa0\u2028\x85\x1c“”„«»‘’→²ßİ\u2013\u0663\u06f3\u060c",
    "9" * 70,
    "1e999",
    "null",
    "True",
]
SCRAPS += [
    "\nseed: ",
    "\nbot: ",
    "\nbot: function, ",
    ",000",
    ", seconds 1,5",
    "\ntablewidgets record 1\n",
    "\nplayer: ",
    "\noption: ",
    "\norigin: ",
    "\ncursor: ",
    "\nposition: ",
    "\n[[step]]\n",
]
JUNK = [None, True, False, -1, 0, 1, 2, 3, 4, 7, 99, 999_999, 10**9, -(10**9), 10**40, 0.5, float("nan"), float("inf")]
JUNK += [
    "",
    " ",
    "?",
    ["?"],
    ["?", "?"],
    "x",
    "0",
    "\ud800",
    "\0",
    "{0}",
    "é" * 5_000,
    [],
    {},
    [None],
    [[]],
    [{}],
    [0, 0],
    {"x": 1},
    {"name": 3},
]


def spoil_text(text, choices, words):
    for _ in choices.times(3):
        pieces = re.split(choices.pick([r"(?<=\n)", r"(?<=\n)", r"([^\w-])", r"([^\w-])", ""]), text)
        here, there = choices.below(len(pieces)), choices.below(len(pieces))
        raw = choices.bytes(choices.below(5)).decode(errors="surrogateescape")
        scrap, word = choices.pick(SCRAPS), choices.pick(words)
        edits = [[], [pieces[here]] * 2, [pieces[there]], [pieces[here].upper()], [word], [scrap], [raw]]
        pieces[here : here + 1] = choices.pick([*edits, [pieces[here], scrap], [scrap, pieces[here]], [scrap * 300]])
        text = "".join(pieces)
    return text


def any_value(choices, words):
    word = choices.pick(words)
    return copy.deepcopy(
        choices.pick([choices.pick(JUNK), choices.pick(JUNK), word, [word], {word: choices.pick(JUNK)}])
    )


def spoil_data(data, choices, words, donor):
    """`donor` is data of the same kind. What it has under the same key fits well enough to be looked at closely."""
    data, lent = copy.deepcopy(data), list(places(donor)) or [([None], 0)]
    for _ in choices.times(3):
        holder, key = choices.pick(list(places(data)) or [(data, "x")])
        alike = [each for each in lent if each[1] == key]
        source, other = choices.pick(alike if alike and not choices.one_in(4) else lent)
        value = holder[key] if isinstance(holder, list) else holder.get(key)
        match choices.below(8):
            case 0 | 1:
                holder[key] = copy.deepcopy(source[other])
            case 2 if isinstance(holder, list):
                holder.insert(key, copy.deepcopy(value))
            case 2 | 3 if isinstance(holder, dict):
                holder[other if isinstance(other, str) else choices.pick(words)] = copy.deepcopy(source[other])
            case 3 | 4 if value is not None:
                del holder[key]
            case 5 if isinstance(value, str):
                holder[key] = spoil_text(value, choices, words)
            case 5 | 6 if isinstance(value, int):
                holder[key] = choices.below(9)
            case _:
                holder[key] = any_value(choices, words)
    return data


def saved(text, choices):
    """As some editor writes it, or as a full disk leaves it."""
    encoding = choices.pick(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
    data = text.replace("\n", choices.pick(["\n", "\r\n", "\r"])).encode(encoding, errors="replace")
    return data[: choices.below(len(data) + 1)] if choices.one_in(4) else data


def condition(choices, names, depth=3):
    """Any expression of the conditions' own syntax, with a little of Python's beyond it."""
    if depth == 0 or choices.one_in(4):
        constants = ["0", "3", "-1", "1.5", "1e999", "1j", "''", "b'x'", "none", "true", "[]", "...", "c", "f'{c}'"]
        paths = ["me", "rival", "players", "before", "over", "me.score", "me.scores"]
        name = choices.pick(names)
        return choices.pick([choices.pick(constants), choices.pick(paths), name, repr(name), f"me.{name}"])
    calls = ["count", "len", "abs", "any", "all", "sum", "min", "max", "played", "happened"]
    signs = ["+", "-", "*", "==", "!=", "<", ">=", "in", "not in", "and", "or", "/"]
    forms = ["({a} {sign} {b})", "{call}({a})", "{call}({a}, {b})", "{call}()", "{a}[{b}]", "{a}.{name}", "[{a}, {b}]"]
    forms += ["(not {a})", "-{a}", "{call}({a} for c in {b})", "(c for {call} in {a} if {b})"]
    a, b = (condition(choices, names, depth - 1) for _ in range(2))
    form = choices.pick(forms)
    return form.format(a=a, b=b, sign=choices.pick(signs), call=choices.pick(calls), name=choices.pick(names))
