"""What came of running a program on one game."""

from dataclasses import replace
from typing import NamedTuple

from core.concentration.rules import Transcript
from core.contest.diagnosis.crashes import Crash, Fault, find_crash
from core.contest.diagnosis.printout import read_printout
from core.contest.diagnosis.suspects import Trial
from core.contest.files import read_case, write_case
from core.contest.judge import Verdict, verdict_on
from core.text import split_lines


class Ending(NamedTuple):
    output: str
    errors: str = ""
    exit_code: int = 0
    signal: str = ""
    """What the system calls the signal that ended it, if one did."""
    breach: Verdict | None = None
    """The limit that it broke."""


class Observation(NamedTuple):
    trial: Trial
    ending: Ending

    @property
    def game(self) -> Transcript:
        return self.trial.case.transcript

    @property
    def verdict(self) -> Verdict:
        return self.ending.breach or verdict_on(self.trial)

    @property
    def has_failed(self) -> bool:
        return self.verdict is not Verdict.ACCEPTED


def observe(game: Transcript, ending: Ending) -> Observation:
    """As at a contest, standard error counts only if the program ends badly."""
    case = read_case(write_case(game))
    printout = read_printout(ending.output, case.counts, is_pasted=False)
    if ending.exit_code and not ending.breach:
        printout = replace(printout, crash=printout.crash or _crash(ending), is_crash_last=True)
    return Observation(Trial(case, printout), ending)


def _crash(ending: Ending) -> Crash:
    said = [line for line in split_lines(ending.errors) if line.strip()]
    if crash := find_crash([*said, ending.signal]):
        return crash
    if message := ending.signal or "".join(said[-1:]):
        return Crash(Fault.OTHER, True, message, 0)
    return Crash(Fault.EXIT, True, str(ending.exit_code), 0)
