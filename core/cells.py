"""Places on a grid or a card table, and the names that people know them by."""

from string import ascii_uppercase

Cell = tuple[int, int]
"""Row and column, both from 1."""


def column_name(column: int) -> str:
    """Return a column's letters: A to Z, then AA, AB and so on, as in a spreadsheet."""
    before, last = divmod(column - 1, len(ascii_uppercase))
    return (column_name(before) if before else "") + ascii_uppercase[last]


def cell_name(cell: Cell) -> str:
    """Return a name such as `C4`, for row 4 and column 3."""
    row, column = cell
    return f"{column_name(column)}{row}"
