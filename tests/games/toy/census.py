"""Every card of the toy game, wherever it lies. Each game has such a file in its test folder."""


def census(state):
    return [card for pile in (state.deck, state.discard, state.picked, *state.hands, *state.vaults) for card in pile]
