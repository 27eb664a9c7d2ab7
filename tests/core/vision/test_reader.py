import subprocess
import sys
from dataclasses import dataclass, replace

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from bot.runtime.preferences import Theme
from bot.ui.grid.png import in_png
from bot.ui.grid.sheet import Sheet
from bot.workers.searches import picture_budget
from core.grid import InputError, Puzzle
from core.grid.position import Position
from core.vision.reader import read_picture
from tests.support.drawn_grids import STYLES, Board, board, drawn, on_a_phone, photographed, saved

BEGUN = board(9, 11, seed=1, marked=0.4, clues=0.7)
FINISHED = board(8, 8, seed=2, marked=1, clues=0.7)
PRINTED = board(10, 10, seed=3)


@dataclass
class Read:
    rows: tuple
    progress: dict
    cut: frozenset = frozenset()
    doubtful: frozenset = frozenset()
    is_black_on_white: bool = True

    @classmethod
    def of(cls, data):
        seen = read_picture(data, picture_budget).position
        return cls(seen.puzzle.rows, seen.progress, seen.cut, seen.doubtful, seen.is_black_on_white)


def exactly(expected, **others):
    return Read(*expected, **others)


def but_for_two_doubts(seen):
    """Compression may leave a dimmed digit in doubt."""
    return replace(seen, doubtful=frozenset(sorted(seen.doubtful)[2:]))


def read(image, kind="PNG", scale=1.0):
    return Read.of(saved(image, kind, scale))


@pytest.mark.parametrize("style", STYLES)
def test_a_screenshot_gives_clues_and_progress_after_a_phone_has_recompressed_it(style):
    screen = on_a_phone(drawn(BEGUN, STYLES[style], pitch=41.3))
    assert but_for_two_doubts(read(screen, "JPEG", 0.77)) == exactly(BEGUN)


@pytest.mark.parametrize("style", ["crossed", "tinted", "print", "dark"])
def test_a_finished_board_has_no_open_cells(style):
    assert but_for_two_doubts(read(drawn(FINISHED, STYLES[style]), "WEBP")) == exactly(FINISHED)


@pytest.mark.parametrize(("size", "pitch"), [((5, 5), 130), ((60, 100), 17.4)])
def test_the_smallest_and_the_largest(size, pitch):
    puzzle = board(*size)
    assert read(drawn(puzzle, pitch=pitch)) == exactly(puzzle)


def test_with_no_margin_a_unique_grid_is_whole_but_its_edges_are_assumed():
    position = read_picture(saved(ImageOps.crop(drawn(FINISHED, margin=0), 2)), picture_budget)[0]
    assert (position.puzzle.rows, position.cut, len(position.assumed_edges)) == (
        FINISHED.rows,
        set(),
        4,
    )
    assert Position.from_text(position.to_text()) == position


def test_a_heavy_frame_shows_that_a_grid_with_no_margin_is_whole():
    framed = ImageOps.expand(ImageOps.crop(drawn(PRINTED, margin=0), 1), 3, "black")
    assert read(framed) == exactly(PRINTED)


def test_a_grid_with_lines_only_one_way_is_whole_if_the_page_lies_round_it():
    style = replace(STYLES["faint"], open="#7fffd4", line="#7fffd4", digit_size=0.9)
    image = drawn(board(12, 12, clues=0.8), style, pitch=40, margin=2)
    for column in range(13):
        image.paste("white", (79 + 40 * column, 79, 83 + 40 * column, 563))
    assert read(image) == exactly(board(12, 12, clues=0.8))


def test_a_transparent_page_is_white():
    page = drawn(PRINTED, STYLES["print"]).convert("L")
    ink = Image.new("RGB", page.size, "black")
    ink.putalpha(ImageOps.invert(page))
    assert read(ink) == exactly(PRINTED)


def test_black_lines_are_followed_through_rows_of_black_cells():
    band = Board(PRINTED.rows, {(row, column): True for row in (4, 5) for column in range(1, 11)})
    assert read(drawn(band, STYLES["print"])).rows == band.rows


@pytest.mark.parametrize("turns", [0, 2])
def test_black_rows_at_the_edge_that_show_no_lines_are_read_or_called_cut(turns):
    puzzle, (down, across) = board(14, 14), np.indices((14, 14))
    is_black = np.rot90(np.hypot(down - 10, across - 10) > 7, turns)
    cells = [(row + 1, column + 1) for row, column in np.argwhere(is_black).tolist()]
    style = replace(STYLES["print"], heavy_every=0)
    screen = drawn(Board(puzzle.rows, dict.fromkeys(cells, True)), style, pitch=31.4)
    seen = read(on_a_phone(screen))
    assert seen.rows == puzzle.rows or seen.cut >= {"top", "left"}


def test_a_banner_just_below_a_dark_grid_is_no_row_of_it():
    screen = drawn(BEGUN, replace(STYLES["dark"], line="#000000", open="#777777"), 40, margin=2)
    screen.paste("#d06030", (100, 452, 500, 482))
    assert read(screen).rows == BEGUN.rows


def test_buttons_that_line_up_with_a_grid_are_no_row_of_it():
    assert read(drawn(Board(("KRAFTWHEEL", *PRINTED.rows), {}))).rows == PRINTED.rows


def test_lines_are_followed_through_a_colour_that_hides_them():
    cells = [(row, column) for row in range(1, 8) for column in range(1, 9 - row)]
    style = replace(STYLES["crossed"], line="#1976d2", filled="#1976d2")
    assert read(drawn(Board(PRINTED.rows, dict.fromkeys(cells, True)), style)).rows == PRINTED.rows


def spaced(image, lefts, tops, gap):
    """With a white gap opened along each of these lines, which is then drawn on both sides."""
    pixels = np.asarray(image)
    for axis, places in enumerate((tops, lefts)):
        for place in sorted(places, reverse=True):
            pixels = np.insert(pixels, [place + 1], pixels.take([place - 1, place], axis), axis)
            pixels = np.insert(pixels, [place + 1] * gap, 255, axis)
    return Image.fromarray(pixels)


@pytest.mark.parametrize("style", ["crossed", "tinted"])
@pytest.mark.parametrize("gap", [11, 17])
def test_blocks_with_gaps_between_them_are_one_grid(style, gap):
    puzzle = board(8, 12, marked=0.4)
    blocks = spaced(drawn(puzzle, STYLES[style]), lefts=(181, 331), tops=(181,), gap=gap)
    assert read(blocks) == exactly(puzzle)


def test_a_puzzle_that_is_printed_beside_another_is_not_joined_to_it():
    page = spaced(drawn(board(10, 14)), lefts=(331,), tops=(), gap=16)
    assert read(page).rows == tuple(row[:10] for row in board(10, 14).rows)


def test_the_ripples_of_a_jpeg_are_no_crosses():
    large = board(24, 45, marked=0.3)
    seen = read(drawn(large, STYLES["print"], pitch=24.6), "JPEG")
    assert seen.progress == large.progress


def test_a_full_board_with_a_fill_too_many_keeps_it():
    cell = next(each for each, is_filled in FINISHED.progress.items() if not is_filled)
    mistaken = Board(FINISHED.rows, {**FINISHED.progress, cell: True})
    assert read(drawn(mistaken, STYLES["tinted"])).progress[cell]


def test_white_cells_stay_open_while_there_is_much_left_to_fill():
    fills = {
        cell: True for cell, is_filled in FINISHED.progress.items() if is_filled and cell[0] < 6
    }
    assert read(drawn(Board(FINISHED.rows, fills))).progress == fills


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


@pytest.mark.parametrize("bottom", [238, 244])
def test_the_clues_show_that_a_picture_was_cropped_on_a_line(bottom):
    seen = read(drawn(BEGUN).crop((0, 0, 392, bottom)))
    assert (seen.rows, seen.cut) == (BEGUN.rows[:7], {"bottom"})


@pytest.mark.parametrize("seed", [4, 6, 17])
def test_a_strip_of_filled_cells_that_hide_their_lines_is_no_margin(seed):
    rows, marks = board(12, 12, seed=seed, marked=1, clues=0.6)
    marks |= {(10, column): True for column in range(1, 13)}
    crop = drawn(Board(rows, marks), STYLES["print"], pitch=32).crop((86, 86, 330, 330))
    assert read(crop).cut == {"top", "bottom", "left", "right"}


def test_a_misprint_beside_a_margin_is_no_cut():
    misprinted = Board((*PRINTED.rows[:4], "9" + PRINTED.rows[4][1:], *PRINTED.rows[5:]), {})
    assert read(drawn(misprinted)) == exactly(misprinted)


def test_a_grid_that_runs_under_a_toolbar_is_cut_off():
    screen = drawn(PRINTED)
    screen.paste("#30507a", (0, 0, screen.width, 105))
    assert read(screen) == exactly(Board(PRINTED.rows[3:], {}), cut={"top"})


def test_a_cell_that_holds_no_clear_digit_is_doubtful():
    assert read(drawn(Board(("1.23", "45K.", ".678", "90.."), {}))).doubtful == {(2, 3)}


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
    sheet = Sheet(Position(Puzzle(BEGUN.rows), BEGUN.progress, is_black_on_white=is_black_on_white))
    seen = Read.of(in_png(sheet, theme))
    assert seen == exactly(BEGUN, is_black_on_white=is_black_on_white)


def test_our_own_black_is_empty_even_before_any_cell_is_red():
    blacks = {cell: False for cell, is_filled in BEGUN.progress.items() if not is_filled}
    seen = Read.of(in_png(Sheet(Position(Puzzle(BEGUN.rows), blacks))))
    assert seen == exactly(Board(BEGUN.rows, blacks), is_black_on_white=False)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems count memory in other units")
def test_graph_paper_keeps_a_worker_within_400_mb(tmp_path):
    paper = np.full((2448, 3264), 255, np.uint8)
    paper[::14] = paper[:, ::14] = 120
    (tmp_path / "paper.png").write_bytes(saved(Image.fromarray(paper)))
    script = """
import contextlib, pathlib, re, sys
from bot.workers.searches import picture_budget
from core.vision.reader import InputError, read_picture
with contextlib.suppress(InputError):
    read_picture(pathlib.Path(sys.argv[1]).read_bytes(), picture_budget)
print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
"""
    kilobytes = subprocess.check_output([sys.executable, "-c", script, tmp_path / "paper.png"])
    assert int(kilobytes) < 350_000
