"""One case: its result, and the verdict on an output for it."""

from collections.abc import Sequence

from bot import ui
from bot.features.score import words
from bot.features.score.screens.controls import next_steps, probe_button, replay_at_button
from bot.features.score.screens.replay import numbered_table
from bot.locales import Say, quote
from bot.ui import Accent, File, Screen, Style
from core.concentration.rules import RANKS, Table, cards_of
from core.contest.constraints import MAX_CARDS, MAX_SIDE, PLAYERS
from core.contest.diagnosis.causes import Cause, Diagnosis
from core.contest.diagnosis.crashes import Crash
from core.contest.diagnosis.probes import Example, is_probe, next_probe
from core.contest.diagnosis.quoting import Quote
from core.contest.diagnosis.suspects import Trial
from core.contest.files import Case, write_case, write_output
from core.contest.judge import Verdict, verdict_on

# The zero-width space stops neighbouring letters from fusing into a flag.
_RANK_EMOJI = dict(
    zip(RANKS, [*map(ui.keycap, range(1, 10)), "🔟", "🇯\u200b", "🇶\u200b", "🇰\u200b"], strict=True)
)
_NOTES_SHOWN = 5
_ACCENTS = {Verdict.ACCEPTED: Accent.GOOD, Verdict.WRONG_LAYOUT: Accent.WARNING}


def result(say: Say, key: str, name: str | None, case: Case) -> Screen:
    table = case.transcript.play()
    output = write_output(case.counts)
    is_crowded = len(case.counts) > 2 * PLAYERS[-1]
    players = [
        say("score-player", player=player, cards=count)
        + (" 🏆" if player in table.leaders and count > 0 else "")
        for player, count in enumerate([] if is_crowded else case.counts, 1)
    ]
    leaders = say.list(map(str, table.leaders), PLAYERS[-1])
    ending = "score-leading" if table.cards_left else "score-winner"
    return ui.screen(
        ui.heading(say(ending, players=leaders, count=len(table.leaders))),
        ui.small(_summary(say, name, case)),
        _deal(say, table),
        *players,
        f"**{say('score-output')}**",
        File("output.txt", output.encode()) if is_crowded else ui.code(output),
        *_notes(say, case),
        ui.row(_replay_button(say, key, case), _check_button(say, key)),
        ui.row(probe_button(say)),
        accent=Accent.WARNING if case.notes else Accent.GOOD,
    )


def verdict(
    say: Say,
    key: str,
    name: str | None,
    trials: Sequence[Trial],
    diagnosis: Diagnosis,
    quoted: Quote | None = None,
) -> Screen:
    """It shows the last trial, whose input is kept under `key`. Any others are earlier rounds."""
    trial, is_test = trials[-1], any(map(is_probe, trials))
    case, judged = trial.case, verdict_on(trial)
    slip = diagnosis.slip if diagnosis.slip and trials[diagnosis.slip.trial] is trial else None
    label, summary = say(f"score-verdict-{judged}"), _summary(say, name, case)
    headline, advice = words.headline(say, trials, diagnosis), words.advice(say, trials, diagnosis)
    may_be_mended = judged is Verdict.ACCEPTED and len(trials) > 1
    if may_be_mended:
        unchanged = []
        if headline and diagnosis.mistake:
            unchanged = [say("score-if-unchanged", text=headline), *advice]
        headline, advice = say("score-this-case-right"), [say("score-test-earlier"), *unchanged]
    probe = next_probe(trials, diagnosis)
    if diagnosis.is_settled:
        has_passed = is_test and judged is Verdict.ACCEPTED and not may_be_mended
        outlook = [say("score-test-passed")] if has_passed else []
    elif probe is None:
        outlook = [say("score-no-suspect")]
    else:
        outlook = [say("score-test-again" if is_test else "score-press-test")]
    replay = _replay_button(say, key, case, slip.move if slip else None)
    return ui.screen(
        ui.heading(headline or label),
        *advice,
        quoted and words.quotation(say, quoted),
        slip and words.describe_slip(say, case, slip),
        ui.small(f"{label} · {summary}" if headline else summary),
        *words.comparison(say, trial),
        *words.doubt(say, len(trials), diagnosis),
        *outlook,
        *([] if is_test else _notes(say, case)),
        ui.row(replay, _check_button(say, key)),
        next_steps(say, diagnosis, probe if is_test else None, key),
        accent=_ACCENTS.get(judged, Accent.BAD),
    )


def crash(say: Say, found: Crash, quoted: Quote | None) -> Screen:
    """An error that came with its source, but with no input."""
    cause = Cause(found.fault.value, found.is_certain)
    return ui.screen(
        ui.heading(words.about_program(say, cause)),
        say(f"score-advice-{cause.name}"),
        quoted and words.quotation(say, quoted),
        words.error(say, found),
        say("score-press-test"),
        ui.row(probe_button(say, Style.PRIMARY)),
        accent=Accent.BAD,
    )


def example(say: Say, found: Example) -> Screen:
    lead = say("score-example", output=words.output(say, found.right))
    return ui.screen(lead, ui.code(write_case(found.transcript)))


def offer_of_test(say: Say, message: str) -> Screen:
    return ui.screen(message, ui.row(probe_button(say, Style.PRIMARY)))


def _summary(say: Say, name: str | None, case: Case) -> str:
    transcript = case.transcript
    facts = say(
        "score-summary",
        rows=len(transcript.deal),
        columns=len(transcript.deal[0]),
        players=transcript.players,
        moves=len(transcript.moves),
    )
    return f"{quote(name)} · {facts}" if name else facts


def _replay_button(say: Say, key: str, case: Case, move: int | None = None) -> ui.Component:
    if move:
        return replay_at_button(say, key, move)
    replay_id, has_moves = ui.custom_id("score-replay", key), bool(case.transcript.moves)
    return ui.button(say("score-button-replay"), replay_id, enabled=has_moves)


def _check_button(say: Say, key: str) -> ui.Component:
    return ui.button(say("score-button-check"), ui.custom_id("score-check", key))


def _notes(say: Say, case: Case) -> list[str]:
    """All of them, or the first of each kind if there are many."""
    notes = [f"⚠️ {say.remark(note)}" for note in case.notes]
    if len(notes) > 2 * _NOTES_SHOWN:
        firsts = {
            note.kind: text for note, text in reversed([*zip(case.notes, notes, strict=True)])
        }
        return [*reversed(firsts.values()), say("score-more-notes", more=len(notes) - len(firsts))]
    return notes


def _deal(say: Say, table: Table) -> str | None:
    """In emoji, cut into strips that fit a phone; in figures where the ranks have no emoji."""
    deal, ranks = table.deal, set(map(table.rank, cards_of(table.deal)))
    width = len(deal[0])
    if max(len(deal), width) > MAX_SIDE or len(deal) * width > MAX_CARDS or not ranks <= {*RANKS}:
        return numbered_table(table)
    strip = width if width <= ui.PHONE_COLUMNS else (width + 1) // 2
    lines = []
    for start in range(0, width, strip):
        if strip < width:
            last = min(start + strip, width)
            lines.append(ui.small(say("score-columns", first=start + 1, last=last)))
        lines += ["".join(_RANK_EMOJI[rank] for rank in row[start : start + strip]) for row in deal]
    return "\n".join([*lines, *([ui.small("J = 11, Q = 12, K = 13")] if max(ranks) > 10 else [])])
