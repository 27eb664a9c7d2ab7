"""Trials: give a cell the wrong colour, and follow simple steps until a clue cannot be met."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from math import dist

from core.cells import Cell
from core.grid.budget import Budget, spend
from core.grid.explaining.steps import OpenClue, OpenClues, Rule, Step
from core.grid.explaining.sums import sums
from core.grid.puzzle import Colours, Window
from core.grid.solving.search import Search, minimal_subset, shortest_prefix

_MAX_CHAIN = 10
_MAX_STEPS_TRIED = 60
_CELLS_SEARCHED = 8


def easiest_trial(clues: OpenClues, settled: Colours, budget: Budget) -> Step:
    """Return a trial for one of the settled cells: the shortest chain, or else only its clues."""
    trials = []
    for cell, is_filled in settled.items():
        spend(budget)
        if trial := _by_chain(OpenClues(clues), cell, is_filled):
            trials.append(trial)
    if trials:
        return min(trials, key=lambda trial: sum(len(step.clues) for step in trial.chain))
    return _by_search(clues, settled, budget)


def leading_to(window: Window, steps: list[Step]) -> list[Step]:
    """Return the steps that the window's cells rest on, through the blocks of their clues."""
    wanted, needed = set(window.cells()), []
    for step in reversed(steps):
        if not wanted.isdisjoint(step.colours):
            needed.append(step)
            wanted.update(*(Window.square(clue, 1).cells() for clue in step.clues))
    return needed[::-1]


def _by_chain(clues: OpenClues, cell: Cell, is_filled: bool) -> Step | None:
    """Follow steps of one or two clues from the cell's other colour, nearest first."""
    steps: list[Step] = []
    colours = {cell: not is_filled}
    unchecked: dict[int, deque[Cell]] = {1: deque(), 2: deque()}
    while len(steps) < _MAX_STEPS_TRIED:
        changed = [clue for clue in dict.fromkeys(clues.colour(colours)) if clue in clues]
        if broken := [clue for clue in changed if clues[clue].is_broken]:
            chains = {clue: leading_to(Window.square(clue, 1), steps) for clue in broken}
            clash, chain = min(chains.items(), key=lambda each: len(each[1]))
            cited = dict.fromkeys([*(clue for step in chain for clue in step.clues), clash])
            trial = _trial(cited, cell, is_filled)
            trial = replace(trial, chain=tuple(chain), clash=clues[clash])
            return trial if len(chain) <= _MAX_CHAIN else None
        for queue in unchecked.values():
            queue += changed
        if not (step := _next_step(clues, unchecked)):
            return None
        steps.append(step)
        colours = step.colours
    return None


def _next_step(clues: OpenClues, unchecked: dict[int, deque[Cell]]) -> Step | None:
    for size, queue in unchecked.items():
        while queue:
            if (clue := clues.get(queue[0])) and (step := next(sums(clues, clue, size), None)):
                return step
            queue.popleft()
    return None


def _by_search(clues: OpenClues, settled: Colours, budget: Budget) -> Step:
    """Return a trial with no chain. It cites nearby clues, none of which can be left out."""

    def settles(cell: Cell, some: list[OpenClue]) -> bool:
        is_counted = any(cell in each.cells for each in some)
        return is_counted and Search(some, budget).find([(cell, not settled[cell])]) is None

    def nearest_enough(cell: Cell) -> list[OpenClue]:
        nearest = sorted(clues.values(), key=lambda each: dist(each.clue, cell))
        return shortest_prefix(nearest, partial(settles, cell))

    sample = list(settled)[:: len(settled) // _CELLS_SEARCHED + 1]
    enough = {cell: nearest_enough(cell) for cell in sample}
    cell = min(enough, key=lambda each: len(enough[each]))
    cited = sorted(each.clue for each in minimal_subset(enough[cell], partial(settles, cell)))
    return _trial(cited, cell, settled[cell])


def _trial(cited: Iterable[Cell], cell: Cell, is_filled: bool) -> Step:
    filled, empty = ((cell,), ()) if is_filled else ((), (cell,))
    return Step(Rule.TRIAL, tuple(cited), filled, empty)
