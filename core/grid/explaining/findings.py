"""What more there is to say about a puzzle that does not have exactly one solution."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from core.grid.budget import Budget
from core.grid.explaining.ambiguity import Count, Unsettled, count_solutions, find_unsettled
from core.grid.explaining.clash import Clash, find_clash
from core.grid.explaining.typos import Typos, fixes_for_ambiguity, fixes_for_clash
from core.grid.position import Position
from core.grid.puzzle import Puzzle
from core.grid.solving.solver import Answer, Status

SOLVABLE = Status.UNIQUE, Status.MULTIPLE


@dataclass(frozen=True)
class Findings:
    answer: Answer
    clash: Clash | None = None
    count: Count | None = None
    unsettled: Unsettled | None = None
    typos: Typos | None = None
    is_final: bool = True
    """If not, `all_findings` has more to add."""
    is_stranger: bool = False
    """Whether a picture may be of another kind of puzzle."""


def first_findings(puzzle: Puzzle, answer: Answer, budget: Budget) -> Findings:
    """What the answer should wait for: where the clues clash, if they do."""
    clash = find_clash(puzzle, budget) if answer.status is Status.NONE else None
    return Findings(answer, clash, is_final=answer.status in (Status.UNIQUE, Status.TIMEOUT))


def all_findings(puzzle: Puzzle, first: Findings, new_budget: Callable[[], Budget]) -> Findings:
    """The rest. Each search gets a budget of its own."""
    answer, clash = first.answer, first.clash
    if first.is_final:
        return first
    if clash:
        return replace(
            first, typos=fixes_for_clash(puzzle, clash.clues, new_budget()), is_final=True
        )
    unsettled = find_unsettled(puzzle, answer.solutions, new_budget())
    count = count_solutions(puzzle, new_budget())
    typos = fixes_for_ambiguity(puzzle, unsettled.cells, new_budget())
    return replace(first, count=count, unsettled=unsettled, typos=typos, is_final=True)


def may_be_cut_off(position: Position, findings: Findings) -> bool:
    """A picture cropped along its lines looks whole, but has a clash at the edge and no typo."""
    clash, typos = findings.clash, findings.typos
    if position.cut or not position.is_black_on_white or not (clash and typos) or typos.fixes:
        return False
    return any(len(position.puzzle.block(clue)) < 3 * 3 for clue in clash.clues)
