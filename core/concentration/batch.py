"""Many cases at once: pair inputs with outputs by name, and score each by itself."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from core.concentration.contest import read_case, write_output
from core.concentration.judge import Verdict, verdict_on
from core.concentration.strict import faults
from core.errors import InputError, Remark

Files = Mapping[str, bytes | Remark]
"""By path with forward slashes: a file's bytes, or why they could not be had."""

_INPUT_MARKS = {"in", "input", "inputs", "入力", "入力例"}
_OUTPUT_MARKS = {
    "out",
    "ans",
    "output",
    "outputs",
    "answer",
    "answers",
    "expected",
    "出力",
    "出力例",
}
_MARKS = _INPUT_MARKS | _OUTPUT_MARKS
_MARK = re.compile(rf"(?<![a-z])({'|'.join(sorted(_MARKS, reverse=True))})(?![a-z])")
_OUTPUT_ENDING = re.compile(r"\.(ok|exp|sol|res|result)$|(?<=\d)\.a$")
_TEXT_ENDING = re.compile(r"\.(txt|csv|tsv|dat)$")


@dataclass(frozen=True)
class Result:
    name: str
    counts: tuple[int, ...] = ()
    verdict: Verdict | None = None
    """The worst on the outputs that came with it, if any did."""
    notes: tuple[Remark, ...] = ()
    error: Remark | None = None

    @property
    def is_fine(self) -> bool:
        return not self.error and self.verdict in (None, Verdict.ACCEPTED)


def score_all(files: Files, *, strict: bool = False) -> list[Result]:
    inputs, outputs = {}, defaultdict(list)
    twins = _twin_folders(files)
    for path in sorted(files, key=_natural_order):
        role, key = _classify(path, twins)
        if role == "output":
            outputs[key].append(path)
        elif role == "input":
            inputs[path] = key
    if not inputs:
        raise InputError("score-no-cases")
    results = [
        _score(path, files[path], [files[output] for output in outputs[key]], strict)
        for path, key in inputs.items()
    ]
    paired = set(inputs.values())
    unpaired = (path for key, paths in outputs.items() if key not in paired for path in paths)
    # `a.out` is more likely a compiled program than an output.
    strays = [path for path in unpaired if path.rpartition("/")[2] != "a.out"]
    return results + [Result(path, error=Remark("score-no-input")) for path in strays]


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


def _twin_folders(files: Files) -> set[str]:
    """Names such as `test_in` and `test_out`. Alone, `old answers` says nothing of its files."""
    names = {folder for path in files for folder in path.lower().split("/")[:-1]}
    alike = Counter(map(_unmarked, names))
    return {name for name in names if name in _MARKS or alike[_unmarked(name)] > 1}


def _classify(path: str, twins: set[str]) -> tuple[str | None, tuple[str, ...]]:
    """A file's role, and what its name has in common with its partner's."""
    *folders, name = path.lower().split("/")
    name, is_text = _TEXT_ENDING.subn("", name)
    name = _OUTPUT_ENDING.sub(".out", name)
    stem, dot, ending = name.rpartition(".")
    is_other_kind = dot and not is_text and ending not in _MARKS and not ending.isdigit()
    if is_other_kind or name.startswith(("readme", "license")):
        return None, ()
    # The ending says most about a file's role, then its folder, then the rest of its name.
    telling = [
        name,
        *(folder for folder in folders if folder in twins),
        ending * (ending in _MARKS),
    ]
    marks = _MARK.findall("/".join(telling))
    place = (_unmarked(folder) if folder in twins else folder for folder in folders)
    key = (*filter(None, place), _unmarked(stem if ending in _MARKS else name))
    return "output" if marks and marks[-1] in _OUTPUT_MARKS else "input", key


def _unmarked(name: str) -> str:
    return _MARK.sub("", name).strip("._- ")


def _natural_order(path: str) -> list[str]:
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path)]


def _score(name: str, data: bytes | Remark, outputs: list[bytes | Remark], strict: bool) -> Result:
    if isinstance(data, Remark):
        return Result(name, error=data)
    try:
        case = read_case(data)
    except InputError as error:
        return Result(name, error=error.remark)
    result = Result(name, case.counts, notes=case.notes)
    if strict and (found := faults(data, case)):
        return replace(result, notes=tuple(found[1:]), error=found[0])
    readable = [output for output in outputs if isinstance(output, bytes)]
    with suppress(InputError):
        verdicts = [verdict_on(case.counts, output) for output in readable]
        if len(verdicts) == len(outputs):
            return replace(result, verdict=max(verdicts, key=list(Verdict).index, default=None))
    return replace(result, error=Remark("score-output-unreadable"))
