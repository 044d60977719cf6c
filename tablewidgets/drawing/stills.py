"""A picture as HTML that even an untrusted notebook shows. That strips inline SVG, and skips SVG outputs."""

import base64
from html import escape


def image_html(svg: str, description: str) -> str:
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    return f'<img src="{source}" alt="{escape(description)}" style="max-width:100%">'


def prose_html(heading: str = "", *paragraphs: str) -> str:
    lines = [f"<b>{escape(heading)}</b>", *map(escape, filter(None, paragraphs))]
    return "".join(f'<p dir="auto" style="max-width:60em;margin:0 0 .5em">{line}</p>' for line in lines)


def note_html(text: str) -> str:
    return f'<p dir="auto" style="max-width:60em;margin:.3em 0 0"><small><i>{escape(text)}</i></small></p>'
