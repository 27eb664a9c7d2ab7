import re
from dataclasses import replace

import pytest

from bot.features.solve import jobs
from bot.features.solve.analysis import Show
from bot.features.solve.controls import editable_text
from bot.features.solve.samples import POSITION
from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from bot.workers.searches import nth_hint, walk_from
from core.cells import cell_name
from core.grid import Puzzle
from core.grid.position import Position
from tests.support.messages import buttons, pictures, text, walk
from tests.support.samples import GRID, GRID_SOLUTION

PUZZLE = "/".join(GRID)


def with_progress(rows, filled="R", empty="B"):
    marked = [row.replace(".", empty).replace("#", filled) for row in GRID_SOLUTION[:rows]]
    return "\n".join([*GRID, "", *marked, *["......"] * (len(GRID) - rows)])


async def more(world, message):
    return await world.click(message, "More")


async def reopened(world, message):
    opened = await world.aki.click(message, label="Edit")
    return next(each["value"] for each in walk(opened.modal["components"]) if "value" in each)


async def test_a_hint_asked_for_with_show_leads_on(world):
    hint = await world.slash("solve-grid", puzzle=with_progress(2), show="hint")
    assert [*buttons(hint)] == ["Next hint", "More", "Image"]
    assert "Exactly one solution" in text(await world.click(await more(world, hint), "Reveal"))


async def test_everything_carries_on_from_the_hints_followed(world):
    hint = await world.slash("solve-grid", puzzle=PUZZLE, show="hint")
    for _ in range(3):
        await world.click(hint, "Next hint")
    fourth = text(hint)
    await world.click(hint, "◀")
    assert "Hint 3" in text(hint)
    menu, board = await more(world, hint), nth_hint(Position(Puzzle(GRID)), 4)[0]
    assert await reopened(world, menu) == editable_text(board)
    assert "Play" in buttons(menu)
    step = fourth.splitlines()[-1]
    assert step in text(await world.click(menu, "Steps"))
    assert step in text(await world.fill_in(menu, "Fix a cell", cells=f"A1={GRID[0][0]}"))
    assert "marked" in text(await world.fill_in(menu, "Near…", cell=cell_name(min(board.progress))))


async def test_words_in_a_direct_message_carry_on_from_the_last_hint(world):
    await world.aki.send_dm(PUZZLE)
    hint = (await world.aki.user.click(world.direct_answer(world.aki), label="Hint")).response
    cell = re.search(r"so ([A-F]\d)", text(hint))[1]
    await world.aki.send_dm(f"near {cell}")
    assert f"You have marked {cell} already" in text(world.direct_answer(world.aki))


def test_near_with_no_progress_shows_only_what_its_step_needs():
    fresh = replace(POSITION, progress={})
    walks = (walk_from(fresh, cell) for cell in fresh.puzzle.whole.cells()[::9])
    walk = max(walks, key=lambda each: len(each.explanation.steps))
    steps = walk.explanation.steps
    blocks = {cell for clue in steps[-1].clues for cell in fresh.puzzle.block(clue)}
    shown, known = walk.just_before(len(steps)).progress, walk.after(len(steps) - 1).progress
    assert shown.keys() == known.keys() & blocks < known.keys()


async def test_play_under_a_public_answer_opens_one_board(world):
    answer = await world.slash("solve-grid", puzzle=PUZZLE)
    board = await world.click(answer, "Play")
    for person in world.aki, world.ben:
        again = await world.click(answer, "Play", person)
        assert (again.ephemeral, str(board.id) in text(again)) == (True, True)


def test_a_clash_in_a_large_grid_is_shown_close_up():
    rows = ["." * 35] * 12 + ["." * 20 + "09" + "." * 13] + ["." * 35] * 12
    context = RenderContext(Translator(Language.ENGLISH), Theme.STANDARD, "key")
    (shown,) = pictures(jobs.answer(context, "\n".join(rows), Show.CLUES).screen)
    assert "from R10 to Y16" in shown["description"]


async def test_a_fragment_reveals_what_it_settles(world):
    hint = await world.slash("solve-grid", puzzle="4../.../..0 cut: top left")
    menu = await more(world, hint)
    assert await reopened(world, menu) == "4..\n...\n..0\n\n...\n.xx\n.xx\n\ncut: top left"
    revealed = text(await world.click(menu, "Reveal"))
    assert "` 3` ⬜⬛⬛" in revealed  # A clue's cell shows its colour too.
    assert "Cells left open: 5" in revealed


async def test_near_opens_on_the_step_that_settles_the_cell_and_can_go_back(world):
    near = await world.fill_in(await world.slash("solve-grid", puzzle=PUZZLE), "Near…", cell="d3")
    assert near.ephemeral
    assert re.search(r"Near D3 · step (\d+) of \1\b", text(near))
    assert re.search(r"[Ss]o [\w, ]*D3[\w, ]* filled", text(near))
    await world.click(near, "⏮")
    assert "step 1 of" in text(near)
    assert "D3 is settled" in text(near)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"near": "A1"}, "A1, B1, A2, B2 are red"),
        ({"near": "F5", "puzzle": with_progress(2)}, "Near F5 · step 1 of"),
        ({"near": "D1", "puzzle": with_progress(2)}, "marked D1 already, so this leads to D3"),
        ({"near": "D1", "puzzle": with_progress(5)}, "all are right"),
        ({"near": "C3", "puzzle": "4../.../..."}, "do not settle C3"),
        ({"near": "K8", "puzzle": PUZZLE}, "`K8` is not a cell of this grid, which runs from A1"),
    ],
)
async def test_near_as_an_option(world, options, expected):
    answer = await world.slash("solve-grid", **options)
    assert expected in text(answer)
    assert answer.ephemeral


async def test_steps_start_from_the_progress_and_jump_to_any_page(world):
    page = await world.slash("solve-grid", puzzle=with_progress(1), show="steps")
    assert "start from your progress" in text(page)
    assert "Grade" not in text(page)
    await world.fill_in(page, "Go to page", page="３")
    assert "page 3 of" in text(page)
    refused = await world.fill_in(page, "Go to page", page="99")
    assert "`99` is not a page" in text(refused)


async def test_inverted_progress_is_turned_round_and_drawn_black_on_white(world):
    hint = await world.slash("solve-grid", puzzle=with_progress(2, "B", "R"), show="hint")
    assert "Your 12 marks fit only with filled and empty swapped" in text(hint)
    assert "wrong" not in text(hint)
    assert "⬛ is filled, ⬜ is empty" in text(hint)
    assert (await reopened(world, await more(world, hint))).startswith(
        with_progress(2, "#", "x")[:49]
    )


async def test_a_refused_option_or_message_reopens_as_it_was_typed(world):
    assert await reopened(world, await world.slash("solve-grid", puzzle="123/12")) == "123/12"
    await world.aki.send(world.channel, f"{world.mention} 12.\n1.\n12.")
    assert await reopened(world, world.messages()[-1]) == "12.\n1.\n12."


async def test_a_reopened_modal_names_the_cause_once_and_keeps_near(world):
    refused = await world.slash("solve-grid", puzzle="0../../...", near="C3")
    for _ in range(2):
        opened = await world.aki.click(refused, label="Edit")
        assert str(opened.modal).count("row 2 has 2 cells") == 1
        typed = {"puzzle": "0../../...", "near": "C3"}
        refused = (await world.aki.submit_modal(opened, typed)).response
    assert [e["value"] for e in walk(opened.modal["components"]) if "value" in e] == [
        *typed.values()
    ]
    assert "Near C3" in text(await world.fill_in(refused, "Edit", puzzle=PUZZLE, near="C3"))


async def test_a_typo_is_mended_in_one_tap_or_by_name(world):
    answer = await world.slash("solve-grid", puzzle="0../.9./...")
    assert "Exactly one solution" in text(await world.click(answer, "A1=4"))
    assert "Exactly one solution" in text(await world.fill_in(answer, "Fix a cell", cells="b2=0"))
    refused = await world.fill_in(answer, "Fix a cell", cells="B2=0 D1=3")
    assert "`D1` is not a cell" in text(refused)
    assert "Edit" in buttons(refused)


async def test_a_message_corrects_or_asks_about_ones_own_latest_grid(world):
    await world.aki.send_dm("0../.9./...")
    await world.ben.send_dm("A1=4")
    assert "no grid of yours" in text(world.direct_answer(world.ben))
    await world.aki.send_dm("12/1")
    await world.aki.send_dm("A1=4")
    assert "Exactly one solution" in text(world.direct_answer(world.aki))
    await world.aki.send_dm("near C3")
    assert "Near C3" in text(world.direct_answer(world.aki))
