"""Markdown as JupyterLab reads it: GitHub's dialect with formulas, and only the HTML that cannot run."""

import html
import re
import uuid
from typing import Any, Final

from markdown_it import MarkdownIt
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound
from turbohtml.clean import OnDisallowed, Policy, sanitize

from ...text.spelling import unix_lines
from .formulas import hold_formulas

_TAGS: Final = """
    a abbr acronym address area article aside audio b bdi bdo big blockquote br button caption center cite code col
    colgroup data dd del details dfn dir div dl dt em fieldset figcaption figure font footer h1 h2 h3 h4 h5 h6 header
    hgroup hr i img input ins kbd label legend li map mark menu meter nav nobr ol optgroup option output p pre progress
    q s samp section select small source span strike strong sub summary sup table tbody td textarea tfoot th thead time
    tr track tt u ul var video wbr
"""
_ATTRIBUTES: Final = """
    align alt bgcolor border cellpadding cellspacing checked class clear color cols colspan controls coords datetime dir
    disabled face for frame headers height hidden high href hspace id label lang loop low max min multiple muted noshade
    nowrap open placeholder poster reversed rows rowspan rules scope selected shape size span src start style target
    title translate type valign value vspace width
"""
_SIDES: Final = ("", "-top", "-right", "-bottom", "-left", "-inline", "-block")
_STYLES: Final = """
    align-content align-items align-self background background-color background-image background-position
    background-repeat background-size border-bottom-left-radius border-bottom-right-radius border-collapse
    border-radius border-spacing border-top-left-radius border-top-right-radius bottom box-shadow box-sizing
    caption-side clear clip color column-count column-gap columns cursor direction display filter flex flex-basis
    flex-direction flex-flow flex-grow flex-shrink flex-wrap float font font-family font-size font-stretch font-style
    font-variant font-weight gap grid grid-area grid-column grid-gap grid-row grid-template grid-template-areas
    grid-template-columns grid-template-rows height justify-content justify-items justify-self left letter-spacing
    line-height list-style list-style-position list-style-type max-height max-width min-height min-width object-fit
    opacity order outline overflow overflow-wrap overflow-x overflow-y page-break-after page-break-before
    page-break-inside place-content place-items right row-gap table-layout text-align text-decoration text-indent
    text-overflow text-shadow text-transform top unicode-bidi vertical-align visibility white-space width word-break
    word-spacing word-wrap
"""
_TASK: Final = re.compile(r"(<li>\s*(?:<p>)?)\[([ xX])\](?= )")


def _keep_address(tag: str, name: str, value: str) -> str | None:
    """A link to a data address would open a page that can run."""
    return None if name == "href" and re.sub(r"[\x00-\x20]", "", value).lower().startswith("data:") else value


_POLICY: Final = Policy(
    tags=frozenset(_TAGS.split()),
    attributes={"*": frozenset(_ATTRIBUTES.split()), "a": frozenset({"name"})},
    url_schemes=frozenset({"http", "https", "ftp", "mailto", "tel", "attachment", "data"}),
    on_disallowed_tag=OnDisallowed.STRIP,
    remove_with_content=frozenset({"script", "style"}),
    attribute_filter=_keep_address,
    set_attributes={"input": {"disabled": ""}},
    css_properties=frozenset(
        [
            *_STYLES.split(),
            *(f"{name}{side}" for name in ("margin", "padding") for side in _SIDES),
            *(f"border{side}{part}" for side in _SIDES for part in ("", "-color", "-style", "-width")),
        ]
    ),
)


def markdown_html(source: str) -> str:
    """Its formulas are still LaTeX, and its pictures still addresses."""
    held: list[str] = []
    mark = f"f{uuid.uuid4().hex}n"

    def hold(latex: str) -> str:
        held.append(latex)
        return f"{mark}{len(held) - 1}x"

    markup = _PARSER.render(hold_formulas(unix_lines(source), hold))
    markup = _TASK.sub(lambda found: f'{found[1]}<input type="checkbox"{" checked" * (found[2] != " ")}>', markup)
    return sanitize(re.sub(rf"{mark}(\d+)x", lambda found: html.escape(held[int(found[1])]), markup), _POLICY)


def _code_block(code: str, language: str, _: str) -> str:
    try:
        coloured = highlight(code, get_lexer_by_name(language, stripnl=False), HtmlFormatter(nowrap=True))
    except ClassNotFound:
        coloured = html.escape(code)
    return f'<pre class="highlight"><code class="language-{html.escape(language)}">{coloured}</code></pre>'


class _AnyLinkParser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return True  # the policy judges addresses


def _add_scheme(_: object, link: Any) -> None:
    link.url = f"http://{link.url}"


# www.example.org is a link, and setup.py is not.
_WWW: Final = {"validate": re.compile(r"^[\w-]+\.[^\s<]*[\w/]"), "normalize": _add_scheme}
_PARSER: Final = _AnyLinkParser("gfm-like", {"maxNesting": 100, "highlight": _code_block})
_PARSER.linkify.set({"fuzzy_link": False}).add("www.", _WWW)  # type: ignore[union-attr]
