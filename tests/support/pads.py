"""Playing a puzzle on its pad, in the simulated Discord and over the stand-in."""

from bot.ui.components import Style
from core.cells import cell_name
from core.grid.puzzle import colours_of
from tests.support.messages import BUTTON, buttons, of_type, text
from tests.support.running import until
from tests.support.samples import GRID


def cell_buttons(pad):
    ids = ((each.get("custom_id", "").split(":"), each) for each in of_type(pad, BUTTON))
    return {(int(id[3]), int(id[4])): button for id, button in ids if id[0] == "puzzle-cell"}


def plain_cells(pad):
    return [each["custom_id"] for each in cell_buttons(pad).values()]


def styled(pad, style):
    return [cell for cell, each in cell_buttons(pad).items() if each["style"] == style]


def button_for(pad, target):
    """A cell that the pad shows, or an arrow such as `down`."""
    if not isinstance(target, str):
        return cell_buttons(pad)[target]
    return next(each for each in of_type(pad, BUTTON) if each["custom_id"].endswith(f":{target}"))


async def tap(world, pad, *targets, person=None):
    for target in targets:
        button = button_for(pad, target)
        assert (await (person or world.aki).click(pad, custom_id=button["custom_id"])).acknowledged


async def to_top_left(world, pad, person=None):
    """A pad opens at a first step, wherever that is."""
    for arrow in "left", "up":
        while not button_for(pad, arrow).get("disabled"):
            await tap(world, pad, arrow, person=person)
    return pad


async def tool(world, pad, label, person=None):
    await world.click(pad, "☰", person)
    return await world.click(pad, label, person)


async def type_in(world, pad, person=None, **cells):
    await world.click(pad, "☰", person)
    return await world.fill_in(pad, "Type cells", person, **cells)


async def type_solution(world, pad, person=None):
    solution = colours_of((await world.state(pad)).solution)
    filled = " ".join(cell_name(cell) for cell, red in solution.items() if red)
    return await type_in(world, pad, person, red=filled)


async def own_puzzle(world, grid=GRID):
    """The shared board, and Aki's pad."""
    board = await world.click(await world.slash("solve-grid", puzzle="/".join(grid)), "Play")
    return board, await world.click(board, "Play")


async def join(discord, board, **who):
    """Over the stand-in: the pad that Play opens."""
    exchange = await discord.press(board, buttons(board)["Play"]["custom_id"], **who)
    return (await until(lambda: exchange.follow_ups))[0]


async def take_hint(world, pad, person=None):
    """Ask for a hint, and go straight to its cells."""
    shown = await world.click(pad, "Hint", person)
    is_staged = "Show the cells" in buttons(shown)
    return await world.click(shown, "Show the cells", person) if is_staged else shown


async def follow_hint(world, pad, person=None):
    """Tap what is green, as the note says."""
    while "💡" in text(pad):
        green = next(each for each in of_type(pad, BUTTON) if each["style"] == Style.GOOD)
        await (person or world.aki).click(pad, custom_id=green["custom_id"])
