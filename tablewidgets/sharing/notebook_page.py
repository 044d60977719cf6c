"""A notebook as a page. It needs the `export` extra."""

from pathlib import Path
from typing import Any

from turbohtml import parse_fragment

from ..text.languages import ENGLISH, LANGUAGES
from .contents import add_contents, is_course
from .notebooks import is_marked
from .page import static, write_page
from .prose import write_prose
from .running import read_notebook, run_notebook
from .runtime import Files
from .translating import translate_prose, words_of


def notebook_page(path: Path, pyodide: Files | str, *, code: bool, lang: str | None) -> tuple[str, list[str]]:
    """The page, and a sentence on each thing that stays behind."""
    notebook = read_notebook(path)
    found = run_notebook(notebook, path.parent, code=code, lang=lang)
    payload, translated = found["payload"], is_marked(notebook, "translated")
    opening = lang or _language_of_tables(payload)
    prose = write_prose(notebook, found["outputs"], path, code=code, lang=opening if translated else lang)
    title, body, css = prose.title, prose.body, prose.css
    if translated or is_course(payload):
        root = parse_fragment(body)
        if translated:
            translate_prose(root, opening)
            heading = root.select_one(".text_cell h1:not(details *)")
            payload["titles"] = words_of(heading) if heading else dict.fromkeys(LANGUAGES, title)
            title, lang = payload["titles"][opening], opening
        add_contents(root, payload, opening, every_puzzle=is_marked(notebook, "every_puzzle"))
        body, css = root.inner_html, css + static("sharing", "course.css")
    rtl = translated and LANGUAGES[opening].right_to_left
    page = write_page(title, body, payload, pyodide, css=css, lang=lang or ENGLISH, rtl=rtl)
    return page, [*found["notes"], *prose.notes]


def _language_of_tables(payload: dict[str, Any]) -> str:
    """English, unless they all have another."""
    used = {payload["statics"][table["fixed"]]["lang"] for group in payload["groups"] for table in group["tables"]}
    return str(used.pop()) if len(used) == 1 else ENGLISH
