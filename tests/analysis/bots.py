"""Bots that go wrong, in a module that an executor's workers can import."""

import os
import signal

import tablewidgets as tw
from tablewidgets.bots import RandomBot

INTERRUPTS = []
"""Those that this process has sent. A second could come after the simulation has returned."""


class Fragile(RandomBot):
    """Plays at random, and now and then calls `mishap`. The seed decides when, so it is alike in every process."""

    def __init__(self, mishap, odds=0.003):
        super().__init__()
        self.mishap, self.odds = mishap, odds

    def _decide(self, rules, state, rng, names):
        if rng.random() < self.odds:
            self.mishap()
        return super()._decide(rules, state, rng, names)


class Unloadable(RandomBot):
    """Like a bot defined in a notebook's cell: it pickles, but no other process knows it."""

    def __reduce__(self):
        return getattr, (RandomBot, "my_bot")


class StubbornError(Exception):
    """It pickles, but does not unpickle."""

    def __init__(self, what, why):
        super().__init__(f"{what} {why}")


def nothing():
    pass


def interrupt():
    raise KeyboardInterrupt


def interrupt_the_process_group():
    if not INTERRUPTS:
        INTERRUPTS.append(signal.SIGINT)
        os.killpg(0, signal.SIGINT)


def play_illegally():
    tw.new("abyss", seed=0).play("council crab")


def raise_stubbornly():
    raise StubbornError("no", "luck")


def die():
    os._exit(1)
