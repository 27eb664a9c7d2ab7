from dataclasses import replace

import pytest
from PIL import Image, ImageDraw, ImageOps

from bot.preferences import Theme
from bot.ui.grid.png import in_png
from bot.ui.grid.sheet import Sheet
from bot.vision.reader import Seen, read_picture
from core.grid import InputError, Puzzle
from tests.support.drawn_grids import STYLES, Board, board, drawn, on_a_phone, photographed, saved

BEGUN = board(9, 11, seed=1, marked=0.4, clues=0.7)
FINISHED = board(8, 8, seed=2, marked=1, clues=0.7)
PRINTED = board(10, 10, seed=3)


def exactly(expected, **others):
    return replace(Seen(*expected, (), (), frozenset(), False), **others)


def read(image, kind="PNG", scale=1.0):
    return read_picture(saved(image, kind, scale))


@pytest.mark.parametrize("style", STYLES)
def test_a_screenshot_gives_clues_and_progress_after_a_phone_has_recompressed_it(style):
    screen = on_a_phone(drawn(BEGUN, STYLES[style], pitch=41.3))
    assert read(screen, "JPEG", 0.77) == exactly(BEGUN)


@pytest.mark.parametrize("style", ["crossed", "tinted", "print", "dark"])
def test_a_finished_board_has_no_open_cells(style):
    assert read(drawn(FINISHED, STYLES[style]), "WEBP") == exactly(FINISHED)


@pytest.mark.parametrize(("size", "pitch"), [((5, 5), 130), ((60, 100), 17.4)])
def test_the_smallest_and_the_largest(size, pitch):
    puzzle = board(*size)
    assert read(drawn(puzzle, pitch=pitch)) == exactly(puzzle)


def test_a_grid_needs_no_margin_and_no_frame():
    assert read(ImageOps.crop(drawn(BEGUN, margin=0), 3)) == exactly(BEGUN)


def test_a_transparent_page_is_white():
    page = drawn(PRINTED, STYLES["print"]).convert("L")
    ink = Image.new("RGB", page.size, "black")
    ink.putalpha(ImageOps.invert(page))
    assert read(ink) == exactly(PRINTED)


def test_black_lines_are_followed_through_rows_of_black_cells():
    band = Board(PRINTED.rows, {(row, column): True for row in (4, 5) for column in range(1, 11)})
    assert read(drawn(band, STYLES["print"])) == exactly(band)


def test_a_wrong_mark_is_read_as_it_stands():
    mistaken = Board(BEGUN.rows, {**BEGUN.progress, (2, 2): not BEGUN.progress[2, 2]})
    assert read(drawn(mistaken, STYLES["tinted"])) == exactly(mistaken)


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_a_photograph_gives_its_clues_whichever_way_up(degrees):
    photo = photographed(drawn(PRINTED, STYLES["print"], pitch=36), seed=degrees, tilt=25)
    seen = read(photo.rotate(degrees), "JPEG")
    assert (seen.rows, seen.progress, seen.cut) == (PRINTED.rows, {}, set())


def test_a_cut_off_grid_gives_its_whole_cells():
    seen = read(drawn(PRINTED).crop((75, 0, 362, 255)))
    assert seen.cut == {"left", "bottom"}
    assert seen.rows == tuple(row[2:] for row in PRINTED.rows[:7])


def test_a_grid_that_runs_under_a_toolbar_is_cut_off():
    screen = drawn(PRINTED)
    screen.paste("#30507a", (0, 0, screen.width, 105))
    assert read(screen) == exactly(Board(PRINTED.rows[3:], {}), cut={"top"})


def test_a_cell_that_holds_no_clear_digit_is_doubtful():
    assert read(drawn(Board(("1.23", "45K.", ".678", "90.."), {}))).doubtful == ((2, 3),)


def page_of_text():
    page = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(page).text((9, 9), "Only 8 words, and 0 lines.\n" * 9, "black", font_size=26)
    return page


@pytest.mark.parametrize(
    ("image", "kind"),
    [
        (Image.new("RGB", (1, 1)), "picture-no-grid"),
        (Image.new("RGB", (40_000, 20)), "picture-no-grid"),
        (page_of_text(), "picture-no-grid"),
        (drawn(board(6, 6, clues=0)), "picture-no-digits"),
        (drawn(Board(("AKRE", "FHWK", "MNPR", "YEAH"), {})), "picture-no-digits"),
    ],
)
def test_a_picture_without_a_puzzle_is_refused(image, kind):
    with pytest.raises(InputError, match=kind):
        read(image)


@pytest.mark.parametrize(
    ("theme", "is_black_on_white"),
    [(Theme.STANDARD, False), (Theme.COLOUR_BLIND, False), (Theme.STANDARD, True)],
)
def test_our_own_pictures_read_back_with_their_marks(theme, is_black_on_white):
    puzzle = Puzzle(BEGUN.rows)
    clues = sorted(puzzle.clues())
    marks = {"cited": clues[:2], "new": [(3, 1), (3, 2)], "trouble": clues[2:4] + clues[-1:]}
    sheet = Sheet(puzzle, BEGUN.progress, is_black_on_white=is_black_on_white, **marks)
    seen = read_picture(in_png(sheet, theme))
    assert seen == exactly(BEGUN, is_red_and_black=not is_black_on_white)


def test_our_own_black_is_empty_even_before_any_cell_is_red():
    blacks = {cell: False for cell, is_filled in BEGUN.progress.items() if not is_filled}
    seen = read_picture(in_png(Sheet(Puzzle(BEGUN.rows), blacks)))
    assert seen == exactly(Board(BEGUN.rows, blacks), is_red_and_black=True)
