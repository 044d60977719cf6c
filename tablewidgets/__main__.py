"""The `tablewidgets` command. It exits with 0 on success, 1 on an error, 2 on wrong arguments and 130 on Ctrl+C."""

import argparse
import io
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout
from importlib.metadata import version
from typing import Any, NoReturn, TextIO, cast

from .commands import export, lab, show, simulate, site
from .text.errors import TableError
from .text.messages import printable


class _Output:
    """Standard output, to which no file's name or text can send a control character."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(printable(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def main(arguments: Sequence[str] | None = None) -> int:
    given = _read(list(sys.argv[1:] if arguments is None else arguments))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # some consoles cannot show every letter of a name
    try:
        with warnings.catch_warnings(), redirect_stdout(cast(TextIO, _Output(sys.stdout))):
            warnings.simplefilter("always", UserWarning)
            warnings.showwarning = lambda message, *_: print(printable(f"Note: {message}"), file=sys.stderr)
            code: int = given.run(given)
        sys.stdout.flush()
    except TableError as error:
        print(f"tablewidgets: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return code


def _read(arguments: list[str]) -> argparse.Namespace:
    parser = _Parser("tablewidgets", description="Whole board games in notebook cells.")
    parser.add_argument("--version", action="version", version=version("tablewidgets"))
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    for module in (lab, export, simulate, show, site):
        command = commands.add_parser(
            module.__name__.rpartition(".")[2], help=module.__doc__, description=module.__doc__
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    if not arguments or arguments[0] not in commands.choices:
        return parser.parse_args(arguments)
    # A command's own parser lets flags stand between its other arguments.
    end = arguments.index("--") if arguments[0] == "lab" and "--" in arguments else len(arguments)
    further = argparse.Namespace(further=arguments[end + 1 :])
    return commands.choices[arguments[0]].parse_intermixed_args(arguments[1:end], further)


if __name__ == "__main__":
    sys.exit(main())
