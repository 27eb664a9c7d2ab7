"""A picture's size, and the margins that bring it to another."""

from core.grid.puzzle import BLACK, Picture


def size_of(picture: Picture) -> tuple[int, int]:
    return len(picture), len(picture[0])


def centred(picture: Picture, height: int, width: int) -> Picture:
    """The picture in the middle of an empty grid that is at least as large."""
    above, left = (height - len(picture)) // 2, (width - len(picture[0])) // 2
    rows = [""] * above + [*picture] + [""] * (height - len(picture) - above)
    return tuple((BLACK * left + row).ljust(width, BLACK) for row in rows)
