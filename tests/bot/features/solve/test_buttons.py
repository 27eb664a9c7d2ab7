import re

import pytest

from bot.features.solve import jobs
from bot.features.solve.analysis import Show
from bot.features.solve.controls import editable_text
from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from core.cells import cell_name
from core.grid import Puzzle
from core.grid.explaining.hints import followed, hints
from core.grid.position import Position
from tests.support.messages import buttons, pictures, text, walk
from tests.support.samples import GRID, GRID_SOLUTION

ENGLISH = Translator(Language.ENGLISH)
PUZZLE = "/".join(GRID)


def with_progress(rows, filled="R", empty="B"):
    marked = [row.replace(".", empty).replace("#", filled) for row in GRID_SOLUTION[:rows]]
    return "\n".join([*GRID, "", *marked, *["......"] * (len(GRID) - rows)])


async def more(world, message):
    return await world.click(message, "More")


async def reopened(world, message):
    opened = await world.aki.click(message, label="Edit")
    return next(each["value"] for each in walk(opened.modal["components"]) if "value" in each)


async def test_a_hint_gives_where_then_why_then_the_cells_and_the_cells_are_one_tap_away(world):
    hint = await world.slash("solve-grid", puzzle=with_progress(2), show="hint")
    assert [*buttons(hint)] == ["Why?", "Show the cells", "Learn this trick", "More", "Image"]
    assert "Look at the" in text(hint)
    await world.click(hint, "Why?")
    assert "Why?" not in buttons(hint)
    assert not {"🔴", "⚫"} & set(text(hint))
    why = text(hint).splitlines()[-1].removeprefix("🟦 ")
    await world.click(hint, "Show the cells")
    assert re.search(rf"{re.escape(why)}\nSo \*\*.* must be", text(hint))
    assert {"🔴", "⚫"} & set(text(hint))
    assert "Exactly one solution" in text(await world.click(await more(world, hint), "Reveal"))


async def test_each_technique_has_a_page_one_tap_from_its_hint(world):
    hint = await world.slash("solve-grid", puzzle=".3./.3./.3.", show="hint")
    page = await world.click(hint, "Learn this trick")
    assert text(page).startswith("### Two numbers overlap")
    for technique in "full", "all-needed", "several", "what-if", "overlap":
        await world.choose(page, "grid-other-lesson", [technique])
        assert text(page).startswith(f"### {ENGLISH('hint-technique', technique=technique)}")
        assert "3×3 block" in text(page)
        assert pictures(page)


async def test_everything_carries_on_from_the_hints_followed(world):
    hint = await world.slash("solve-grid", puzzle=PUZZLE, show="hint")
    for _ in range(3):
        await world.click(hint, "Show the cells")
        await world.click(hint, "Next hint")
    await world.click(hint, "◀")
    assert "Hint 3" in text(hint)
    menu, board = await more(world, hint), Position(Puzzle(GRID))
    for _ in range(3):
        board = followed(board, next(hints(board)))
    assert await reopened(world, menu) == editable_text(board)
    assert "Play" in buttons(menu)
    assert "Hint 4" in text(await world.click(menu, "Hint"))
    near = await world.fill_in(menu, "Help with one cell", cell=cell_name(min(board.progress)))
    assert "already marked" in text(near)


async def test_words_in_a_direct_message_carry_on_from_the_last_hint(world):
    await world.aki.send_dm(PUZZLE)
    for number, word in enumerate(["hint", "Next!", "ヒント"], 1):
        await world.aki.send_dm(word)
        assert f"{number}" in text(world.direct_answer(world.aki)).splitlines()[0]
    cell = re.search(r"\*\*([A-F]\d)", text(world.direct_answer(world.aki)))[1]
    await world.aki.send_dm(f"near {cell}")
    assert f"You have already marked {cell}" in text(world.direct_answer(world.aki))


async def test_a_wrong_mark_comes_with_the_steps_that_prove_it(world):
    hint = await world.slash("solve-grid", puzzle=with_progress(1, "B", "B"), show="hint")
    cell = re.search(r"Your mark at (\w+) is wrong", text(hint))[1]
    assert f"The way to {cell}" in text(await world.click(hint, "Show me why"))


async def test_a_corrected_clue_gets_its_verdict_even_with_progress(world):
    answer = await world.slash("solve-grid", puzzle="0../.9./...\n\n#../.../...")
    several = await world.fill_in(answer, "Fix a cell", cells="A1=4 B2=8")
    assert "exactly 5 solutions" in text(several)
    unique = await world.fill_in(several, "Fix a cell", cells="B2=9")
    assert "Exactly one solution" in text(unique)
    assert "Hint 1" in text(unique)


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
    await world.click(hint, "Show the cells")
    menu = await more(world, hint)
    assert await reopened(world, menu) == "4..\n...\n..0\n\n...\n.xx\n.xx\n\ncut: top left"
    revealed = text(await world.click(menu, "Reveal"))
    assert "` 3` ⬜⬛⬛" in revealed  # A clue's cell shows its colour too.
    assert "Cells left: 5" in revealed


async def test_near_opens_on_the_step_that_settles_the_cell_and_can_go_back(world):
    near = await world.fill_in(
        await more(world, await world.slash("solve-grid", puzzle=PUZZLE)),
        "Help with one cell",
        cell="d3",
    )
    assert near.ephemeral
    assert re.search(r"The way to D3: step (\d+) of \1\b", text(near))
    assert re.search(r"\*\*[\w, ]*D3[\w, ]* filled", text(near))
    await world.click(near, "⏮")
    assert "step 1 of" in text(near)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"near": "A1"}, "A1, B1, A2, B2 must be red"),
        ({"near": "F5", "puzzle": with_progress(2)}, "The way to F5: step 1 of"),
        ({"near": "D1", "puzzle": with_progress(2)}, "marked D1, so these steps lead to D3"),
        ({"near": "D1", "puzzle": with_progress(5)}, "Solved!"),
        ({"near": "C3", "puzzle": "4../.../..."}, "do not decide C3"),
        ({"near": "K8", "puzzle": PUZZLE}, "This grid has no cell `K8`"),
    ],
)
async def test_near_as_an_option(world, options, expected):
    answer = await world.slash("solve-grid", **options)
    assert expected in text(answer)
    assert answer.ephemeral


async def test_steps_start_from_the_progress_without_its_mistakes(world):
    page = await world.slash("solve-grid", puzzle=with_progress(1, "B", "B"), show="steps")
    assert "wrong, so I start without" in text(page)
    assert "This puzzle is" not in text(page)


async def test_inverted_progress_is_turned_round_and_drawn_black_on_white(world):
    hint = await world.slash("solve-grid", puzzle=with_progress(2, "B", "R"), show="hint")
    assert "so I swapped them" in text(hint)
    assert "wrong" not in text(hint)
    assert "⬛ is filled and ⬜ is empty. ◽ is unmarked." in text(hint)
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
    assert "The way to C3" in text(await world.fill_in(refused, "Edit", puzzle=PUZZLE, near="C3"))


async def test_a_reopened_modal_has_the_text_first_and_keeps_show(world):
    refused = await world.slash("solve-grid", puzzle="123/12", show="solution")
    opened = await world.aki.click(refused, label="Edit")
    assert opened.modal["components"][0]["component"]["value"] == "123/12"
    assert "🟥" in text(await world.fill_in(refused, "Edit", puzzle=PUZZLE))


async def test_a_typo_is_mended_in_one_tap_or_by_name(world):
    answer = await world.slash("solve-grid", puzzle="0../.9./...")
    assert "Exactly one solution" in text(await world.click(answer, "A1=4"))
    assert "Exactly one solution" in text(await world.fill_in(answer, "Fix a cell", cells="b2=0"))
    refused = await world.fill_in(answer, "Fix a cell", cells="B2=0 D1=3")
    assert "no cell `D1`" in text(refused)
    assert "Edit" in buttons(refused)


async def test_a_message_corrects_or_asks_about_ones_own_latest_grid(world):
    await world.aki.send_dm("0../.9./...")
    await world.ben.send_dm("A1=4")
    assert "not sent me a puzzle" in text(world.direct_answer(world.ben))
    await world.aki.send_dm("12/1")
    await world.aki.send_dm("A1=4")
    assert "Exactly one solution" in text(world.direct_answer(world.aki))
    for words in "near C3", "C 3", "c3":
        await world.aki.send_dm(words)
        assert "The way to C3" in text(world.direct_answer(world.aki))


async def test_marks_that_hints_made_from_a_mistyped_clue_go_with_it(world):
    for message in ".533.../.....7./2..34../1.3.4../..25.5./1.23.2./.......", "hint", "C1=4":
        await world.aki.send_dm(message)
    assert text(world.direct_answer(world.aki)).startswith("### Exactly one solution")


async def test_more_keeps_a_mistake_in_view_and_says_when_hints_have_been_followed(world):
    wrong = "B" if GRID_SOLUTION[0][0] == "#" else "R"
    sent = "\n".join([*GRID, "", f"{wrong}....."])
    mistake = await world.slash("solve-grid", puzzle=sent, show="hint")
    assert "Your mark at A1 is wrong" in text(mistake)
    panel = await more(world, mistake)
    assert "following" not in text(panel)
    assert "Your mark at A1 is wrong" in text(await world.click(panel, "Hint"))
    await world.click(mistake, "Next hint")
    assert "after following 1 hint." in text(await more(world, mistake))
