"""`masume score` and `masume make-tests`."""

import sys
import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import (
    STANDARD_INPUT,
    Version,
    argument,
    file_errors,
    note,
    option,
    read_file,
    say,
    write_file,
)
from bot.features.score import words
from bot.seeds import short_seed
from core import archive
from core.contest.batch import Files, output_files, score_all
from core.contest.cases import DEFAULT_COUNT, make_files
from core.contest.files import read_case, write_output
from core.contest.judge import Verdict, judge
from core.contest.strict import faults
from core.errors import InputError, Remark

MOST_TESTS = 10_000


def score(
    file: Annotated[str, argument("case", "FILE")] = STANDARD_INPUT,
    answer: Annotated[str | None, option("answer", metavar="FILE")] = None,
    strict: Annotated[bool, option("strict", "--strict")] = False,
    replay: Annotated[bool, option("replay", "--replay")] = False,
    outputs: Annotated[Path | None, option("outputs", metavar="ZIP")] = None,
    version: Version = False,
) -> None:
    if file == answer == STANDARD_INPUT:
        raise typer.BadParameter(say("cli-one-standard-input"))
    if file == STANDARD_INPUT and sys.stdin.isatty():
        note(say("cli-waiting"))
    data = None if file != STANDARD_INPUT and Path(file).is_dir() else read_file(file)
    if data is None or archive.is_zip(data):
        if answer or replay:
            raise typer.BadParameter(say("cli-one-case-only"))
        passed = _score_many(
            _Folder(Path(file)) if data is None else archive.unpack(data), strict, outputs
        )
    elif outputs:
        raise typer.BadParameter(say("cli-many-cases-only"))
    else:
        passed = _score_one(data, None if answer is None else read_file(answer), strict, replay)
    raise typer.Exit(int(not passed))


def make_tests(
    folder: Annotated[Path, argument("folder", "DIR")],
    count: Annotated[int, option("count", min=1, max=MOST_TESTS)] = DEFAULT_COUNT,
    seed: Annotated[int | None, option("seed")] = None,
    version: Version = False,
) -> None:
    seed = short_seed() if seed is None else seed
    files = {folder / name: text.encode() for name, text in make_files(count, seed).items()}
    for path, data in files.items():
        if path.exists() and read_file(path) != data:
            raise InputError("cli-would-replace", name=str(path))
    with file_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        write_file(path, data)
    note(say("cli-made-tests", count=count, name=str(folder), seed=seed))


def _score_one(data: bytes, answer: bytes | None, strict: bool, replay: bool) -> bool:
    case = read_case(data)
    remarks = faults(data, case) if strict else case.notes
    for remark in remarks:
        note(say.remark(remark))
    if strict and remarks:
        return False
    if replay:
        note("\n".join(words.trace(say, case)))
    sys.stdout.write(write_output(case.counts))
    if answer is None:
        return True
    judgement = judge(case, answer)
    paragraphs = words.describe_judgement(say, case, judgement, _indented)
    sys.stdout.flush()
    note("\n\n".join([say(f"score-verdict-{judgement.verdict}"), *paragraphs]))
    return judgement.verdict is Verdict.ACCEPTED


def _score_many(files: Files, strict: bool, outputs: Path | None) -> bool:
    results = score_all(files, strict=strict)
    print(words.batch_listing(say, results, 200), flush=True)
    note("\n".join([*words.batch_remarks(say, results), words.batch_summary(say, results)]))
    if outputs:
        _check_holds_only_outputs(outputs)
        write_file(outputs, archive.pack(output_files(results)))
    return all(result.is_fine for result in results)


def _check_holds_only_outputs(path: Path) -> None:
    """An earlier result may be replaced, but not the zip of cases itself."""
    data = read_file(path) if path.is_file() else b""
    if archive.is_zip(data) and not all(name.endswith(".out") for name in archive.unpack(data)):
        raise InputError("cli-would-replace", name=str(path))


def _indented(text: str) -> str:
    return textwrap.indent(text.rstrip(), "    ")


class _Folder(Mapping[str, bytes | Remark]):
    """A folder's files, each read only if it turns out to be part of a case."""

    def __init__(self, root: Path) -> None:
        paths = {
            path.relative_to(root).as_posix(): path for path in root.rglob("*") if path.is_file()
        }
        self._paths = {name: path for name, path in paths.items() if not archive.is_clutter(name)}

    def __getitem__(self, name: str) -> bytes | Remark:
        try:
            return read_file(self._paths[name])
        except InputError as error:
            return error.remark

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)
