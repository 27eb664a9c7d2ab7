"""One program's whole examination: build it, run the games, and find the line to quote."""

import os
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from bot.terminal.judge import processes
from bot.terminal.judge.languages import language_of
from bot.terminal.judge.processes import Command, Limits, scratch_folder
from bot.terminal.judge.programs import build
from bot.terminal.judge.sandbox import Sandbox
from bot.terminal.judge.sources import SourceFile
from core.concentration.rules import Transcript
from core.contest.diagnosis.causes import Cause, Diagnosis
from core.contest.diagnosis.crashes import Fault, Quote, find_crash
from core.contest.examining.games import tiny_games
from core.contest.examining.search import (
    AT_ONCE,
    Ending,
    Observation,
    SearchResult,
    examine,
    observe,
)
from core.contest.files import write_case
from core.contest.judge import Verdict
from core.text import MIB, split_lines

MAX_MEMORY = 512 * MIB
SEARCH_SECONDS = 10


class Error(NamedTuple):
    """What the compiler or the running program reported."""

    message: str
    quote: Quote | None


class Judged(NamedTuple):
    """What was found about one program."""

    findings: SearchResult
    error: Error | None = None


def judge_source(
    sandbox: Sandbox, source: SourceFile, cases: Sequence[Transcript], seconds: float
) -> Judged:
    """Build a source file and judge it."""
    with scratch_folder() as folder:
        built = build(sandbox, source, folder)
        if isinstance(built, Ending):
            return _not_built(source, built, len(cases))
        findings = _examine(_player(sandbox, built, source, seconds), cases)
        failed = [each for each in (findings.smallest, findings.worst) if each]
        endings = [each.ending for each in failed]
        is_astray = [each for each in failed if not each.ending.breach]
        if is_astray and (language := language_of(source.name)) and language.checks:
            endings = _run_checked(sandbox, source, folder, is_astray, seconds) + endings
        return Judged(findings, _error_in(endings, source, folder))


def judge_command(
    sandbox: Sandbox,
    command: Command,
    source: SourceFile | None,
    cases: Sequence[Transcript],
    seconds: float,
) -> Judged:
    """Judge a command. `source` is used only to quote the line of an error."""
    findings = _examine(partial(_play, sandbox, command, seconds), cases)
    endings = [each.ending for each in (findings.smallest, findings.worst) if each]
    return Judged(findings, _error_in(endings, source))


def _player(
    sandbox: Sandbox, command: Command, source: SourceFile, seconds: float
) -> Callable[[Transcript], Ending]:
    """Return a function that runs the program on a game, with a quick start until one fails.

    The quick start may be the cause of a failure, so only an ordinary run is ever reported as one.
    """
    option = language.quick_start if (language := language_of(source.name)) else ""
    tool, *arguments = command.words
    quick = replace(command, words=[tool, option, *arguments])
    is_quick = bool(option)

    def play(game: Transcript) -> Ending:
        nonlocal is_quick
        if (
            is_quick
            and not observe(game, ending := _play(sandbox, quick, seconds, game)).has_failed
        ):
            return ending
        is_quick = False
        return _play(sandbox, command, seconds, game)

    return play


def _play(sandbox: Sandbox, command: Command, seconds: float, game: Transcript) -> Ending:
    """Run the program on one game."""
    with scratch_folder() as scratch:
        return sandbox.run(command, scratch, Limits(seconds, MAX_MEMORY), write_case(game))


def _examine(play: Callable[[Transcript], Ending], cases: Sequence[Transcript]) -> SearchResult:
    """Run the cases, several at once, and search for a small failing game."""
    deadline = cache(lambda: time.monotonic() + SEARCH_SECONDS)  # From when it is first asked.
    with ThreadPoolExecutor(min(AT_ONCE, os.cpu_count() or 1)) as pool:

        def run(games: Sequence[Transcript]) -> list[Ending]:
            return [*pool.map(play, games)]

        try:
            return examine(cases, run, lambda: time.monotonic() < deadline())
        except KeyboardInterrupt:
            processes.interrupted.set()
            raise


def _not_built(source: SourceFile, ending: Ending, cases: int) -> Judged:
    """Return the result for a program that did not compile."""
    report = f"{ending.errors}\n{ending.output}".strip()
    stopped = Ending("", report, ending.exit_code, breach=Verdict.COMPILE_ERROR)
    smallest = observe(tiny_games()[0], stopped)
    quote = source.quote(report)
    # With no line named, the compiler itself may be what is broken.
    diagnosis = Diagnosis((Cause(Fault.SOURCE.value),) if quote else ())
    findings = SearchResult(Counter(), cases, smallest, smallest, diagnosis=diagnosis)
    return Judged(findings, Error(_as_theirs(_message(report) or report, source), quote))


def _run_checked(
    sandbox: Sandbox,
    source: SourceFile,
    folder: Path,
    failed: Sequence[Observation],
    seconds: float,
) -> list[Ending]:
    """Rerun failed games with sanitizers, and return the runs that name a line of the source."""
    if not isinstance(checked := build(sandbox, source, folder, is_checked=True), Command):
        return []
    endings = (_play(sandbox, checked, seconds, each.game) for each in failed)
    return [each for each in endings if source.quote(each.errors)]


def _error_in(
    endings: Sequence[Ending], source: SourceFile | None, folder: Path | None = None
) -> Error | None:
    """Return the first error message in these runs, with its line of the source."""
    for ending in endings:
        report = f"{ending.errors}\n{ending.output}"
        if not ending.breach and (message := _message(f"{report}\n{ending.signal}")):
            message = message.replace(f"{folder}{os.sep}", "")
            quote = source.quote(report) if source else None
            return Error(_as_theirs(message, source) if source else message, quote)
    return None


def _message(report: str) -> str | None:
    crash = find_crash(split_lines(report))
    return crash.message if crash else None


def _as_theirs(message: str, source: SourceFile) -> str:
    """Put the learner's own file name back into a message."""
    return message.replace(source.built_as, source.name)
