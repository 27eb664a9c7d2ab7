import pytest

from bot.runtime.language import Language
from bot.ui.components import Style
from core.gallery.pictures import gallery
from core.grid.making.generator import generate
from core.grid.puzzle import Level
from tests.support.grids import explain
from tests.support.messages import buttons, menus, pictures, text
from tests.support.pads import (
    cell_buttons,
    follow_hint,
    own_puzzle,
    take_hint,
    type_in,
    type_solution,
)


@pytest.mark.parametrize("level", Level)
async def test_a_seed_gives_the_generators_puzzle_and_hints_solve_it(world, level):
    pad = await world.slash("puzzle new", level=level.value, rows=5, seed=1, private=True)
    puzzle = (await world.state(pad)).puzzle
    assert (puzzle, explain(puzzle).grade) == (generate(5, 5, level, 1), level)
    while "Hint" in buttons(pad):
        assert "💡" in text(await take_hint(world, pad))
        await follow_hint(world, pad)
    assert "Solved in" in text(pad)
    another = await world.state(await world.click(pad, "Another"))
    assert (another.puzzle.height, bool(gallery()[another.artwork])) == (5, True)


async def test_a_seed_with_no_size_is_seven_by_seven(world):
    play = await world.state(await world.slash("puzzle new", seed=3))
    assert play.puzzle == generate(7, 7, Level.EASY, 3)


@pytest.mark.parametrize("size", [{}, {"rows": 12}])
async def test_a_new_puzzle_hides_a_picture_that_only_the_ending_names(world, size):
    pad = await world.slash("puzzle new", private=True, **size)
    play = await world.state(pad)
    name = gallery()[play.artwork].names[Language.ENGLISH]
    assert "🖼️" not in text(pad)
    assert play.puzzle.height == size.get("rows", play.puzzle.height)
    await type_solution(world, pad)
    assert f"**{name}**" in text(pad)
    assert pictures(pad)[0]["description"] == "The puzzle's picture"
    assert (await world.state(await world.click(pad, "Another"))).artwork != play.artwork


async def test_resume_opens_the_one_unfinished_puzzle_or_asks_which(world):
    assert "no unfinished" in text(await world.slash("puzzle resume"))
    await type_in(world, await world.slash("puzzle new", seed=1, private=True), black="A1-C1")
    await world.restart()
    assert "7×7" in text(await world.slash("puzzle resume"))
    assert "no unfinished" in text(await world.slash("puzzle resume", world.ben))

    await world.env.advance_time(5)
    await own_puzzle(world)
    assert cell_buttons(await world.slash("puzzle resume", world.ben))
    choice = await world.slash("puzzle resume")
    _, older = menus(choice)[0]["options"]
    await world.choose(choice, "puzzle-resume", [older["value"]])
    assert "7×7" in text(choice)


@pytest.mark.parametrize("away", [60, 3 * 3600])
async def test_a_private_puzzle_does_not_count_the_time_until_it_is_resumed(world, away):
    pad = await world.slash("puzzle new", seed=1, private=True)
    await world.env.advance_time(20)
    await follow_hint(world, await take_hint(world, pad))
    await world.env.advance_time(away)
    pad = await world.slash("puzzle resume")
    await world.env.advance_time(15)
    assert "Solved in 0:35" in text(await type_solution(world, pad))


async def test_in_a_direct_message_the_pad_is_the_board(world):
    pad = (await world.aki.user.slash("puzzle new", seed=1)).response
    assert not pad.ephemeral
    cell, button = next(each for each in cell_buttons(pad).items() if "-cell" in str(each))
    result = await world.aki.user.click(pad, custom_id=button["custom_id"])
    assert not result.followups
    assert cell_buttons(pad)[cell]["style"] == Style.PRIMARY
