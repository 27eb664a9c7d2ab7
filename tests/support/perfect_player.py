"""A player who never errs or guesses.

They fill only what one clue or a pair settles from the cells filled so far, and turn to a trial
only when nothing else is left. The empty cells that they work out, they keep in mind.
"""

from itertools import combinations

from core.grid.explaining.hints import hints
from core.grid.playing.pad import Direction, Pad, first_step
from core.grid.playing.play import strokes_of
from core.grid.position import Position


def perfect_taps(play):
    """Return the taps that solve it: cells, and the arrows "left", "up", "down" and "right"."""
    puzzle, known, taps, step = play.puzzle, {}, [], first_step(play)
    pad = Pad().showing(step.colours, step.clues, puzzle) if step else Pad()
    while not play.is_solved:
        to_fill = _to_fill(puzzle, known)
        routes = _routes(pad, puzzle)
        worth = {each: sum(map(each.frame(puzzle).holds, to_fill)) for each in routes}
        if not worth[pad]:
            pad = max(routes, key=lambda each: worth[each] / (len(routes[each]) or 1) ** 2)
            taps += routes[pad]
        here = dict.fromkeys(sorted(filter(pad.frame(puzzle).holds, to_fill)), True)
        play, known, taps = play.paint(play.host, strokes_of(here), 0), known | here, [*taps, *here]
    return taps


def _to_fill(puzzle, known):
    """Return the cells that can be filled next, and add the empty ones found to `known`."""
    clues = puzzle.clues()
    near = [(a, b) for a, b in combinations(clues, 2) if max(map(_gap, a, b)) <= 2]
    while True:
        found = {}
        for clue in clues:
            found |= _settled_by_one(puzzle, known, clue)
        for pair in near:
            found |= _settled_by_two(puzzle, known, *pair)
        found = found or next(hints(Position(puzzle, known))).colours
        if all(found.values()):
            return set(found)
        known |= {cell: False for cell, is_filled in found.items() if not is_filled}


def _settled_by_one(puzzle, known, clue):
    need, cells = _remaining(puzzle, known, clue)
    return dict.fromkeys(cells, need > 0) if need in (0, len(cells)) else {}


def _settled_by_two(puzzle, known, first, second):
    """Fill one clue's own cells and empty the other's, if their needs differ by that many."""
    pair = _remaining(puzzle, known, first), _remaining(puzzle, known, second)
    for (more, its_cells), (fewer, other_cells) in (pair, pair[::-1]):
        own = its_cells - other_cells
        if more - fewer == len(own) < len(its_cells):
            return dict.fromkeys(own, True) | dict.fromkeys(other_cells - its_cells, False)
    return {}


def _remaining(puzzle, known, clue):
    """Return how many more filled cells the clue needs, and its open cells."""
    block = puzzle.block(clue)
    filled = [*map(known.get, block)].count(True)
    return puzzle.clue(clue) - filled, {cell for cell in block if cell not in known}


def _routes(pad, puzzle):
    routes, queue = {pad: []}, [pad]
    for start in queue:
        for direction in Direction:
            if (end := start.moved(direction, puzzle)) not in routes:
                routes[end] = [*routes[start], direction.name.lower()]
                queue.append(end)
    return routes


def _gap(a, b):
    return abs(a - b)
