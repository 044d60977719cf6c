"""Five Phases on a score sheet."""

from collections.abc import Mapping

from ....core.transcribing import Transcribing
from ....text.messages import Text, meaning, msg
from .. import words as w


class PhasesTranscribing(Transcribing):
    headings: Mapping[str, Text] = {
        "take": meaning("verb", "Take"),
        "recruit": meaning("verb", "Recruit"),
        "explore": meaning("verb", "Explore"),
        "claim": meaning("verb", "Claim"),
    }

    def question(self, pile: str, index: int, *, private: bool) -> Text:
        if private:
            return msg("Which card did you get?")
        return msg("Which card came from {deck}?", deck=w.row_title(pile.removesuffix(" deck")))
