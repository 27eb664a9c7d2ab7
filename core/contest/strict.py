"""The validator for problem setters: a file must keep the constraints and the exact layout."""

import codecs
from itertools import zip_longest

from core.contest.files import Case, write_case
from core.errors import Remark
from core.text import decode


def faults(data: bytes, case: Case) -> list[Remark]:
    """Every breach, and the first departure from the layout."""
    departure = _departure(data, write_case(case.transcript))
    return [*case.notes, *([departure] if departure else [])]


def _departure(data: bytes, exact: str) -> Remark | None:
    if data == exact.encode():
        return None
    if data.startswith(codecs.BOM_UTF8):
        return Remark("score-strict-bom", 1)
    if 0 in data:
        return Remark("score-strict-encoding", 1)
    pairs = zip_longest(decode(data).splitlines(True), exact.splitlines(True), fillvalue="")
    for line, (found, expected) in enumerate(pairs, 1):
        if found == expected:
            continue
        if not expected:
            return Remark("score-strict-extra", line)
        if found.rstrip("\r\n") == expected.rstrip("\n"):
            return Remark("score-strict-cr" if "\r" in found else "score-strict-newline", line)
        facts = {"found": found.rstrip("\r\n"), "expected": expected.rstrip("\n")}
        return Remark("score-strict-line", line, facts)
    return Remark("score-strict-encoding", 1)
