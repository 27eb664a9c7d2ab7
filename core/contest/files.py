"""Contest files: reading them as people save them, and writing them exactly."""

import codecs
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, islice, pairwise, zip_longest
from operator import itemgetter
from typing import Any, NamedTuple

from core.concentration.rules import Move, Table, Transcript, lay_out
from core.contest.constraints import breaches
from core.errors import InputError, Message
from core.text import decode, hidden_break, read_lines

MAX_PLAYERS = 1000
"""Far past the problem's ten. The output has a line for each, so a file cannot ask for billions."""

_ENOUGH_TO_TELL = 50_000
"""Characters: twenty times the longest file within the constraints."""

_WORD = re.compile(r"[^ \t,;|\"']+")  # each number in `1,2,"3"`
_WRITTEN_BREAK = re.compile(r"/|\\n")  # 1 2 2/5 5/1
_LABEL = re.compile(r"^[^\W\d][^:]*:(?=(?:\s+\d+){3})")  # `Input:` in `Input: 2 3 2`
_GAP_IN_SHEET = re.compile(r"(?m)(^|\d[,;\t])[,;\t]+\d")  # 1,,3
_NUMBER = re.compile(r"[+-]?[0-9]{1,18}(\.0+)?")  # 12    12.0


@dataclass(frozen=True)
class Case:
    """A contest file that could be scored."""

    transcript: Transcript
    counts: tuple[int, ...]
    move_lines: tuple[int, ...]
    notes: tuple[Message, ...]
    """Each way in which the file breaks the problem's constraints."""


class _Row(NamedTuple):
    line: int
    words: list[str]

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def is_numbers(self) -> bool:
        return all(map(_NUMBER.fullmatch, self.words))


def read_case(source: str | bytes) -> Case:
    text = decode(source)
    if unclear := hidden_break(text):
        raise InputError("score-not-number", unclear.number, found=unclear.text)
    titles, rows = _rows(text)
    if not rows:
        raise InputError("score-empty")
    try:
        return _read_rows(rows)
    except InputError:
        # What looked like a title may have been the header, as in `H=2 W=3 N=2`.
        if titles and len(numbers := re.findall(r"[0-9]{1,9}", titles[-1].text)) >= 3:
            header = numbers[:3] if titles[-1].text[0].isdigit() else numbers[-3:]
            with suppress(InputError):
                return _read(_ByLine([_Row(titles[-1].line, header), *rows]))
        # If only the table stands above L, the header is what was passed over.
        if titles and any(map(str.isdigit, titles[-1].text)) and _is_headless(rows):
            raise InputError("score-header", titles[-1].line, found=titles[-1].text) from None
        raise


def looks_like_case(source: str | bytes) -> bool:
    """Whether this is a contest file, sound or not, rather than a grid or chatter."""
    source = decode(source)[:_ENOUGH_TO_TELL]
    rows = [row for row in _rows(source)[1] if _may_be_header(row) or row.words[0].isdigit()]
    widths = [len(row.words) for row in rows]
    # A grid's rows are all of one length, unless a spreadsheet left gaps in them.
    has_gaps = bool(_GAP_IN_SHEET.search(source))
    if not has_gaps and _length_row(rows):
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
        return read_case(source).transcript.play().cards_left == 0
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


def _length_row(rows: list[_Row]) -> int | None:
    """Whatever the first line is: after a row of cards, L alone, then about L lines of four."""
    widths = [len(row.words) for row in rows]
    starts = (n for n in reversed(range(1, len(rows))) if widths[n : n + 2] == [1, 4])
    last = next(starts, None)
    if last is None or widths[last - 1] < 2 or not re.fullmatch("[0-9]{1,6}", rows[last].text):
        return None
    moves = sum(len(row.words) == 4 and row.is_numbers for row in rows[last:])
    return last if abs(moves - int(rows[last].text)) <= moves // 4 else None


def _is_headless(rows: list[_Row]) -> bool:
    """The lines above L are all alike, and are not a header over a table that is three wide."""
    above = rows[: _length_row(rows) or 0]
    is_table = len({len(row.words) for row in above}) == 1
    return is_table and above[0].words[:-1] != [str(len(above) - 1), "3"]


def _read_rows(rows: list[_Row]) -> Case:
    try:
        return _read(_ByLine(rows))
    except InputError as by_line:
        if by_line.kind not in _ByLine.LAYOUT_ERRORS:
            raise
        if len(rows[0].words) > 3 and not any(row.is_numbers and row.words[1:] for row in rows[1:]):
            return _read(_ByNumber(rows))  # Everything on one line.
        # Broken in other places than the layout says. Accept that only if all else is right,
        # since a number left out would shift every one after it.
        with suppress(InputError):
            if not (case := _read(_ByNumber(rows))).notes:
                return case
        raise


def _rows(source: str | bytes) -> tuple[list[_Row], list[_Row]]:
    """The lines that are not blank: those above the header, and the rest."""
    rows = [
        _Row(number, words)
        for number, text in read_lines(source)
        for part in _parts(text)
        if (words := _WORD.findall(part))
    ]
    start = next((n for n, row in enumerate(rows) if _may_be_header(row)), 0)
    return rows[:start], rows[start:]


def _parts(text: str) -> list[str]:
    """A line, cut where it has line breaks written out. A date, in a title or alone, has none."""
    text = _LABEL.sub("", text)
    parts = _WRITTEN_BREAK.split(text)
    return parts if len(parts) > 3 else [text]


def _may_be_header(row: _Row) -> bool:
    """A header with a slip in it is still the header, and must not be passed over as a title."""
    numbers = [bool(_NUMBER.fullmatch(word)) for word in row.words]
    if all(numbers) or (len(numbers) >= 10 and 2 * sum(numbers) > len(numbers)):
        return True
    is_titled = re.match(r"#|[^\W\d]{2}|[^\x00-\x7f]", row.words[0])
    return len(numbers) == 3 and sum(numbers) == 2 and not is_titled


def _number(word: str, line: int) -> int:
    if not _NUMBER.fullmatch(word):
        raise InputError("score-not-number", line, found=word)
    return int(word.partition(".")[0])


class _ByLine:
    """Hands out numbers a line at a time, holding each line to its length."""

    LAYOUT_ERRORS = ("score-header", "score-row", "score-length", "score-move")

    def __init__(self, rows: list[_Row]) -> None:
        self._rows = iter(rows)
        self.line = rows[0].line

    def take(self, count: int, part: str, ordinal: int = 0, of: int = 0) -> list[int]:
        row = next(self._rows, None)
        if row is None:
            raise InputError("score-ends-early", self.line, part=part, ordinal=ordinal, of=of)
        self.line = row.line
        numbers = [_number(word, row.line) for word in row.words]
        if len(numbers) != count:
            arguments = {"expected": count, "numbers": len(numbers), "ordinal": ordinal, "of": of}
            gap = "short" if len(numbers) < count else "long"
            raise InputError(f"score-{part}", row.line, found=row.text, gap=gap, **arguments)
        return numbers

    def rest(self) -> list[_Row]:
        return list(self._rows)


class _ByNumber:
    """Hands out numbers wherever the lines break."""

    def __init__(self, rows: list[_Row]) -> None:
        self._words: Iterator[tuple[int, str]] = (
            (row.line, word) for row in rows for word in row.words
        )
        self.line = rows[0].line

    def take(self, count: int, part: str, ordinal: int = 0, of: int = 0) -> list[int]:
        numbers = []
        for line, word in islice(self._words, count):
            self.line = line
            numbers.append(_number(word, line))
        if len(numbers) < count:
            raise InputError("score-ends-early", self.line, part=part, ordinal=ordinal, of=of)
        return numbers

    def rest(self) -> list[_Row]:
        by_line = groupby(self._words, key=itemgetter(0))
        return [_Row(line, [word for _, word in words]) for line, words in by_line]


def _read(source: _ByLine | _ByNumber) -> Case:
    height, width, players = source.take(3, "header")
    header_line = source.line
    if min(height, width, players) < 1 or players > MAX_PLAYERS:
        found = f"{height} {width} {players}"
        raise InputError("score-sizes", header_line, found=found, limit=MAX_PLAYERS)

    ranks, row_lines = [], []
    for row in range(1, height + 1):
        ranks += source.take(width, "row", row, height)
        row_lines.append(source.line)
    # A huge file repeats its rows and moves, and ten such files must fit in a worker's memory.
    seen: dict[Any, Any] = {}
    table = Table(tuple(seen.setdefault(row, row) for row in lay_out(ranks, width)), players)

    (length,) = source.take(1, "length")
    length_line = source.line
    if length < 0:
        raise InputError("score-negative-length", length_line, found=str(length))
    moves: list[Move] = []
    move_lines = []
    for ordinal in range(1, length + 1):
        a, b, c, d = source.take(4, "move", ordinal, length)
        move = seen.setdefault((a, b), (a, b)), seen.setdefault((c, d), (c, d))
        moves.append(seen.setdefault(move, move))
        move_lines.append(source.line)
        try:
            table.play(moves[-1])
        except InputError as illegal:
            found = f"{a} {b} {c} {d}"
            raise InputError(illegal.kind, source.line, found=found, **illegal.arguments) from None

    notes = [
        *breaches(table, header_line, row_lines, length_line, source.line),
        *_after_the_end(source.rest(), table.counts, length),
    ]
    transcript = Transcript(table.deal, players, tuple(moves))
    return Case(transcript, tuple(table.counts), tuple(move_lines), tuple(notes))


def _after_the_end(rest: list[_Row], counts: list[int], length: int) -> Iterator[Message]:
    """A sample output may follow the last move, with or without a heading."""
    numbers = [row for row in rest if row.is_numbers]
    printed = [_number(word, row.line) for row in numbers for word in row.words]
    if not rest or printed == counts:
        return
    if rest[0].words[0].isdigit() and len(rest[0].words) % 4 == 0:
        yield Message("score-extra-moves", rest[0].line, {"length": length})
    elif len(printed) == len(counts):
        yield Message("score-other-output", numbers[0].line)
    elif printed:
        yield Message("score-trailing", numbers[0].line, {"found": numbers[0].text})


# The validator for problem setters: a file must keep the constraints and the exact layout.


def faults(data: bytes, case: Case) -> list[Message]:
    """Every breach, and the first departure from the layout."""
    departure = _departure(data, write_case(case.transcript))
    return [*case.notes, *([departure] if departure else [])]


def _departure(data: bytes, exact: str) -> Message | None:
    if data == exact.encode():
        return None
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
