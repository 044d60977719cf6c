"""What one process accepts. docs/together.md states the same numbers."""

from typing import Final

from ..text.errors import TableError

MESSAGE_BYTES: Final = 32_000
MESSAGES_A_SECOND: Final = 50
BURST: Final = 200
"""So many may come at once. A connection that has had as many refused in a row is closed."""
CONNECTIONS: Final = 900
"""Most systems let a process have 1,024 files open."""
FOR_A_SEAT: Final = 8
"""Connections, and likewise for one learner."""
FOR_SPECTATORS: Final = 300
FOR_A_CLASS: Final = 600
STRANGERS: Final = 300
"""Connections that have shown no link yet. The oldest makes room for a new one."""
SECONDS_TO_SHOW_A_LINK: Final = 10
UNSENT: Final = 200
"""The messages that may wait for one slow reader."""
ROOMS: Final = 200
"""Classes count too, and each may have as many unfinished games."""
LEARNERS: Final = 500
LESSONS: Final = 100


def check(count: int, most: int, what: str) -> None:
    if count > most:
        raise TableError(f"There can be at most {most} {what}.")
