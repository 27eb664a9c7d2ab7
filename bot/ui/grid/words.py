"""Describe a grid in sentences, for Discord and the terminal alike."""

from collections.abc import Iterable

from bot.ui import components as ui
from bot.ui.translator import Translator
from core.cells import Cell, cell_name
from core.grid.explaining.ambiguity import COUNT_LIMIT
from core.grid.explaining.findings import SOLVABLE, Findings
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.explaining.steps import Explanation, Rule, Step
from core.grid.explaining.walks import Walk
from core.grid.position import Position, Side
from core.grid.puzzle import OPEN, Colours, Puzzle
from core.grid.reading.tatham import game_id
from core.grid.solving.solver import Status

MAX_NAMED = 20
"""The most cells or clues that one sentence lists."""
_MOSAIC_URL = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mosaic.html"
_MIN_MOSAIC_SIDE, _MAX_MOSAIC_CELLS = 3, 10_000


def colour_names(tr: Translator, position: Position) -> dict[str, str]:
    """Return the words for filled and empty, which in the original puzzle are red and black."""
    if position.is_original:
        return {"filled": tr("grid-red"), "empty": tr("grid-black")}
    return {"filled": tr("grid-filled"), "empty": tr("grid-not-filled")}


def describe_hint(tr: Translator, position: Position, hint: Hint | None) -> str:
    """Explain a hint, or say why there is none."""
    puzzle = position.puzzle
    if hint is None:
        if len(position.progress) == puzzle.height * puzzle.width:
            return tr("grid-hint-done")
        if position.is_finished:
            return tr("grid-hint-finished", **colour_names(tr, position))
        return tr("grid-hint-stuck")
    if isinstance(hint, WrongCell):
        marked = colour_names(tr, position)["filled" if position.progress[hint.cell] else "empty"]
        return tr("grid-wrong-cell", cell=cell_name(hint.cell), colour=marked)
    return describe_step(tr, position, hint)


def describe_step(tr: Translator, position: Position, step: Step) -> str:
    puzzle, names = position.puzzle, colour_names(tr, position)
    result = _describe_cells(tr, position, step.colours)
    clues = [_clue(tr, puzzle, cell) for cell in step.clues]
    if step.rule is Rule.TRIAL:
        cell, supposed = cell_name(*step.colours), names["empty" if step.red else "filled"]
        listed = tr.list(clues, MAX_NAMED)
        return tr("grid-step-trial", cell=cell, supposed=supposed, clues=listed, result=result)
    if step.rule is Rule.ONE_CLUE:
        key = "grid-step-needs-all" if step.red else "grid-step-has-all"
        value = puzzle.clue(step.clues[0]) or 0
        return tr(key, clue=clues[0], value=value, result=result, **names)
    more, fewer = step.needs
    needs = {"more": more, "fewer": fewer, "extra": more - fewer}
    return tr("grid-step-two", first=clues[0], second=clues[1], result=result, **needs, **names)


def describe_start(tr: Translator, walk: Walk) -> list[str]:
    """Say where the steps start: from the progress, less any wrong cells."""
    lines = [tr("grid-steps-from-progress")] if walk.start.progress else []
    return lines + _wrong_cells(tr, walk)


def describe_step_towards(tr: Translator, walk: Walk, number: int) -> list[str]:
    """Explain one of the steps that lead to the walk's goal, and how many are left."""
    steps, lines = walk.explanation.steps, _wrong_cells(tr, walk)
    if not (walk.near and walk.goal):
        return [tr("grid-hint-done")]
    goal = cell_name(walk.goal)
    if walk.goal != walk.near:
        lines.append(tr("grid-near-marked", cell=cell_name(walk.near), nearest=goal))
    if not steps:
        is_proved = walk.explanation.is_complete
        return [*lines, tr("grid-near-open", cell=goal) if is_proved else tr("grid-hint-timeout")]
    before, step = walk.just_before(number), steps[number - 1]
    found = sorted(before.progress.keys() - walk.start.progress.keys())
    if found:
        known = _describe_cells(tr, before, {cell: before.progress[cell] for cell in found})
        lines.append(tr("grid-near-known", known=known))
    lines.append(describe_step(tr, before, step))
    if later := len(steps) - number:
        clues = tr.list((_clue(tr, before.puzzle, cell) for cell in steps[-1].clues), MAX_NAMED)
        lines.append(tr("grid-near-later", cell=goal, steps=later, clues=clues))
    return lines


def describe_status(tr: Translator, position: Position, findings: Findings) -> str:
    """Return an answer's headline, such as "Exactly one solution"."""
    status = findings.answer.status
    if findings.is_not_mosaic:
        return tr("grid-status-stranger")
    if position.cut and status in SOLVABLE:
        return tr("grid-status-part")
    is_in_doubt = position.doubtful and status is Status.UNIQUE
    return tr("grid-status-in-doubt" if is_in_doubt else f"grid-status-{status}")


def describe_cut(tr: Translator, position: Position) -> str:
    sides = tr.list(tr("grid-side", side=side) for side in Side if side in position.cut)
    return tr("grid-fragment", sides=sides)


def describe_rule(tr: Translator, position: Position) -> str:
    """State the puzzle's size and its rule."""
    puzzle = position.puzzle
    size = {"rows": puzzle.height, "columns": puzzle.width}
    if position.is_original:
        return tr("grid-rule-all", clue=puzzle.uniform_clue or 0, **size)
    return tr("grid-rule", **size)


def describe_ending(tr: Translator, explanation: Explanation) -> str:
    """Say whether the steps solved the puzzle, or how many cells they left."""
    if not explanation.cells_left:
        return tr("grid-steps-solved")
    key = "grid-steps-open" if explanation.is_complete else "grid-steps-partial"
    return tr(key, cells=explanation.cells_left)


def describe_findings(tr: Translator, puzzle: Puzzle, findings: Findings) -> list[str]:
    """Describe whichever were found: settled cells, a clash, a count, unsettled cells, typos."""
    lines = []
    if settled := findings.answer.settled:
        cells = puzzle.height * puzzle.width
        known = cells - sum(row.count(OPEN) for row in settled)
        lines.append(tr("grid-settled-so-far", known=known, cells=cells))
        if findings.answer.solutions:
            lines.append(tr("grid-one-found"))
    if clash := findings.clash:
        clues = tr.list((_clue(tr, puzzle, cell) for cell in clash.clues), MAX_NAMED)
        key = "grid-clash" if clash.is_minimal else "grid-clash-partial"
        lines.append(tr(key, clues=clues, count=len(clash.clues)))
    if count := findings.count:
        inexact = "grid-count-over" if count.solutions == COUNT_LIMIT else "grid-count-partial"
        lines.append(tr("grid-count-exact" if count.is_exact else inexact, count=count.solutions))
    if unsettled := findings.unsettled:
        key = "grid-unsettled" if unsettled.is_complete else "grid-unsettled-partial"
        lines.append(tr(key, count=len(unsettled.cells), cells=name_cells(tr, unsettled.cells)))
    if typos := findings.typos:
        fixes = tr.list(
            tr("grid-fix", cell=cell_name(fix.clue), old=puzzle.clue(fix.clue) or 0, new=fix.value)
            for fix in typos.fixes
        )
        if fixes:
            lines.append(tr("grid-fixes", fixes=fixes, count=len(typos.fixes)))
        if not typos.is_complete:
            lines.append(tr("grid-fixes-partial"))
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


def _describe_cells(tr: Translator, position: Position, colours: Colours) -> str:
    """Say which of these cells are filled and which are empty."""
    names = ("red", "black") if position.is_original else ("filled", "empty")
    return tr("grid-and").join(
        tr("grid-are", cells=name_cells(tr, cells), count=len(cells), colour=colour)
        for is_filled, colour in zip((True, False), names, strict=True)
        if (cells := [cell for cell in colours if colours[cell] == is_filled])
    )


def _wrong_cells(tr: Translator, walk: Walk) -> list[str]:
    cells = name_cells(tr, walk.wrong)
    return [tr("grid-rubbed-out", cells=cells, count=len(walk.wrong))] if cells else []


def _clue(tr: Translator, puzzle: Puzzle, cell: Cell) -> str:
    return tr("grid-clue-at", value=puzzle.clue(cell) or 0, cell=cell_name(cell))
