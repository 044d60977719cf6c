"""Every component of Karnag, wherever it lies. The shared contract suite checks that this never changes."""

from collections import Counter


def census(state):
    pieces = [*state.bag, *state.escaped, *(creature.kind for creature in state.creatures), *state.deck, *state.played]
    pieces += [("cube", seat) for half in state.cubes for seat in half]
    for seat, player in enumerate(state.players):
        pieces += [*player.captured, *player.cards, *[("cube", seat)] * player.cubes]
        unposted = state.numbers.druids - len(player.druids) if state.phase in ("terrain", "guards", "post") else 0
        pieces += [("druid", seat)] * (len(player.druids) + unposted)
        assert len(player.gems) <= state.numbers.gems
        assert 0 <= player.energy <= state.numbers.most_energy
    _check_the_ground(state)
    return pieces


def _check_the_ground(state):
    """No cell holds two things, and the map of what stands where agrees with the pieces."""
    standing = [(creature.cell, "creature") for creature in state.creatures]
    for player in state.players:
        standing += [(cell, "gem") for cell in player.gems] + [(cell, "menhir") for cell in player.menhirs]
    assert Counter(standing) == Counter(
        item for item in state.ground.items() if item[1] in ("creature", "gem", "menhir")
    )
    posts = [post for player in state.players for post in player.posts()]
    assert len(posts) == len(set(posts))
