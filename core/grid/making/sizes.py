"""A picture's size, and the ways to bring it to another."""

from operator import ne

from core.grid.puzzle import BLACK, RED, Picture


def size_of(picture: Picture) -> tuple[int, int]:
    return len(picture), len(picture[0])


def centred(picture: Picture, height: int, width: int) -> Picture:
    """The picture in the middle of an empty grid that is at least as large."""
    above, left = (height - len(picture)) // 2, (width - len(picture[0])) // 2
    rows = [""] * above + [*picture] + [""] * (height - len(picture) - above)
    return tuple((BLACK * left + row).ljust(width, BLACK) for row in rows)


def trimmed(picture: Picture) -> Picture:
    """Without its empty margins."""
    for _ in range(2):
        drawn = [number for number, row in enumerate(picture) if RED in row] or [0]
        picture = _transposed(picture[drawn[0] : drawn[-1] + 1])
    return picture


def enlarged(picture: Picture, factor: int) -> Picture:
    return tuple("".join(cell * factor for cell in row) for row in picture for _ in range(factor))


def squeezed(picture: Picture, height: int, width: int) -> Picture:
    """Without the rows and columns that are most like the one before."""
    for length in height, width:
        rows = [*picture]
        while len(rows) > length:
            del rows[min(range(1, len(rows)), key=lambda n: sum(map(ne, rows[n - 1], rows[n])))]
        picture = _transposed(tuple(rows))
    return picture


def inverted(picture: Picture) -> Picture:
    return tuple(row.translate(str.maketrans(RED + BLACK, BLACK + RED)) for row in picture)


def _transposed(picture: Picture) -> Picture:
    return tuple(map("".join, zip(*picture, strict=True)))
