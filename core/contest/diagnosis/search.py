"""Run a program on the cases and, if it fails, on further games until that is explained."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from core.concentration.rules import Transcript
from core.contest.diagnosis.causes import Diagnosis, diagnose
from core.contest.diagnosis.crashes import Crash, Fault, find_crash
from core.contest.diagnosis.games import corners, probes, size_of, smaller_than, tiny_games
from core.contest.files import read_case, write_case
from core.contest.judge import CaseRun, Verdict, read_run
from core.text import split_lines

AT_ONCE = 4
"""Games are run this many at a time, on any machine, so that a seed always finds the same one."""
_MAX_BREACHES = 4
"""After this many cases have broken a limit, the rest are not run."""


class Ending(NamedTuple):
    """What a process printed, and how it ended."""

    output: str
    errors: str = ""
    exit_code: int = 0
    signal: str = ""  # What the system calls the signal that ended it, if one did.
    breach: Verdict | None = None  # The verdict for the limit that it broke, if it broke one.


class Observation(NamedTuple):
    """One game that the program was run on, and what came of it."""

    run: CaseRun
    ending: Ending

    @property
    def game(self) -> Transcript:
        return self.run.case.transcript

    @property
    def verdict(self) -> Verdict:
        return self.ending.breach or self.run.verdict


Runner = Callable[[Sequence[Transcript]], Iterable[Ending]]


@dataclass(frozen=True)
class Findings:
    """What came of running one program."""

    verdicts: Counter[Verdict]  # Of the cases that were run.
    cases: int
    smallest: Observation | None = None  # The smallest failing game that was found.
    worst: Observation | None = None  # The smallest game with the worst verdict.
    again: Observation | None = None  # `smallest` once more, if it then printed something else.
    runs: Sequence[CaseRun] = ()
    diagnosis: Diagnosis = field(default_factory=Diagnosis)

    @property
    def ended_badly(self) -> list[Observation]:
        """The smallest and the worst failure, unless the judge had to stop the program."""
        return [each for each in (self.smallest, self.worst) if each and not each.ending.breach]

    @property
    def passed(self) -> int:
        return self.verdicts[Verdict.ACCEPTED]

    @property
    def verdict(self) -> Verdict:
        """The worst verdict on any game."""
        seen = [*self.verdicts, *([self.worst.verdict] if self.worst else [])]
        seen += [Verdict.UNSTEADY] if self.again else []
        return max(seen, key=lambda each: each.severity)


def examine(
    cases: Sequence[Transcript], runner: Runner, has_time: Callable[[], bool] = lambda: True
) -> Findings:
    """Judge a program, then shrink and diagnose its failure for as long as it `has_time`."""
    seen: dict[Transcript, Observation] = {}

    def run(candidates: Iterable[Transcript], goes_on: Callable[[], bool]) -> None:
        """Run the games that are new, a few at a time."""
        new = iter(dict.fromkeys(game for game in candidates if game not in seen))
        while goes_on() and (batch := [*islice(new, AT_ONCE)]):
            seen.update(zip(batch, map(observe, batch, runner(batch)), strict=True))

    def shrinks(candidates: Iterable[Transcript]) -> bool:
        """Run candidates until a smaller one fails, and return whether one did."""
        size = size_of(_failed(seen)[0].game)
        smaller = (game for game in candidates if size_of(game) < size)
        run(smaller, lambda: has_time() and size_of(_failed(seen)[0].game) == size)
        return size_of(_failed(seen)[0].game) != size

    def has_few_breaches() -> bool:
        return sum(bool(each.ending.breach) for each in seen.values()) < _MAX_BREACHES

    run(sorted(cases, key=size_of), has_few_breaches)
    judged = [seen[game] for game in cases if game in seen]
    if not _failed(seen):
        run(corners(), has_few_breaches)
        judged += _failed(seen)
    verdicts, total = Counter(each.verdict for each in judged), max(len(cases), len(judged))
    if not _failed(seen):
        return Findings(verdicts, total)
    if not diagnose(_runs(seen)).is_settled:
        run([*probes(), *tiny_games()[::3]], has_time)
    shrinks(tiny_games())
    while shrinks(smaller_than(_failed(seen)[0].game)):
        pass
    failed, runs = _failed(seen), _runs(seen)
    worst, again = max(failed, key=lambda each: each.verdict.severity), _again(failed[0], runner)
    return Findings(verdicts, total, failed[0], worst, again, runs, diagnose(runs))


def observe(game: Transcript, ending: Ending) -> Observation:
    """Parse what a process printed. As at a contest, standard error counts only after a failure."""
    case, printout = read_run(read_case(write_case(game)), ending.output, is_pasted=False)
    if ending.exit_code and not ending.breach:
        printout = replace(printout, crash=printout.crash or _crash(ending), is_crash_last=True)
    return Observation(CaseRun(case, printout), ending)


def _failed(seen: Mapping[Transcript, Observation]) -> list[Observation]:
    """Return the failures, the smallest first. A wrong layout shows anywhere, so counts last."""
    failed = [each for each in seen.values() if each.verdict is not Verdict.ACCEPTED]
    serious = [each for each in failed if each.verdict is not Verdict.WRONG_LAYOUT]
    return sorted(serious or failed, key=lambda each: size_of(each.game))


def _runs(seen: Mapping[Transcript, Observation]) -> list[CaseRun]:
    return [seen[game].run for game in sorted(seen, key=size_of) if not seen[game].ending.breach]


def _again(first: Observation, runner: Runner) -> Observation | None:
    """Rerun a game, and return a result that differs. A printed address has a cause of its own."""
    if first.ending.breach or first.run.printout.is_address:
        return None
    reruns = [observe(first.game, end) for end in runner([first.game] * AT_ONCE) if not end.breach]
    result = first.ending.output, first.verdict
    return next((each for each in reruns if (each.ending.output, each.verdict) != result), None)


def _crash(ending: Ending) -> Crash:
    """Describe a failed exit by its error report, its signal, its last words or its code."""
    lines = [line for line in split_lines(ending.errors) if line.strip()]
    if crash := find_crash([*lines, ending.signal]):
        return crash
    if message := ending.signal or "".join(lines[-1:]):
        return Crash(Fault.OTHER, True, message, 0)
    return Crash(Fault.EXIT, True, str(ending.exit_code), 0)
