"""Formulas are found where JupyterLab finds them, and become MathML."""

import random

import pytest

from tests.sharing.cells import body, code, displaying, printed, text


def read(*cells):
    """The page's words, with each formula in brackets: two for one on a line of its own."""
    page, notes = body(*cells)
    assert notes == []
    for math in page.select("math"):
        math.replace_with(f"[[{math.get_text()}]]" if math["display"] == "block" else f"[{math.get_text()}]")
    return " ".join(page.get_text().split())


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        (r"$a_1 < b_1$ and $$x$$, \\(y\\) and \\[z\\]", "[a1<b1] and [[x]], [y] and [[z]]"),
        ("$$\r\na\r\n- b\r\n$$", "[[a−b]]"),
        ("$a$$b$", "[a][b]"),
        (r"$x \text{ if $y$}$", "[x if y]"),
        (r"$\text{<b> \& 5\%}$", "[<b> & 5%]"),
        ("| a |\n|-|\n| $|x|$ |", "a [|x|]"),
        ("<div>$x$</div>", "[x]"),
        (r"\(x\)", "(x)"),
        ("`$a$` and\n\n    $b_1$\n\n```python\n'$c$ $'\n```\n$d$", "$a$ and $b_1$ '$c$ $' [d]"),
        ("It costs $5 and $6.", "It costs [5and]6."),
        (r"It costs \\$5 and \\$6, or \$7 and \$8.", "It costs $5 and $6, or $7 and $8."),
        ("It costs $5.\n\nOr *only* $6.", "It costs $5. Or only $6."),
        (r"\begin{equation} x \label{a} \end{equation}", "[[x]]"),
        (r"$\mathcal N \mathbb R \mathbb{1} \boldsymbol\theta \sim$", "[𝒩ℝ𝟙𝜽∼]"),  # noqa: RUF001
    ],
)
def test_markdown(source, shown):
    assert read(text(source)) == shown


@pytest.mark.parametrize("name", ["align", "align*", "aligned", "eqnarray", "split", "cases", "pmatrix", "alignat"])
def test_an_environment_has_rows_and_columns_and_no_numbers(name):
    count = "{1}" * (name == "alignat")
    page, notes = body(text(f"\\begin{{{name}}}{count}\na &= b \\nonumber \\\\[2pt]\nc &= d\n\\end{{{name}}}"))

    assert [[cell.get_text() for cell in row] for row in page.select("mtr")] == [["a", "=b"], ["c", "=d"]]
    assert notes == []


def test_a_line_break_makes_rows():
    assert [row.get_text() for row in body(text(r"$$a \\ b$$"))[0].select("mtr")] == ["a", "b"]


def test_a_macro_holds_for_later_cells_even_if_its_own_is_removed():
    macros = text(r"$\newcommand{\twice}[1]{#1+#1} \renewcommand{\P}{Q}$", "remove-cell")

    assert read(macros, text(r"$\twice{\P}$")) == "[Q+Q]"


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        ({"text/latex": r"$\displaystyle x<1$ <b>", "image/png": "", "text/plain": "no"}, "[x<1] <b>"),
        ({"text/latex": "\\[x\n\n\\] \\begin{align}a&=b\\end{align}"}, "[[x]] [[a=b]]"),
        ({"text/markdown": "*a* $x_1$"}, "a [x1]"),
        ({"text/html": r"<td>\(x\)</td> <pre>$y$</pre> <p class='tex2jax_ignore'>$z$</p>"}, "[x] $y$ $z$"),
        ({"text/plain": "$x$"}, "$x$"),
    ],
)
def test_an_output(data, shown):
    assert read(displaying(data)) == shown


def test_code_what_it_prints_and_its_scripts_hold_no_formula():
    script = "<script>if (a < b) $('a') && $('b')</script>"

    assert read(code("'$x$'", outputs=[printed("$y$")])) == "'$x$' $y$"
    assert script in str(body(displaying({"text/html": script}))[0])


@pytest.mark.parametrize(
    ("latex", "fault"),
    [
        (r"$\nosuch{<b>}$", r"\nosuch is not known"),
        (r"$\frac{1}$", "an argument is missing"),
        ("$x^$", "it is not well formed"),
        ("$a & b$", "an & stands outside a table"),
        (r"\begin{tikzcd}a\end{tikzcd}", "the environment tikzcd is not known"),
        (r"$\newcommand{\a}{\a}\a$", "it is not well formed"),
    ],
)
def test_a_formula_that_cannot_be_converted_stays_as_its_latex_and_is_named(latex, fault):
    page, notes = body(text("Odds"), text(latex))

    assert page.select_one(".nb-latex").get_text() == latex
    assert notes == [f"Cell 2 has the formula {latex!r}, which shows as its LaTeX: {fault}."]


def test_no_formula_stops_an_export_or_brings_in_html():
    pieces = r"""$ $$ { } ^ _ & \\ x 1 ' \frac \sqrt \left( \right) \text{<img> \href{a} \begin{align} \end{align} \lim
        \overline \mathbb \sum \limits \color \unicode{x3c} \begin{array}{c|c} \end{array}
        \hline \big | \tag \not ` %"""
    choose = random.Random(1).choices

    for _ in range(500):
        page, _ = body(text(f"${' '.join(choose(pieces.split(), k=6))}$"), text("End"))

        assert page.select("math img, math [href]") == []
        assert page.find_all(recursive=False)[-1].get_text().strip() == "End"
