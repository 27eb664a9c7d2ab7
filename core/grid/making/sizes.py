"""The sizes that a new puzzle may have, and the margins that bring a picture to one."""

from core.errors import InputError
from core.grid.puzzle import BLACK, Picture

MIN_SIDE, MAX_SIDE = 5, 50


def check_size(height: int, width: int, most: int = MAX_SIDE) -> None:
    if not (MIN_SIDE <= height <= most and MIN_SIDE <= width <= most):
        raise InputError("puzzle-size", least=MIN_SIDE, most=most)


def size_of(picture: Picture) -> tuple[int, int]:
    return len(picture), len(picture[0])


def centred(picture: Picture, height: int, width: int) -> Picture:
    """The picture in the middle of an empty grid that is at least as large."""
    above, left = (height - len(picture)) // 2, (width - len(picture[0])) // 2
    rows = [""] * above + [*picture] + [""] * (height - len(picture) - above)
    return tuple((BLACK * left + row).ljust(width, BLACK) for row in rows)
