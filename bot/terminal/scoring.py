"""`masume score` and `masume make-tests`."""

import json
import sys
from pathlib import Path

import click

from bot.features.score import feedback, words
from bot.runtime.randomness import short_seed
from bot.terminal.streams import (
    CASE_COUNT,
    PATH,
    STANDARD_INPUT,
    Folder,
    argument,
    command,
    file_errors,
    note,
    option,
    read_file,
    shown_name,
    tr,
    write_file,
)
from core import archive
from core.archive import Files
from core.contest.batch import output_files, score_all
from core.contest.cases import DEFAULT_COUNT, make_files
from core.contest.contents import contest_text, looks_like_source
from core.contest.diagnosis.causes import Diagnosis, diagnose
from core.contest.files import read_case, strict_errors, write_output
from core.contest.judge import Verdict, read_run, verdict_on
from core.contest.results import Learner
from core.errors import InputError


@command("score")
@argument("case", "file", default=STANDARD_INPUT)
@option("answer", "--answer", metavar="FILE")
@option("strict", "--strict", is_flag=True)
@option("replay", "--replay", is_flag=True)
@option("outputs", "--outputs", metavar="ZIP", type=PATH)
@option("score-json", "--json", "as_json", is_flag=True)
def score(
    file: str, answer: str | None, strict: bool, replay: bool, outputs: Path | None, as_json: bool
) -> None:
    if file == answer == STANDARD_INPUT:
        raise click.UsageError(tr("cli-one-standard-input"))
    if file == STANDARD_INPUT and sys.stdin.isatty():
        note(tr("cli-waiting"))
    data = None if file != STANDARD_INPUT and Path(file).is_dir() else read_file(file)
    if data is None or archive.is_zip(data):
        if answer or replay:
            raise click.UsageError(tr("cli-one-case-only"))
        files = Folder(Path(file)) if data is None else archive.unpack(data)
        name = Path(file).resolve().name.removesuffix(".zip")
        passed = _score_many(files, name, strict, outputs, as_json)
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


def causes_as_json(diagnosis: Diagnosis) -> list[dict[str, object]]:
    return [{"name": cause.name, "sure": cause.is_sure} for cause in diagnosis.causes]


def _score_one(
    data: bytes, answer: bytes | None, strict: bool, replay: bool, as_json: bool
) -> bool:
    """Print one case's counts and any verdict, and return whether it passed."""
    if looks_like_source(contest_text(data)):
        raise InputError("cli-is-source")
    case = read_case(data)
    messages = strict_errors(data, case) if strict else case.notes
    for message in messages:
        note(tr.message(message))
    if strict and messages:
        return False
    if replay:
        note("\n".join(words.trace(tr, case)))
    run = None if answer is None else read_run(case, contest_text(answer))
    if as_json and run:
        causes = causes_as_json(diagnose([run]))
        print(json.dumps({"counts": case.counts, "verdict": verdict_on(run), "causes": causes}))
    elif as_json:
        print(json.dumps({"counts": case.counts}))
    else:
        print(write_output(case.counts), end="", flush=True)
        if run:
            note("\n\n".join(feedback.on_case(tr, run)))
    return run is None or verdict_on(run) is Verdict.ACCEPTED


def _score_many(files: Files, name: str, strict: bool, outputs: Path | None, as_json: bool) -> bool:
    """Print the report on a zip or a folder, and return whether everything passed."""
    from core.intake import take_in_folder  # It loads the solver, which one case does not need.

    report = score_all(take_in_folder(files), strict=strict)
    if as_json:
        learners = [_learner_as_json(each, name) for each in report.learners]
        of_class = {"inputs": report.sources, "tests": report.tests} if report.is_class else {}
        print(json.dumps({"learners": learners, **of_class}))
    elif len(report.learners) > 1:
        print("\n".join(words.learner_row(tr, each, shown_name) for each in report.learners))
    else:
        print(words.case_table(tr, report, tr("cli-column-output")), flush=True)
        if any(result.run and result.has_failed for result in report.rows):
            note(tr("cli-output-is-right"))
    sys.stdout.flush()
    lines = [*words.errors_and_notes(tr, report), *words.assumptions(tr, report)]
    if not as_json and (learner := report.only_learner):
        names = [result.name for result in learner.judged]
        lines += feedback.on_cases(tr, names, learner.runs, learner.diagnosis)
    note("\n".join([*lines, words.summary(tr, report)]))
    if outputs:
        _check_holds_only_outputs(outputs)
        write_file(outputs, archive.pack(output_files(report.results)))
    return not report.has_failed


def _learner_as_json(learner: Learner, unnamed: str) -> dict[str, object]:
    return {
        "name": learner.name or unnamed,
        "passed": learner.passed,
        "cases": len(learner.results),
        "causes": causes_as_json(learner.diagnosis),
        **({"notes": words.notes(tr, learner)} if learner.notes else {}),
    }


def _check_holds_only_outputs(path: Path) -> None:
    """Refuse to replace a zip that is not an earlier result, such as the cases themselves."""
    data = read_file(path) if path.is_file() else b""
    if archive.is_zip(data) and not all(name.endswith(".out") for name in archive.unpack(data)):
        raise InputError("cli-would-replace", name=str(path))
