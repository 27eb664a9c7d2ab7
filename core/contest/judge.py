"""Judge what a program printed: find its counts, the clutter around them, and any crash."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from core.contest.diagnosis.crashes import Crash, find_crash
from core.contest.diagnosis.model import UNSET
from core.contest.files import Case
from core.errors import Argument
from core.items import group_by
from core.text import decode, read_lines, split_lines

# ESC[33m, and the same after a paste lost or spelled out its first character.
_COLOUR = re.compile(r"(?:\x1b|\^\[|←|\\e|\\033|\\x1b)\[[0-9;?]{0,20}[A-Za-z]|\[[0-9;]{1,20}m")
_EDITOR_LINE = re.compile(
    r"""
      ^\W*(Process|Program)\ (finished|exited|returned|ended)   # Process finished with exit code 0
    | ^\[(Done|Running|Finished)\b | ^\W*Press\ (any\ key|ENTER) | ^BUILD\ SUCCESS | ^-{10,}$
    | ^\W*Code\ Execution\ Successful | ^=+\ RESTART | ^続行するには | ^プロセスは終了コード
    | ^(PS\ )?[A-Z]:\\ | ^[^\s@]+@.*[$%\#](\ |$) | ^[$%]\ | ^>>>$  # aki@laptop:~$ ./a.out
    | ^/\S+/(python|java|node)                                  # /usr/bin/python3 main.py
    """,
    re.VERBOSE,
)
_VALUE = r"(?:-?[0-9]+(?:\.[0-9]+)?|\b(?:NaN|nan|undefined|None|null|nil)\b)"  # 8, -1, 8.0, NaN
_VALUES = re.compile(rf"{_VALUE}(?:[\s,'\"()\[\]]+{_VALUE})*")  # 4, 2, 2
_KEYED = re.compile(r"(?<!\d)(\d{1,4})['\"\]]?\s?(?::|=>?|->)\s?(\d{1,9})")  # 1: 4    [0] => 4
_LETTER = re.compile(r"[^\W\d]")
_JOINED = re.compile(r"0?2+")  # 0222, from adding to a string
_FAILED_BREAK = re.compile(r"[\\/¥]n")  # 6¥n0¥n
_ADDRESS = re.compile(
    r"""
      \[+[A-Z][\w.;]*@[0-9a-f]+ | System\.[\w.`]+\[[\w.,]*\]   # [I@1b6d3586    System.Int32[]
    | <.*\ at\ 0x[0-9A-Fa-f]+> | 0x[0-9a-f]{6,} | \[object\ \w+\] | Array
    """,
    re.VERBOSE,
)
_UNUSED = {"0", UNSET}
"""What an array holds in the places that no player has."""
_MAX_COUNT = 9999
_MAX_LINE_LENGTH = 5000
_LINES_AT_EACH_END = 1000
_MAX_MOVES = _MAX_CARDS = 400
"""Twice the problem's longest game. Larger cases are judged, but not diagnosed."""


class Verdict(StrEnum):
    """A judge's verdict, from the best to the worst."""

    ACCEPTED = "accepted"
    WRONG_LAYOUT = "wrong-layout"
    WRONG_ANSWER = "wrong-answer"
    CRASH = "crash"
    # The rest are known only by running the program.
    UNSTEADY = "unsteady"
    LEFT_RUNNING = "left-running"
    OUTPUT_LIMIT = "output-limit"
    MEMORY_LIMIT = "memory-limit"
    TIME_LIMIT = "time-limit"
    COMPILE_ERROR = "compile-error"
    NOT_JUDGED = "not-judged"

    @property
    def severity(self) -> int:
        return list(Verdict).index(self)


class Cause(NamedTuple):
    """A mistake, a kind of crash, or clutter around the counts."""

    name: str
    is_sure: bool = True
    arguments: Mapping[str, Argument] = {}  # These fill in the advice about it.
    is_effect: bool = False  # Whether it goes away once the mistake is fixed.
    is_clutter: bool = False

    @classmethod
    def clutter(cls, name: str, **arguments: Argument) -> "Cause":
        return cls(name, arguments=arguments, is_clutter=True)


class Interpretation(NamedTuple):
    """One way to take counts from an output, and the clutter that it has to overlook."""

    values: tuple[str, ...]
    clutter: tuple[Cause, ...]


@dataclass(frozen=True)
class Printout:
    """What a program printed for one case."""

    lines: tuple[str, ...]  # As printed, without any code fence around them.
    crash: Crash | None
    interpretations: tuple[Interpretation, ...]  # At least one, and the most literal first.
    is_crash_last: bool = False  # Whether no count follows the error.
    unbroken: str | None = None  # The digits, if they are on one line with no break that worked.

    @property
    def values(self) -> tuple[str, ...]:
        """The counts, by the most literal interpretation."""
        return self.interpretations[0].values

    @property
    def garbage(self) -> str | None:
        """The first line that is nothing but a value that was never a count."""
        values = (line for line in self.lines[:_LINES_AT_EACH_END] if re.fullmatch(_VALUE, line))
        return next((value for value in values if _normalized(value) == UNSET), None)

    @property
    def is_address(self) -> bool:
        """Whether every line is what some language prints for a whole array."""
        return all(_ADDRESS.fullmatch(line[:200].strip()) for line in self.lines)

    def sure_clutter(self, players: int) -> Sequence[Cause]:
        """Return the clutter that is certain even if the counts are unexplained."""
        # Among bare numbers, or before a crash, nothing shows which lines are meant as the counts.
        is_bare = all(line.strip().isdecimal() for line in self.lines)
        fitting = [each for each in self.interpretations if len(each.values) == players]
        if fitting and not (is_bare or self.crash):
            return fitting[0].clutter
        return [c for c in self.interpretations[0].clutter if c.name in ("colour", "editor-line")]

    def interpret_as(self, values: tuple[str, ...]) -> Interpretation | None:
        """Return the interpretation that finds exactly these values, if one does."""
        found = next((each for each in self.interpretations if each.values == values), None)
        if not found and self.unbroken == "".join(values):
            return Interpretation(values, (Cause.clutter("no-breaks"),))
        if not found and self.values == tuple(value.zfill(2) for value in values):
            return Interpretation(values, ())
        return found


class CaseRun(NamedTuple):
    case: Case
    printout: Printout

    @property
    def right(self) -> tuple[str, ...]:
        """The lines of the right output."""
        return tuple(map(str, self.case.counts))

    @property
    def verdict(self) -> Verdict:
        """Line ends, encoding and final newlines never matter to it."""
        if self.printout.crash:
            return Verdict.CRASH
        if self.printout.lines == self.right:
            return Verdict.ACCEPTED
        return Verdict.WRONG_LAYOUT if self.has_right_counts else Verdict.WRONG_ANSWER

    @property
    def has_right_counts(self) -> bool:
        return self.printout.interpret_as(self.right) is not None

    @property
    def is_diagnosable(self) -> bool:
        transcript = self.case.transcript
        cards = len(transcript.deal) * len(transcript.deal[0])
        return 0 < len(transcript.moves) <= _MAX_MOVES and cards <= _MAX_CARDS


class _OutputLine(NamedTuple):
    number: int
    text: str
    values: tuple[str, ...]


def printed_lines(output: str | bytes) -> tuple[str, ...]:
    """Split an output into lines, without a code fence or final newlines."""
    text = decode(output).lstrip("\ufeff").rstrip("\r\n")
    lines = split_lines(text.removesuffix("```").rstrip("\r\n"))
    return tuple((lines[1:] or [""]) if re.fullmatch(r"```\w*", lines[0]) else lines)


def read_run(case: Case, output: str | bytes, *, is_pasted: bool = True) -> CaseRun:
    """Parse what a program printed for a case. A pasted output may have an editor's lines too."""
    printed, right = printed_lines(output), tuple(map(str, case.counts))
    if printed == right:
        return CaseRun(case, Printout(printed, None, (Interpretation(right, ()),)))
    uncoloured, colours = _COLOUR.subn("", "\n".join(printed))
    every = [(n, text[-_MAX_LINE_LENGTH:]) for n, text in read_lines(uncoloured) if text.strip()]
    del every[_LINES_AT_EACH_END : -_LINES_AT_EACH_END - len(right)]
    lines = [_OutputLine(number, text, _values_in(text)) for number, text in every]
    clutter = [Cause.clutter("colour")] if colours else []
    crash, is_crash_last = find_crash([line.text for line in lines]), False
    if crash:
        # Numbers in a report are not counts, but the two streams may have been interleaved.
        later = [line for line in lines[crash.start :] if line.text.isdecimal()]
        lines, is_crash_last = lines[: crash.start] + later, not later
    if is_pasted and (added := {line for line in lines if _EDITOR_LINE.search(line.text[:200])}):
        clutter.append(Cause.clutter("editor-line", found=max(added).text))
        lines = [line for line in lines if line not in added]
    interpretations: dict[tuple[str, ...], Interpretation] = {}
    for values, overlooked in _interpretations(lines, len(right)):
        interpretations.setdefault(values, Interpretation(values, (*overlooked, *clutter)))
    numbered = [_FAILED_BREAK.sub("", line.text).strip() for line in lines if line.values]
    unbroken = numbered[0] if len(numbered) == 1 and numbered[0].isdecimal() else None
    printout = Printout(printed, crash, tuple(interpretations.values()), is_crash_last, unbroken)
    return CaseRun(case, printout)


def _interpretations(lines: list[_OutputLine], players: int) -> Iterator[Interpretation]:
    """Yield every way to find counts in the lines, the most literal first."""
    numbered = [line for line in lines if line.values]
    for chosen in _selections(numbered, players):
        others = _beside(lines, chosen)
        for values, layout in _layouts(chosen, players):
            if chosen is numbered or (len(values) == players and UNSET not in values):
                yield Interpretation(values, (*others, *layout))
            # One count too many, on a line of its own, is called an extra line instead.
            if chosen is numbered and len(values) > players + (len(chosen) > 1):
                too_many = Cause.clutter("too-many-counts", counts=len(values), players=players)
                for start in (0, 1):  # The players' part of an oversized array.
                    used = values[start : start + players]
                    if {*values[:start], *values[start + players :]} <= _UNUSED:
                        yield Interpretation(used, (too_many, *others, *layout))


def _selections(lines: list[_OutputLine], players: int) -> Iterator[list[_OutputLine]]:
    """Yield the lines that may hold the counts: all, those at either end, or those of a pattern."""
    yield lines
    patterns = group_by(lambda line: re.sub(_VALUE, "0", line.text), lines)
    bare = patterns.get("0", [])
    yield lines[-players:]
    # Counts after the first few would be the answer, and those few the debug lines.
    later = [line for line in lines[players:] if line.text.isdecimal() and line.values != ("0",)]
    if len(later) < 2:
        yield lines[:players]
    if len(bare) >= players:
        yield bare[-players:]
    else:
        yield from [group for group in patterns.values() if len(group) == players][-3:]
    lists = [line for line in lines if len(line.values) > 1 or _KEYED.search(line.text)]
    if lists and sum(line.number > lists[-1].number for line in bare) < players:
        yield lists[-1:]


def _layouts(lines: list[_OutputLine], players: int) -> Iterator[Interpretation]:
    """Yield each way to read counts from the chosen lines, with what is wrong in their layout."""
    values = tuple(value for line in lines for value in line.values)
    text = "\n".join(line.text for line in lines)
    worded = [line for line in lines if _LETTER.search(re.sub(_VALUE, "", line.text))]

    def read(counts: Iterable[str], *names: str) -> Interpretation:
        clutter = (Cause.clutter(name, found=lines[0].text) for name in names)
        return Interpretation(tuple(counts), tuple(clutter))

    if len(lines) == 1 and len(keyed := dict(_KEYED.findall(text))) > 1:
        for keys in _numberings(players):  # A map may lack the players who took nothing.
            if keyed.keys() <= {*keys}:
                yield read((keyed.get(key, "0") for key in keys), "whole-map")
    rows = [tuple(map(_normalized, re.findall(_VALUE, line.text))) for line in lines]
    if len(lines) > 1 and {*map(len, rows)} == {2}:
        left, right = zip(*rows, strict=True)
        for labels, counts in (left, right), (right, left):
            if labels in _numberings(len(lines)):
                yield read(counts, "labels")
                return
    if len(lines) < len(values):
        yield read(values, "one-line")
    elif worded:
        yield read(values, "prompts" if worded == lines[:1] else "labels")
    else:
        yield read(values, "decimals") if "." in text else read(values)


def _numberings(players: int) -> list[tuple[str, ...]]:
    """Return the numbers that a program may give its players: from 1, from 0, or wrongly from 2."""
    return [tuple(map(str, range(first, first + players))) for first in (1, 0, 2)]


def _beside(lines: list[_OutputLine], chosen: list[_OutputLine]) -> tuple[Cause, ...]:
    """Return the clutter that the lines which were not chosen make."""
    left_out = {*lines} - {*chosen} if chosen else ()
    others = sorted(line for line in left_out if line.text.strip(" []"))
    name = "debug-lines" if len(others) > 1 else "extra-line"
    return tuple(Cause.clutter(name, at=each.number, found=each.text) for each in others[:1])


def _values_in(text: str) -> tuple[str, ...]:
    """Return the last run of numbers on a line, since a label or prompt precedes its value."""
    runs = _VALUES.findall(text)
    if not _LETTER.search(text) and not _KEYED.search(text):
        runs = [text]
    return tuple(map(_normalized, re.findall(_VALUE, runs[-1]))) if runs else ()


def _normalized(word: str) -> str:
    """Return a number without its `.0`, or `UNSET` if it could never be a count."""
    is_count = word[-1].isdigit() and (abs(float(word)) <= _MAX_COUNT or _JOINED.fullmatch(word))
    return re.sub(r"\.0+$", "", word) if is_count else UNSET
