"""What is said about one case and one program, in Discord and in the terminal alike."""

from collections.abc import Iterator, Sequence

from bot.locales import Say, plain
from core.concentration.rules import Table
from core.contest.diagnosis.causes import Cause, Diagnosis, Slip
from core.contest.diagnosis.crashes import Crash, Fault
from core.contest.diagnosis.programs import UNSET, Outcome
from core.contest.diagnosis.quoting import Quote
from core.contest.diagnosis.suspects import Trial
from core.contest.diagnosis.traits import Contrast
from core.contest.files import Case
from core.contest.judge import Verdict, verdict_on

COUNTS_SHOWN = 12
_CAUSES_SHOWN = 3
_LONGEST_LINE = 24
_LONGEST_ERROR = 120


def headline(say: Say, trials: Sequence[Trial], diagnosis: Diagnosis) -> str | None:
    """The cause, if one is known."""
    if not diagnosis.causes:
        return None
    if all(trial.has_right_counts and not trial.printout.crash for trial in trials):
        return say("score-counts-right")
    return about_program(say, diagnosis.lead) if diagnosis.lead else say("score-counts-wrong")


def about_program(say: Say, cause: Cause) -> str:
    key = "score-your-program" if cause.is_sure else "score-your-program-probably"
    return say(key, cause=_phrase(say, cause))


def advice(say: Say, trials: Sequence[Trial], diagnosis: Diagnosis) -> list[str]:
    """What to do about the headline, then about each other cause."""
    is_headed = headline(say, trials, diagnosis) != say("score-counts-right")
    paragraphs = []
    causes = [cause for cause in diagnosis.causes if not cause.is_effect]
    for number, cause in enumerate(causes[:_CAUSES_SHOWN]):
        text = say(f"score-advice-{cause.name}", **cause.facts)
        if cause.name == Fault.INDEX and not cause.is_sure:
            text += say("score-or-scanf")
        if number or not diagnosis.lead:
            text = say("score-also", cause=short_cause(say, cause), advice=text)
        elif not is_headed and cause.name != "editor-line":
            text = say("score-but", cause=_phrase(say, cause), advice=text)
        paragraphs.append(text)
    return paragraphs


def doubt(say: Say, cases: int, diagnosis: Diagnosis) -> list[str]:
    if diagnosis.is_settled:
        return []
    lines = [say("score-cannot-tell", cases=cases)]
    if diagnosis.possible:
        lines += [
            say("score-possible"),
            *(f"- {_phrase(say, each)}" for each in diagnosis.possible),
        ]
    return ["\n".join(lines)]


def contrast(say: Say, found: Contrast) -> str:
    counts = {"failed": found.failed, "passed": found.passed, "alike": found.alike}
    return say("score-contrast", traits=traits(say, found), **counts)


def traits(say: Say, found: Contrast) -> str:
    phrases = (say(f"score-trait-{name}", least=least) for name, least in found.traits)
    return say("score-and").join(phrases)


def quotation(say: Say, quote: Quote) -> str:
    source = plain(quote.text.expandtabs(1), _LONGEST_ERROR)
    return say("score-quote", line=quote.number, source=f"`{source}`")


def short_cause(say: Say, cause: Cause) -> str:
    phrase = _phrase(say, cause)
    return phrase if cause.is_sure else say("score-probably", cause=phrase)


def comparison(say: Say, trial: Trial) -> list[str]:
    """The right output, and the learner's."""
    if verdict_on(trial) is Verdict.ACCEPTED:
        return [say("score-accepted")]
    printout, values = trial.printout, trial.printout.readings[0].values
    lines = [say("score-right", output=output(say, trial.right))]
    if values or not printout.crash:
        lines.append(
            say("score-yours", output=output(say, values if printout.crash else printout.lines))
        )
    if printout.crash:
        lines.append(error(say, printout.crash))
    if values != trial.right and sorted(values) == sorted(trial.right):
        lines.append(say("score-reordered"))
    return lines


def error(say: Say, crash: Crash) -> str:
    return say("score-error-message", output=f"`{plain(crash.message, _LONGEST_ERROR)}`")


def output(say: Say, lines: Sequence[str]) -> str:
    """On one line, with slashes for its line breaks. A long output is shown by its end."""
    if not any(lines):
        return say("score-nothing")
    shown = [plain(line.replace("\x1b", "␛"), _LONGEST_LINE) for line in lines[-COUNTS_SHOWN:]]
    shown = [*map(spaces_shown, shown)]
    slash = "/" if "".join(shown).isdecimal() else " / "
    return f"`{slash.join(['…', *shown] if len(lines) > COUNTS_SHOWN else shown)}`"


def spaces_shown(line: str) -> str:
    return line if line == line.strip() else line.replace(" ", "␣")


def describe_slip(say: Say, case: Case, slip: Slip) -> str:
    first, second = case.transcript.moves[slip.move - 1]
    return say(
        "score-slip",
        move=slip.move,
        line=case.move_lines[slip.move - 1],
        numbers=spaced(first + second),
        right=_outcome(say, slip.right),
        wrong=_outcome(say, slip.wrong),
    )


def describe_move(say: Say, case: Case, table: Table) -> str:
    """The latest move on the table."""
    player, (first, second), is_match = table.turns[-1]
    return say(
        "score-replay-move",
        line=case.move_lines[len(table.turns) - 1],
        numbers=spaced(first + second),
        player=player,
        first=table.rank(first),
        second=table.rank(second),
        result="match" if is_match else "miss",
    )


def running_counts(say: Say, table: Table) -> str:
    """With very many players, every count on every line would dwarf the file."""
    more = " …" if len(table.counts) > COUNTS_SHOWN else ""
    return say("score-counts", counts=spaced(table.counts[:COUNTS_SHOWN]) + more)


def trace(say: Say, case: Case) -> Iterator[str]:
    table = Table(case.transcript.deal, case.transcript.players)
    for number, move in enumerate(case.transcript.moves, 1):
        table.play(move)
        yield f"{number}. {describe_move(say, case, table)} {running_counts(say, table)}"


def spaced(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))


def _phrase(say: Say, cause: Cause) -> str:
    return say(f"score-cause-{cause.name}")


def _outcome(say: Say, outcome: Outcome | None) -> str:
    if outcome is None:
        return say("score-outcome-none")
    player, is_match, cards = outcome
    if cards == UNSET:
        return say("score-outcome-unset", player=player, match=int(is_match))
    return say(
        "score-outcome", player=player, match=int(is_match), cards=plain(cards, _LONGEST_LINE)
    )
