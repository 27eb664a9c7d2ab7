"""Pictures as a zoomed phone gives them, and whether the hints for one are true."""

from enum import Enum
from itertools import product
from random import Random

from PIL import Image, ImageDraw

from bot.workers.searches import picture_budget
from core.grid import InputError, Status, solve
from core.grid.explaining.hints import WrongCell, hints
from core.vision.reader import read_picture
from tests.support.drawn_grids import saved


class Outcome(Enum):
    TRUE_HINTS = "true hints"
    NO_HINT = "nothing follows"
    DEAD_END = "dead end"
    FALSE_HINT = "false hint"
    FALSE_LATER = "false hint later on"


def zoomed(image, xs, ys, seed):
    """At least five cells each way, of a grid whose cells are centred on these lines."""
    random, pitch = Random(seed), (xs[-1] - xs[0]) / (len(xs) - 1)

    def span(middles, limit):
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


def outcome_of(data, rows, solution):
    """Every hint is followed to the end, and held against the whole puzzle's solution."""
    try:
        position = read_picture(data, picture_budget).position
    except InputError:
        return Outcome.DEAD_END
    if solve(position.padded).status is Status.NONE:
        return Outcome.DEAD_END
    given = [*hints(position)]
    if any(isinstance(each, WrongCell) for each in given):
        return Outcome.FALSE_HINT
    down, across = _offset(position.puzzle.rows, rows)
    are_true = [
        all(solution.get((r + down, c + across)) == each for (r, c), each in step.colours.items())
        for step in given
    ]
    if not all(are_true):
        return Outcome.FALSE_LATER if are_true[0] else Outcome.FALSE_HINT
    return Outcome.TRUE_HINTS if given else Outcome.NO_HINT


def _offset(part, rows):
    """Where the part's clues agree best with the whole's."""
    clues = {(r, c): char for r, row in enumerate(rows) for c, char in enumerate(row)}
    own = [(r, c, char) for r, row in enumerate(part) for c, char in enumerate(row)]
    places = product(
        range(-1, len(rows) - len(part) + 2), range(-1, len(rows[0]) - len(part[0]) + 2)
    )

    def agreeing(place):
        return sum(clues.get((r + place[0], c + place[1])) == char for r, c, char in own)

    return max(places, key=agreeing, default=(0, 0))
