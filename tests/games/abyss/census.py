"""Every component of Abyss, wherever it lies. The shared contract suite checks that this never changes."""


def census(state):
    pieces = [
        *state.deck,
        *state.discard,
        *state.track,
        *(card for card in state.picked if card in state.components.race),
    ]
    pieces += [ally for pile in state.council.values() for ally in pile]
    pieces += [*state.lord_deck, *state.court, *state.stack, *state.locations, *state.drawn, *state.removed]
    pieces += state.token_supply
    for player in state.players:
        pieces += [*player.hand, *player.affiliated, *player.lords, *player.locations, *player.tokens]
    return pieces
