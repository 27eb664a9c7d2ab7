import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings

from bot.features.solve import jobs, screens
from bot.features.solve.analysis import Show, analyse, read_grid
from bot.features.solve.controls import editable_text
from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.terminal.samples import POSITION, screenshot
from bot.terminal.solve_report import as_text, reading_json
from bot.ui.context import RenderContext
from bot.ui.grid.png import in_png
from bot.ui.grid.reasons import Stage
from bot.ui.grid.sheet import Sheet
from bot.ui.translator import Translator
from core.errors import InputError
from core.grid.budget import unlimited
from core.grid.corrections import Cells
from core.grid.position import Paint, Position, Source
from core.grid.reading.reader import SentGrid, right_way_round
from tests.support.messages import pictures, text
from tests.support.positions import positions
from tests.support.programs import require_images

CONTEXT = RenderContext(Translator(Language.ENGLISH), Theme.STANDARD, "key")


@settings(max_examples=60)
@given(positions())
def test_edit_gives_text_that_reads_as_the_same_position_in_the_modals_own_marks(position):
    if not right_way_round(position, unlimited).notes:  # A stored position is that way round.
        assert not {"R", "B"} & set(editable_text(position))
        assert essentials(read_grid(editable_text(position)).position) == essentials(position)


def essentials(position):
    return position.puzzle, position.progress, position.cut


@pytest.mark.parametrize("is_black_on_white", [True, False])
def test_our_own_picture_reads_back(is_black_on_white):
    require_images()
    position = replace(POSITION, is_black_on_white=is_black_on_white)
    read = read_grid(in_png(Sheet(position))).position
    assert (essentials(read), read.is_black_on_white) == (essentials(position), is_black_on_white)


def test_without_the_extra_a_picture_is_told_how_to_get_it(monkeypatch):
    for name in [each for each in sys.modules if each.startswith("core.vision.")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "cv2", None)
    with pytest.raises(InputError) as refused:
        read_grid(screenshot())
    assert 'pip install ".[images]"' in CONTEXT.tr.message(refused.value.message)


@pytest.mark.parametrize(("show", "near"), [*((show, "") for show in Show), (Show.CLUES, "J1")])
def test_whatever_is_asked_of_a_picture_shows_the_reading_and_its_doubt(monkeypatch, show, near):
    require_images()
    from core.vision import reader

    position = replace(POSITION, doubtful=frozenset({(1, 1), (8, 2)}), source=Source.SCREENSHOT)
    seen = SentGrid(position, chosen_by_rules=frozenset({(8, 2)}))
    monkeypatch.setattr(reader, "read_picture", lambda *_: seen)
    screen = jobs.answer(CONTEXT, b"\x89PNG", show, Cells(near=near)).screen
    assert "no number at A1, 6 at B8" in text(screen)
    assert "At B8 I used my second guess" in text(screen)
    assert "Exactly one" not in text(screen)
    menu = screens.menu(CONTEXT, position.to_text())
    assert "A1 to J10, with 45 filled and 15 empty" in pictures(menu)[0]["description"]


def test_only_a_worker_that_is_sent_a_picture_loads_what_reads_it(tmp_path):
    require_images()
    script = tmp_path / "main.py"
    script.write_text("""
import asyncio, contextlib, sys

def loaded():
    return sorted({"core.vision.reader", "numpy", "cv2"} & sys.modules.keys())

async def main():
    import bot.terminal.run
    from bot.terminal import app
    from bot.terminal.samples import screenshot
    from bot.features.solve import jobs
    from bot.ui.translator import Language, Translator
    from bot.ui.context import RenderContext
    from bot.workers.pool import Lane

    with contextlib.suppress(SystemExit):
        app(["score", sys.argv[1]])
    context = RenderContext(Translator(Language.ENGLISH), "standard", "")
    with contextlib.closing(Lane(1, 0)) as lane:
        for source in ".3./.3./.3.", screenshot():
            await lane.run(jobs.answer, context, source, jobs.Show.CLUES)
            print(loaded(), await lane.run(loaded))

if __name__ == "__main__":
    asyncio.run(main())
""")
    (tmp_path / "case.in").write_text("1 2 2\n1 1\n1\n1 1 1 2\n")
    line = [sys.executable, script, tmp_path / "case.in"]
    printed = subprocess.run(line, capture_output=True, text=True, check=True).stdout
    assert printed.splitlines() == ["2", "0", "[] []", "[] ['core.vision.reader', 'cv2', 'numpy']"]


def test_the_terminal_says_what_it_assumed_and_how_to_correct_it():
    paint = Paint("20273a", False, frozenset({(1, 2)}), True, is_sure=False)
    position = replace(
        POSITION, doubtful=frozenset({(8, 2)}), source=Source.SCREENSHOT, paints=(paint,)
    )
    assert Position.from_text(position.to_text()) == position
    report = as_text(CONTEXT.tr, analyse(position, [Show.HINT]), Stage.ANSWER)
    for words in "dark blue = filled", "could not tell what this colour means", "--fix C4=7":
        assert words in report
    assert reading_json(CONTEXT.tr, SentGrid(position))["colours"] == [
        {"colour": "#20273a", "crossed": False, "meaning": "filled", "sure": False}
    ]


def test_a_grid_is_still_answered_if_the_cell_asked_about_is_not_in_it():
    plain = jobs.answer(CONTEXT, ".3./.3./.3.", Show.CLUES)
    asked = jobs.answer(CONTEXT, ".3./.3./.3.", Show.CLUES, Cells(near="Z99"))
    assert asked.to_store == plain.to_store
    assert "Z99" in str(asked.screen)
    assert "Z99" not in str(plain.screen)
