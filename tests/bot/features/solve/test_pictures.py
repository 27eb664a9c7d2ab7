from dataclasses import replace

import pytest

from bot.runtime import clock
from bot.storage import uploads
from bot.terminal.samples import POSITION, screenshot
from bot.ui.grid.png import in_png
from bot.ui.grid.sheet import Sheet
from core.grid.position import Position, Source
from core.grid.puzzle import Puzzle
from tests.support.messages import buttons, menus, pictures, text, walk
from tests.support.programs import require_images
from tests.support.sent_pictures import top_rows, without_grid

require_images()

from tests.support.drawn_grids import STYLES, Board, drawn, photographed, saved  # noqa: E402

SHOT = ("shot.png", screenshot())
NEXT_STEP = "Compare the blue 7 at E7 with the green 7 at E6"


def typed_in(opened):
    return [each["value"] for each in walk(opened.modal["components"]) if "value" in each]


async def test_a_screenshot_gets_its_next_step_at_once_and_only_the_grid_is_kept(world):
    answer = await world.slash("solve-grid", file=SHOT)
    assert text(answer).startswith("### Hint 1: Two numbers overlap")
    assert NEXT_STEP in text(answer)
    assert [*buttons(answer)] == ["Why?", "Show the cells", "Learn this trick", "More"]
    assert len(text(answer).splitlines()) == 3  # The title, the legend and the hint.
    with world.services.database.engine.begin() as connection:
        kept = connection.exec_driver_sql("SELECT data FROM uploads").scalar_one()
    assert replace(Position.from_text(kept.decode()), source=Source.TEXT, paints=()) == POSITION

    following = await world.click(answer, "Show the cells", world.ben)
    assert following.ephemeral
    assert "E8, F8 must be filled" in text(following)
    await world.click(following, "Next hint", world.ben)
    later = await world.click(following, "More", world.ben)
    assert "60" in text(later)  # The marks in the picture, without those of the hint.
    assert "Hint 2" in text(await world.click(later, "Hint", world.ben))
    assert NEXT_STEP in text(answer)
    edited = await world.aki.submit_modal(
        opened := await world.aki.click(menu := await world.click(answer, "More"), label="Edit"),
        {"puzzle": typed_in(opened)[0]},
    )
    assert pictures(edited.response)[0]["description"] == pictures(menu)[0]["description"]


async def test_a_photograph_says_that_its_marks_are_not_read(world):
    photo = photographed(drawn(Board(POSITION.puzzle.rows, {}), STYLES["print"], pitch=36))
    answer = await world.slash("solve-grid", file=("a.jpg", saved(photo, "JPEG")))
    assert "I did not read your marks" in text(await world.click(answer, "More"))


@pytest.mark.parametrize(
    "rows",
    [
        "9.3....2./.6.49.1.3/...1...../......9../3.1..4.../.8.7.243./1785.93../......759/...367...",
        "......../.111..../.1.1..../.111.111/.....1.1/11...111/.1....../11......",
    ],
    ids=["sudoku", "minesweeper"],
)
async def test_another_puzzle_is_said_to_be_one_before_any_clash(world, rows):
    answer = await world.slash(
        "solve-grid", file=("a.png", saved(drawn(Board(rows.split("/"), {}))))
    )
    assert text(answer).startswith("### This may be a different puzzle")


async def test_every_other_way_in(world):
    posted = await world.ben.send(world.channel, "stuck", attachments=[SHOT])
    by_menu = (await world.aki.context_menu(world.channel, "Solve grid", posted)).response
    await world.ben.send(world.channel, world.mention, attachments=[SHOT])
    by_mention = world.messages()[-1]
    attached = world.env.backend.get_message(world.channel.id, posted.id).attachments
    await world.chie.send_dm("", attachments=attached)
    by_modal = await world.fill_in(await world.slash("solve-grid"), "Solve my own", file=SHOT)
    for answer in by_menu, by_mention, world.direct_answer(world.chie), by_modal:
        assert NEXT_STEP in text(answer)


async def test_a_doubt_stays_on_every_screen_until_the_cell_is_fixed(world):
    stored = replace(POSITION, doubtful=frozenset({(1, 1), (8, 2)}), source=Source.SCREENSHOT)
    upload = uploads.Upload(0, 1, stored.to_text().encode(), uploads.Origin())
    await world.services.database.run(uploads.keep, "grid", "k", upload, clock.now())
    for route in "grid-hint", "grid-steps", "grid-reveal":
        shown = (await world.press_unseen(77, f"{route}:k"))[0].response
        assert "no number at A1, 6 at B8" in text(shown)
        assert "Exactly one" not in text(shown)
    assert typed_in((await world.press_unseen(77, "grid-fix:k"))[0]) == ["A1=. B8=6"]
    for cells, is_sure in ("B8=6", False), ("A1=. B8=6", True):
        fixed = (await world.press_unseen(77, "grid-fixed:k", fields={"cells": cells}))[0].response
        assert ("Exactly one" in text(fixed), "guess" in text(fixed)) == (
            is_sure,
            not is_sure,
        )
        assert NEXT_STEP in text(fixed)


async def test_a_cut_off_grid_is_told_so_and_gets_a_hint_that_holds(world):
    answer = await world.slash("solve-grid", file=("a.png", top_rows(6.5)))
    assert "go on beyond the bottom." in text(answer)
    whole = await world.click(answer, "It is whole")
    assert "No solution" in text(whole)
    part = await world.click(whole, "It is cut off")
    assert text(part) == text(answer)
    menu = await world.click(part, "More")
    sides = menus(menu)[-1]["custom_id"]
    assert "go on beyond the top, left." in text(await world.choose(menu, sides, ["left", "top"]))
    assert "No solution" in text(await world.choose(menu, sides, ["bottom", "none"]))


async def test_a_picture_with_no_grid_is_told_so(world):
    assert "no grid in this picture" in text(
        await world.slash("solve-grid", file=("a.png", without_grid()))
    )


async def test_sixty_by_a_hundred_with_a_close_up(world):
    filled = {(r, c): (r * c + r // 3) % 5 < 2 for r in range(1, 61) for c in range(1, 101)}
    block = Puzzle.uniform(60, 100).block
    puzzle = Puzzle.from_clues(60, 100, {at: sum(filled[n] for n in block(at)) for at in filled})
    progress = {cell: is_filled for cell, is_filled in filled.items() if cell[0] <= 30}
    data = in_png(Sheet(Position(puzzle, progress, is_black_on_white=True)))
    answer = await world.slash("solve-grid", file=("big.png", data))
    menu = await world.click(answer, "More")
    assert "A1 to" not in pictures(answer)[0]["description"]
    assert "A1 to CV60" in pictures(menu)[0]["description"]
    assert "The way to CU33" in text(await world.fill_in(menu, "Help with one cell", cell="cu33"))
    assert "CV60 is wrong" in text(
        await world.fill_in(menu, "Fix a cell", cells=f"CV60={'x' if filled[60, 100] else '#'}")
    )
