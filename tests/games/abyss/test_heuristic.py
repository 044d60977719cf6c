"""Positions where the easy bot should do the evident thing."""

from itertools import combinations
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.games.abyss import heuristic
from tablewidgets.games.abyss.components import IDLE_ROUNDS, MONSTER, SHIPPED
from tablewidgets.games.abyss.engine import DECISIONS
from tablewidgets.games.abyss.payments import is_complete, pearls_due, terms_for
from tablewidgets.games.abyss.views import read_players

EASY = tw.bot("easy")
COURT = ["Jailer", "Trader", "Apprentice"]
"""Each needs three races, so a small hand recruits nobody."""
CRABS = ["crab-5", "crab-4", "crab-1"]
SQUID = ["squid-5", "squid-4", "squid-1"]
MIXED = ["squid-5", "crab-4", "seahorse-3"]


def stage(me=None, *rivals, moves=(), court=COURT, **rest):
    game = tw.position("abyss", {"players": [me or {}, *(rivals or [{"pearls": 0}])], "court": court, **rest})
    game.play(*moves)
    return game


def recruited(lord, payment, me=None, *rivals, court=COURT, **rest):
    """The moment after seat 0 has paid for the lord."""
    moves = [f"recruit {lord}", *(f"pay {ally}" for ally in payment), "confirm"]
    return stage({"hand": payment, **(me or {})}, *rivals, moves=moves, court=[lord, *court], **rest)


def steps(game, count):
    return [game.step(EASY) for _ in range(count)]


def finish_payment(game):
    paid = []
    while (move := game.step(EASY)) != "confirm":
        paid.append(move.args[0])
    return paid


def test_every_kind_of_decision_has_a_rule_of_thumb():
    assert set(heuristic._DECIDERS) == set(DECISIONS)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_it_recruits_until_the_game_ends(seats):
    view = tw.simulate("abyss", ["easy"] * seats, games=1).game(0).view()
    assert view["idle_turns"] < IDLE_ROUNDS
    assert min(len(player["lords"]) for player in view["players"]) >= 3


def test_it_answers_wherever_random_play_leads_without_remembering_cards():
    for seed in range(8):
        game = tw.new("abyss", players=[tw.bot("random")] * 4, seed=seed, keys="published")
        while not game.is_over:
            view = game.view(game.to_move)
            del view["known"], view["discard"]
            assert heuristic.choose(SHIPPED, view, game.moves()) in game.moves()
            game.step()


class TestActions:
    def test_it_recruits_the_best_lord_that_it_can_pay_for(self):
        game = stage({"hand": ["seahorse-5", "seahorse-4", "seahorse-1"]}, court=["Shepherd", "Landowner", "Trader"])
        assert EASY.choose(game) == "recruit Landowner"

    def test_it_takes_a_large_council_pile_and_leaves_a_small_one(self):
        assert EASY.choose(stage(council={"crab": ["crab-1"], "squid": SQUID})) == "council squid"
        assert EASY.choose(stage(council={"crab": ["crab-5"]})) == "explore"

    def test_of_equal_piles_it_takes_the_one_that_it_needs(self):
        game = stage(court=["Diplomat"], council={"crab": CRABS, "squid": SQUID})
        assert EASY.choose(game) == "council squid"

    @pytest.mark.parametrize(
        ("pearls", "hand", "move"), [(3, CRABS, "plot"), (1, CRABS, "explore"), (3, [], "explore")]
    )
    def test_it_plots_with_pearls_to_spare_and_cards_that_no_lord_wants(self, pearls, hand, move):
        assert EASY.choose(stage({"pearls": pearls, "hand": hand})) == move

    def test_on_its_last_turn_a_key_is_worth_something_only_as_the_third(self):
        def choice(keys):
            hand = ["seahorse-5", "seahorse-3", "crab-1"]
            return EASY.choose(stage({"hand": hand, "keys": keys}, court=["Shepherd", "Miller"], closer=1))

        assert (choice(0), choice(2)) == ("recruit Miller", "recruit Shepherd")


class TestExploring:
    @pytest.mark.parametrize(("card", "move"), [("crab-5", "take"), ("crab-1", "continue"), ("monster", "continue")])
    def test_it_goes_deeper_unless_the_first_card_is_good(self, card, move):
        assert EASY.choose(stage(next=[card], moves=["explore"])) == move

    @pytest.mark.parametrize(("card", "move"), [("squid-3", "take"), ("crab-3", "continue")])
    def test_it_stops_for_a_middling_ally_only_if_it_needs_it(self, card, move):
        game = stage({"hand": ["squid-4"]}, court=["Diplomat"], next=[card], moves=["explore"])
        assert EASY.choose(game) == move

    def test_it_fights_when_the_threat_is_high(self):
        assert EASY.choose(stage(threat=6, next=["monster"], moves=["explore"])) == "fight key key"

    @pytest.mark.parametrize(("pearls", "move"), [(0, "fight key pearl"), (6, "fight key token")])
    def test_it_fights_for_pearls_when_poor_and_for_points_when_rich(self, pearls, move):
        assert EASY.choose(stage({"pearls": pearls}, threat=4, next=["monster"], moves=["explore"])) == move

    @pytest.mark.parametrize(("card", "move"), [("crab-5", "buy"), ("crab-2", "pass"), ("squid-2", "buy")])
    def test_it_buys_an_ally_that_is_strong_or_needed(self, card, move):
        game = stage({}, {"hand": ["seahorse-5", "crab-1"]}, court=["Opportunist"], next=[card], moves=["explore"])
        assert EASY.choose(game) == move

    @pytest.mark.parametrize(("card", "move"), [("crab-4", "pass"), ("squid-1", "buy")])
    def test_after_its_last_turn_it_buys_only_what_scores(self, card, move):
        game = stage({}, {"affiliated": ["crab-5"]}, closer=1, next=[card], moves=["explore"])
        assert EASY.choose(game) == move


class TestPaying:
    def test_it_pays_the_exact_price_and_keeps_the_rest(self):
        hand = ["crab-5", "crab-4", "crab-3", "crab-1", "squid-2"]
        game = stage({"hand": hand, "pearls": 0}, court=["Commander"], moves=["recruit Commander"])
        assert finish_payment(game) == ["crab-5", "crab-3"]

    def test_it_confirms_a_payment_that_somebody_has_already_overdone(self):
        moves = ["recruit Commander", "pay crab-5", "pay crab-4"]
        assert EASY.choose(stage({"hand": [*CRABS, "crab-3"]}, court=["Commander"], moves=moves)) == "confirm"

    @pytest.mark.parametrize("lord", ["Commander", "Miller", "Keeper", "Traitor", "Elder"])
    def test_it_finishes_any_payment_as_cheaply_as_can_be(self, lord):
        rng, allies, tried = Random(0), [card for card in SHIPPED.deck if card != MONSTER], 0
        while tried < 15:
            game = stage({"hand": rng.sample(allies, 9), "pearls": (pearls := rng.randrange(4))}, court=[lord])
            if game.why_not(f"recruit {lord}"):
                continue
            tried += 1
            game.play(f"recruit {lord}")
            for _ in range(rng.randrange(4)):
                if cards := [move for move in game.moves() if move.verb == "pay"]:
                    game.play(rng.choice(cards))
            view = game.view(0)
            picked, hand = view["turn"]["picked"], view["players"][0]["hand"]
            terms = terms_for(read_players(SHIPPED, view), 0, lord)
            payments = [[*picked, *rest] for count in range(len(hand) + 1) for rest in combinations(hand, count)]
            payments = [paid for paid in payments if is_complete(SHIPPED, terms, paid, pearls)]
            costs = [
                sum(SHIPPED.value[ally] for ally in paid) + pearls_due(SHIPPED, terms, paid)
                for paid in [picked + finish_payment(game), *payments]
            ]
            assert costs[0] == min(costs)

    def test_it_affiliates_a_race_that_it_lacks(self):
        game = recruited("Miller", ["crab-4", "seahorse-4"], {"affiliated": ["crab-5"]})
        assert EASY.choose(game) == "affiliate seahorse-4"

    def test_with_the_master_of_magic_it_affiliates_the_highest_card(self):
        assert EASY.choose(recruited("Keeper", MIXED, {"lords": ["Master of Magic"]})) == "affiliate squid-5"


class TestPowers:
    def test_the_slaver_sells_a_low_card_but_not_a_needed_or_a_high_one(self):
        def choice(*hand):
            return EASY.choose(stage({"lords": ["Slaver"], "hand": list(hand), "pearls": 0}, court=["Keeper"]))

        assert choice("seahorse-5", "crab-4", "crab-1") == "sell crab-1"
        assert choice("seahorse-5", "crab-4", "squid-1") == "recruit Keeper"
        assert choice("crab-5") == "explore"

    @pytest.mark.parametrize(("left", "move"), [(CRABS, "clear crab"), (["crab-1"], "pass")])
    def test_the_oracle_clears_a_large_pile_after_its_own_action(self, left, move):
        game = stage({"lords": ["Oracle"]}, council={"crab": left, "squid": [*SQUID, "squid-2"]})
        assert steps(game, 2) == ["council squid", move]

    def test_the_opportunist_replaces_the_lord_that_is_out_of_reach(self):
        game = stage({"lords": ["Opportunist"], "hand": ["seahorse-5"]}, court=["Shepherd", "Assassin"])
        assert EASY.choose(game) == "replace Assassin"

    def test_the_corruptor_buys_the_best_lord(self):
        game = recruited("Corruptor", SQUID, {"pearls": 5}, court=["Jailer", "Landowner"])
        assert EASY.choose(game) == "bribe Landowner"

    def test_the_traitor_trades_up_and_never_down(self):
        game = recruited("Traitor", MIXED, {"lords": ["Miller", "Hunter"]}, court=["Jailer", "Landowner"])
        assert steps(game, 2) == ["dismiss Hunter", "summon Landowner"]
        assert EASY.choose(recruited("Traitor", MIXED, {"lords": ["Miller"]}, court=["Jailer"])) == "pass"

    @pytest.mark.parametrize(
        ("lord", "move"), [({"name": "Tamer", "assassinated": True}, "dismiss Tamer"), ("Landowner", "pass")]
    )
    def test_the_schemer_gambles_only_a_weak_lord(self, lord, move):
        assert EASY.choose(recruited("Schemer", MIXED, {"lords": [lord]})) == move

    def test_the_assassin_goes_for_a_key_and_a_power(self):
        game = recruited("Assassin", CRABS, {}, {"lords": ["Landowner", "Keeper", "Landlord"]})
        assert EASY.choose(game) == "assassinate Landlord"

    def test_the_hunter_robs_the_leader(self):
        rivals = {"monster_tokens": [4]}, {"monster_tokens": [2], "lords": ["Landowner"]}
        assert EASY.choose(recruited("Hunter", ["crab-5", "squid-3"], {}, *rivals)) == "hunt 2"

    def test_it_gives_the_jailer_the_card_that_it_can_best_spare(self):
        rival = {"hand": ["seahorse-5", "crab-3", "crab-1", "squid-1"]}
        assert EASY.choose(recruited("Jailer", MIXED, {}, rival, court=["Keeper"])) == "discard crab-1"

    def test_the_illusionist_trades_up_and_never_down(self):
        def illusionist(own, face_up):
            payment = ["jellyfish-5", "jellyfish-4", "jellyfish-1"]
            return recruited("Illusionist", payment, {"locations": [own]}, locations=face_up)

        game = illusionist("Sargasso Fields", ["Dockworks", "Coral Barrier"])
        assert steps(game, 2) == ["trade Sargasso Fields", "claim Coral Barrier"]
        assert EASY.choose(illusionist("Coral Barrier", ["Dockworks"])) == "pass"


class TestLocations:
    @staticmethod
    def with_keys(me, face_up, **rest):
        return stage({"keys": 3, **me}, locations=face_up, council={"crab": ["crab-1"]}, moves=["council crab"], **rest)

    def test_it_claims_the_location_that_suits_it(self):
        game = self.with_keys({"affiliated": SQUID}, ["Chasm", "Oceanic Senate Assembly"])
        assert EASY.choose(game) == "claim Oceanic Senate Assembly"

    def test_it_draws_rather_than_claim_a_poor_one_and_keeps_the_best(self):
        drawn = ["Dockworks", "Oceanic Senate Assembly", "Sanctuary"]
        game = self.with_keys({"affiliated": SQUID}, ["Sargasso Fields"], next=drawn)
        assert steps(game, 2) == ["draw 3", "claim Oceanic Senate Assembly"]

    def test_it_swaps_black_smokers_for_the_best_of_the_stack(self):
        game = self.with_keys({"affiliated": [*SQUID, "squid-2"]}, ["Black Smokers"])
        assert steps(game, 2) == ["claim Black Smokers", "swap Oceanic Senate Assembly"]

    def test_it_spends_tokens_and_idle_lords_before_a_power(self):
        me = {"keys": 2, "lords": ["Landlord", "Keeper"]}
        game = self.with_keys(me, ["Coral Barrier"], options={"keys": "published"})
        assert steps(game, 4) == ["claim Coral Barrier", "cover Keeper", "spend key", "spend key"]
