"""Many cases at once, each scored by itself."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from core.contest.files import read_case, write_output
from core.contest.judge import Verdict, verdict_on
from core.contest.pairing import pair_up
from core.contest.strict import faults
from core.errors import InputError, Remark

Files = Mapping[str, bytes | Remark]
"""By path with forward slashes: a file's bytes, or why they could not be had."""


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
    cases, strays = pair_up(files)
    if not cases:
        raise InputError("score-no-cases")
    results = [
        _score(path, files[path], [files[output] for output in outputs], strict)
        for path, outputs in cases.items()
    ]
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
