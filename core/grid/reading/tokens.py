"""Tell what a piece of text is: a cell, a size or a title."""

import re

from core.cells import column_name

BLANKS = ".-_?*xX#·•・。ー―–—‐×□○◯〇+= ⬜"
SIZE = r"(\d{1,6})(?: ?[xX×*] ?(\d{1,6}))?"  # 5x4, 5 × 4, or 5 for a square

_NULLS = {"-1", "-1.0", "null", "none", "nil", "nan", "na", "n/a", "#n/a", "undefined"}
# 2005-02-05 or 2005年. No sound row starts so: its first clue's block lies within its second's.
DATE = re.compile(r"(?:19|20)\d\d(?:([./-])[01]?\d\1[0-3]?\d(?![\d./-])| ?年)")
HEADING = re.compile(  # A title with no word: `// 1`, `#12`, `Q1`, `No. 2`, `5x4:`, `(1)`, `★☆`
    rf"\s*+(?:{DATE.pattern}|(?://|%).*|#(?: ?{SIZE})?\s*$|Q\d+\.?|(?i:no|vol)\. ?\d+\s*$"
    rf"|{SIZE}:|[(\[【〔<][\dx× ./-]+[)\]】〕>]|[★☆]+\s*$)"
)
# A list such as `[4, 6`, or a game ID such as `3x3:d9d`
_NOTATION = re.compile(r"[\[({].{0,40}[,\"]|\dx\d\w{0,4}(?::|%3A)\w|\d:\d*[a-z]")
_WORD = re.compile(r"[^\W\d_ー〇赤黒白]+")  # Sunday, or 問題


def is_title(text: str) -> bool:
    """Return whether the line is a title, a credit or other words, and so not a row."""
    words = _WORD.findall(re.sub(r"\\n|(?i:n/a)", " ", text))  # Without a written `\n`, or N/A
    # Colours, and what 0 and 1 are mistyped as, do not make a word.
    return bool(HEADING.match(text) or columns_named(text)) or any(
        not w.isascii() or (len(w) > 1 and w.strip("xXRrBbOolI") and w.strip("xXRrBbW"))
        for w in words
        if not is_null(w)
    )


def columns_named(text: str) -> int:
    """Return how many columns a line such as `A B C` names, or 0 for any other line."""
    words = re.findall(r"\w+", text)  # A, in `|A|`
    are_letters = len(words) > 1 and all(w == column_name(n) for n, w in enumerate(words, 1))
    return len(words) if are_letters else 0


def has_digit(text: str) -> bool:
    return any(digit in text for digit in "0123456789")


def holds_clues(text: str) -> bool:
    """Return whether the line has digits, as a row or in a notation such as `3x3:d9d` or JSON."""
    return has_digit(text) and bool(_NOTATION.search(text) or not (is_title(text) or is_size(text)))


def size_in(text: str) -> list[int] | None:
    """Return the two sides, sorted, if the text is only a size: `5x4`, `5 4` or `5,4`."""
    words = " ".join(text.replace('"', "").split()).strip(" ,;")
    size = re.fullmatch(SIZE, re.sub(r"(?<=\d) ?[ ,;] ?(?=\d)", "x", words))  # `5, 4` is 5x4
    return sorted((int(size[1]), int(size[2] or size[1]))) if size else None


def is_size(text: str) -> bool:
    """Return whether the text is a size that is written as one, such as `5x4`."""
    return not set(text).isdisjoint("x×X*") and bool(size_in(text))


def is_clue(cell: str) -> bool:
    return len(cell) == 1 and "0" <= cell <= "9"


def is_null(word: str) -> bool:
    """Return whether the word is how some program writes a missing value."""
    return word.lower() in _NULLS


def is_cell(cell: str) -> bool:
    """Return whether the text is a clue, or a way of writing that there is none."""
    return is_clue(cell) or (len(cell) <= 1 and cell in BLANKS) or is_null(cell)
