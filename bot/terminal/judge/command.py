"""`masume judge`."""

import json
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from bot.runtime.randomness import short_seed
from bot.terminal.judge import report
from bot.terminal.judge.examination import Judged, judge_command, judge_source
from bot.terminal.judge.languages import language_of
from bot.terminal.judge.programs import from_command
from bot.terminal.judge.report import Row
from bot.terminal.judge.sandbox import Sandbox, find_sandbox, no_sandbox
from bot.terminal.judge.sources import Entry, SourceFile, entries_of, helpers_of
from bot.terminal.streams import (
    CASE_COUNT,
    PATH,
    Beside,
    Folder,
    argument,
    command,
    note,
    option,
    read_file,
    tr,
    write_file,
)
from core import archive
from core.archive import Files
from core.concentration.rules import Transcript
from core.contest.cases import make_games
from core.contest.constraints import DEFAULT_COUNT
from core.contest.judge import Verdict
from core.errors import InputError
from core.text import decode

DEFAULT_SECONDS = 3.0
_DEFAULT_SHEET = Path("results.csv")


@command("judge")
@argument("program", "program", metavar="[PROGRAM|FOLDER]", type=PATH, required=False)
@option("command", "--command", metavar="TEXT")
@option(
    "case-time-limit",
    "--time-limit",
    metavar="SECONDS",
    type=click.FloatRange(min=0.01),
    default=DEFAULT_SECONDS,
)
@option("count", "--count", type=CASE_COUNT, default=DEFAULT_COUNT)
@option("seed", "--seed", type=int)
@option("csv", "--csv", "sheet", metavar="FILE", type=PATH)
@option("judge-json", "--json", "as_json", is_flag=True)
@option("no-sandbox", "--no-sandbox", "is_unconfined", is_flag=True)
def judge(
    program: Path | None,
    command: str | None,
    time_limit: float,
    count: int,
    seed: int | None,
    sheet: Path | None,
    as_json: bool,
    is_unconfined: bool,
) -> None:
    """Judge one program, or every program in a class's folder or zip."""
    _end_cleanly_when_told()
    seed = short_seed() if seed is None else seed
    cases = [*make_games(count, seed).values()]
    is_class = program is not None and (program.is_dir() or program.suffix.lower() == ".zip")
    if program is None and command is None:
        raise click.UsageError(tr("judge-needs-program"))
    if is_class and command:
        raise click.UsageError(tr("judge-command-with-folder"))
    if sheet and not is_class:
        raise click.UsageError(tr("judge-csv-needs-folder"))
    sandbox = _choose_sandbox(program or Path(), is_unconfined)
    if program and is_class:
        sheet = sheet or (None if as_json else _DEFAULT_SHEET)
        rows = _judge_class(sandbox, program, cases, time_limit, sheet)
        learners = {"learners": [report.row_as_json(each) for each in rows]}
        print(json.dumps(learners) if as_json else report.rows(rows), flush=True)
        note(report.class_summary(rows, seed, sheet))
        sys.exit(int(not all(each.is_accepted for each in rows)))
    judged, name = _judge_one(sandbox, program, command, cases, time_limit)
    if as_json:
        print(json.dumps({**report.as_json(judged), "seed": seed}))
    else:
        print("\n\n".join(report.in_words(judged, name, seed, time_limit)))
    sys.exit(int(judged.findings.verdict is not Verdict.ACCEPTED))


def _end_cleanly_when_told() -> None:
    """Treat SIGTERM and SIGHUP like Ctrl-C, so that scratch folders are removed."""
    for name in "SIGTERM", "SIGHUP":
        with suppress(AttributeError, ValueError):  # Not on Windows, or off the main thread.
            signal.signal(getattr(signal, name), signal.default_int_handler)


def _choose_sandbox(judged: Path, is_unconfined: bool) -> Sandbox:
    """Return this machine's sandbox. Where there is none, go on only if the user says so."""
    if is_unconfined:
        note(tr("judge-own-rights"))
        return no_sandbox(judged)
    try:
        return find_sandbox(judged)
    except InputError as error:
        note(tr.message(error.message))
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise InputError("judge-needs-sandbox")
    if not click.confirm(f"{tr('judge-own-rights')} {tr('judge-run-anyway')}", err=True):
        sys.exit(1)
    return no_sandbox(judged)


def _judge_one(
    sandbox: Sandbox,
    path: Path | None,
    command: str | None,
    cases: Sequence[Transcript],
    seconds: float,
) -> tuple[Judged, str]:
    """Judge a source file or a command. Return the result, and the source's name if it is known."""
    if command is None:
        assert path
        files = Beside(path)
        own = SourceFile.read(files, path.name, helpers_of(files, path.name))
        if files[path.name] != own.text.encode(errors="replace"):
            note(tr("judge-converted", name=path.name))
        return judge_source(sandbox, own, cases, seconds), path.name
    program = from_command(sandbox, command, path)
    named = (Path(word) for word in program.words[1:] if language_of(word))
    path, source = path or next(named, None), None
    if path:
        with suppress(InputError):  # It is only for quoting, and may be a compiled program.
            source = SourceFile(path.name, decode(read_file(path)), is_copied=False)
    return judge_command(sandbox, program, source, cases, seconds), source.name if source else ""


def _judge_class(
    sandbox: Sandbox, path: Path, cases: Sequence[Transcript], seconds: float, sheet: Path | None
) -> list[Row]:
    """Judge each learner's program, and write the CSV file if one is wanted."""
    files = Folder(path) if path.is_dir() else archive.unpack(read_file(path))
    entries = entries_of(files)
    if not any(each.path for each in entries):
        raise InputError("judge-no-sources", name=str(path))
    if sheet:
        _check_replaceable(sheet)
    with click.progressbar(
        entries, show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as progress:
        rows = [_row(sandbox, entry, files, cases, seconds) for entry in progress]
    if sheet:
        write_file(sheet, report.sheet(rows).encode("utf-8-sig"))
    return rows


def _row(
    sandbox: Sandbox,
    entry: Entry,
    files: Files,
    cases: Sequence[Transcript],
    seconds: float,
) -> Row:
    try:
        if entry.path is None:
            raise InputError("judge-no-source")
        judged = judge_source(
            sandbox, SourceFile.read(files, entry.path, entry.helpers), cases, seconds
        )
    except InputError as error:
        return Row(entry, len(cases), error.message)
    return Row(entry, judged.findings.cases, judged)


def _check_replaceable(sheet: Path) -> None:
    """Refuse, before any judging, a CSV path that holds a file which the judge did not write."""
    if not sheet.parent.is_dir():
        raise InputError("cli-no-folder", name=str(sheet.parent))
    if sheet.exists() and (old := read_file(sheet)) and not report.is_sheet(old):
        raise InputError("judge-csv-exists", name=str(sheet))
