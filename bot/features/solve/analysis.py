"""Read a grid that someone sent, and compute what they asked for, in Discord or the terminal."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.workers import searches
from bot.workers.searches import DETAIL_SECONDS, SOLVE_SECONDS, within
from core.errors import InputError
from core.grid.corrections import cell_named, corrected
from core.grid.explaining.findings import SOLVABLE, Findings, all_findings
from core.grid.explaining.hints import Hint
from core.grid.explaining.walks import Walk
from core.grid.position import Position, Side
from core.grid.puzzle import Level, Puzzle
from core.grid.reading.reader import SentGrid, read, right_way_round
from core.text import is_picture


class Show(StrEnum):
    """What someone asks to see of a grid."""

    CLUES = "clues"
    SOLUTION = "solution"
    STEPS = "steps"
    HINT = "hint"


@dataclass(frozen=True)
class Analysis:
    """All that was computed about a position, ready to draw as a screen, as text or as JSON."""

    position: Position
    findings: Findings
    asked: Collection[Show] = ()
    walk: Walk | None = None
    gives_hint: bool = False
    """Whether to answer with a hint. If `hint` is None, there are no more."""
    hint: Hint | None = None
    grade: Level | None = None
    former_cut: frozenset[Side] = frozenset()
    """The sides that were cut until the user said that the grid is whole."""


def read_grid(
    source: str | bytes | Puzzle, corrections: str = "", cut: frozenset[Side] | None = None
) -> SentGrid:
    """Read a text or a picture, and apply corrections. `cut` overrules the sides that it shows."""
    if isinstance(source, Puzzle):
        sent = SentGrid(Position(source))
    elif isinstance(source, bytes) and is_picture(source):
        sent = _read_picture(source)
    else:
        reading = read(source)
        turned = right_way_round(reading.position, within(DETAIL_SECONDS))
        sent = SentGrid(turned.position, reading.notes + turned.notes)
    position = corrected(sent.position, corrections)
    if cut is not None:
        position = replace(position, cut=cut, assumed_edges=frozenset())
    return SentGrid(position, sent.notes, sent.chosen_by_rules & position.doubtful)


def analyse(
    position: Position, asked: Collection[Show], near: str = "", seconds: float = SOLVE_SECONDS
) -> Analysis:
    """Solve a position and, if it has a solution, find the steps or the hint that were asked for.

    Naming a cell to be `near` outranks `asked`. Each search gets `seconds`.
    """
    cell = cell_named(near, position.puzzle) if near else None
    analysis = Analysis(position, searches.examine(position, seconds), asked)
    if analysis.findings.answer.status not in SOLVABLE:
        return analysis
    if cell:
        walk = searches.walk_from(position, cell, seconds)
        step = walk.steps[walk.likeliest_wanted - 1] if walk.steps else None
        return replace(analysis, walk=walk, hint=step)
    # A fragment has no solution to show. It gets the cells that its steps settle, or else a hint.
    if Show.STEPS in asked or (position.cut and Show.SOLUTION in asked):
        analysis = replace(analysis, walk=searches.walk_from(position, None, seconds))
    if Show.HINT in asked or (position.cut and not analysis.walk):
        analysis = replace(analysis, gives_hint=True, hint=searches.next_hint(position, seconds))
    return analysis


def analyse_further(first: Analysis, seconds: float = SOLVE_SECONDS) -> Analysis:
    """Add the slower results: the count, the unsettled cells, likely typos and the steps' grade."""
    puzzle, walk = first.position.puzzle, first.walk
    grade = walk.grade if walk else None
    if walk and walk.start.progress and not (walk.near or first.position.cut):
        grade = searches.walk_from(Position(puzzle), None, seconds).grade  # From a blank grid.
    findings = all_findings(puzzle, first.findings, lambda: within(min(seconds, DETAIL_SECONDS)))
    return replace(first, findings=findings, grade=grade)


def _read_picture(data: bytes) -> SentGrid:
    try:
        # Loaded on first need: it is slow to load, large, and an extra.
        from core.vision.reader import read_picture
    except ImportError:
        raise InputError("grid-needs-images") from None
    return read_picture(data, searches.picture_budget)
