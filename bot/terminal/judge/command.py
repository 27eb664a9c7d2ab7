"""`masume judge`."""

import json
import signal
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from bot.runtime.randomness import short_seed
from bot.terminal.files import Beside, Folder, file_errors, read_file, write_file
from bot.terminal.judge import report
from bot.terminal.judge.examination import Judge, Judged
from bot.terminal.judge.languages import language_of
from bot.terminal.judge.processes import launch_unconfined
from bot.terminal.judge.programs import from_command
from bot.terminal.judge.sandbox import Sandbox, find_sandbox
from bot.terminal.judge.sources import Entry, SourceFile, entries_of, helpers_of
from bot.terminal.options import CASE_COUNT, PATH, argument, command, note, option, tr
from core import archive
from core.contest.cases import make_games
from core.contest.files import DEFAULT_COUNT
from core.contest.judge import Verdict
from core.errors import InputError
from core.text import decode

_SECONDS = click.FloatRange(min=0.01)
_DEFAULT_SHEET = Path("results.csv")


@command("judge")
@argument("program", "program", metavar="[PROGRAM|FOLDER]", type=PATH, required=False)
@option("command", "--command", metavar="TEXT")
@option("case-time-limit", "--time-limit", metavar="SECONDS", type=_SECONDS, default=3.0)
@option("count", "--count", type=CASE_COUNT, default=DEFAULT_COUNT)
@option("seed", "--seed", type=int)
@option("csv", "--csv", "sheet", metavar="FILE", type=PATH)
@option("feedback", "--feedback", metavar="DIR", type=PATH)
@option("judge-json", "--json", "as_json", is_flag=True)
@option("no-sandbox", "--no-sandbox", "is_unconfined", is_flag=True)
def judge(
    program: Path | None,
    command: str | None,
    time_limit: float,
    count: int,
    seed: int | None,
    sheet: Path | None,
    feedback: Path | None,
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
    if (sheet or feedback) and not is_class:
        raise click.UsageError(tr("judge-csv-needs-folder"))
    judge = Judge(_choose_sandbox(program or Path(), is_unconfined), cases, seed, time_limit)
    if program and is_class:
        sheet = sheet or (None if as_json else _DEFAULT_SHEET)
        results = _judge_class(judge, program, sheet, feedback, as_json)
    else:
        judged, name = _judge_one(judge, program, command)
        in_json = json.dumps({**report.as_json(judged), "seed": seed})
        print(in_json if as_json else "\n\n".join(report.in_words(judge, judged, name)))
        results = [judged]
    sys.exit(int(any(each.findings.verdict is not Verdict.ACCEPTED for each in results)))


def _end_cleanly_when_told() -> None:
    """Treat SIGTERM and SIGHUP like Ctrl-C, so that scratch folders are removed."""
    for name in "SIGTERM", "SIGHUP":
        with suppress(AttributeError, ValueError):  # Not on Windows, or off the main thread.
            signal.signal(getattr(signal, name), signal.default_int_handler)


def _choose_sandbox(judged: Path, is_unconfined: bool) -> Sandbox:
    """Return this machine's sandbox. Where there is none, go on only if the user says so."""
    if is_unconfined:
        note(tr("judge-own-rights"))
        return Sandbox(launch_unconfined, judged)
    try:
        return find_sandbox(judged)
    except InputError as error:
        note(tr.message(error.message))
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise InputError("judge-needs-sandbox")
    if not click.confirm(f"{tr('judge-own-rights')} {tr('judge-run-anyway')}", err=True):
        sys.exit(1)
    return Sandbox(launch_unconfined, judged)


def _judge_one(judge: Judge, path: Path | None, command: str | None) -> tuple[Judged, str]:
    """Judge a source file or a command. Return the result, and the source's name if it is known."""
    if command is None:
        assert path
        files = Beside(path)
        own = SourceFile.read(files, path.name, helpers_of(files, path.name))
        if files[path.name] != own.text.encode(errors="replace"):
            note(tr("judge-converted", name=path.name))
        return judge.source(own), path.name
    program = from_command(judge.sandbox, command, path)
    named = (Path(word) for word in program.words[1:] if language_of(word))
    path, source = path or next(named, None), SourceFile("", "", is_copied=False)
    if path:
        with suppress(InputError):  # It is only for quoting, and may be a compiled program.
            source = SourceFile(path.name, decode(read_file(path)), is_copied=False)
    return judge.command(program, source), source.name


def _judge_class(
    judge: Judge, folder: Path, sheet: Path | None, feedback: Path | None, as_json: bool
) -> list[Judged]:
    """Judge each program in a folder or zip, print the class's report, and write its files."""
    files = Folder(folder) if folder.is_dir() else archive.unpack(read_file(folder))
    # An earlier run's feedback may lie among the learners' folders.
    entries = [e for e in entries_of(files) if e.path or not feedback or e.name != feedback.name]
    if not any(each.path for each in entries):
        raise InputError("judge-no-sources", name=str(folder))
    paths = _report_paths(feedback, entries) if feedback else []
    _check_replaceable(sheet, paths)
    is_hidden = not sys.stderr.isatty()
    with click.progressbar(entries, show_pos=True, file=sys.stderr, hidden=is_hidden) as progress:
        rows = [(entry, _judge_entry(judge, entry, files)) for entry in progress]

    learners = [{"name": e.name, "file": e.path, **report.as_json(judged)} for e, judged in rows]
    print(json.dumps({"learners": learners}) if as_json else report.table(rows), flush=True)
    passed = sum(judged.findings.verdict is Verdict.ACCEPTED for _, judged in rows)
    note(tr("judge-class", rows=len(rows), passed=passed, seed=judge.seed))
    if sheet:
        write_file(sheet, report.sheet(rows).encode("utf-8-sig"))
        note(tr("judge-wrote-csv", name=str(sheet)))
    for path, row in zip(paths, rows, strict=False):
        write_file(path, report.to_hand_back(judge, *row).encode("utf-8-sig"))
    note(tr("judge-wrote-feedback", name=str(feedback)) if feedback else tr("judge-class-next"))
    for line in () if as_json else report.commonest(rows):
        print(line)
    return [judged for _, judged in rows]


def _judge_entry(judge: Judge, entry: Entry, files: archive.Files) -> Judged:
    try:
        if entry.path is None:
            raise InputError("judge-no-source")
        return judge.source(SourceFile.read(files, entry.path, entry.helpers))
    except InputError as error:
        return Judged(judge.without_running(Verdict.NOT_JUDGED), refusal=error.message)


def _report_paths(folder: Path, entries: Sequence[Entry]) -> list[Path]:
    """Make the folder for feedback, and return a path in it for each row."""
    with file_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
    names = [archive.safe_name(each.name.replace("/", " - ")) for each in entries]
    alike = Counter(map(str.casefold, names))  # Some systems take `Aki` and `aki` for one file.
    names = [n if alike[n.casefold()] == 1 else f"{n} ({row})" for row, n in enumerate(names, 1)]
    return [folder / f"{name}.txt" for name in names]


def _check_replaceable(sheet: Path | None, reports: Sequence[Path]) -> None:
    """Refuse, before any judging, to replace a file that the judge did not write."""
    if sheet and not sheet.parent.is_dir():
        raise InputError("cli-no-folder", name=str(sheet.parent))
    for path in filter(None, (sheet, *reports)):
        if path.exists() and (old := read_file(path)) and not report.is_own(old):
            raise InputError("judge-file-exists", name=str(path))
