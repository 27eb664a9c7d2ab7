"""The problem's constraints. A file that breaks them can still be scored, with a note for each."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.concentration.rules import RANKS, Table
from core.errors import Message

MAX_SIDE = 13
MAX_CARDS = 52
PLAYERS = range(2, 11)
LENGTHS = range(1, 201)
DEFAULT_COUNT = 20
"""How many cases a program is tested on."""

_MAX_NOTES_PER_KIND = len(RANKS)


def breaches(
    table: Table, header_line: int, row_lines: Sequence[int], length_line: int, last_line: int
) -> Iterator[Message]:
    """Yield a note for each constraint that a played game breaks, at its line in the file."""
    height, width = len(table.deal), len(table.deal[0])
    if max(height, width) > MAX_SIDE:
        yield Message("score-side", header_line, {"rows": height, "columns": width})
    if height * width % 2 or height * width > MAX_CARDS:
        yield Message("score-cards", header_line, {"cards": height * width})
    if len(table.counts) not in PLAYERS:
        yield Message("score-players", header_line, {"players": len(table.counts)})

    times = Counter(rank for row in table.deal for rank in row)
    lines = {rank: line for line, row in zip(row_lines, table.deal, strict=True) for rank in row}
    for rank in [rank for rank in times if rank not in RANKS][:_MAX_NOTES_PER_KIND]:
        yield Message("score-rank", lines[rank], {"rank": rank})
    for rank in [rank for rank in times if times[rank] not in (2, 4)][:_MAX_NOTES_PER_KIND]:
        yield Message("score-rank-times", lines[rank], {"rank": rank, "times": times[rank]})

    if len(table.turns) not in LENGTHS:
        yield Message("score-long", length_line, {"length": len(table.turns)})
    if table.cards_left:
        yield Message("score-unfinished", last_line, {"cards": table.cards_left})
