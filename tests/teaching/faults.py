"""The first half of `tw.check`, without its slow search for doubts."""

from tablewidgets.teaching.budget import Budget
from tablewidgets.teaching.checker import PROOF_POSITIONS, sound_stages
from tablewidgets.teaching.faults import LessonError


def find_faults(script):
    """What would stop or mislead a learner."""
    try:
        sound_stages(script, Budget(PROOF_POSITIONS))
    except LessonError as error:
        return error.faults
    return []
