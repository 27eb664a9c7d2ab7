import io
from dataclasses import replace

import pytest
from PIL import Image, ImageColor

from bot.features.solve.analysis import read_grid
from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.ui.grid.png import in_png, picture
from bot.ui.grid.reasons import Narrator, Stage, hint_sheet
from bot.ui.grid.sheet import TINTS, Sheet, in_emoji
from bot.ui.grid.words import describe_rule
from bot.ui.translator import Translator
from core.grid.explaining.hints import followed, hints
from core.grid.making.generator import generate
from core.grid.position import Position
from core.grid.puzzle import Level, Puzzle, Window
from tests.support.samples import GRID

MARKED = Position(Puzzle(("...", "..0")), {(1, 1): True, (2, 2): False}, is_black_on_white=True)
SIZE, MARGIN = 56, 42


def colour_at(sheet, cell, across=0.85):
    image = Image.open(io.BytesIO(in_png(sheet))).convert("RGB")
    x, y = cell[1] - 1 + across, cell[0] - 0.5
    return image.getpixel((MARGIN + x * SIZE, MARGIN + y * SIZE))


def test_black_on_white_fills_in_black_and_crosses_what_is_empty():
    sheet = Sheet(MARKED)
    filled, empty, still_open = (colour_at(sheet, at, 0.5) for at in ((1, 1), (2, 2), (1, 2)))
    assert (filled, still_open) == ((0, 0, 0), (255, 255, 255))
    assert 100 < empty[0] < 200


@pytest.mark.parametrize("theme", Theme)
def test_black_on_white_in_emoji(theme):
    position = replace(MARKED, puzzle=Puzzle(("...", "2.0")))
    board = in_emoji(hint_sheet(position, [next(hints(position))]), theme)
    assert board.splitlines()[1:] == ["` 1` ⬛⚪⚪", "` 2` ◽⬜0️⃣"]


def test_each_clue_tints_its_cells_and_a_shared_cell_has_both_tints():
    position = Position(Puzzle(("....", ".52.", "....")))
    sheet = hint_sheet(position, [next(hints(position))], Stage.WHY)
    blue, green = (ImageColor.getrgb(tint.pale) for tint in TINTS[:2])
    assert [colour_at(sheet, (1, 1), 0.5), colour_at(sheet, (1, 4), 0.5)] == [blue, green]
    assert [colour_at(sheet, (1, 2), across) for across in (0.25, 0.75)] == [blue, green]
    assert in_emoji(sheet, Theme.STANDARD).splitlines()[1] == "` 1` 🟦🟢🟢🟩"


def test_a_close_up_has_a_map_that_frames_its_place():
    def frame_in_map(clue):
        position = Position(Puzzle.from_clues(30, 30, {clue: 9}))
        image = Image.open(io.BytesIO(in_png(hint_sheet(position, [next(hints(position))]))))
        below = image.convert("RGB").crop((0, MARGIN + 7 * SIZE + 9, image.width, image.height))
        is_frame = [each == ImageColor.getrgb(TINTS[0].dark) for each in below.get_flattened_data()]
        return divmod(is_frame.index(True), image.width)

    (top, left), (bottom, right) = frame_in_map((5, 5)), frame_in_map((25, 25))
    assert top < bottom - SIZE
    assert left < right - SIZE


def test_a_picture_has_sixteen_colours_at_most():
    file = picture(Translator(Language.ENGLISH), Sheet(MARKED), Theme.STANDARD)
    image = Image.open(io.BytesIO(file.data))
    assert (image.mode, image.size) == ("P", (3 * SIZE + 2 * MARGIN, 2 * SIZE + 2 * MARGIN))
    assert image.getcolors(maxcolors=16)
    assert file.picture_text == "Grid from A1 to C2, with 1 filled and 1 empty cells"


def test_an_outline_runs_round_its_window_only():
    sheet = Sheet(MARKED, outline=Window(1, 2, 2, 3))
    is_framed = [
        colour_at(sheet, (1, column), across=0) == (255, 159, 26) for column in range(1, 5)
    ]
    assert is_framed == [False, True, False, True]


@pytest.mark.parametrize(
    ("language", "own", "original"),
    [("en", ("filled", "empty"), (" red", " black")), ("ja", ("塗る", "塗りません"), ("赤", "黒"))],
)
def test_only_the_original_puzzle_speaks_of_red_and_black(language, own, original):
    def colour_words(position):
        tr = Translator(Language(language))
        steps = (line for hint in hints(position) for line in Narrator(tr, position).lines(hint))
        text = describe_rule(tr, position) + "".join(steps)
        return tuple(word for word in (*own, *original) if word in text)

    assert colour_words(Position(Puzzle(GRID), {(1, 1): False})) == own
    assert colour_words(Position(Puzzle.uniform())) == original
    assert colour_words(Position(Puzzle.uniform(), is_black_on_white=True)) == own


@pytest.mark.parametrize("is_black_on_white", [False, True])
def test_a_hints_emoji_board_can_be_pasted_back_as_progress(is_black_on_white):
    position = Position(generate(7, 7, Level.HARD, 3), is_black_on_white=is_black_on_white)
    for hint in [*hints(position)][:-1]:
        board = in_emoji(hint_sheet(position, [hint], Stage.WHY), Theme.STANDARD)
        pasted = read_grid(f"{position.puzzle}\n\n{board}").position
        assert pasted.progress.items() <= position.progress.items()
        assert len(pasted.progress) >= len(position.progress) - len(hint.clues)
        position = followed(position, hint)
