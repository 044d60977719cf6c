"""The icons of the live tables, made small for a picture to carry."""

import re
from functools import cache
from importlib.resources import files
from typing import Final

OWN: Final = "\0"
"""Stands for the start of a picture's ids until the picture is whole. No text can hold it."""

_SYMBOL = re.compile(r'<symbol id="tw-([\w-]+)"(.*?)</symbol>', re.DOTALL)
_MIRRORED = re.compile(r'((?:<[^>]+/>)+)<g transform="(matrix[^"]+)">\1</g>')


@cache
def symbols(package: str | None) -> dict[str, str]:
    """Each symbol's markup after its id, by its name."""
    sheets = [files(each) / "icons.svg" for each in (__package__, package) if each]
    markup = "".join(sheet.read_text("utf-8") for sheet in sheets if sheet.is_file())
    return dict(_SYMBOL.findall(markup))


@cache
def definition(package: str | None, name: str, key: str) -> str:
    # The picture's root rounds all strokes.
    rest = re.sub(r' stroke-line(cap|join)="round"', "", symbols(package)[name]).replace('="0.', '=".')
    rest = rest.replace(' fill="currentColor"', "").replace(">", ' fill="currentColor">', 1)

    def reflected(half: re.Match[str]) -> str:
        twin = f"{OWN}{key}-{half.start()}"
        return min(half[0], f'<g id="{twin}">{half[1]}</g><use xlink:href="#{twin}" transform="{half[2]}"/>', key=len)

    return f'<symbol id="{OWN}{key}"{_MIRRORED.sub(reflected, rest)}</symbol>'
