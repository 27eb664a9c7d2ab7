"""Describe a grid in sentences, for Discord and the terminal alike."""

from collections.abc import Iterable

from bot.ui import components as ui
from bot.ui.translator import Translator
from core.cells import Cell, cell_name
from core.grid.explaining.findings import SOLVABLE, Findings
from core.grid.explaining.walks import Walk
from core.grid.position import Position, Side
from core.grid.puzzle import OPEN, Puzzle
from core.grid.reading.reader import SentGrid
from core.grid.reading.tatham import game_id
from core.grid.solving.solver import COUNT_LIMIT, Status

MAX_NAMED = 20
"""The most cells or clues that one sentence lists."""
_MOSAIC_URL = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mosaic.html"
_MIN_MOSAIC_SIDE, _MAX_MOSAIC_CELLS = 3, 10_000


def colour_names(tr: Translator, position: Position) -> dict[str, str]:
    """Return the words for filled and empty, which in the original puzzle are red and black."""
    if position.is_original:
        return {"filled": tr("grid-red"), "empty": tr("grid-black")}
    return {"filled": tr("grid-filled"), "empty": tr("grid-not-filled")}


def describe_notes(tr: Translator, sent: SentGrid) -> list[str]:
    lines = [tr.message(note) for note in sent.notes]
    if sent.chosen_by_rules:
        lines.append(tr("picture-chosen", cells=name_cells(tr, sorted(sent.chosen_by_rules))))
    return lines


def describe_no_hint(tr: Translator, position: Position) -> str:
    """Say why a position that has no mistake has no next step either."""
    is_full = len(position.progress) == position.puzzle.height * position.puzzle.width
    if position.cut:
        return tr("hint-part-full" if is_full else "hint-part-stuck")
    key = "hint-finished" if is_full or position.is_finished else "hint-stuck"
    return tr(key, **colour_names(tr, position))


def describe_goal(tr: Translator, walk: Walk) -> str | None:
    """Say which cell a walk leads to, if that is not the one asked for, or why it has no steps."""
    if not (walk.near and walk.goal):
        return describe_no_hint(tr, walk.start) if walk.near else None
    if not walk.steps:
        key = "grid-near-open" if walk.is_complete else "grid-hint-timeout"
        return tr(key, cell=cell_name(walk.goal))
    cells = {"cell": cell_name(walk.near), "nearest": cell_name(walk.goal)}
    return tr("grid-near-marked", **cells) if walk.goal != walk.near else None


def describe_mistakes(tr: Translator, walk: Walk) -> list[str]:
    """Say which marks the steps leave out, since they are wrong or may be."""
    doubted = [cell for group in walk.wrong_among for cell in group]
    return [
        tr(key, cells=name_cells(tr, cells), count=len(cells))
        for key, cells in (("grid-left-out-wrong", walk.wrong), ("grid-left-out-among", doubted))
        if cells
    ]


def describe_status(tr: Translator, position: Position, findings: Findings) -> str:
    """Return an answer's headline, such as "Exactly one solution"."""
    status = findings.answer.status
    if findings.is_not_mosaic:
        return tr("grid-status-not-mosaic")
    if position.cut and status in SOLVABLE:
        return tr("grid-status-part")
    is_in_doubt = position.doubtful and status is Status.UNIQUE
    return tr("grid-status-in-doubt" if is_in_doubt else f"grid-status-{status}")


def describe_cut(tr: Translator, position: Position) -> str:
    return tr("grid-fragment", sides=_name_sides(tr, position.cut), count=len(position.cut))


def describe_rule(tr: Translator, position: Position) -> str:
    """State the puzzle's size and its rule."""
    puzzle = position.puzzle
    size = {"rows": puzzle.height, "columns": puzzle.width}
    if position.is_original:
        rule = tr("grid-rule-all", clue=puzzle.clue((1, 1)) or 0, **size)
        return f"{rule}\n{tr('grid-original-source')}" if puzzle == Puzzle.uniform() else rule
    return "\n".join([tr("grid-rule", **size), *describe_edges(tr, position)])


def describe_edges(tr: Translator, position: Position) -> list[str]:
    """Warn of any sides that were only assumed to be the puzzle's edges."""
    sides = _name_sides(tr, position.assumed_edges)
    return [tr("hint-assumes-edges", sides=sides)] if sides else []


def describe_ending(tr: Translator, walk: Walk) -> str:
    """Say whether the steps solved the puzzle, or how many cells they left."""
    key = "grid-steps-open" if walk.is_complete else "grid-steps-partial"
    return tr(key, cells=walk.cells_left) if walk.cells_left else tr("grid-steps-solved")


def describe_findings(tr: Translator, puzzle: Puzzle, findings: Findings) -> list[str]:
    """Describe whichever were found: typos, settled cells, a clash, a count, unsettled cells."""
    lines = []
    if typos := findings.typos:
        fixes = tr.list(
            tr("grid-fix", cell=cell_name(fix.clue), old=puzzle.clue(fix.clue) or 0, new=fix.value)
            for fix in typos.fixes
        )
        if fixes:
            lines.append(tr("grid-fixes", fixes=fixes, count=len(typos.fixes)))
        if not typos.is_complete:
            lines.append(tr("grid-fixes-partial"))
    if settled := findings.answer.settled:
        cells = puzzle.height * puzzle.width
        known = cells - sum(row.count(OPEN) for row in settled)
        lines.append(tr("grid-settled-so-far", known=known, cells=cells))
        if findings.answer.solutions:
            lines.append(tr("grid-one-found"))
    if (clash := findings.clash) and not (typos and typos.fixes):
        clues = tr.list((name_clue(tr, puzzle, cell) for cell in clash.clues), MAX_NAMED)
        key = "grid-clash" if clash.is_minimal else "grid-clash-partial"
        lines.append(tr(key, clues=clues, count=len(clash.clues)))
    if count := findings.count:
        inexact = "grid-count-over" if count.solutions == COUNT_LIMIT else "grid-count-partial"
        lines.append(tr("grid-count-exact" if count.is_exact else inexact, count=count.solutions))
    if unsettled := findings.unsettled:
        key = "grid-unsettled" if unsettled.is_complete else "grid-unsettled-partial"
        lines.append(tr(key, count=len(unsettled.cells), cells=name_cells(tr, unsettled.cells)))
    return lines


def mosaic_link(tr: Translator, puzzle: Puzzle) -> ui.Component | None:
    """Make a button that opens the puzzle in Simon Tatham's Mosaic, if that can show it."""
    if puzzle.height * puzzle.width > _MAX_MOSAIC_CELLS:
        return None
    url = f"{_MOSAIC_URL}#{game_id(puzzle)}"
    fits = len(url) <= ui.MAX_URL and min(puzzle.height, puzzle.width) >= _MIN_MOSAIC_SIDE
    return ui.link(tr("grid-button-mosaic"), url) if fits else None


def name_cells(tr: Translator, cells: Iterable[Cell]) -> str:
    return tr.list(map(cell_name, cells), MAX_NAMED)


def name_clue(tr: Translator, puzzle: Puzzle, cell: Cell) -> str:
    return tr("grid-clue-at", value=puzzle.clue(cell) or 0, cell=cell_name(cell))


def _name_sides(tr: Translator, sides: frozenset[Side]) -> str:
    return tr.list(tr("grid-side", side=side) for side in Side if side in sides)
