"""Judge a learner's output against the right one."""

from enum import StrEnum

from core.contest.diagnosis.hypotheses import CaseRun
from core.contest.diagnosis.printout import read_printout
from core.contest.files import Case


class Verdict(StrEnum):
    """From the best to the worst."""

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

    @property
    def severity(self) -> int:
        return list(Verdict).index(self)


def read_run(case: Case, output: str | bytes) -> CaseRun:
    return CaseRun(case, read_printout(output, case.counts))


def verdict_on(run: CaseRun) -> Verdict:
    """Line ends, encoding and a last newline never matter."""
    if run.printout.crash:
        return Verdict.CRASH
    if run.printout.lines == run.right:
        return Verdict.ACCEPTED
    return Verdict.WRONG_LAYOUT if run.has_right_counts else Verdict.WRONG_ANSWER


def severity(run: CaseRun) -> int:
    return verdict_on(run).severity
