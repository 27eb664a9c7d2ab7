"""What is said about a grid, in Discord and in the terminal alike."""

from collections.abc import Iterable

from bot.locales import Say
from core.cells import Cell, cell_name
from core.grid.explaining.ambiguity import COUNT_LIMIT
from core.grid.explaining.findings import Findings
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.explaining.steps import Explanation, Rule, Step
from core.grid.position import Position
from core.grid.puzzle import OPEN, Puzzle

_MOST_NAMED = 20


def colour_names(say: Say, position: Position) -> dict[str, str]:
    """In most apps black means filled, so only the original puzzle speaks of red and black."""
    if position.is_original:
        return {"filled": say("grid-red"), "empty": say("grid-black")}
    return {"filled": say("grid-filled"), "empty": say("grid-not-filled")}


def describe_hint(say: Say, position: Position, hint: Hint | None) -> str:
    puzzle = position.puzzle
    if hint is None:
        is_full = len(position.progress) == puzzle.height * puzzle.width
        return say("grid-hint-done" if is_full else "grid-hint-stuck")
    if isinstance(hint, WrongCell):
        marked = colour_names(say, position)["filled" if position.progress[hint.cell] else "empty"]
        return say("grid-wrong-cell", cell=cell_name(hint.cell), colour=marked)
    return describe_step(say, position, hint)


def describe_step(say: Say, position: Position, step: Step) -> str:
    puzzle, names = position.puzzle, colour_names(say, position)
    filled, empty = names["filled"], names["empty"]
    result = say("grid-and").join(
        say("grid-are", cells=name_cells(say, cells), count=len(cells), colour=colour)
        for colour, cells in ((filled, step.red), (empty, step.black))
        if cells
    )
    clues = [_clue(say, puzzle, cell) for cell in step.clues]
    if step.rule is Rule.TRIAL:
        return say(
            "grid-step-trial",
            cell=cell_name(*step.red, *step.black),
            supposed=empty if step.red else filled,
            clues=say.list(clues, _MOST_NAMED),
            result=result,
        )
    if step.rule is Rule.ONE_CLUE:
        key = "grid-step-needs-all" if step.red else "grid-step-has-all"
        value = puzzle.clue(step.clues[0]) or 0
        return say(key, clue=clues[0], value=value, filled=filled, result=result)
    more, fewer = step.needs
    return say(
        "grid-step-two",
        first=clues[0],
        second=clues[1],
        more=more,
        fewer=fewer,
        extra=more - fewer,
        filled=filled,
        result=result,
    )


def describe_rule(say: Say, position: Position) -> str:
    puzzle = position.puzzle
    size = {"rows": puzzle.height, "columns": puzzle.width}
    if position.is_original:
        return say("grid-rule-all", clue=puzzle.uniform_clue or 0, **size)
    return say("grid-rule", **size)


def describe_ending(say: Say, explanation: Explanation) -> str:
    if not explanation.cells_left:
        return say("grid-steps-solved")
    key = "grid-steps-open" if explanation.is_complete else "grid-steps-partial"
    return say(key, cells=explanation.cells_left)


def describe_findings(say: Say, puzzle: Puzzle, findings: Findings) -> list[str]:
    lines = []
    if settled := findings.answer.settled:
        cells = puzzle.height * puzzle.width
        known = cells - sum(row.count(OPEN) for row in settled)
        lines.append(say("grid-settled-so-far", known=known, cells=cells))
        if findings.answer.solutions:
            lines.append(say("grid-one-found"))
    if clash := findings.clash:
        clues = say.list((_clue(say, puzzle, cell) for cell in clash.clues), _MOST_NAMED)
        key = "grid-clash" if clash.is_minimal else "grid-clash-partial"
        lines.append(say(key, clues=clues, count=len(clash.clues)))
    if count := findings.count:
        kind = (
            "exact" if count.is_exact else "over" if count.solutions == COUNT_LIMIT else "partial"
        )
        lines.append(say(f"grid-count-{kind}", count=count.solutions))
    if unsettled := findings.unsettled:
        key = "grid-unsettled" if unsettled.is_complete else "grid-unsettled-partial"
        lines.append(say(key, count=len(unsettled.cells), cells=name_cells(say, unsettled.cells)))
    if typos := findings.typos:
        fixes = say.list(
            say("grid-fix", cell=cell_name(fix.clue), old=puzzle.clue(fix.clue) or 0, new=fix.value)
            for fix in typos.fixes
        )
        if fixes:
            lines.append(say("grid-fixes", fixes=fixes, count=len(typos.fixes)))
        if not typos.is_complete:
            lines.append(say("grid-fixes-partial"))
    return lines


def _clue(say: Say, puzzle: Puzzle, cell: Cell) -> str:
    return say("grid-clue-at", value=puzzle.clue(cell) or 0, cell=cell_name(cell))


def name_cells(say: Say, cells: Iterable[Cell]) -> str:
    return say.list(map(cell_name, cells), _MOST_NAMED)
