"""Each refusal cites its rule, and says in one sentence what is wrong."""

import pytest

import tablewidgets as tw
from tests.games.abyss.helpers import SEVEN_CARDS, SIX_LORDS, at_step_5, dead, hire, stage, under

FOUR = SEVEN_CARDS[:4]
JAILED = {"lords": [under("Slaver", "Jail"), "Miller"], "locations": ["Jail"]}
MANY_KEYS = {"lords": ["Keeper", "Reaper", "Shepherd", "Tamer", "Miller", dead("Oracle")]}


def refuses(game, moves, expected):
    """All but the last of the comma-separated moves are legal. The last is refused, and changes nothing."""
    *before, move = moves.split(", ")
    game.play(*before)
    position, record = game.position(), game.record()

    refusal = game.why_not(move)
    with pytest.raises(tw.IllegalMove) as raised:
        game.play(move)

    assert f"{refusal.rule}: {refusal}" == expected
    assert raised.value.rule == refusal.rule
    assert str(refusal) in str(raised.value)
    assert (game.position(), game.record()) == (position, record)


def test_the_turn():
    refuses(stage(), "pass", "A9: The action is compulsory: explore, take a council pile or recruit a lord.")
    refuses(
        stage(track=["crab-1"]),
        "explore",
        "A8: A turn has only one action, and right now Ann must take crab 1 or continue.",
    )
    refuses(
        stage(track=["monster"]),
        "pass",
        "A12: There is no passing here, and right now Ann must fight the monster or continue.",
    )
    refuses(stage(), "council crab", "A24: The crab pile is empty.")
    refuses(at_step_5(closer=1), "explore", "A71: The game is over.")


def test_plotting():
    refuses(stage(court=SIX_LORDS), "plot", "A10: The court is full: it holds 6 lords already.")
    refuses(stage({"pearls": 0}), "plot", "A10: Plotting costs 1 pearl, and you have none.")
    refuses(stage(lord_deck=[]), "plot", "A10: The lord deck is empty.")
    refuses(
        stage(track=[*FOUR, "crab-1"]),
        "plot",
        "A10: Plotting comes before the action, and right now Ann must take crab 1.",
    )


def test_exploring():
    refuses(
        stage(track=["monster", "crab-1"]),
        "fight pearl",
        "A11: Only the newest card can be fought, and crab 1 is no monster.",
    )
    refuses(
        stage(track=["monster"]), "take", "A13: The newest card is a monster, which is fought or left, never taken."
    )
    refuses(stage(track=[*FOUR, "crab-1"]), "continue", "A14: Slot 5 is the last, so crab 1 must be taken.")
    refuses(stage(track=[*FOUR, "monster"]), "continue", "A14: Slot 5 is the last, so its monster must be fought.")


def test_buying():
    refuses(stage(track=["monster"]), "buy", "A13: A monster is never for sale.")
    refuses(
        stage(), "buy", "A17: An ally is for sale only as a rival reveals it, and right now Ann must choose an action."
    )
    refuses(
        stage(next=["crab-1"]),
        "explore, take",
        "A17: Only a revealed ally that no rival buys can be taken, "
        "and right now Bo must buy crab 1 for 1 pearl or pass.",
    )
    refuses(
        stage(next=["crab-1", "crab-2"]),
        "explore, buy, buy",
        "A19: Every rival has passed, has already bought or cannot pay 2 pearls, so crab 2 is no longer for sale.",
    )


def test_fighting():
    refuses(
        stage(track=["monster"], threat=2),
        "fight key",
        "A22: Threat 2 gives 2 pearls, or 1 pearl and 1 token, or 2 tokens.",
    )
    refuses(
        stage({}, {"lords": ["Tamer"]}, track=["monster"], threat=4),
        "fight key pearl",
        "A57: A rival’s Tamer lowers threat 4 to 3, which gives 1 key.",
    )
    refuses(
        stage({"monster_tokens": [2, 3] * 9 + [4]}, track=["monster"], threat=2),
        "fight token token",
        "A23: That reward takes 2 monster tokens, and the supply holds 1.",
    )


def shopping(*hand, rival=(), **ann):
    return stage({"hand": hand, **ann}, {"lords": rival}, court=["Commander", "Miller", "Keeper", "Sage"])


def test_picking_a_lord():
    refuses(shopping(), "recruit Jailer", "A25: The Jailer is not at court.")
    refuses(
        shopping("squid-5", "squid-4"),
        "recruit Commander",
        "A27: The Commander must be paid in crabs, and you hold none.",
    )
    refuses(
        shopping("seahorse-5", "crab-4"), "recruit Keeper", "A26: The Keeper takes exactly 3 races, and you hold 2."
    )
    refuses(shopping(), "recruit Sage", "A26: The Sage takes exactly 5 races, and you hold none.")


def test_a_price_out_of_reach():
    refuses(
        shopping("crab-3", "crab-2", "squid-5", pearls=2),
        "recruit Commander",
        "A28: The Commander costs 8, and you can pay at most 7: 5 in allies and 2 pearls.",
    )
    refuses(
        shopping("crab-5", "crab-4", pearls=0, rival=["Recruiter"]),
        "recruit Commander",
        "A28: The Commander costs 10 against a rival’s Recruiter, and you can pay at most 9 in allies, with no pearls.",
    )
    refuses(
        shopping("crab-4", lords=["Treasurer"]),
        "recruit Commander",
        "A28: The Commander costs 6 with your Treasurer, and you can pay at most 5: 4 in allies and 1 pearl.",
    )


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("pay crab-4", "A25: Paying comes after picking a lord at court, and right now Ann must choose an action."),
        ("recruit Miller, pay crab-1", "A25: You hold no crab 1."),
        ("recruit Miller, pay crab-2", "A25: Your crab 2 is affiliated, and only cards in hand can pay."),
        ("recruit Miller, pay crab-4, pay crab-4", "A25: You have already picked every crab 4 that you hold."),
        (
            "recruit Miller, pay crab-4, pay seahorse-4, pay squid-1",
            "A26: The Miller takes exactly 2 races, and squid 1 would make 3.",
        ),
        ("recruit Miller, confirm", "A26: The Miller takes exactly 2 races, and you have picked none."),
        ("recruit Commander, pay squid-1", "A27: The Commander takes only crabs, not squid 1."),
        (
            "recruit Miller, pay crab-4, pay squid-1",
            "A27: The Miller takes exactly 2 races, "
            "and squid 1 would leave no room for the seahorses that it requires.",
        ),
        (
            "recruit Miller, pay squid-1",
            "A28: The Miller costs 8, and with squid 1 you could pay at most 7: 6 in allies and 1 pearl.",
        ),
        (
            "recruit Commander, pay crab-4, confirm",
            "A28: The cards picked cover 4 of 8, which leaves 4 pearls to pay, and you have 1.",
        ),
        (
            "recruit Keeper, pay seahorse-1, pay squid-1, pay crab-4, confirm, affiliate crab-4",
            "A30: You affiliate a card of the lowest value paid, which is 1, and crab 4 is higher.",
        ),
        (
            "recruit Keeper, pay seahorse-1, pay squid-1, pay crab-4, confirm, affiliate crab-1",
            "A30: You affiliate one of the cards paid, and crab 1 is not among them.",
        ),
    ],
)
def test_paying(moves, expected):
    refuses(shopping("crab-3", "crab-4", "seahorse-1", "seahorse-4", "squid-1", affiliated=["crab-2"]), moves, expected)


def test_taking_a_location():
    refuses(stage({"keys": 1, "lords": ["Keeper"]}), "draw 1", "A39: A location takes 3 keys, and you have 2.")
    refuses(
        stage({"keys": 3}),
        "draw 1",
        "A39: Every 3 keys give one location at the end of the turn, and right now Ann must choose an action.",
    )
    refuses(at_step_5({"keys": 3}), "pass", "A39: There is no passing here, and right now Ann must take a location.")
    refuses(at_step_5({"keys": 3}), "claim Jail", "A40: Jail is not in the face-up row.")
    refuses(
        at_step_5({"keys": 3}, locations=["Chasm"], next=["Jail", "Abyss"]),
        "draw 2, claim Chasm",
        "A40: You must keep one of the tiles drawn: Jail or Abyss.",
    )
    refuses(at_step_5({"keys": 3}, stack=["Jail"]), "draw 2", "A42: The stack holds 1 tile, so you cannot draw 2.")
    refuses(
        at_step_5({"keys": 3}, locations=["Jail"], stack=[]),
        "draw 1",
        "A42: The stack is empty, so you must take a face-up location.",
    )
    refuses(
        hire("Sage", next=["Jail", "Abyss"]), "claim Chasm", "A66: You must keep one of the tiles drawn: Jail or Abyss."
    )
    refuses(
        hire("Hermit", locations=["Chasm"], next=["Black Smokers"]), "swap Chasm", "A67: Chasm is not in the stack."
    )


@pytest.mark.parametrize(
    ("keys", "tokens", "moves", "expected"),
    [
        ("summary", 1, "cover Miller", "A41: The Miller has no key."),
        ("summary", 1, "cover Slaver", "A41: You do not own the Slaver."),
        ("summary", 1, "cover Keeper, cover Keeper", "A41: You have already picked the Keeper."),
        ("summary", 1, "cover Oracle", "A55: The Oracle is assassinated, so its power and key are gone."),
        ("summary", 1, "spend key", "A41: Lords’ keys are spent before tokens, and you have 4 lords with a key."),
        ("published", 0, "spend key", "A41: You have no key token."),
        ("published", 1, "spend key, spend key", "A41: You have already picked your 1 key token."),
    ],
)
def test_spending_keys(keys, tokens, moves, expected):
    game = at_step_5({**MANY_KEYS, "keys": tokens}, locations=["Jail"], options={"keys": keys})

    refuses(game, f"claim Jail, {moves}", expected)


def test_turn_powers():
    refuses(stage(), "sell crab-1", "A44: You do not own the Slaver.")
    refuses(stage(JAILED), "sell crab-1", "A37: The Slaver lies beneath Jail for good.")
    refuses(
        stage({"lords": ["Slaver"], "hand": FOUR}),
        "sell squid-1, sell squid-1",
        "A48: The Slaver acts once a turn, and has already acted.",
    )
    refuses(
        stage({"lords": ["Slaver"], "hand": FOUR}, track=[*["monster"] * 5]),
        "sell squid-1",
        "A48: That power is used before or after its owner’s action, and right now Ann must fight the monster.",
    )
    refuses(stage({"lords": ["Slaver"]}), "sell crab-1", "A59: You hold no crab 1.")
    refuses(stage({"lords": ["Oracle"]}), "clear squid", "A59: The squid pile is empty.")
    refuses(
        stage({"lords": ["Opportunist"]}, court=["Miller"], lord_deck=[]),
        "replace Miller",
        "A59: The lord deck is empty.",
    )


def test_soldiers():
    rivals = ({"monster_tokens": [2], **JAILED}, {"monster_tokens": [3], "lords": ["Shaman"]}, {"lords": ["Keeper"]})

    refuses(hire("Hunter", {}, *rivals), "hunt 0", "A54: The Hunter steals from a rival: seat 1, 2 or 3, not seat 0.")
    refuses(hire("Hunter", {}, *rivals), "hunt 2", "A52: The Shaman protects Cy from every soldier.")
    refuses(hire("Hunter", {}, *rivals), "hunt 3", "A54: Di has no monster token.")
    refuses(hire("Assassin", {}, *rivals), "assassinate Slaver", "A37: The Slaver lies beneath Jail for good.")
    refuses(hire("Assassin", {}, *rivals), "assassinate Shaman", "A52: The Shaman protects Cy from every soldier.")
    refuses(
        hire("Assassin", {}, *rivals),
        "assassinate Keeper",
        "A55: The Assassin now strikes at Bo, who does not own the Keeper.",
    )
    refuses(hire("Jailer", {}, {"hand": FOUR}), "discard crab-1", "A54: You hold no crab 1.")
    refuses(
        hire("Commander", {}, {"hand": SEVEN_CARDS}),
        "pass",
        "A56: There is no passing here, and right now Bo must discard 1 card for the Commander.",
    )


def test_arrival_powers():
    refuses(hire("Corruptor", {"pearls": 5}), "bribe Sage", "A64: The Sage is not at court.")
    refuses(
        hire("Corruptor", {"pearls": 4}),
        "bribe Miller",
        "A64: A bribe takes 5 pearls as the Corruptor arrives, and right now Bo must choose an action.",
    )
    refuses(hire("Traitor", JAILED), "dismiss Traitor", "A65: The Traitor gives up another lord, never itself.")
    refuses(hire("Traitor", JAILED), "dismiss Slaver", "A37: The Slaver lies beneath Jail for good.")
    refuses(hire("Traitor", JAILED), "dismiss Miller, summon Sage", "A65: The Sage is not at court.")
    refuses(hire("Schemer", JAILED), "dismiss Sage", "A65: You do not own the Sage.")
    refuses(hire("Illusionist", JAILED, locations=["Chasm"]), "trade Chasm", "A62: You do not own Chasm.")
    refuses(
        hire("Illusionist", JAILED, locations=["Chasm"]),
        "trade Jail, claim Abyss",
        "A62: Abyss is not in the face-up row.",
    )
    refuses(
        hire("Illusionist", JAILED, locations=["Chasm"]),
        "claim Chasm",
        "A62: The Illusionist first gives up one of your locations.",
    )


def test_an_illegal_payment_is_refused_whole_a34():
    game = shopping("crab-4", "crab-3", pearls=0, lords=["Treasurer"])
    before = game.position()

    with pytest.raises(tw.IllegalMove):
        game.play("recruit Commander", "pay crab-4", "confirm")

    assert (game.position(), game.ply) == (before, 0)


@pytest.mark.parametrize(
    ("typed", "nearest"),
    [
        ("recruit Jailor", "recruit Jailer"),
        ("council crabs", "council crab"),
        ("explor", "explore"),
        ("claim Casm", "claim Chasm"),
        ("pay crab 3", "pay crab-3"),
    ],
)
def test_an_unknown_name_gets_the_nearest_one(typed, nearest):
    with pytest.raises(tw.TableError, match=f"'{typed}'.*Did you mean '{nearest}'"):
        stage().play(typed)


@pytest.mark.parametrize(
    ("position", "typed", "advice"),
    [
        ({"track": ["monster"], "threat": 4}, "fight pearl key", "Did you mean 'fight key pearl'?"),
        ({"track": ["monster"], "threat": 2}, "fight token pearl", "Did you mean 'fight pearl token'?"),
        ({"track": ["monster"], "threat": 3}, "fight it all", "Choose 'fight key'."),
        ({}, "Commander", "Did you mean 'recruit Commander'?"),
        ({}, "buy commander", "Did you mean 'recruit Commander'?"),
        ({}, "undo", "Choose 'explore', 'recruit Commander' or 'plot'."),
    ],
)
def test_advice_points_to_what_can_be_played(position, typed, advice):
    game = stage({"hand": ["crab-5", "crab-4"], "pearls": 1}, court=["Commander"], **position)

    with pytest.raises(tw.TableError) as error:
        game.play(typed)

    assert str(error.value) == f"Unknown move {typed!r}. {advice}"


def test_notation_ignores_letter_case_and_extra_spaces():
    game = stage({"hand": ["crab-1", "jellyfish-5", "squid-5"]}, court=["Master of Magic"])

    game.play("  RECRUIT  master   of MAGIC ", "Pay Crab-1")

    assert [row["move"] for row in game.history()] == ["recruit Master of Magic", "pay crab-1"]
