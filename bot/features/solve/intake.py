"""Whatever someone sent, a text or a picture, as a position. For workers and the terminal."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.locales import Say
from bot.ui.grid.words import name_cells
from bot.workers.budgets import DETAIL_SECONDS, within
from core.cells import Cell
from core.errors import InputError, Remark
from core.grid.budget import OutOfBudgetError
from core.grid.corrections import corrected
from core.grid.explaining.hints import is_inverted
from core.grid.position import Position, Side
from core.grid.puzzle import Puzzle
from core.grid.reading.reader import read
from core.text import decode, file_kind

_BLACK_ON_WHITE = "black on white"
_COLOURS_LINE = re.compile(rf"(?im)^{_BLACK_ON_WHITE}[ \r]*$")  # That, on a line of its own.


@dataclass(frozen=True)
class Intake:
    position: Position
    notes: tuple[Remark, ...] = ()
    """What was passed over or assumed."""
    is_picture: bool = False
    chosen_by_rules: frozenset[Cell] = frozenset()

    def said(self, say: Say) -> list[str]:
        lines = [say.remark(note) for note in self.notes]
        if self.chosen_by_rules:
            lines.append(say("grid-chosen", cells=name_cells(say, sorted(self.chosen_by_rules))))
        return lines


def take_in(source: str | bytes, corrections: str = "") -> Intake:
    if isinstance(source, bytes) and file_kind(source) == "image":
        intake = _from_picture(source)
    else:
        intake = _from_text(decode(source))
    position = corrected(intake.position, corrections)
    still_chosen = intake.chosen_by_rules & position.doubtful
    return _right_way_round(replace(intake, position=position, chosen_by_rules=still_chosen))


def editable(position: Position) -> str:
    """Text that `take_in` reads as this position, in the marks that its owner would use."""
    text = replace(position, is_black_on_white=False, doubtful=frozenset()).to_text()
    if not position.is_black_on_white:
        return text
    if not position.progress:
        return f"{text}\n\n{_BLACK_ON_WHITE}"
    # Without the other beside it, `#` or `x` could mean either colour.
    has_both = len(set(position.progress.values())) == 2
    return text.translate(str.maketrans("RB", "#x" if has_both else "■W"))


def _from_text(text: str) -> Intake:
    text, names_colours = _COLOURS_LINE.subn("", text)
    reading = read(text)
    is_black_on_white = reading.position.is_black_on_white or bool(names_colours)
    return Intake(replace(reading.position, is_black_on_white=is_black_on_white), reading.notes)


def _from_picture(data: bytes) -> Intake:
    try:
        # Loaded on first need: it is slow to load, large, and an extra.
        from bot.vision.reader import read_picture

        seen = read_picture(data)
    except ImportError:
        raise InputError("grid-needs-images") from None
    position = Position(
        Puzzle(seen.rows),
        seen.progress,
        frozenset(map(Side, seen.cut)),
        is_black_on_white=not seen.is_red_and_black,
        doubtful=frozenset((*seen.doubtful, *seen.chosen_by_rules)),
    )
    return Intake(position, is_picture=True, chosen_by_rules=frozenset(seen.chosen_by_rules))


def _right_way_round(intake: Intake) -> Intake:
    """Inverted progress nearly always comes from someone to whom black means filled."""
    position = intake.position
    with suppress(OutOfBudgetError):
        if is_inverted(position, within(DETAIL_SECONDS)):
            note = Remark("grid-inverted", None, {"count": len(position.progress)})
            swapped = replace(position.inverted, is_black_on_white=True)
            return replace(intake, position=swapped, notes=(*intake.notes, note))
    return intake
