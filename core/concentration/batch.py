"""Many cases at once: pair inputs with outputs by name, and score each by itself."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from core.concentration.contest import read_case, write_output
from core.concentration.judge import Verdict, verdict_on
from core.concentration.strict import faults
from core.errors import InputError, Remark

Files = Mapping[str, bytes | Remark]
"""By path with forward slashes: a file's bytes, or why they could not be had."""

_INPUT_MARKS = {"in", "input", "inputs"}
_OUTPUT_MARKS = {"out", "ans", "output", "outputs", "answer", "answers", "expected"}
_MARKED_NAME = re.compile(r"(?<![a-z])(input|in|output|out|answer|ans|expected)(?![a-z])")


@dataclass(frozen=True)
class Result:
    name: str
    counts: tuple[int, ...] = ()
    verdict: Verdict | None = None
    """On the output that came with it, if one did."""
    notes: tuple[Remark, ...] = ()
    error: Remark | None = None

    @property
    def is_fine(self) -> bool:
        return not self.error and self.verdict in (None, Verdict.ACCEPTED)


def score_all(files: Files, *, strict: bool = False) -> list[Result]:
    inputs, outputs = {}, {}
    for path in sorted(files, key=_natural_order):
        role, key = _classify(path)
        if role == "output":
            outputs[key] = path
        elif role == "input":
            inputs[path] = key
    if not inputs:
        raise InputError("score-no-cases")
    return [
        _score(path, files[path], files.get(outputs.get(key, "")), strict)
        for path, key in inputs.items()
    ]


def output_files(results: list[Result]) -> dict[str, str]:
    """The right output of each case that was scored, under a name that is safe to unpack."""
    files: dict[str, str] = {}
    for result in results:
        if result.counts:
            parts = [part for part in re.split(r"[/:]", result.name) if part.strip(". ")]
            stem = re.sub(r"(?i)\.(in|txt)$", "", "/".join(parts))
            while f"{stem}.out" in files:
                stem += "_"
            files[f"{stem}.out"] = write_output(result.counts)
    return files


def _classify(path: str) -> tuple[str | None, tuple[str, ...]]:
    """A file's role, and what its name has in common with its partner's."""
    *folders, name = path.lower().split("/")
    name = name.removesuffix(".txt")
    stem, dot, extension = name.rpartition(".")
    marks = [folder for folder in folders if folder in _INPUT_MARKS | _OUTPUT_MARKS]
    if extension in _INPUT_MARKS | _OUTPUT_MARKS:
        marks.append(extension)
        name = stem
    elif not marks:
        if dot and not extension.isdigit() and extension not in ("csv", "tsv", "dat"):
            return None, ()
        if name.startswith(("readme", "license")):
            return None, ()
        marks, name = _MARKED_NAME.findall(name), _MARKED_NAME.sub("", name)
    key = (*(folder for folder in folders if folder not in _INPUT_MARKS | _OUTPUT_MARKS), name)
    return "output" if marks and marks[-1] in _OUTPUT_MARKS else "input", key


def _natural_order(path: str) -> list[str]:
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path)]


def _score(name: str, data: bytes | Remark, output: bytes | Remark | None, strict: bool) -> Result:
    if isinstance(data, Remark):
        return Result(name, error=data)
    try:
        case = read_case(data)
    except InputError as error:
        return Result(name, error=error.remark)
    result = Result(name, case.counts, notes=case.notes)
    if strict and (found := faults(data, case)):
        return replace(result, notes=tuple(found[1:]), error=found[0])
    if output is None:
        return result
    with suppress(InputError):
        if isinstance(output, bytes):
            return replace(result, verdict=verdict_on(case.counts, output))
    return replace(result, error=Remark("score-output-unreadable"))
