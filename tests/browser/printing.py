"""Prints a page as a browser does by default, and reads the PDF."""

import unicodedata

import pypdfium2

# Chromium's dialogue has these, where Playwright has none. Both leave backgrounds out.
MARGINS = dict.fromkeys(("top", "right", "bottom", "left"), "0.4in")


def squeezed(text):
    """A PDF keeps neither spaces nor line breaks, and has ligatures."""
    return "".join(unicodedata.normalize("NFKC", text).replace("\ufffe", "-").replace("\x02", "-").split())


class Printout:
    def __init__(self, page, paper="A4", **settings):
        self._pdf = pypdfium2.PdfDocument(page.pdf(format=paper, margin=MARGINS, **settings))
        self.texts = [squeezed(sheet.get_textpage().get_text_range()) for sheet in self._pdf]

    def __len__(self):
        return len(self.texts)

    def __contains__(self, words):
        return squeezed(words) in "".join(self.texts)

    def sheets_with(self, words):
        return [number for number, text in enumerate(self.texts) if squeezed(words) in text]

    def grey(self, sheet, scale=2):
        """A picture with `scale` pixels to the point."""
        return self._pdf[sheet].render(scale=scale).to_pil().convert("L")

    def ink(self, sheet):
        """From 0 for a white sheet to 1 for a black one."""
        counts = self.grey(sheet, 1).histogram()
        return 1 - sum(shade * count for shade, count in enumerate(counts)) / (255 * sum(counts))

    def middle_of(self, words, sheet=0):
        """Where they first are, in points from the top left corner."""
        text = self._pdf[sheet].get_textpage()
        first, _ = text.search(words, match_case=True, match_whole_word=True).get_next()
        left, bottom, right, top = text.get_charbox(first)
        return (left + right) / 2, self._pdf[sheet].get_height() - (top + bottom) / 2
