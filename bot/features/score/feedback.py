"""Sentences about what is wrong with a program, for Discord and the terminal alike."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import islice

from bot.ui.translator import Translator, plain, quote
from core.concentration.rules import Transcript
from core.contest.diagnosis.causes import Diagnosis
from core.contest.diagnosis.crashes import Crash, Quote
from core.contest.diagnosis.games import next_probe, probes
from core.contest.files import write_case
from core.contest.judge import CaseRun, Cause, Verdict

_COUNTS_SHOWN, _CAUSES_SHOWN, _MOVES_SHOWN = 12, 3, 30
_MAX_LINE_LENGTH, _MAX_ERROR_LENGTH = 24, 120


def headline(tr: Translator, diagnosis: Diagnosis) -> str | None:
    """Return the sentence that leads a verdict, or None if no cause is known."""
    if not (lead := diagnosis.lead):
        return tr("score-counts-wrong") if diagnosis.causes else None
    if lead.is_clutter:
        return tr("score-counts-right")
    key = "score-your-program" if lead.is_sure else "score-your-program-probably"
    return tr(key, cause=phrase(tr, lead))


def advice(tr: Translator, diagnosis: Diagnosis) -> list[str]:
    """Return what to do about the leading cause, and then about each other one."""
    paragraphs = []
    for cause in diagnosis.to_fix[:_CAUSES_SHOWN]:
        text = tr(f"score-advice-{cause.name}", **cause.arguments)
        if cause.name != "editor-line" and (cause.is_clutter or cause is not diagnosis.lead):
            key = "score-but" if cause is diagnosis.lead else "score-also"
            text = tr(key, cause=short_cause(tr, cause), advice=text)
        paragraphs.append(text)
    return paragraphs


def phrase(tr: Translator, cause: Cause) -> str:
    try:
        return tr(f"score-cause-{cause.name}")
    except LookupError:  # A roster may hold the name of a mistake that is no longer looked for.
        return tr("score-cause-other")


def short_cause(tr: Translator, cause: Cause) -> str:
    """Name a cause in a phrase, with "probably" if it is not sure."""
    return phrase(tr, cause) if cause.is_sure else tr("score-probably", cause=phrase(tr, cause))


def findings(tr: Translator, diagnosis: Diagnosis) -> list[str]:
    """Name each cause for a row of a class, after saying so if the mistake is not known."""
    causes = [short_cause(tr, each) for each in diagnosis.to_fix]
    if diagnosis.lead or diagnosis.is_settled:
        return causes
    trait = _trait(tr, diagnosis)
    return [tr("score-fails-with", trait=trait) if trait else tr("score-no-diagnosis"), *causes]


def evidence(
    tr: Translator, runs: Sequence[CaseRun], diagnosis: Diagnosis, names: Sequence[str] = ()
) -> list[str]:
    """Say where a known mistake first shows. If none is known, annotate the shortest failure."""
    if (shown := diagnosis.shown) is None:
        return []
    game = runs[shown].case.transcript
    case = names[shown] if names else tr("score-this-case")
    if move := diagnosis.divergence:
        text = [*narration(tr, game)][move - 1]
        return [tr("score-divergence", case=case, move=move, text=text)]
    if not diagnosis.is_in_doubt:
        return []
    briefly = islice(narration(tr, game, "score-narration-brief"), _MOVES_SHOWN)
    moves = [f"{number}. {text}" for number, text in enumerate(briefly, 1)]
    moves.append("…\n" if len(game.moves) > _MOVES_SHOWN else "")  # A blank line ends the list.
    return [*doubt(tr, diagnosis), "\n".join([tr("score-follow-moves", case=case), *moves])]


def doubt(tr: Translator, diagnosis: Diagnosis) -> list[str]:
    """Say that the mistake is not known, and what sets the failed cases apart if anything does."""
    trait = _trait(tr, diagnosis)
    return [tr("score-cannot-tell"), *([tr("score-contrast", trait=trait)] if trait else [])]


def _trait(tr: Translator, diagnosis: Diagnosis) -> str | None:
    found = diagnosis.contrast
    return found and tr(f"score-trait-{found.trait}", least=found.least)


def narration(tr: Translator, game: Transcript, key: str = "score-narration") -> Iterator[str]:
    """Say what happens at each move."""
    table = game.play()
    for player, (one, other), is_match in table.turns:
        first, second = table.rank(one), table.rank(other)
        yield tr(key, player=player, first=first, second=second, match=int(is_match))


def comparison(tr: Translator, run: CaseRun, quoted: Quote | None = None) -> list[str]:
    """Show the right output and the learner's, or say that it was accepted."""
    if run.verdict is Verdict.ACCEPTED:
        return [tr("score-accepted")]
    lines, crash = [tr("score-right", output=output(tr, run.right))], run.printout.crash
    if printed := run.printout.values if crash else run.printout.lines:
        lines.append(tr("score-yours", output=output(tr, printed)))
    return [*lines, *([crash_message(tr, crash, quoted)] if crash else [])]


def crash_message(tr: Translator, crash: Crash, quoted: Quote | None = None) -> str:
    """Show an error, after the line of source that it points to."""
    message = tr("score-error-message", output=f"`{plain(crash.message, _MAX_ERROR_LENGTH)}`")
    if not quoted:
        return message
    return f"{tr('score-quote', line=quoted.number, source=f'`{source_line(quoted)}`')}\n{message}"


def source_line(quoted: Quote) -> str:
    """Show a line of source, with a box for each full-width space."""
    return plain(quoted.text.expandtabs(1).replace("\u3000", "□"), _MAX_ERROR_LENGTH)


def output(tr: Translator, lines: Sequence[str]) -> str:
    """Show an output on one line, with slashes for line breaks. A long one is shown by its end."""
    if not any(lines):
        return tr("score-nothing")
    shown = [plain(line.replace("\x1b", "␛"), _MAX_LINE_LENGTH) for line in lines[-_COUNTS_SHOWN:]]
    shown = [*map(show_spaces, shown)]
    slash = "/" if "".join(shown).isdecimal() else " / "
    return f"`{slash.join(['…', *shown] if len(lines) > _COUNTS_SHOWN else shown)}`"


def show_spaces(line: str) -> str:
    """Make a line's spaces visible, if it starts or ends with one."""
    return line if line == line.strip() else line.replace(" ", "␣")


def explanation(tr: Translator, diagnosis: Diagnosis) -> list[str]:
    """Return the headline and the advice as one paragraph for a terminal, if a cause is known."""
    lead = headline(tr, diagnosis)
    return ["\n".join([lead, *advice(tr, diagnosis)])] if lead else []


def in_terminal(
    tr: Translator, runs: Sequence[CaseRun], diagnosis: Diagnosis, names: Sequence[str] = ()
) -> list[str]:
    """Explain one program's outputs, and give a case to run it on next if that could tell more."""
    paragraphs = [*explanation(tr, diagnosis), *evidence(tr, runs, diagnosis, [*map(quote, names)])]
    if diagnosis.needs_probe and (probe := next_probe(runs, diagnosis)) is not None:
        case = textwrap.indent(write_case(probes()[probe]).rstrip(), "    ")
        paragraphs.append(f"{tr('score-run-this')}\n{case}")
    return paragraphs
