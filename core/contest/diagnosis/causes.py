"""What can be said of one program, from everything that it printed."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from core.contest.diagnosis.crashes import Crash, Fault
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.printout import Clutter
from core.contest.diagnosis.programs import RIGHT, Outcome
from core.contest.diagnosis.suspects import Beliefs, Suspect, Trial, by_mistake, forecast, weigh
from core.contest.diagnosis.symptoms import address_in, shape_of
from core.errors import Fact

SURE = 0.98
_LIKELY, _AS_LIKELY_AS_NOT = 0.8, 0.5
_WORTH_NAMING = 0.08
_MOST_POSSIBLE = 3
_PLAIN_IN_ANY_OUTPUT = ("colour", "editor-line")


@dataclass(frozen=True)
class Cause:
    """A mistake, a kind of crash, or clutter around the counts."""

    name: str
    is_sure: bool = True
    facts: Mapping[str, Fact] = field(default_factory=dict)
    is_effect: bool = False
    """Whether it goes away once the mistake is mended, and so needs no advice of its own."""
    is_clutter: bool = False


class Slip(NamedTuple):
    """The first move that a mistake gets wrong."""

    trial: int
    move: int
    right: Outcome
    wrong: Outcome | None
    """None if the program never gets through the move."""


@dataclass(frozen=True)
class Diagnosis:
    causes: tuple[Cause, ...] = ()
    """What is known, the most useful first."""
    possible: tuple[Cause, ...] = ()
    """A few mistakes that fit, if it is probably one of them but the outputs cannot tell which."""
    slip: Slip | None = None
    is_settled: bool = True
    """False if another case might tell more."""
    beliefs: Beliefs = field(default_factory=dict, repr=False)

    @property
    def lead(self) -> Cause | None:
        """The cause to give if there is room for only one. Clutter explains no wrong count."""
        first = self.causes[0] if self.causes else None
        return first if first and (self.is_settled or not first.is_clutter) else None

    @property
    def mistake(self) -> str | None:
        """The mistake that is known to be behind the outputs, if any is."""
        is_known = self.is_settled and self.causes and self.causes[0].name in MISTAKES
        return self.causes[0].name if is_known else None


def diagnose(trials: Sequence[Trial], among: Collection[str] = MISTAKES) -> Diagnosis:
    """`among` holds the mistakes to look for."""
    crashes = [*_crash_causes(trials)]
    if all(trial.has_right_counts for trial in trials):
        return Diagnosis(_distinct([*crashes, *_clutter(trials, None)]))
    if any(cause.name in (Fault.SOURCE, Fault.UNSTARTED) for cause in crashes):
        return Diagnosis(_distinct(crashes))
    if address := address_in(trials):
        return Diagnosis((Cause("prints-address", facts={"found": address}),))
    if not any(trial.printout.crash or trial.printout.readings[0].values for trial in trials):
        return Diagnosis((Cause("no-counts"),))

    beliefs = weigh(trials, among)
    chances = by_mistake(beliefs)
    sure = [name for name, chance in chances.items() if chance >= SURE]
    if "unset" in sure and any(map(_has_wild_number, trials)):
        sure = []  # An address or a wrong format prints the same.
    if not sure:
        known = _distinct([*crashes, *_symptoms(trials), *_clutter(trials, None)])
        if known and known[0] == Cause("never-matches"):
            return Diagnosis(known, beliefs=beliefs)
        named = {cause.name for cause in known}
        possible = tuple(each for each in _possible(chances, len(trials)) if each.name not in named)
        return Diagnosis(known, possible, is_settled=False, beliefs=beliefs)
    serious = _serious(beliefs)
    orders = {suspect.program.order for suspect in serious}
    facts = {"order": " ".join(orders.pop()) if len(orders) == 1 else "unknown"}
    mistakes = [Cause(name, facts=facts if name == "order" else {}) for name in sure]
    # Lines that the mistake itself may have printed are not blamed on anything else.
    clutter = min((_distinct([*_clutter(trials, suspect)]) for suspect in serious), key=len)
    effects = [replace(crash, is_effect=True) for crash in crashes]
    causes = _distinct([*mistakes, *effects, *clutter])
    return Diagnosis(causes, slip=_agreed_slip(trials, serious), beliefs=beliefs)


def _has_wild_number(trial: Trial) -> bool:
    return (trial.printout.garbage or "").lstrip("-").isdecimal()


def _possible(chances: dict[str, float], trials: int) -> tuple[Cause, ...]:
    """After several cases, the likeliest few are worth a look even if others fit as well."""
    likeliest = [name for name in chances if chances[name] > _WORTH_NAMING][:_MOST_POSSIBLE]
    if trials > 1:
        is_worth_listing = sum(chances.values()) > _AS_LIKELY_AS_NOT
    else:
        is_worth_listing = sum(chances[name] for name in likeliest) >= _LIKELY
    if not is_worth_listing:
        return ()
    return tuple(Cause(name, False, {"order": "unknown"}) for name in likeliest)


def _crash_causes(trials: Sequence[Trial]) -> Iterator[Cause]:
    for trial in trials:
        if crash := trial.printout.crash:
            name = _crash_name(trial, crash)
            is_sure = crash.is_certain and name != "no-such-player"  # It may be a row's number.
            yield Cause(name, is_sure, {"found": crash.message, "key": crash.key or 0})


def _crash_name(trial: Trial, crash: Crash) -> str:
    is_after_counts = trial.has_right_counts and trial.printout.is_crash_last
    if is_after_counts and crash.fault in (Fault.INDEX, Fault.KEY):
        return "crashes-printing"
    # Players count from 0 or from 1, so a key just past either end is a player too many.
    players = len(trial.case.counts)
    return "no-such-player" if crash.key in (-1, 0, players, players + 1) else crash.fault.value


def _symptoms(trials: Sequence[Trial]) -> Iterator[Cause]:
    wrong = [trial for trial in trials if not trial.has_right_counts]
    if garbage := next(filter(None, (trial.printout.garbage for trial in wrong)), None):
        yield Cause("garbage", facts={"found": garbage})
    if shape := shape_of(trials):
        # This one names a cause, where the others only say what is there to see.
        yield Cause(shape, is_sure=len(trials) > 1 and shape != "never-passes")


def _clutter(trials: Sequence[Trial], suspect: Suspect | None) -> Iterator[Cause]:
    """What stands around the counts. That does not depend on whether they are right."""
    for trial in trials:
        values, printout = trial.right, trial.printout
        if suspect and trial.is_evidence:
            values = forecast(trial.case.transcript).of(suspect).lines
        reading = printout.reading(values)
        found = reading.clutter if reading else _clutter_beside_unknown_counts(trial)
        if reading and not (found or suspect or printout.crash or printout.lines == values):
            found = [Clutter("spacing")]
        yield from (Cause(each.name, facts=each.facts, is_clutter=True) for each in found)


def _clutter_beside_unknown_counts(trial: Trial) -> Sequence[Clutter]:
    """Among bare numbers, or before a crash, nothing shows which lines are meant as the counts."""
    printout = trial.printout
    is_bare = all(line.strip().isdecimal() for line in printout.lines)
    if not (is_bare or printout.crash) and (reading := printout.reading_for(len(trial.right))):
        return reading.clutter
    return [each for each in printout.readings[0].clutter if each.name in _PLAIN_IN_ANY_OUTPUT]


def _serious(beliefs: Beliefs) -> list[Suspect]:
    most = max(beliefs.values())
    return [suspect for suspect, belief in beliefs.items() if belief > most / 20]


def _agreed_slip(trials: Sequence[Trial], suspects: list[Suspect]) -> Slip | None:
    """In the shortest case that went wrong, and only if every form that fits slips there."""
    wrong = [
        n for n, trial in enumerate(trials) if trial.is_evidence and not trial.has_right_counts
    ]
    if not wrong:
        return None
    number = min(wrong, key=lambda each: len(trials[each].case.transcript.moves))
    slips = {_slip(number, trials[number], suspect) for suspect in suspects}
    return slips.pop() if len(slips) == 1 else None


def _slip(number: int, trial: Trial, suspect: Suspect) -> Slip | None:
    transcript = trial.case.transcript
    theirs = suspect.program.outcomes(transcript, suspect.arrays)
    for move, (right, wrong) in enumerate(zip_longest(RIGHT.outcomes(transcript), theirs), 1):
        if right and right != wrong:
            return Slip(number, move, right, wrong)
    return None


def _distinct(causes: Sequence[Cause]) -> tuple[Cause, ...]:
    firsts: dict[str, Cause] = {}
    for cause in causes:
        firsts.setdefault(cause.name, cause)
    if firsts.keys() & {"debug-lines", "too-many-counts"}:  # In a short case, there may be one.
        firsts.pop("extra-line", None)
    return tuple(firsts.values())
