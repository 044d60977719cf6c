"""`tablewidgets serve`: the rooms and classes of a kernel that has ended, with no notebook."""

import sys
import time
from argparse import ArgumentParser, Namespace

from ..text.errors import TableError, quote
from ..text.messages import sentence
from .rules_flag import add_rules_flag, register_games_in


def serve_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--links", action="store_true", help="print the links too; whoever reads one can use it")
    add_rules_flag(parser)


def serve(given: Namespace) -> int:
    """Bring back every room and class that was not closed, at the same links, until Ctrl+C."""
    from ..server import classes, hosting, rooms
    from ..widgets.keeping import games_folder

    register_games_in(given.rules)
    store = hosting.store_in(games_folder())
    for stored in store.unclosed():
        called = f"The {stored.kind} {quote(stored.name)}" if stored.name else f"A {stored.kind}"
        try:
            opened = rooms.resume(store, stored) if stored.kind == rooms.KIND else classes.resume(store, stored)
        except TableError as error:
            print(f"{called} is left out. {error}", file=sys.stderr)
            continue
        print(f"{called} is open at {opened.address.base()}: {opened.summary()}")
        for label, link in opened.labelled_links() if given.links else ():
            print(f"  {label}: {link}")
    if not (served := hosting.all_open()):
        raise TableError("There is nothing to serve. Open a room with tw.host, or a class with tw.classroom.")
    print(
        *dict.fromkeys(sentence(each.reach) for each in served),
        "Ctrl+C stops the server, and loses nothing.",
        sep="\n",
        flush=True,
    )
    while True:
        time.sleep(3600)
