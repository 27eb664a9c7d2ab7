"""Games with mistakes, the crops that people make of them, and whether one was read truly."""

from enum import Enum
from itertools import product
from random import Random

from PIL import Image, ImageDraw

from bot.workers.searches import picture_budget
from core.grid import InputError
from core.grid.position import Side
from core.vision.reader import read_picture
from tests.support.drawn_grids import saved


class Outcome(Enum):
    RIGHT = "right, with no question"
    MENDED = "asked, and right after a tap on each question"
    MISSED = "no false mark, but some were missed"
    REFUSED = "refused"
    WRONG = "wrong in silence"


def played(solution, random):
    """The marks of someone who works outwards from one spot, and makes up to five mistakes."""
    start = complex(*random.choice([*solution]))
    order = sorted(solution, key=lambda cell: abs(complex(*cell) - start) + 3 * random.random())
    share = random.choice([0, random.random(), random.random(), random.uniform(0.85, 0.97), None])
    done = order[: random.randint(4, 20) if share is None else round(share * len(order))]
    wrong = random.sample(done, min(random.choice([0, 0, 0, 1, 1, 2, 3, 4, 5]), len(done) // 2))
    marks = {cell: solution[cell] != (cell in wrong) for cell in done}
    only_fills = random.random() < 0.15
    return {cell: mark for cell, mark in marks.items() if mark or not only_fills}


def zoomed(image, xs, ys, seed):
    """At least five cells each way, of a grid whose cells are centred on these lines."""
    random, pitch = Random(seed), (xs[-1] - xs[0]) / (len(xs) - 1)
    is_along_lines = random.random() < 0.25

    def span(middles, limit):
        if is_along_lines:
            cells = random.randint(5, len(middles))
            start = random.randint(0, len(middles) - cells)
            return round(middles[start] - pitch / 2), round(middles[start + cells - 1] + pitch / 2)
        first, last = max(0, middles[0] - 1.5 * pitch), min(limit, middles[-1] + 1.5 * pitch)
        length = min(random.uniform(6.5, 16) * pitch, last - first)
        start = random.uniform(first, last - length)
        return round(start), round(start + length)

    (left, right), (top, bottom) = span(xs, image.width), span(ys, image.height)
    crop = image.convert("RGB").crop((left, top, right, bottom))
    if random.random() < 0.35:
        bar, colour = round(1.5 * pitch), random.choice(["white", "black", "#30507a", "#eeeeee"])
        screen = Image.new("RGB", (crop.width, crop.height + 2 * bar), colour)
        ImageDraw.Draw(screen).text((9, 9), "9:41  Level 12", "#888888", font_size=pitch / 2)
        screen.paste(crop, (0, bar))
        crop = screen
    scale = random.choice([1, random.uniform(1, max(1, 1100 / crop.width))])
    return saved(crop, random.choice(["PNG", "PNG", "JPEG"]), scale, quality=88)


def outcome_of(data, rows, progress):
    """Read a picture of this game, or of a part of it."""
    try:
        return judged(read_picture(data, picture_budget).position, rows, progress)
    except InputError:
        return Outcome.REFUSED


def judged(seen, rows, progress):
    """Hold a reading against the game. In a crop, an edge may be called cut: it only says less."""
    down, across = _offset(seen.puzzle.rows, rows)
    cells = {(r, c): (r + down, c + across) for r, c in seen.puzzle.whole.cells()}
    marks = {cell: progress[place] for cell, place in cells.items() if place in progress}
    below, beside = len(rows) - down - seen.puzzle.height, len(rows[0]) - across - seen.puzzle.width
    cut = {side for side, lost in zip(Side, (down, below, across, beside), strict=True) if lost}
    clues = _by_cell(rows)
    misread = {
        at for at, clue in _by_cell(seen.puzzle.rows).items() if clues.get(cells[at]) != clue
    }
    are_sides_true = cut <= seen.cut | seen.assumed_edges
    if misread - seen.doubtful or not are_sides_true or seen.progress.items() - marks.items():
        return Outcome.WRONG
    if marks not in [seen.painted(each).progress for each in seen.readings or [seen.meanings]]:
        return Outcome.MISSED
    return Outcome.MENDED if seen.readings or (seen.cut and not cut) else Outcome.RIGHT


def _by_cell(rows):
    return {(r, c): char for r, row in enumerate(rows, 1) for c, char in enumerate(row, 1)}


def _offset(part, rows):
    """Where the part's clues agree best with the whole's."""
    clues, own = _by_cell(rows), _by_cell(part).items()
    places = product(
        range(-1, len(rows) - len(part) + 2), range(-1, len(rows[0]) - len(part[0]) + 2)
    )

    def agreeing(place):
        return sum(clues.get((r + place[0], c + place[1])) == char for (r, c), char in own)

    return max(places, key=agreeing, default=(0, 0))
