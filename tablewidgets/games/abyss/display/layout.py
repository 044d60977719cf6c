"""A view of Abyss as plain rows and mats."""

from collections.abc import Iterator, Sequence

from ....core.layout import APART, Counter, Group, Icon, Line, Mat, Part, Piece, Pile, Row, mix
from ....core.piles import size
from ....core.unknown import UNKNOWN
from ....core.viewpoints import View
from ....text.messages import Param, Text, as_written, msg, plural, word
from .. import words as w
from ..components import COURT_SIZE, MONSTER, RACES, TRACK_SLOTS, Components, Lord
from . import faces
from .board import board
from .schema import OwnedLord, PaymentData, PlayerData


def layout(c: Components, view: View) -> list[Part]:
    figures = board(c, view)
    decks = [
        Pile(msg("exploration"), view["deck"]),
        Pile(msg("discard"), len(view["discard"])),
        Pile(msg("lords"), view["lord_deck"]),
        Pile(msg("locations"), size(view["stack"])),
    ]
    foot = Group([_locations(c, view), Row(msg("Decks"), decks, drawn=False)])
    picked, stack = _picked(c, view, figures["payment"]), view["stack"]
    drawn = [_tile(c, name, name) for name in view["turn"]["drawn"]]
    searched = [_tile(c, name, None) for name in stack] if isinstance(stack, list) else []
    return [
        Group([_track(view), _council(c, view), _threat(c, view["threat"])], shares=(306, 250, 284), gap=20),
        _court(c, view),
        Group([foot, picked], shares=(3, 2) if picked.items else (), gap=20),
        Row(msg("Drawn"), drawn, optional=True),
        Row(msg("The stack"), searched, "", optional=True),
        *(_mat(c, seat, player) for seat, player in enumerate(figures["players"])),
    ]


def _tile(c: Components, name: str, words: Param | None) -> Piece:
    return faces.back(52, 40) if name == UNKNOWN else faces.location(c.locations[name], words)


def _track(view: View) -> Row:
    track, art = view["track"], Icon("explore", faces.GOLD, 28)
    deck = Piece(None, "pile", [view["deck"]], "#16365f", art, width=44, height=62, spot="deck")
    cards = [
        faces.ally(card, f"track-{slot}")._replace(current=slot == len(track)) for slot, card in enumerate(track, 1)
    ]
    slots = [
        Piece(None, "slot", [str(n)], foot=[Icon("pearl"), "+1"] * (n == TRACK_SLOTS), width=44, spot=f"track-{n}")
        for n in range(len(track) + 1, TRACK_SLOTS + 1)
    ]
    discard = Piece(title=[msg("{n} discarded", n=len(view["discard"]))], spot="discard")
    return Row(msg("Track"), [deck, *cards, *slots], note=[APART, discard], fill=True)


def _council(c: Components, view: View) -> Row:
    piles = [
        Piece(
            Pile(w.race(race), size(pile)),
            "pile" if pile else "slot",
            [size(pile)],
            faces.shade(race, 0.6),
            faces.bright(race, 28),
            foot=[f"({'·'.join(str(c.value.get(card, UNKNOWN)) for card in pile)})"]
            if pile and isinstance(pile, list)
            else (),
            height=62,
            spot=f"council-{race}",
        )
        for race, pile in view["council"].items()
    ]
    if strays := view.get("strays"):
        piles.append(Piece(Pile(as_written(UNKNOWN), strays), "pile", [strays], faces.NIGHT, foot=[UNKNOWN], height=62))
    return Row(msg("Council"), piles, fill=True)


def _threat(c: Components, threat: int) -> Row:
    levels = []
    for level, ((keys, pearls, tokens), *_) in c.rewards.items():
        prizes = [Icon("key", size=16)] * keys + [Icon("pearl-or-token", size=16)] * (pearls + tokens)
        here = level == threat
        levels.append(
            Piece(
                level if here else None,
                "tile",
                [level, *[faces.bright(MONSTER, 20)] * here],
                mix(faces.NIGHT, "#8d2440", level * 0.14),
                foot=prizes,
                width=60 if len(prizes) > 2 else 43,
                height=62,
                spot=f"threat-{level}",
                current=here,
            )
        )
    note: Line = [APART, Icon("pearl-or-token"), msg("pearl or monster token")]
    return Row(msg("Threat"), levels, note=note, fill=True, gap=2)


def _court(c: Components, view: View) -> Row:
    paid_for = view["turn"]["about"] if view["phase"] in ("payment", "affiliate") else None
    lords = [
        faces.court_lord(lord, _court_lord(lord))._replace(current=lord.name == paid_for)
        if lord
        else faces.back(0, 150)
        for lord in map(c.lords.get, view["court"])
    ]
    empty = [Piece(None, "slot", height=60, spot=None if n else "vacancy") for n in range(COURT_SIZE - len(lords))]
    deck = plural("{n} lord in the deck", "{n} lords in the deck", view["lord_deck"])
    return Row(msg("Court"), [*lords, *empty], note=[Piece(title=[deck], spot="lord-deck")], fill=True, gap=9)


def _court_lord(lord: Lord) -> Text:
    races = word(lord.required_race) if lord.required_race else msg("any")
    for _ in range(lord.races - 1):
        races = msg("{races}+any", races=races)
    return msg("{lord} ({cost} in {races})", lord=w.named(lord.name), cost=lord.cost, races=races)


def _locations(c: Components, view: View) -> Row:
    count: Line = [Icon("location", faces.GOLD, 20), size(view["stack"])]
    stack = Piece(None, "pile", count, faces.NIGHT, width=52, height=40, spot="stack")
    tiles = [
        faces.location(tile, msg("{tile} ({formula})", tile=w.named(tile.name), formula=w.formula(tile)))
        if tile
        else _tile(c, UNKNOWN, None)
        for tile in map(c.locations.get, view["locations"])
    ]
    return Row(msg("Locations"), [stack, *tiles])


def _picked(c: Components, view: View, payment: PaymentData | None) -> Row:
    """Allies for a lord, or keys for a location."""
    picked, seat = view["turn"]["picked"], view["to_move"]
    hand = view["players"][seat]["hand"] if seat is not None else 0
    held = hand if isinstance(hand, list) else []
    items: list[Param | Piece] = []
    for index, pick in enumerate(picked):
        if pick in c.race or pick == UNKNOWN:
            items.append(faces.ally(pick, f"card-{seat}-{pick}-{[*held, *picked[:index]].count(pick)}", small=True))
        else:
            items.append(Piece(pick, title=[Icon("key"), *[w.named(pick)] * (pick in c.lords)], colour=faces.NIGHT))
    if payment:
        races = msg("Races {n} of {races}", n=len(payment["races_picked"]), races=payment["races"])
        value = msg("Value {n} of {price}", n=payment["value"], price=payment["price"])
        items += [
            Piece(title=[words], colour=faces.NIGHT, height=26, spot=spot)
            for spot, words in (("races", races), ("value", value))
        ]
    return Row(msg("Picked"), items, "payment", optional=True)


def _mat(c: Components, seat: int, player: PlayerData) -> Mat:
    hand, tokens = player["hand"], player["monster_tokens"]
    points, more = player["token_points"], isinstance(tokens, list) and UNKNOWN in tokens
    worth = [msg("worth {n}", n=f"{points}+{UNKNOWN}" if more else points)] if points else []
    key_tokens = Counter(msg("key tokens"), player["key_tokens"])
    counts = [
        Piece(title=[Icon("cards"), size(hand)], spot=None if hand and isinstance(hand, list) else f"hand-{seat}"),
        Piece(Counter(msg("pearls"), player["pearls"]), title=[Icon("pearl"), player["pearls"]], spot=f"pearls-{seat}"),
        Piece(key_tokens, title=[Icon("key"), player["keys"]], spot=f"keys-{seat}"),
        Piece(title=[Icon("monster-token"), size(tokens), *worth], spot=f"tokens-{seat}"),
    ]
    unknown = Piece(UNKNOWN, title=[UNKNOWN], colour=faces.NIGHT)
    lords = [
        faces.owned_lord(card, lord, _owned_lord(c, lord)) if (card := c.lords.get(lord["name"])) else unknown
        for lord in player["lords"]
    ]
    estates = [
        unknown if name == UNKNOWN else faces.estate(c.locations[name], player["worth"][name])
        for name in player["locations"]
    ]
    rows = [
        Row(msg("Holds"), counts, headed=False),
        Row(msg("Hand"), _hand(seat, hand), f"hand {seat}", headed=False, gap=4, drawn=isinstance(hand, list)),
        Row(msg("Monsters"), _held(tokens, msg("tokens")), drawn=False),
        Row(msg("Affiliated"), list(_affiliated(c, player["affiliated"])), f"affiliated {seat}", gap=4),
        Row(msg("Lords"), lords, f"lords {seat}", headed=False, gap=4),
        Row(msg("Locations"), estates, headed=False, gap=4),
    ]
    return Mat(seat, [row for row in rows if row.items], hides_points=player["hides_points"])


def _hand(seat: int, hand: int | list[str]) -> Sequence[Param | Pile | Piece]:
    if isinstance(hand, int):
        return _held(hand, msg("cards"))
    return [faces.ally(ally, f"card-{seat}-{ally}-{hand[:n].count(ally)}", small=True) for n, ally in enumerate(hand)]


def _held(held: int | list[int | str], label: Text) -> Sequence[Param | Pile]:
    if isinstance(held, list):
        return held
    return [Pile(label, held)] if held else []


def _affiliated(c: Components, allies: list[str]) -> Iterator[Piece]:
    """The text board lists them, and the picture has a chip for each race."""
    yield from (Piece(ally, None) for ally in allies)
    for race in RACES:
        if values := "·".join(str(c.value[ally]) for ally in allies if c.race[ally] == race):
            yield Piece(
                title=[Icon(race, faces.shade(race), 15), values], colour=mix(faces.shade(race), "#ffffff", 0.85)
            )


def _owned_lord(c: Components, lord: OwnedLord) -> Param:
    name = w.named(lord["name"])
    if lord["under"]:
        return msg("{lord} (under {tile})", lord=name, tile=w.named(lord["under"]))
    if lord["assassinated"]:
        return msg("{lord} (assassinated)", lord=name)
    return msg("{lord} (key)", lord=name) if c.lords[lord["name"]].keys else name
