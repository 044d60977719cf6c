from random import Random

from tablewidgets.bots.advice import Adviser
from tablewidgets.bots.pondering import Effort, Pondering


def advised(rules, state, iterations, include=(), seed=0):
    """The candidates after so many iterations."""
    pondering = Pondering(Adviser(rules, state, Random(seed), include), Effort(1, iterations))
    while not pondering.done:
        pondering.think()
    return pondering.thinker.candidates()
