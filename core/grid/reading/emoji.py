"""Turn rows of emoji, typed or copied from one of our own boards, into one character a cell."""

import re

from core.errors import InputError
from core.grid.reading.tokens import holds_clues, is_title
from core.text import Line

OPEN = "◽"
_TINTS = "🟦🟩🟪🟫🟧🟨🔵🟢🟣🟤🟠🔶"
EMOJI = f"🟥🔴🟡⭐⬛⚫⬜⚪◽❌❓{_TINTS}"
_NAMES = """zero one two three four five six seven eight nine
red_square red_circle yellow_circle star black_large_square black_circle
white_large_square white_circle white_medium_small_square x question
blue_square green_square purple_square brown_square orange_square yellow_square
blue_circle green_circle purple_circle brown_circle orange_circle large_orange_diamond"""
_SHORTCODES = dict(zip(_NAMES.split(), f"0123456789{EMOJI}", strict=True))

_COLUMN_HEADS = re.compile(r"[\s#]*(?:(?::regional_indicator_\w:|[🇦-🇿])\s*)+")  # `# 🇦🇧🇨`
_BOARD_ROW = re.compile(rf"\s*+([0-9]{{1,3}})\s++([0-9.,|{EMOJI}]{{2,}})\s*")  # `12 ⬜3🟥`
_TYPED_MARKS = str.maketrans("❌❓🟦", f"x.{OPEN}", " ")
_BOARD_MARKS = dict.fromkeys(map(ord, f"❌❓{_TINTS}"), "+")  # They hide the cell's colour.


def from_shortcodes(text: str) -> str:
    """Put back the emoji that Discord copies as their names, such as `:x:`."""
    return re.sub(r":([a-z_]+):", lambda code: _SHORTCODES.get(code[1], code[0]), text)


def as_cells(lines: list[Line]) -> list[Line]:
    """Return the lines with no labels on their rows of emoji. Refuse a board that is not whole."""
    rows = [_BOARD_ROW.fullmatch(text) for _, text in lines]
    has_heads = any(_COLUMN_HEADS.fullmatch(text) for _, text in lines)
    has_board = has_heads or any(row and not row[2].isascii() for row in rows)
    result, expected, has_clues, is_below_clues = [], 1, False, False
    for (number, text), row in zip(lines, rows, strict=True):
        if row and has_board:
            if row[1] == "1":
                expected, is_below_clues = 1, has_clues
            # A colour may hide a clue, so only a board with none can stand for the puzzle.
            if int(row[1]) != expected or (row[2].strip("0123456789⬜") and not is_below_clues):
                raise InputError("grid-board", number)
            text, expected = row[2].translate(_BOARD_MARKS), expected + 1
        elif set(text) & set(EMOJI) and not is_title(text):
            text = text.translate(_TYPED_MARKS)
        has_clues = has_clues or holds_clues(text)
        result.append(Line(number, "" if _COLUMN_HEADS.fullmatch(text) else text))
    return result
