"""Run a program on the cases and, if it fails, on further games until that is explained."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from core.concentration.rules import Transcript
from core.contest.diagnosis.causes import Diagnosis, address_in, diagnose
from core.contest.diagnosis.crashes import Crash, Fault, find_crash
from core.contest.diagnosis.printout import CaseRun, read_printout
from core.contest.diagnosis.probes import informative_probes, probes
from core.contest.diagnosis.traits import Contrast, Trait, contrast
from core.contest.examining import games
from core.contest.examining.games import size_of, smaller_than
from core.contest.files import read_case, write_case
from core.contest.judge import Verdict, verdict_on
from core.text import split_lines

AT_ONCE = 4
"""Games are run this many at a time, on any machine, so that a seed always finds the same one."""
MAX_BREACHES = 4
"""After this many cases have broken a limit, the rest are not run."""
_SHORT_GAMES, _ROUNDS = 80, 3


class Ending(NamedTuple):
    """What a process printed, and how it ended."""

    output: str
    errors: str = ""
    exit_code: int = 0
    signal: str = ""
    """What the system calls the signal that ended it, if one did."""
    breach: Verdict | None = None
    """The verdict for the limit that it broke, if it broke one."""


class Observation(NamedTuple):
    """One game that the program was run on, and what came of it."""

    run: CaseRun
    ending: Ending

    @property
    def game(self) -> Transcript:
        return self.run.case.transcript

    @property
    def verdict(self) -> Verdict:
        return self.ending.breach or verdict_on(self.run)

    @property
    def has_failed(self) -> bool:
        return self.verdict is not Verdict.ACCEPTED


Runner = Callable[[Sequence[Transcript]], Sequence[Ending]]


@dataclass(frozen=True)
class SearchResult:
    verdicts: Counter[Verdict]
    """How many of the cases that were run got each verdict."""
    cases: int
    smallest: Observation | None = None
    """The smallest failing game that was found."""
    worst: Observation | None = None
    """The smallest game with the worst verdict."""
    again: Observation | None = None
    """The smallest game once more, if the program then printed something else."""
    contrast: Contrast | None = None
    runs: Sequence[CaseRun] = ()
    diagnosis: Diagnosis = field(default_factory=Diagnosis)

    @property
    def passed(self) -> int:
        return self.verdicts[Verdict.ACCEPTED]

    @property
    def verdict(self) -> Verdict:
        """The worst verdict on any game."""
        seen = [*self.verdicts, *([self.worst.verdict] if self.worst else [])]
        if self.again:
            seen.append(Verdict.UNSTEADY)
        return max(seen, key=lambda each: each.severity)


def examine(
    cases: Sequence[Transcript], runner: Runner, has_time: Callable[[], bool] = lambda: True
) -> SearchResult:
    """Judge a program, then shrink and diagnose its failure for as long as it `has_time`."""
    examiner = _Examiner(runner, has_time)
    judged = examiner.judge(cases)
    if not examiner.failed:
        judged += [each for each in examiner.judge(games.corners()) if each.has_failed]
    verdicts, total = Counter(each.verdict for each in judged), max(len(cases), len(judged))
    if not examiner.failed:
        return SearchResult(verdicts, total)
    examiner.shrink()
    examiner.test_contrast()
    examiner.test_causes()
    examiner.shrink()  # One of those games may have failed in a new way.
    again, (runs, diagnosis) = examiner.repeat(), examiner.diagnosed()
    worst = max(examiner.failed, key=lambda each: each.verdict.severity)
    shared = None if again else examiner.contrast()  # Which games fail is then partly luck.
    return SearchResult(verdicts, total, examiner.failed[0], worst, again, shared, runs, diagnosis)


def observe(game: Transcript, ending: Ending) -> Observation:
    """Parse what a process printed. As at a contest, standard error counts only after a failure."""
    case = read_case(write_case(game))
    printout = read_printout(ending.output, case.counts, is_pasted=False)
    if ending.exit_code and not ending.breach:
        printout = replace(printout, crash=printout.crash or _crash(ending), is_crash_last=True)
    return Observation(CaseRun(case, printout), ending)


class _Examiner:
    """Runs a program on chosen games, and remembers what came of each."""

    def __init__(self, runner: Runner, has_time: Callable[[], bool]) -> None:
        self._runner, self._has_time = runner, has_time
        self._seen: dict[Transcript, Observation] = {}

    @property
    def failed(self) -> list[Observation]:
        """The failures, the smallest first. A wrong layout shows anywhere, so counts only alone."""
        failed = [each for each in self._seen.values() if each.has_failed]
        serious = [each for each in failed if each.verdict is not Verdict.WRONG_LAYOUT]
        return sorted(serious or failed, key=lambda each: size_of(each.game))

    def judge(self, cases: Iterable[Transcript]) -> list[Observation]:
        """Run the cases, the smallest first, until too many have broken a limit."""
        judged: list[Observation] = []
        rest = iter(sorted(cases, key=size_of))
        while batch := [*islice(rest, AT_ONCE)]:
            judged += self._observe(batch)
            if sum(bool(each.ending.breach) for each in judged) >= MAX_BREACHES:
                break
        return judged

    def shrink(self) -> None:
        """Look for the smallest game that fails."""
        self._find_smaller(games.tiny_games())
        self._descend()
        if len(self.failed[0].game.moves) > games.SHORT:
            self._find_smaller(games.short_games(_SHORT_GAMES, self.failed[0].game))
            self._descend()

    def repeat(self) -> Observation | None:
        """Rerun the smallest failing game, and return a result that differs, if any does."""
        first = self.failed[0]
        if first.ending.breach:
            return None
        repeats = (observe(first.game, each) for each in self._runner([first.game] * AT_ONCE))
        return next((each for each in repeats if _differ(first, each)), None)

    def contrast(self) -> Contrast | None:
        failed = {each.game for each in self.failed}
        return contrast(failed, self._seen.keys() - failed)

    def test_contrast(self) -> None:
        """Run the games that come nearest to having each trait, in case it is shared by chance."""
        tested: set[Trait] = set()
        for _ in range(_ROUNDS):
            traits = found.traits if (found := self.contrast()) else ()
            for trait in (each for each in traits if each not in tested):
                self._try(islice(_nearly_with(trait, traits), 2 * AT_ONCE))
            tested.update(traits)

    def test_causes(self) -> None:
        """Run the probes that may settle the diagnosis."""
        for _ in range(_ROUNDS):
            runs, diagnosis = self.diagnosed()
            if diagnosis.is_settled or not (useful := informative_probes(runs, diagnosis)):
                return
            self._try(probes()[number] for number in useful[:AT_ONCE])

    def diagnosed(self) -> tuple[list[CaseRun], Diagnosis]:
        """Return the runs that broke no limit, and their diagnosis."""
        ended = (each for each in self._seen.values() if not each.ending.breach)
        runs = [each.run for each in sorted(ended, key=lambda each: size_of(each.game))]
        return runs, diagnose(runs)

    def _descend(self) -> None:
        while self._find_smaller(smaller_than(self.failed[0].game)):
            pass

    def _find_smaller(self, candidates: Iterable[Transcript]) -> bool:
        """Run candidates until a smaller one fails, and return whether one did."""
        size = size_of(self.failed[0].game)
        batches = self._new_batches(each for each in candidates if size_of(each) < size)
        return any(self._observe(each) and size_of(self.failed[0].game) < size for each in batches)

    def _try(self, candidates: Iterable[Transcript]) -> None:
        for batch in self._new_batches(candidates):
            self._observe(batch)

    def _new_batches(self, candidates: Iterable[Transcript]) -> Iterator[list[Transcript]]:
        """Yield batches of distinct games that have not been run, while there is time."""
        batch: list[Transcript] = []
        for game in candidates:
            if game not in self._seen and game not in batch:
                batch.append(game)
            if len(batch) == AT_ONCE:
                if not self._has_time():
                    return
                yield batch
                batch = []
        if batch and self._has_time():
            yield batch

    def _observe(self, batch: Sequence[Transcript]) -> list[Observation]:
        observed = [*map(observe, batch, self._runner(batch))]
        self._seen |= {each.game: each for each in observed}
        return observed


def _crash(ending: Ending) -> Crash:
    """Describe a failed exit by its error report, its signal, its last words or its code."""
    lines = [line for line in split_lines(ending.errors) if line.strip()]
    if crash := find_crash([*lines, ending.signal]):
        return crash
    if message := ending.signal or "".join(lines[-1:]):
        return Crash(Fault.OTHER, True, message, 0)
    return Crash(Fault.EXIT, True, str(ending.exit_code), 0)


def _differ(first: Observation, second: Observation) -> bool:
    """Return whether two runs of a game disagree. A printed address has a cause of its own."""
    is_same = (first.ending.output, first.verdict) == (second.ending.output, second.verdict)
    return not (is_same or second.ending.breach or address_in([first.run]))


def _nearly_with(trait: Trait, traits: Sequence[Trait]) -> list[Transcript]:
    """Return the games that lack only this one of the traits, the nearest to having it first."""
    others = [each for each in traits if each != trait]
    lacking = (game for game in games.varied_games() if not trait.is_in(game))
    otherwise_alike = (game for game in lacking if all(each.is_in(game) for each in others))
    return sorted(otherwise_alike, key=trait.measure, reverse=True)
