"""Controls that only earlier releases sent. Each does what it did, and then shows today's pad."""

from bot.features.puzzle.pads import FIRST, act
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import picked, route
from core.cells import Cell, cell_name
from core.errors import InputError
from core.grid.playing.clues import settled_by_one, settled_by_two
from core.grid.playing.moves import Brush
from core.grid.playing.pad import Pad
from core.grid.playing.play import Play


@route("puzzle-clue")
async def tap_clue(reply: InteractionReply, key: str, pad: str, row: str, column: str) -> None:
    """It colours a decided clue's block, or what the clue settles with one that the pad held."""
    clue, held = (int(row), int(column)), pad.split(".")[3:]

    def tapped(play: Play, now: float) -> Play:
        settled = settled_by_one(play.puzzle, play.colours, clue)
        if settled is None and len(held) == 2:
            settled = settled_by_two(play.puzzle, play.colours, (int(held[0]), int(held[1])), clue)
        return play.colour(reply.user_id, settled or {}, now)

    await act(reply, key, pad, tapped)


@route("puzzle-apply")
async def apply_hint(reply: InteractionReply, key: str, pad: str = FIRST) -> None:
    def followed(play: Play, now: float) -> Play:
        return play.colour(reply.user_id, play.colours_from(play.hint_for(reply.user_id)), now)

    await act(reply, key, pad, followed)


@route("puzzle-paint")
async def paint_from_menu(reply: InteractionReply, key: str, brush: str, _menu: str) -> None:
    strokes = [(cell, Brush(brush)) for cell in _picked_cells(reply)]
    await act(reply, key, FIRST, lambda play, now: play.paint(reply.user_id, strokes, now))


@route("puzzle-complete")
async def complete_from_menu(reply: InteractionReply, key: str, _menu: str) -> None:
    def completed(play: Play, now: float) -> Play:
        clues = _picked_cells(reply)
        blocks = {clue: settled_by_one(play.puzzle, play.colours, clue) for clue in clues}
        if undecided := [clue for clue, block in blocks.items() if block is None]:
            raise InputError("puzzle-undecided", cells=", ".join(map(cell_name, undecided)))
        colours = {cell: red for block in blocks.values() if block for cell, red in block.items()}
        return play.colour(reply.user_id, colours, now)

    await act(reply, key, FIRST, completed)


@route("puzzle-brush")
async def change_brush(reply: InteractionReply, key: str, brush: str) -> None:
    await act(reply, key, Pad(brush=Brush(brush)).to_text())


def _picked_cells(reply: InteractionReply) -> list[Cell]:
    pairs = (value.split(":") for value in picked(reply))
    return [(int(row), int(column)) for row, column in pairs]
