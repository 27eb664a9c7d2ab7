"""What is said about a grid, in Discord and in the terminal alike."""

from collections.abc import Iterable

from bot.locales import Say
from core.cells import Cell, cell_name
from core.grid.explaining.ambiguity import COUNT_LIMIT
from core.grid.explaining.findings import SOLVABLE, Findings
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.explaining.steps import Explanation, Rule, Step
from core.grid.explaining.walks import Walk
from core.grid.position import Position, Side
from core.grid.puzzle import OPEN, Colours, Puzzle
from core.grid.solving.solver import Status

MOST_NAMED = 20


def colour_names(say: Say, position: Position) -> dict[str, str]:
    """In most apps black means filled, so only the original puzzle speaks of red and black."""
    if position.is_original:
        return {"filled": say("grid-red"), "empty": say("grid-black")}
    return {"filled": say("grid-filled"), "empty": say("grid-not-filled")}


def describe_hint(say: Say, position: Position, hint: Hint | None) -> str:
    puzzle = position.puzzle
    if hint is None:
        if len(position.progress) == puzzle.height * puzzle.width:
            return say("grid-hint-done")
        if position.is_finished:
            return say("grid-hint-finished", **colour_names(say, position))
        return say("grid-hint-stuck")
    if isinstance(hint, WrongCell):
        marked = colour_names(say, position)["filled" if position.progress[hint.cell] else "empty"]
        return say("grid-wrong-cell", cell=cell_name(hint.cell), colour=marked)
    return describe_step(say, position, hint)


def describe_step(say: Say, position: Position, step: Step) -> str:
    puzzle, names = position.puzzle, colour_names(say, position)
    filled, empty = names["filled"], names["empty"]
    result = _colours(say, position, step.colours)
    clues = [_clue(say, puzzle, cell) for cell in step.clues]
    if step.rule is Rule.TRIAL:
        return say(
            "grid-step-trial",
            cell=cell_name(*step.red, *step.black),
            supposed=empty if step.red else filled,
            clues=say.list(clues, MOST_NAMED),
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


def describe_start(say: Say, walk: Walk) -> list[str]:
    lines = [say("grid-steps-from-progress")] if walk.start.progress else []
    return lines + _wrong_cells(say, walk)


def describe_step_towards(say: Say, walk: Walk, number: int) -> list[str]:
    """One of the steps that lead to the walk's goal, and where it stands among them."""
    steps, lines = walk.explanation.steps, _wrong_cells(say, walk)
    if not (walk.near and walk.goal):
        return [say("grid-hint-done")]
    goal = cell_name(walk.goal)
    if walk.goal != walk.near:
        lines.append(say("grid-near-marked", cell=cell_name(walk.near), nearest=goal))
    if not steps:
        is_proved = walk.explanation.is_complete
        return [*lines, say("grid-near-open", cell=goal) if is_proved else say("grid-hint-timeout")]
    before, step = walk.just_before(number), steps[number - 1]
    found = sorted(before.progress.keys() - walk.start.progress.keys())
    if found:
        known = _colours(say, before, {cell: before.progress[cell] for cell in found})
        lines.append(say("grid-near-known", known=known))
    lines.append(describe_step(say, before, step))
    if later := len(steps) - number:
        clues = say.list((_clue(say, before.puzzle, cell) for cell in steps[-1].clues), MOST_NAMED)
        lines.append(say("grid-near-later", cell=goal, steps=later, clues=clues))
    return lines


def describe_status(say: Say, position: Position, findings: Findings) -> str:
    status = findings.answer.status
    if findings.is_stranger:
        return say("grid-status-stranger")
    if position.cut and status in SOLVABLE:
        return say("grid-status-part")
    is_in_doubt = position.doubtful and status is Status.UNIQUE
    return say("grid-status-in-doubt" if is_in_doubt else f"grid-status-{status}")


def describe_doubt(say: Say, position: Position) -> str:
    def as_read(cell: Cell) -> str:
        clue = position.puzzle.clue(cell)
        return say("grid-read-as", cell=cell_name(cell), clue="none" if clue is None else clue)

    return say("grid-doubtful", cells=say.list(map(as_read, sorted(position.doubtful)), MOST_NAMED))


def describe_cut(say: Say, position: Position) -> str:
    sides = say.list(say("grid-side", side=side) for side in Side if side in position.cut)
    return say("grid-fragment", sides=sides)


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
        clues = say.list((_clue(say, puzzle, cell) for cell in clash.clues), MOST_NAMED)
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


def _colours(say: Say, position: Position, colours: Colours) -> str:
    names = ("red", "black") if position.is_original else ("filled", "empty")
    return say("grid-and").join(
        say("grid-are", cells=name_cells(say, cells), count=len(cells), colour=colour)
        for is_filled, colour in zip((True, False), names, strict=True)
        if (cells := [cell for cell in colours if colours[cell] == is_filled])
    )


def _wrong_cells(say: Say, walk: Walk) -> list[str]:
    cells = name_cells(say, walk.wrong)
    return [say("grid-rubbed-out", cells=cells, count=len(walk.wrong))] if cells else []


def _clue(say: Say, puzzle: Puzzle, cell: Cell) -> str:
    return say("grid-clue-at", value=puzzle.clue(cell) or 0, cell=cell_name(cell))


def name_cells(say: Say, cells: Iterable[Cell]) -> str:
    return say.list(map(cell_name, cells), MOST_NAMED)
