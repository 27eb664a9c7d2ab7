import io
import re

import pytest
from PIL import Image

from core.grid.making.generator import generate
from core.grid.puzzle import Level
from tests.support.messages import buttons, pictures, text, walk
from tests.support.samples import GRID, GRID_SOLUTION, ORIGINAL

PUZZLE = "/".join(GRID)


def in_emoji(picture, filled="🟥", empty="⬛"):
    return "\n".join(picture).replace("#", filled).replace(".", empty)


def labelled(board):
    return "\n".join(f"`{n:>2}` {row}" for n, row in enumerate(board.split(), 1))


async def test_with_no_options_the_original_is_solved(world):
    answer = await world.slash("solve-grid")
    assert in_emoji(ORIGINAL) in text(answer)
    assert "Exactly one solution" in text(answer)
    assert "exactly 4 red cells in its 3×3 block" in text(answer)
    assert "Asahi Shimbun" in text(answer)
    assert {"Steps", "Solve my own", "Image"} <= set(buttons(answer))
    assert not answer.ephemeral


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"rows": 11, "columns": 11}, "Exactly one solution"),
        ({"rows": 7, "columns": 7}, "No solution"),
        ({"rows": 9, "columns": 9}, "No solution"),
        ({"clue": 0}, "Exactly one solution"),
        ({"clue": 1}, "exactly 28 solutions"),
        ({"clue": 2}, "exactly 126 solutions"),
        ({"rows": 200, "columns": 200}, "Exactly one solution"),
    ],
)
async def test_rows_columns_and_clue_vary_it(world, options, expected):
    assert expected in text(await world.slash("solve-grid", **options))


async def test_asking_does_not_spoil_and_reveal_is_private(world):
    answer = await world.slash("solve-grid", puzzle=PUZZLE)
    assert "🟥" not in text(answer)
    assert {"Hint", "Reveal", "Play", "More"} <= set(buttons(answer))
    await world.restart()
    revealed = await world.click(answer, "Reveal", world.ben)
    assert revealed.ephemeral
    assert labelled(in_emoji(GRID_SOLUTION)) in text(revealed)


async def test_a_file_can_be_shown_solved_and_privately(world):
    file = ("mine.txt", "\r\n".join(GRID).encode("utf-16"))
    answer = await world.slash("solve-grid", file=file, show="solution", private=True)
    assert answer.ephemeral
    assert labelled(in_emoji(GRID_SOLUTION)) in text(answer)


async def test_the_original_reads_in_about_ten_pages(world):
    page = await world.click(await world.slash("solve-grid"), "Steps")
    assert page.ephemeral
    pages = int(re.search(r"page 1 of (\d+)", text(page))[1])
    assert 7 <= pages <= 12
    for _ in range(pages - 1):
        assert {"🔴", "⚫"} & set(text(page))
        await world.click(page, "▶")
    assert "That decides every cell" in text(page)
    await world.click(page, "Image")
    assert pictures(page)
    await world.click(page, "Emoji")
    assert not page.attachments


async def test_steps_on_a_big_board_are_cropped_and_hard_ones_can_be_skipped_to(world):
    file = ("big.txt", str(generate(20, 20, Level.MEDIUM, 1)).encode())
    page = await world.slash("solve-grid", file=file, show="steps")
    assert "from A1 to T20" not in pictures(page)[0]["description"]
    await world.click(page, "Skip to a hard step")
    assert "shares" in text(page)


async def test_hints_name_a_wrong_cell_first_and_then_go_step_by_step(world):
    wrong = "B" if GRID_SOLUTION[0][0] == "#" else "R"
    progress = "/".join([wrong + "....."] + ["......"] * 4)
    hint = await world.slash("solve-grid", puzzle=f"{PUZZLE}/{progress}", show="hint")
    assert "Your mark at A1 is wrong" in text(hint)
    await world.click(hint, "Next hint")
    assert "Hint 2" in text(hint)
    assert text(hint).count("⬜") > 15
    while "Show the cells" in buttons(hint):
        await world.click(hint, "Show the cells")
        await world.click(hint, "Next hint")
    assert "Solved!" in text(hint)


async def test_a_fragment_gets_a_hint_that_holds_beyond_its_cut(world):
    whole = await world.slash("solve-grid", puzzle="4../.../..0", show="hint")
    assert "4 at A1" in text(whole)
    fragment = await world.slash("solve-grid", puzzle="4../.../..0 cut: top left")
    assert "0 at C3" in text(fragment)
    assert "go on beyond the top, left" in text(fragment)
    assert fragment.ephemeral


@pytest.mark.parametrize("show", ["solution", "steps", "hint"])
async def test_what_was_passed_over_is_noted_whatever_is_shown(world, show):
    answer = await world.slash("solve-grid", puzzle="Sunday\n.3.\n.3.\n.3.", show=show)
    assert "I ignored `Sunday`" in text(answer)


async def test_a_typo_is_found_after_the_answer_is_sent(world):
    answer = await world.slash("solve-grid", puzzle="0../.9./...")
    assert text(answer).index("A1 from 0 to 4") < text(answer).index("❌")
    assert "cannot all be right" not in text(answer)
    first = next(each for each in world.env.http_requests if each.path.endswith("/callback"))
    assert "the 0 at A1, the 9 at B2" in text(first.json["data"])
    assert "looking for a typo" in text(first.json["data"])
    assert "looking" not in text(answer)


async def test_several_solutions_show_the_count_the_open_cells_and_two_of_them(world):
    answer = await world.slash("solve-grid", puzzle="4../.../...")
    assert "exactly 32 solutions" in text(answer)
    assert "C1, C2, A3, B3, C3" in text(answer)
    assert "Solution 2" in text(await world.click(answer, "Reveal"))


async def test_every_cell_of_a_large_board_reaches_the_reader(world):
    answer = await world.slash("solve-grid", rows=20, columns=20)
    assert (
        pictures(answer)[0]["description"]
        == "Grid from A1 to T20, with 196 red and 204 black cells"
    )
    image = Image.open(io.BytesIO(world.file(answer, "grid-1.png"))).convert("RGB")
    size, margin = 56, 42
    centres = range(margin + size - 8, margin + 20 * size, size)
    reds = [[image.getpixel((x, y))[0] > 150 for x in centres] for y in centres]
    assert reds == [[r % 3 != 2 and c % 3 != 2 for c in range(20)] for r in range(20)]


async def test_the_paste_modal_and_edit(world):
    original = await world.slash("solve-grid")
    answer = await world.fill_in(original, "Solve my own", puzzle="5..\n...\n...")
    assert "No solution" in text(answer)
    opened = await world.aki.click(answer, label="Edit")
    assert [each["value"] for each in walk(opened.modal["components"]) if "value" in each] == [
        "5..\n...\n..."
    ]
    await world.restart()
    edited = await world.aki.submit_modal(opened, {"puzzle": ".3.\n.3.\n.3."})
    assert "Exactly one solution" in text(edited.response)


async def test_a_grid_too_large_for_the_modal_is_edited_as_a_file(world):
    grid = "\n".join(["0" * 70] * 69 + ["." + "0" * 69])
    answer = await world.slash("solve-grid", file=("big.txt", grid.encode()))
    assert (
        world.file(
            await world.click(await world.click(answer, "More"), "Edit"), "grid.txt"
        ).decode()
        == grid
    )


async def test_the_context_menu(world):
    message = await world.ben.send(
        world.channel, "stuck on this\n```\n" + "\n".join(GRID) + "\n```"
    )
    result = await world.aki.context_menu(world.channel, "Solve grid", message)
    assert "Exactly one solution" in text(result.response)


async def test_the_bots_own_board_can_be_pasted_back_as_progress(world):
    board = in_emoji(GRID_SOLUTION)
    hint = await world.slash("solve-grid", puzzle="\n".join(GRID) + f"\n\n{board}", show="hint")
    assert "Solved!" in text(hint)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"file": ("a.txt", b"123\n12\n123")}, "line 2: row 2 has 2 cells"),
        ({"file": ("a.png", b"\x89PNG\r\n")}, "damaged or incomplete"),
        ({"file": ("a.txt", b"." * (2**20 + 1))}, "limit of 1 MiB"),
        ({"file": ("a.txt", b"")}, "no grid here"),
        ({"puzzle": "." * 201}, "from 1 to 200"),
        ({"puzzle": "5x5#12345"}, "Send the game ID"),
        ({"puzzle": "4", "rows": 3}, "just one of"),
    ],
)
async def test_bad_input_is_refused_privately_with_its_cause(world, options, expected):
    answer = await world.slash("solve-grid", **options)
    assert expected in text(answer)
    assert answer.ephemeral
