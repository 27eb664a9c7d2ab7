import io
from dataclasses import replace

import pytest
from PIL import Image

from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.ui.grid.png import in_png, picture
from bot.ui.grid.sheet import Sheet, hint_sheet, in_emoji
from bot.ui.grid.words import describe_hint, describe_rule
from bot.ui.translator import Translator
from core.grid.explaining.hints import hints, next_steps
from core.grid.position import Position
from core.grid.puzzle import Puzzle, Window
from tests.support.samples import GRID

MARKED = Position(Puzzle(("...", "..0")), {(1, 1): True, (2, 2): False}, is_black_on_white=True)
SIZE, MARGIN = 56, 42


def colour_at(sheet, cell, across=0.85):
    image = Image.open(io.BytesIO(in_png(sheet))).convert("RGB")
    x, y = cell[1] - 1 + across, cell[0] - 0.5
    return image.getpixel((MARGIN + x * SIZE, MARGIN + y * SIZE))


def test_black_on_white_fills_in_black_and_tints_what_is_open():
    filled, empty, still_open = (colour_at(Sheet.of(MARKED), at) for at in ((1, 1), (2, 2), (1, 2)))
    assert (filled, empty) == ((0, 0, 0), (255, 255, 255))
    assert 190 < still_open[0] < still_open[2] - 30


@pytest.mark.parametrize("theme", Theme)
def test_black_on_white_in_emoji(theme):
    board = in_emoji(hint_sheet(MARKED, next(next_steps(MARKED))), theme)
    assert board.splitlines()[1:] == ["` 1` ⬛⚪⚪", "` 2` 🟦⬜0️⃣"]


def test_a_picture_has_sixteen_colours_at_most():
    file = picture(Translator(Language.ENGLISH), Sheet.of(MARKED), Theme.STANDARD)
    image = Image.open(io.BytesIO(file.data))
    assert (image.mode, image.size) == ("P", (3 * SIZE + 2 * MARGIN, 2 * SIZE + 2 * MARGIN))
    assert image.getcolors(maxcolors=16)
    assert file.picture_text == "Grid from A1 to C2, with 1 filled and 1 empty cells"


def test_an_outline_runs_round_its_window_only():
    sheet = replace(Sheet.of(MARKED), outline=Window(1, 2, 2, 3))
    is_blue = [colour_at(sheet, (1, column), across=0) == (28, 140, 255) for column in range(1, 5)]
    assert is_blue == [False, True, False, True]


@pytest.mark.parametrize(
    ("language", "own", "original"),
    [("en", ("filled", "empty"), (" red", " black")), ("ja", ("塗る", "塗りません"), ("赤", "黒"))],
)
def test_only_the_original_puzzle_speaks_of_red_and_black(language, own, original):
    def colour_words(position):
        tr = Translator(Language(language))
        steps = (describe_hint(tr, position, hint) for hint in hints(position))
        text = describe_rule(tr, position) + "".join(steps)
        return tuple(word for word in (*own, *original) if word in text)

    assert colour_words(Position(Puzzle(GRID), {(1, 1): False})) == own
    assert colour_words(Position(Puzzle.uniform())) == original
    assert colour_words(Position(Puzzle.uniform(), is_black_on_white=True)) == own
