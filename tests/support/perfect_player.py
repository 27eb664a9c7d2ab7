"""A player who never errs or guesses, and who looks a few taps ahead.

They use only what one clue or a pair of clues settles on the board in front of them.
"""

from collections import defaultdict
from itertools import combinations

from core.grid.playing.clues import settled_by_one, settled_by_two
from core.grid.playing.pad import Pad

_PLANS_KEPT = 4


def perfect_taps(play):
    """The taps that solve an easy or medium puzzle: clues, and "across" or "down" for the pad."""
    clues = list(play.puzzle.clues())
    near = [(a, b) for a, b in combinations(clues, 2) if max(map(_gap, a, b)) <= 2]
    plans_by_length = defaultdict(dict, {0: {None: (play, Pad().at_work(play), [])}})
    while True:
        plans = plans_by_length.pop(min(plans_by_length)).values()
        for play, pad, taps in sorted(plans, key=_most_done_first)[:_PLANS_KEPT]:
            if play.is_solved:
                return taps
            board = play.puzzle, play.colours
            steps = [[clue] for clue in clues if settled_by_one(*board, clue)]
            pairs = [] if steps else [pair for pair in near if settled_by_two(*board, *pair)]
            for step in steps + pairs + [pair[::-1] for pair in pairs]:
                plan = _follow(step, play, pad, taps)
                plans_by_length[len(plan[2])][frozenset(plan[0].colours), plan[1]] = plan


def _follow(clues, play, pad, taps):
    for clue in clues:
        while clue[0] not in pad.window(play.puzzle).rows:
            pad, taps = pad.down(play.puzzle), [*taps, "down"]
        while clue[1] not in pad.window(play.puzzle).columns:
            pad, taps = pad.across(play.puzzle), [*taps, "across"]
        play = pad.tap_clue(play, play.host, clue, 0)
        pad, taps = pad.after_clue(play, clue), [*taps, clue]
    return play, pad, taps


def _most_done_first(plan):
    return not plan[0].is_solved, -len(plan[0].colours)


def _gap(a, b):
    return abs(a - b)
