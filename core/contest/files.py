"""Read contest files as people save them, validate them, and write them exactly."""

import codecs
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby, pairwise, zip_longest
from typing import Any, NamedTuple

from core.concentration.rules import RANKS, Move, Table, Transcript, lay_out
from core.errors import InputError, Message
from core.text import decode, hidden_break, read_lines, split_lines

# The problem's constraints. A file that breaks them is still scored, with a note for each.
MAX_SIDE = 13
MAX_CARDS = 52
PLAYERS = range(2, 11)
LENGTHS = range(1, 201)

DEFAULT_COUNT = 20
"""How many cases a program is tested on."""
MAX_PLAYERS = 1000
"""Far past the problem's ten. The output has a line for each, so a file cannot ask for billions."""

_SNIFFED_LENGTH = 50_000
"""In characters: twenty times the longest file within the constraints."""
_LAYOUT_ERRORS = ("score-header", "score-row", "score-length", "score-move")

_WORD = re.compile(r"[^ \t,;|\"']+")  # each number in `1,2,"3"`
_WRITTEN_BREAK = re.compile(r"/|\\n")  # 1 2 2/5 5/1
_LABEL = re.compile(r"^[^\W\d][^:]*:(?=(?:\s+\d+){3})")  # `Input:` in `Input: 2 3 2`
_EMPTY_SHEET_CELL = re.compile(r"(?m)(^|\d[,;\t])[,;\t]+\d")  # 1,,3
_NUMBER = re.compile(r"[+-]?[0-9]{1,18}(\.0+)?")  # 12    12.0
_PLAIN = re.compile(r"[0-9 \n]+")
_TITLES = re.compile(r"(?:(?:(?:#|[^\W\d]{2}).*)?\n){0,20}")  # Sample input 1


@dataclass(frozen=True)
class Case:
    """A contest file that could be scored. Two are equal if they hold the same game."""

    transcript: Transcript
    counts: tuple[int, ...]
    move_lines: Sequence[int] = field(compare=False)
    """The line of the file that each move is on."""
    notes: tuple[Message, ...] = field(compare=False)
    """Each way in which the file breaks the problem's constraints."""
    table: Table = field(compare=False, repr=False)
    """The table after the last move."""


class _InputLine(NamedTuple):
    line: int
    words: list[str]

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def is_numbers(self) -> bool:
        return all(map(_NUMBER.fullmatch, self.words))


def read_case(source: str | bytes) -> Case:
    """Parse and play a contest file, or raise `InputError` with the line at fault."""
    text = decode(source)
    with suppress(ValueError):  # The slower way says what is wrong, and at which line.
        return _read_plain(text.replace("\r\n", "\n").replace(",", " ").rstrip("\n "))
    if unclear := hidden_break(text):
        raise InputError("score-not-number", unclear.number, found=unclear.text)
    titles, rows = _split_at_header(text)
    if not rows:
        raise InputError("score-empty")
    try:
        return _read_either_way(rows)
    except InputError:
        # What looked like a title may have been the header, as in `H=2 W=3 N=2`.
        if titles and len(numbers := re.findall(r"[0-9]{1,9}", titles[-1].text)) >= 3:
            header = numbers[:3] if titles[-1].text[0].isdigit() else numbers[-3:]
            with suppress(InputError):
                return _read(_Numbers([_InputLine(titles[-1].line, header), *rows]))
        # If only the table stands above L, the header is what was passed over.
        if titles and any(map(str.isdigit, titles[-1].text)) and _is_headless(rows):
            raise InputError("score-header", titles[-1].line, found=titles[-1].text) from None
        raise


def looks_like_case(source: str | bytes) -> bool:
    """Return whether this is a contest file, sound or not, rather than a grid or chatter."""
    source = decode(source)[:_SNIFFED_LENGTH]
    _, rows = _split_at_header(source)
    rows = [row for row in rows if _may_be_header(row) or row.words[0].isdigit()]
    widths = [len(row.words) for row in rows]
    # A grid's rows are all of one length, unless a spreadsheet left gaps in them.
    has_gaps = bool(_EMPTY_SHEET_CELL.search(source))
    if not has_gaps and _index_of_length(rows):
        return True
    if not rows or not rows[0].is_numbers:
        return False
    if widths[0] == 3 and len(rows) > 2 and not has_gaps:
        height, width = (_number(word, 0) for word in rows[0].words[:2])
        has_table = 0 < height < len(rows) and width in widths[1 : height + 1]
        has_moves = any(pair == (1, 4) for pair in pairwise(widths))
        if has_moves or (has_table and (width != 3 or 1 in widths)):
            return True
    with suppress(InputError):
        return read_case(source).table.cards_left == 0
    return len(rows) == 1 and widths[0] >= 10


def write_case(transcript: Transcript) -> str:
    lines = [
        (len(transcript.deal), len(transcript.deal[0]), transcript.players),
        *transcript.deal,
        (len(transcript.moves),),
        *(first + second for first, second in transcript.moves),
    ]
    return "".join(" ".join(map(str, numbers)) + "\n" for numbers in lines)


def write_output(counts: Sequence[int]) -> str:
    return "".join(f"{count}\n" for count in counts)


def strict_errors(data: bytes, case: Case) -> list[Message]:
    """Return every breach of the constraints, and the first departure from the exact layout."""
    exact = write_case(case.transcript)
    return [*case.notes] if data == exact.encode() else [*case.notes, _layout_error(data, exact)]


def _read_plain(text: str) -> Case:
    """Read a file that is laid out as the problem says, below any title, or raise `ValueError`."""
    body = _TITLES.sub("", text, count=1)
    first = len(split_lines(text[: -len(body)]))
    header, *rest = body.split("\n") if _PLAIN.fullmatch(body) else []
    height, width, players = map(int, header.split())
    # Equal lines share one value, so that ten huge files fit in a worker's memory.
    deal = tuple(map(cache(lambda row: tuple(map(int, row.split()))), rest[:height]))
    length, *moves = rest[height:]
    is_sound = width and 0 < players <= MAX_PLAYERS and int(length) == len(moves)
    if not is_sound or {*map(len, deal)} != {width} or max(map(max, deal)) > 10**9:
        raise ValueError
    transcript = Transcript(deal, players, tuple(map(cache(_move), moves)))
    table = transcript.play()
    lines = range(first + 1, first + 1 + len(rest))
    notes = _breaches(table, first, lines[:height], lines[height], lines[-1])
    return Case(transcript, tuple(table.counts), lines[height + 1 :], (*notes,), table)


def _move(line: str) -> Move:
    a, b, c, d = map(int, line.split())
    return (a, b), (c, d)


def _index_of_length(rows: list[_InputLine]) -> int | None:
    """Find L by shape alone: one number, after a row of cards and before about L moves."""
    widths = [len(row.words) for row in rows]
    starts = (n for n in reversed(range(1, len(rows))) if widths[n : n + 2] == [1, 4])
    last = next(starts, None)
    if last is None or widths[last - 1] < 2 or not re.fullmatch("[0-9]{1,6}", rows[last].text):
        return None
    moves = sum(len(row.words) == 4 and row.is_numbers for row in rows[last:])
    return last if abs(moves - int(rows[last].text)) <= moves // 4 else None


def _is_headless(rows: list[_InputLine]) -> bool:
    """Return whether the lines above L are all table, with no header over them."""
    above = rows[: _index_of_length(rows) or 0]
    is_table = len({len(row.words) for row in above}) == 1
    return is_table and above[0].words[:-1] != [str(len(above) - 1), "3"]


def _read_either_way(rows: list[_InputLine]) -> Case:
    """Read line by line or, if the lines break in the wrong places, number by number."""
    try:
        return _read(_Numbers(rows))
    except InputError as error:
        if error.kind not in _LAYOUT_ERRORS:
            raise
        if len(rows[0].words) > 3 and not any(row.is_numbers and row.words[1:] for row in rows[1:]):
            return _read(_Numbers(rows, by_line=False))  # Everything on one line.
        # Broken in other places than the layout says. Accept that only if all else is right,
        # since a number left out would shift every one after it.
        with suppress(InputError):
            if not (case := _read(_Numbers(rows, by_line=False))).notes:
                return case
        raise


def _split_at_header(source: str | bytes) -> tuple[list[_InputLine], list[_InputLine]]:
    """Return the lines that are not blank: the titles above the header, and the rest."""
    rows = [
        _InputLine(number, words)
        for number, text in read_lines(source)
        for part in _split_written_breaks(text)
        if (words := _WORD.findall(part))
    ]
    start = next((n for n, row in enumerate(rows) if _may_be_header(row)), 0)
    return rows[:start], rows[start:]


def _split_written_breaks(text: str) -> list[str]:
    """Split a line at each `/` or written-out newline, unless it has as few as a date."""
    text = _LABEL.sub("", text)
    parts = _WRITTEN_BREAK.split(text)
    return parts if len(parts) > 3 else [text]


def _may_be_header(row: _InputLine) -> bool:
    """Return whether a line may be `H W N`, even with a typo, rather than a title."""
    numbers = [bool(_NUMBER.fullmatch(word)) for word in row.words]
    if all(numbers) or (len(numbers) >= 10 and 2 * sum(numbers) > len(numbers)):
        return True
    is_titled = re.match(r"#|[^\W\d]{2}|[^\x00-\x7f]", row.words[0])
    return len(numbers) == 3 and sum(numbers) == 2 and not is_titled


def _number(word: str, line: int) -> int:
    if not _NUMBER.fullmatch(word):
        raise InputError("score-not-number", line, found=word)
    return int(word.partition(".")[0])


class _Numbers:
    """Hands out a file's numbers: a line at a time, or else wherever the lines break."""

    def __init__(self, rows: list[_InputLine], *, by_line: bool = True) -> None:
        words = (_InputLine(row.line, [word]) for row in rows for word in row.words)
        self._pieces, self._by_line = iter(rows if by_line else words), by_line
        self.line = rows[0].line

    def take(self, count: int, part: str, ordinal: int = 0, of: int = 0) -> list[int]:
        """Return the next `count` numbers. The other arguments say what they are, for an error."""
        numbers = []
        for _ in range(1 if self._by_line else count):
            if (piece := next(self._pieces, None)) is None:
                raise InputError("score-ends-early", self.line, part=part, ordinal=ordinal, of=of)
            self.line = piece.line
            numbers += [_number(word, self.line) for word in piece.words]
            if self._by_line and len(numbers) != count:
                sizes = {"expected": count, "numbers": len(numbers), "ordinal": ordinal, "of": of}
                gap = "short" if len(numbers) < count else "long"
                raise InputError(f"score-{part}", self.line, found=piece.text, gap=gap, **sizes)
        return numbers

    def rest(self) -> list[_InputLine]:
        """Return the lines that have not been taken."""
        if self._by_line:
            return list(self._pieces)
        lines = groupby(self._pieces, key=lambda piece: piece.line)
        return [_InputLine(line, [word.text for word in words]) for line, words in lines]


def _read(source: _Numbers) -> Case:
    height, width, players = source.take(3, "header")
    header_line = source.line
    if min(height, width, players) < 1 or players > MAX_PLAYERS:
        found = f"{height} {width} {players}"
        raise InputError("score-sizes", header_line, found=found, limit=MAX_PLAYERS)

    ranks, row_lines = [], []
    for row in range(1, height + 1):
        ranks += source.take(width, "row", row, height)
        row_lines.append(source.line)
    shared: Callable[[Any], Any] = cache(lambda value: value)  # To save memory, as above.
    table = Table(tuple(map(shared, lay_out(ranks, width))), players)

    (length,) = source.take(1, "length")
    length_line = source.line
    if length < 0:
        raise InputError("score-negative-length", length_line, found=str(length))
    move_lines = []
    for ordinal in range(1, length + 1):
        a, b, c, d = source.take(4, "move", ordinal, length)
        move_lines.append(source.line)
        try:
            table.play(shared((shared((a, b)), shared((c, d)))))
        except InputError as illegal:
            found = f"{a} {b} {c} {d}"
            raise InputError(illegal.kind, source.line, found=found, **illegal.arguments) from None

    notes = [
        *_breaches(table, header_line, row_lines, length_line, source.line),
        *_notes_on_rest(source.rest(), table.counts, length),
    ]
    transcript = Transcript(table.deal, players, tuple(turn.move for turn in table.turns))
    return Case(transcript, tuple(table.counts), move_lines, tuple(notes), table)


def _breaches(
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
    for rank in [rank for rank in times if rank not in RANKS][: len(RANKS)]:
        yield Message("score-rank", lines[rank], {"rank": rank})
    for rank in [rank for rank in times if times[rank] not in (2, 4)][: len(RANKS)]:
        yield Message("score-rank-times", lines[rank], {"rank": rank, "times": times[rank]})

    if len(table.turns) not in LENGTHS:
        yield Message("score-long", length_line, {"length": len(table.turns)})
    if table.cards_left:
        yield Message("score-unfinished", last_line, {"cards": table.cards_left})


def _notes_on_rest(rest: list[_InputLine], counts: list[int], length: int) -> Iterator[Message]:
    """Yield a note about what follows the last move, unless it is the right sample output."""
    numbers = [row for row in rest if row.is_numbers]
    printed = [_number(word, row.line) for row in numbers for word in row.words]
    if not rest or printed == counts:
        return
    if rest[0].words[0].isdigit() and len(rest[0].words) % 4 == 0:
        yield Message("score-extra-moves", rest[0].line, {"length": length})
    elif len(printed) == len(counts):
        yield Message("score-other-output", numbers[0].line)
    elif unread := numbers or [row for row in rest if any(map(str.isdigit, row.text))]:
        yield Message("score-trailing", unread[0].line, {"found": unread[0].text})


def _layout_error(data: bytes, exact: str) -> Message:
    if data.startswith(codecs.BOM_UTF8):
        return Message("score-strict-bom", 1)
    if 0 in data:
        return Message("score-strict-encoding", 1)
    pairs = zip_longest(decode(data).splitlines(True), exact.splitlines(True), fillvalue="")
    for line, (found, expected) in enumerate(pairs, 1):
        if found == expected:
            continue
        if not expected:
            return Message("score-strict-extra", line)
        if found.rstrip("\r\n") == expected.rstrip("\n"):
            return Message("score-strict-cr" if "\r" in found else "score-strict-newline", line)
        arguments = {"found": found.rstrip("\r\n"), "expected": expected.rstrip("\n")}
        return Message("score-strict-line", line, arguments)
    return Message("score-strict-encoding", 1)
