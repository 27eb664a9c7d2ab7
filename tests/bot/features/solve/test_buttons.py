import re

import pytest

from tests.support.messages import buttons, text, walk
from tests.support.samples import GRID, GRID_SOLUTION

PUZZLE = "/".join(GRID)


def with_progress(rows, filled="R", empty="B"):
    marked = [row.replace(".", empty).replace("#", filled) for row in GRID_SOLUTION[:rows]]
    return "\n".join([*GRID, "", *marked, *["......"] * (len(GRID) - rows)])


async def reopened(world, message):
    form = await world.aki.click(message, label="Edit")
    return next(each["value"] for each in walk(form.modal["components"]) if "value" in each)


async def test_a_hint_asked_for_with_show_leads_on(world):
    hint = await world.slash("solve-grid", puzzle=with_progress(2), show="hint")
    assert await reopened(world, hint) == with_progress(2)
    assert "Exactly one solution" in text(await world.click(hint, "Reveal"))


async def test_a_fragment_reveals_what_it_settles(world):
    hint = await world.slash("solve-grid", puzzle="4../.../..0 cut: top left")
    assert await reopened(world, hint) == "4..\n...\n..0\n\ncut: top left"
    revealed = text(await world.click(hint, "Reveal"))
    assert "` 2` ⬜⬛⬛" in revealed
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
    assert await reopened(world, hint) == with_progress(2, "#", "x")


async def test_a_refused_option_or_message_reopens_as_it_was_typed(world):
    assert await reopened(world, await world.slash("solve-grid", puzzle="123/12")) == "123/12"
    await world.aki.send(world.channel, f"{world.mention} 12.\n1.\n12.")
    assert await reopened(world, world.messages()[-1]) == "12.\n1.\n12."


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
