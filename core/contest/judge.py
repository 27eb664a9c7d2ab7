"""Judge a learner's output, and work out which mistake would have printed it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import zip_longest

from core.concentration.rules import Transcript
from core.contest.cases import tiny_transcripts
from core.contest.files import Case
from core.contest.mistakes import MISTAKES, RIGHT, Outcome, Program
from core.text import decode, read_lines, split_lines

_OTHER_ERROR = re.compile(r"Error|Exception|Segmentation fault|panic")
_INDEX_ERROR = re.compile(
    r"IndexError|IndexOutOf(Bounds|Range)|index out of (range|bounds)|out_of_range"
    r"|undefined method .{0,40}for nil|Cannot (read|set) propert.{0,80} of undefined"
    r"|undefined is not an object|Undefined (offset|array key)|can't access property",
    re.IGNORECASE,
)


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_LAYOUT = "wrong-layout"
    WRONG_ANSWER = "wrong-answer"
    CRASH = "crash"


@dataclass(frozen=True)
class Example:
    transcript: Transcript
    expected: tuple[int, ...]
    printed: tuple[tuple[int, ...] | None, ...]
    """By each program that it is an example of. None is a crash."""


@dataclass(frozen=True)
class Suspect:
    """A mistake that fits, and the first move at which it goes wrong."""

    name: str
    order: str
    move: int | None
    """None if only the printing is wrong."""
    right: Outcome | None
    wrong: Outcome | None
    """None if the program never got through that move."""
    example: Example


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    lines: tuple[str, ...]
    """The learner's output."""
    suspects: tuple[Suspect, ...] = ()
    tie_break: Example | None = None
    """An input on which the suspects print different things."""

    @property
    def is_error_message(self) -> bool:
        return self.verdict is Verdict.WRONG_ANSWER and any(map(_OTHER_ERROR.search, self.lines))


def verdict_on(counts: Sequence[int], answer: str | bytes) -> Verdict:
    """Line ends, encoding and a last newline never matter."""
    text = decode(answer)
    if _lines(text) == tuple(map(str, counts)):
        return Verdict.ACCEPTED
    if _INDEX_ERROR.search(text):
        return Verdict.CRASH
    return Verdict.WRONG_LAYOUT if _numbers(text) == tuple(counts) else Verdict.WRONG_ANSWER


def judge(case: Case, answer: str | bytes) -> Judgement:
    verdict = verdict_on(case.counts, answer)
    lines = _lines(decode(answer))
    if verdict in (Verdict.ACCEPTED, Verdict.WRONG_LAYOUT):
        return Judgement(verdict, lines)
    crashed, printed = verdict is Verdict.CRASH, _numbers(answer)
    fitting: dict[str, Program] = {}
    for program in MISTAKES:
        if program.name not in fitting:
            run = program.run(case.transcript)
            if run.crashes_at if crashed else run.output == printed:
                fitting[program.name] = program
    programs = tuple(fitting.values())
    suspects = tuple(_suspect(program, case.transcript, crashed) for program in programs)
    tie_break = _example(programs, crashed) if len(programs) > 1 else None
    return Judgement(verdict, lines, suspects, tie_break)


def _lines(answer: str) -> tuple[str, ...]:
    """As printed, but for the code fence that it may have been pasted in."""
    text = answer.lstrip("\ufeff").rstrip("\r\n")
    lines = split_lines(text.removesuffix("```").rstrip("\r\n"))
    return tuple(lines[1:] if re.fullmatch(r"```\w*", lines[0]) else lines)


def _numbers(answer: str | bytes) -> tuple[int, ...] | None:
    """The counts in an output, however laid out: `[8, 2]`, `8.0`, `8枚` or `Player 1: 8`."""
    numbers: list[float] = []
    for _, text in read_lines(answer):
        found = re.findall(r"(-?[0-9]{1,18}(?:\.[0-9]{1,18})?) ?(:?)", text)
        values = [value for value, is_label in found if not is_label]
        has_words = re.search(r"[^\W\d]", text)
        numbers += map(float, values[-1:] if has_words and ":" not in text else values)
    return tuple(map(int, numbers)) if all(map(float.is_integer, numbers)) else None


def _suspect(program: Program, transcript: Transcript, crashed: bool) -> Suspect:
    run, example = program.run(transcript), _example((program,), crashed)
    pairs = zip_longest(RIGHT.run(transcript).outcomes, run.outcomes)
    for move, (right, wrong) in enumerate(pairs, 1):
        if crashed and move == run.crashes_at:
            return Suspect(program.name, program.order, move, right, None, example)
        if not crashed and right != wrong:
            return Suspect(program.name, program.order, move, right, wrong, example)
    return Suspect(program.name, program.order, None, None, None, example)


@cache
def _example(programs: tuple[Program, ...], crashed: bool) -> Example:
    """The smallest game that sets these programs apart from the right one and from each other."""
    best, most = None, -1
    for transcript in tiny_transcripts():
        runs = [program.run(transcript) for program in programs]
        expected = RIGHT.run(transcript).output
        printed = tuple(None if crashed and run.crashes_at else run.output for run in runs)
        if crashed and len(programs) == 1:
            distinct = int(printed == (None,))
        else:
            distinct = len(set(printed) - (set() if crashed else {expected}))
        if distinct > most:
            best, most = Example(transcript, expected, printed), distinct
        if most == len(programs):
            break
    assert best is not None
    return best
