"""The first half of `tw.check`, without its slow search for doubts."""

from tablewidgets.teaching.budget import Budget
from tablewidgets.teaching.script import LessonError
from tablewidgets.teaching.staging import PROOF_POSITIONS, stage


def find_faults(script):
    """What would stop or mislead a learner."""
    try:
        stage(script, Budget(PROOF_POSITIONS), checked=True)
    except LessonError as error:
        return error.faults
    return []
