"""Every card of Five Phases, wherever it lies, and every token. The contract suite checks that this never changes."""


def census(state):
    cards = [card for place in (state.decks, state.rows) for pile in place.values() for card in pile]
    for player in state.players:
        cards += [*player.hand, *player.allies, *player.locations, *player.lords]
    gold, influence = ([getattr(player, token) for player in state.players] for token in ("gold", "influence"))
    if state.limits.shared_influence:
        return cards + _with_supply("gold", gold, 30) + _with_supply("influence", influence, 40)
    own = [token for seat, held in enumerate(influence) for token in _with_supply(f"influence {seat}", [held], 10)]
    return cards + _with_supply("gold", gold, 30) + own


def _with_supply(token, held, whole):
    """The supply is whatever nobody holds, so a debt or an overdrawn supply shows as a token too many."""
    return [token] * sum(max(count, 0) for count in (*held, whole - sum(held)))
