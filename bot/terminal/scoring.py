"""`masume score` and `masume make-tests`.

Scoring one case is over in less time than the diagnosis and the solver take to load, so those are
imported where they are needed.
"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.runtime.randomness import short_seed
from bot.terminal.files import STDIN, Folder, file_errors, read_file, shown_name, write_file
from bot.terminal.options import CASE_COUNT, PATH, argument, command, note, option, tr
from core import archive
from core.contest.files import DEFAULT_COUNT, Case, read_case, strict_errors, write_output
from core.errors import InputError

if TYPE_CHECKING:
    from core.contest.diagnosis.causes import Diagnosis
    from core.contest.results import Report
    from core.items import Item


@command("score")
@argument("case", "file", default=STDIN)
@option("answer", "--answer", metavar="FILE")
@option("strict", "--strict", is_flag=True)
@option("replay", "--replay", is_flag=True)
@option("outputs", "--outputs", metavar="ZIP", type=PATH)
@option("tests", "--tests", metavar="PATH")
@option("score-json", "--json", "as_json", is_flag=True)
def score(
    file: str,
    answer: str | None,
    strict: bool,
    replay: bool,
    outputs: Path | None,
    tests: str | None,
    as_json: bool,
) -> None:
    if file == answer == STDIN:
        raise click.UsageError(tr("cli-one-standard-input"))
    if file == STDIN and sys.stdin.isatty():
        note(tr("cli-waiting"))
    data = _read(file)
    if data is None or tests or archive.is_zip(data):
        if answer or replay:
            raise click.UsageError(tr("cli-one-case-only"))
        report = _score_many(file, data, tests, strict)
        _show(report, Path(file).resolve().name.removesuffix(".zip"), outputs, as_json)
        passed = not report.has_failed
    elif outputs:
        raise click.UsageError(tr("cli-many-cases-only"))
    else:
        printed = None if answer is None else read_file(answer)
        passed = _score_one(data, printed, strict, replay, as_json)
    sys.exit(int(not passed))


@command("make-tests")
@argument("folder", "folder", metavar="DIR", type=PATH)
@option("count", "--count", type=CASE_COUNT, default=DEFAULT_COUNT)
@option("seed", "--seed", type=int)
def make_tests(folder: Path, count: int, seed: int | None) -> None:
    from core.contest.cases import make_files

    seed = short_seed() if seed is None else seed
    files = {folder / name: text.encode() for name, text in make_files(count, seed).items()}
    for path, data in files.items():
        if path.exists() and read_file(path) != data:
            raise InputError("cli-would-replace", name=str(path))
    with file_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        write_file(path, data)
    note(tr("cli-made-tests", count=count, name=str(folder), seed=seed))


def causes_as_json(diagnosis: "Diagnosis") -> list[dict[str, object]]:
    return [{"name": cause.name, "sure": cause.is_sure} for cause in diagnosis.causes]


def _read(name: str) -> bytes | None:
    """Return a file's bytes, or None for a folder."""
    return None if name != STDIN and Path(name).is_dir() else read_file(name)


def _score_one(
    data: bytes, answer: bytes | None, strict: bool, replay: bool, as_json: bool
) -> bool:
    """Print one case's counts and any verdict, and return whether it passed."""
    case = _read_case(data)
    messages = strict_errors(data, case) if strict else case.notes
    for message in messages:
        note(tr.message(message))
    if strict and messages:
        return False
    if replay:
        from bot.features.score.words import trace

        note("\n".join(trace(tr, case)))
    if answer is not None:
        return _judge_one(case, answer, as_json)
    print(json.dumps({"counts": case.counts}) if as_json else write_output(case.counts).rstrip())
    return True


def _read_case(data: bytes) -> Case:
    """Read a contest file. If it is something else, say what to do with that."""
    try:
        return read_case(data)
    except InputError:
        from core.contest.contents import contest_text, looks_like_source, unbundle

        if unbundle(data):
            raise InputError("score-only-outputs") from None
        if looks_like_source(contest_text(data)):
            raise InputError("cli-is-source") from None
        raise


def _judge_one(case: Case, answer: bytes, as_json: bool) -> bool:
    from bot.features.score import feedback
    from core.contest.contents import contest_text
    from core.contest.diagnosis.causes import diagnose
    from core.contest.judge import Verdict, read_run

    run = read_run(case, contest_text(answer))
    if as_json:
        causes = causes_as_json(diagnose([run]))
        print(json.dumps({"counts": case.counts, "verdict": run.verdict, "causes": causes}))
    else:
        print(write_output(case.counts), end="", flush=True)
        verdict = "\n".join([tr(f"score-verdict-{run.verdict}"), *feedback.comparison(tr, run)])
        note("\n\n".join([verdict, *feedback.in_terminal(tr, [run], diagnose([run]))]))
    return run.verdict is Verdict.ACCEPTED


def _score_many(file: str, data: bytes | None, tests: str | None, strict: bool) -> "Report":
    from core.contest.batch import read_inputs, score_all

    cases = read_inputs(_items(tests, _read(tests)), strict=strict) if tests else {}
    if tests and not cases:
        raise InputError("cli-no-tests", name=tests)
    return score_all(_items(file, data, [*cases]), cases, strict=strict)


def _show(report: "Report", name: str, outputs: Path | None, as_json: bool) -> None:
    """Print the report on the zip or folder called `name`, and write any `outputs`."""
    from bot.features.score import feedback, words

    only = report.only_row
    if as_json:
        print(json.dumps(_as_json(report, name)))
    elif report.has_sets and not only:
        print("".join(words.row(tr, each, shown_name) + "\n" for each in report.rows), end="")
    else:
        print(words.case_table(tr, report, tr("cli-column-output")), flush=True)
        if any(result.run and result.has_failed for result in words.cases_shown(report)):
            note(tr("cli-output-is-right"))
    sys.stdout.flush()
    lines = words.errors_and_notes(tr, report)
    if left := words.not_graded(tr, report.not_graded):
        lines += [tr("score-not-graded"), *(f"- {line}" for line in left)]
    if only and report.has_sets:
        lines.append(words.row(tr, only, lambda row: words.quoted_path(row or name)))
    if only and not as_json:
        names = [result.name for result in only.judged]
        lines += feedback.in_terminal(tr, only.runs, only.diagnosis, names)
    note("\n".join([*lines, words.summary(tr, report)]))
    if outputs:
        _write_outputs(outputs, words.output_files(report.results))


def _items(name: str, data: bytes | None, inputs: Sequence["Item"] = ()) -> list["Item"]:
    from core.intake import Sent, take_in_beside, take_in_folder

    if data is None:
        return take_in_folder(Folder(Path(name)), inputs)
    return take_in_beside(Sent([(Path(name).name, data)]), inputs)


def _as_json(report: "Report", unnamed: str) -> dict[str, object]:
    learners = [
        {
            "name": row.name or unnamed,
            "passed": row.passed,
            "cases": row.size,
            "causes": causes_as_json(row.diagnosis),
            **({"notes": [tr(each.kind) for each in row.notes]} if row.notes else {}),
        }
        for row in report.rows
    ]
    left = [{"name": name or unnamed, "reason": tr.message(why)} for name, why in report.not_graded]
    folders = [*dict.fromkeys(f"{each.item.folder or '.'}/" for each in report.results)]
    of_class = {"inputs": folders, "tests": folders} if report.has_sets else {}
    return {"learners": learners, "not_graded": left, **of_class}


def _write_outputs(path: Path, files: dict[str, str]) -> None:
    """Write a zip, but never over one that is not an earlier result, such as the cases."""
    data = read_file(path) if path.is_file() else b""
    if archive.is_zip(data) and not all(name.endswith(".out") for name in archive.unpack(data)):
        raise InputError("cli-would-replace", name=str(path))
    write_file(path, archive.pack(files))
