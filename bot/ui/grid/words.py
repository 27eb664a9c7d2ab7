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


def describe_hint(say: Say, position: Position, hint: Hint | None) -> str:
    puzzle = position.puzzle
    if hint is None:
        is_full = len(position.progress) == puzzle.height * puzzle.width
        return say("grid-hint-done" if is_full else "grid-hint-stuck")
    if isinstance(hint, WrongCell):
        return say("grid-wrong-cell", cell=cell_name(hint.cell))
    return describe_step(say, puzzle, hint)


def describe_step(say: Say, puzzle: Puzzle, step: Step) -> str:
    coloured = [(key, cells) for key, cells in (("red", step.red), ("black", step.black)) if cells]
    result = say("grid-and").join(
        say(f"grid-are-{colour}", cells=_names(say, cells), count=len(cells))
        for colour, cells in coloured
    )
    clues = [_clue(say, puzzle, cell) for cell in step.clues]
    if step.rule is Rule.TRIAL:
        return say(
            "grid-step-trial",
            cell=cell_name(*step.red, *step.black),
            supposed="black" if step.red else "red",
            clues=say.list(clues, _MOST_NAMED),
            result=result,
        )
    if step.rule is Rule.ONE_CLUE:
        key = "grid-step-needs-all" if step.red else "grid-step-has-all"
        return say(key, clue=clues[0], value=puzzle.clue(step.clues[0]) or 0, result=result)
    more, fewer = step.needs
    return say(
        "grid-step-two",
        first=clues[0],
        second=clues[1],
        more=more,
        fewer=fewer,
        extra=more - fewer,
        result=result,
    )


def describe_rule(say: Say, puzzle: Puzzle) -> str:
    size = {"rows": puzzle.height, "columns": puzzle.width}
    if (clue := puzzle.uniform_clue) is None:
        return say("grid-rule", **size)
    return say("grid-rule-all", clue=clue, **size)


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
        lines.append(say(key, count=len(unsettled.cells), cells=_names(say, unsettled.cells)))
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


def _names(say: Say, cells: Iterable[Cell]) -> str:
    return say.list(map(cell_name, cells), _MOST_NAMED)
