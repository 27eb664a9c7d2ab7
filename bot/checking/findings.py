"""One line of the check."""

from enum import StrEnum
from typing import NamedTuple

from core.errors import Fact, Remark


class Grade(StrEnum):
    FINE = "fine"
    NOTE = "note"
    """Worth knowing, or not checked. It does not fail the check."""
    WRONG = "wrong"


class Finding(NamedTuple):
    grade: Grade
    remark: Remark


def fine(kind: str, **facts: Fact) -> Finding:
    return Finding(Grade.FINE, Remark(kind, None, facts))


def noted(kind: str, **facts: Fact) -> Finding:
    return Finding(Grade.NOTE, Remark(kind, None, facts))


def wrong(kind: str, **facts: Fact) -> Finding:
    return Finding(Grade.WRONG, Remark(kind, None, facts))
