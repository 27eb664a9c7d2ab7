"""One program's whole examination: build it, run the games, and find the line to quote."""

import os
import re
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from bot.terminal.judge.processes import Command, Limits, interrupted, scratch_folder
from bot.terminal.judge.programs import build
from bot.terminal.judge.sandbox import Sandbox
from bot.terminal.judge.sources import SourceFile
from core.concentration.rules import Transcript
from core.contest.diagnosis.causes import Diagnosis
from core.contest.diagnosis.crashes import Crash, Fault, Quote, find_crash
from core.contest.diagnosis.games import corners, size_of
from core.contest.diagnosis.search import AT_ONCE, Ending, Findings, examine, observe
from core.contest.files import write_case
from core.contest.judge import Cause, Verdict
from core.errors import Message
from core.text import MIB, split_lines

MAX_MEMORY = 512 * MIB
_SEARCH_SECONDS = 10


class Judged(NamedTuple):
    """What was found about one program. Even an accepted one may have an `error`."""

    findings: Findings
    error: Crash | None = None
    quote: Quote | None = None
    refusal: Message | None = None
    """Why it was not judged, if it was not."""

    def blaming(self, cause: str) -> "Judged":
        return self._replace(findings=replace(self.findings, diagnosis=Diagnosis((Cause(cause),))))


@dataclass(frozen=True)
class Judge:
    """Runs programs in a sandbox on one seed's cases, with a limit of `seconds` for each."""

    sandbox: Sandbox
    cases: Sequence[Transcript]
    seed: int
    seconds: float

    def source(self, source: SourceFile) -> Judged:
        """Build a source file and judge it."""
        with scratch_folder() as folder, scratch_folder() as spare, ThreadPoolExecutor(1) as pool:
            # Compiling takes most of the time, so C and C++ are built both ways at once.
            build_checked = partial(build, self.sandbox, source, spare, is_checked=True)
            checked = pool.submit(build_checked) if source.language.checks else None
            command, built = build(self.sandbox, source, folder)
            if built.exit_code:
                return self._not_built(source, f"{built.errors}\n{built.output}".strip())
            findings = self._examine(self._player(command, source.language.quick_start))
            proofs = self._checked(source, *checked.result(), findings) if checked else ()
            folders = re.compile("|".join(re.escape(f"{each}{os.sep}") for each in (folder, spare)))
            reports = (folders.sub("", each) for each in chain(proofs, _reports(findings)))
            judged = _with_error(findings, reports, source)
        fault = judged.error and judged.error.fault
        if not findings.smallest:
            return judged.blaming("strays") if fault is Fault.INDEX else Judged(findings)
        # What the checks prove says more than a segmentation fault or a stray value does.
        is_proved = source.language.checks and judged.quote and not findings.diagnosis.mistake
        is_cause = fault is Fault.SCANF or (fault is Fault.INDEX and is_proved)
        return judged.blaming(fault) if fault and is_cause else judged

    def command(self, command: Command, source: SourceFile) -> Judged:
        """Judge a command. `source` is used only to quote the line of an error."""
        findings = self._examine(partial(self._play, command))
        return _with_error(findings, _reports(findings), source)

    def without_running(self, verdict: Verdict) -> Findings:
        return Findings(Counter({verdict: len(self.cases)}), len(self.cases))

    def _play(self, command: Command, game: Transcript) -> Ending:
        with scratch_folder() as scratch:
            limits = Limits(self.seconds, MAX_MEMORY)
            return self.sandbox.run(command, scratch, limits, write_case(game))

    def _player(self, command: Command, quick_start: str) -> Callable[[Transcript], Ending]:
        """Return a function that plays a game, with a quick start until one fails.

        The quick start may be the cause of a failure, so only an ordinary run is reported as one.
        """
        tool, *arguments = command.words
        quick = replace(command, words=[tool, quick_start, *arguments]) if quick_start else None

        def play(game: Transcript) -> Ending:
            nonlocal quick
            tried = quick and observe(game, self._play(quick, game))
            if tried and tried.verdict is Verdict.ACCEPTED:
                return tried.ending
            quick = None
            return self._play(command, game)

        return play

    def _examine(self, play: Callable[[Transcript], Ending]) -> Findings:
        """Run the cases, several at once, and search for a small failing game."""
        deadline = cache(lambda: time.monotonic() + _SEARCH_SECONDS)  # From when it is first asked.
        with ThreadPoolExecutor(min(AT_ONCE, os.cpu_count() or 1)) as pool:
            try:
                runner = partial(pool.map, play)
                return examine(self.cases, runner, lambda: time.monotonic() < deadline())
            except KeyboardInterrupt:
                interrupted.set()
                raise

    def _not_built(self, source: SourceFile, report: str) -> Judged:
        judged = _with_error(self.without_running(Verdict.COMPILE_ERROR), [report], source)
        if not (judged.error and judged.quote):  # The compiler itself may be what is broken.
            return judged._replace(error=judged.error or Crash(Fault.OTHER, True, report, 0))
        return judged.blaming(Fault.WIDE if judged.error.fault is Fault.WIDE else Fault.SOURCE)

    def _checked(
        self, source: SourceFile, command: Command, built: Ending, findings: Findings
    ) -> Iterator[str]:
        """Run the build that has checks, and yield each report of theirs that names a line."""
        games = [each.game for each in findings.ended_badly]
        if findings.smallest:
            warnings = filter(None, (find_crash([line]) for line in split_lines(built.errors)))
            yield from (each.message for each in warnings if each.fault is Fault.SCANF)
        else:  # A program may stray outside an array and still, by luck, print the right counts.
            games = [*corners(), max(self.cases, key=size_of)]
        reports = (self._play(command, game).errors for game in games if not built.exit_code)
        yield from filter(source.quote, reports)


def _reports(findings: Findings) -> list[str]:
    endings = (each.ending for each in findings.ended_badly)
    return [f"{each.errors}\n{each.output}\n{each.signal}" for each in endings]


def _with_error(findings: Findings, reports: Iterable[str], source: SourceFile) -> Judged:
    """Add the first error in these reports, with the learner's own name for their file."""
    for report in reports:
        if crash := find_crash(split_lines(report)):
            message = crash.message.replace(source.built_as, source.name)
            return Judged(findings, crash._replace(message=message), source.quote(report))
    return Judged(findings)
