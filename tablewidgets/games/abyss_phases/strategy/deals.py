"""What the seat to move cannot know, listed in full."""

from ..state import PhasesState, is_last_round


def deals(s: PhasesState) -> list[tuple[PhasesState, float]] | None:
    """Rivals' unseen allies may lie in too many ways. After the last recruits, one way stands for all."""
    spent = s.phase in ("exploration", "claim", "reward") and is_last_round(s.components, s.players, s.round)
    unseen = any(player.unseen for seat, player in enumerate(s.players) if seat != s.actor)
    return [(s, 1.0)] if spent or not unseen else None
