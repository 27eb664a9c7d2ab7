"""Judge a learner's output against the right one."""

from enum import StrEnum

from core.contest.diagnosis.printout import CaseRun, read_printout
from core.contest.files import Case


class Verdict(StrEnum):
    """A judge's verdict, from the best to the worst."""

    ACCEPTED = "accepted"
    WRONG_LAYOUT = "wrong-layout"
    WRONG_ANSWER = "wrong-answer"
    CRASH = "crash"
    # The rest are known only by running the program.
    UNSTEADY = "unsteady"
    LEFT_RUNNING = "left-running"
    OUTPUT_LIMIT = "output-limit"
    MEMORY_LIMIT = "memory-limit"
    TIME_LIMIT = "time-limit"
    COMPILE_ERROR = "compile-error"
    NOT_JUDGED = "not-judged"

    @property
    def severity(self) -> int:
        return list(Verdict).index(self)


def read_run(case: Case, output: str | bytes) -> CaseRun:
    """Parse what a program printed for a case."""
    return CaseRun(case, read_printout(output, case.counts))


def verdict_on(run: CaseRun) -> Verdict:
    """Judge one output. Line ends, encoding and final newlines never matter."""
    if run.printout.crash:
        return Verdict.CRASH
    if run.printout.lines == run.right:
        return Verdict.ACCEPTED
    return Verdict.WRONG_LAYOUT if run.has_right_counts else Verdict.WRONG_ANSWER
