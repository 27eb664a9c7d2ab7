"""A grid that someone gave, as text or as a picture, read into a position."""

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
from core.text import is_picture


@dataclass(frozen=True)
class Given:
    position: Position
    notes: tuple[Remark, ...] = ()
    """What was passed over or assumed."""
    chosen_by_rules: frozenset[Cell] = frozenset()

    def said(self, say: Say) -> list[str]:
        lines = [say.remark(note) for note in self.notes]
        if self.chosen_by_rules:
            lines.append(say("grid-chosen", cells=name_cells(say, sorted(self.chosen_by_rules))))
        return lines


def read_given(
    source: str | bytes | Puzzle, corrections: str = "", cut: frozenset[Side] | None = None
) -> Given:
    """`cut` overrules whatever the source shows of its sides."""
    if isinstance(source, Puzzle):
        given = Given(Position(source))
    elif isinstance(source, bytes) and is_picture(source):
        given = _from_picture(source)
    else:
        reading = read(source)
        given = Given(reading.position, reading.notes)
    position = corrected(given.position, corrections)
    if cut is not None:
        position = replace(position, cut=cut)
    still_chosen = given.chosen_by_rules & position.doubtful
    given = replace(given, position=position, chosen_by_rules=still_chosen)
    return given if position.is_from_picture else _right_way_round(given)


def editable(position: Position) -> str:
    """Text that reads as this position, in the marks that the form describes."""
    plain = Position(position.puzzle, position.progress, position.cut)
    filled = "#" if position.puzzle.width > 1 else "■"  # Alone on its line, `#` is a heading.
    return plain.to_text().translate(str.maketrans("RB", f"{filled}x"))


def _from_picture(data: bytes) -> Given:
    try:
        # Loaded on first need: it is slow to load, large, and an extra.
        from bot.vision.reader import read_picture

        position, chosen_by_rules = read_picture(data)
    except ImportError:
        raise InputError("grid-needs-images") from None
    return Given(position, chosen_by_rules=chosen_by_rules)


def _right_way_round(given: Given) -> Given:
    """Inverted progress nearly always comes from someone to whom black means filled."""
    position = given.position
    with suppress(OutOfBudgetError):
        if is_inverted(position, within(DETAIL_SECONDS)):
            note = Remark("grid-inverted", None, {"count": len(position.progress)})
            swapped = replace(position.inverted, is_black_on_white=True)
            return replace(given, position=swapped, notes=(*given.notes, note))
    return given
