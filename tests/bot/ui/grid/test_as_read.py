"""The one question about a picture, and the account of what was read."""

from dataclasses import replace

import pytest

from bot.runtime import clock
from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.storage import uploads
from bot.terminal.samples import POSITION
from bot.ui.context import RenderContext
from bot.ui.grid import as_read
from bot.ui.translator import Translator
from core.grid.position import Paint, Position, Source
from tests.support.messages import menus, text

CONTEXT = RenderContext(Translator(Language.ENGLISH), Theme.STANDARD, "k")
CELLS = POSITION.puzzle.whole.cells()
PAINTS = tuple(
    Paint(colour, False, frozenset(c for c in CELLS if POSITION.progress.get(c) is meaning))
    for colour, meaning in (("000000", True), ("d3d3d3", False), ("ffffff", None))
)
UNREAD = replace(POSITION, progress={}, source=Source.SCREENSHOT, paints=PAINTS)
TRUE, SWAPPED, FILLS_ONLY = (True, False, None), (False, True, None), (True, None, None)


async def keep(world, position):
    upload = uploads.Upload(0, 1, position.to_text().encode(), uploads.Origin())
    await world.services.database.run(uploads.keep, "grid", "k", upload, clock.now())


async def hint_for(world, position):
    await keep(world, position)
    return (await world.press_unseen(world.aki.id, "grid-hint:k"))[0].response


def answered(world):
    with world.services.database.engine.begin() as connection:
        kept = connection.exec_driver_sql("SELECT data FROM uploads").scalars().all()
    pictures = (Position.from_text(each.decode()) for each in kept)
    return [each for each in pictures if not each.readings]


def test_nothing_is_said_when_nothing_is_in_doubt():
    assert as_read.doubts(CONTEXT, UNREAD.painted(TRUE)) == []


@pytest.mark.parametrize(
    ("readings", "question", "label"),
    [
        ((FILLS_ONLY, TRUE), "What does light grey mean", "Empty"),
        ((SWAPPED, TRUE), "**2.** black = filled, light grey = empty", "2"),
    ],
)
async def test_one_tap_answers_for_every_colour(world, readings, question, label):
    asked = await hint_for(world, UNREAD.painted(*readings))
    assert question in text(asked)
    assert "⚠️" not in text(await world.click(asked, label))
    assert UNREAD.painted(TRUE) in answered(world)


async def test_an_unlikely_reading_is_in_the_menu(world):
    asked = await hint_for(world, UNREAD.painted(SWAPPED, FILLS_ONLY))
    await world.choose(asked, menus(asked)[0]["custom_id"], ["filled empty open"])
    assert UNREAD.painted(TRUE) in answered(world)


def test_the_count_is_the_pictures_however_many_hints_have_been_followed():
    later = replace(UNREAD.painted(TRUE), progress=dict.fromkeys(CELLS, True))
    said = "I saw 60 marked cells (black = filled, light grey = empty)."
    assert said in as_read.lines(CONTEXT.tr, later)


def test_a_corrected_cell_outlives_a_new_reading():
    fixed = replace(UNREAD.painted(FILLS_ONLY, TRUE), progress={(1, 1): True})
    assert fixed.painted(TRUE).progress[1, 1] is True


@pytest.mark.parametrize("language", Language)
async def test_seven_colours_in_doubt_fit_a_message(world, language):
    await world.services.servers.choose(world.guild.id, language=language)
    paints = tuple(Paint(f"{n}00000", False, frozenset({(9, n + 1)})) for n in range(7))
    position = replace(UNREAD, paints=paints).painted((True,) * 7, (False,) * 7, (None,) * 7)
    assert len(menus(await hint_for(world, position))[0]["options"]) == 25
    more = (await world.press_unseen(world.aki.id, "grid-more:k"))[0].response
    assert len(menus(more)[0]["options"]) == 25
