"""The screens of `/score` and `/make-tests`."""

from collections.abc import Collection, Sequence
from itertools import accumulate

from bot import ui
from bot.features.score import words
from bot.locales import Say, quote
from bot.ui import Accent, File, Form, Part, Screen, Style
from core.cells import Cell
from core.concentration.rules import RANKS, Table, cards_of
from core.contest.batch import Result
from core.contest.constraints import MAX_CARDS, MAX_SIDE, PLAYERS
from core.contest.files import Case, write_output
from core.contest.judge import Judgement, Verdict

EXAMPLE = "2 2 2\n5 9\n9 5\n3\n1 1 1 2\n1 1 2 2\n1 2 2 1"

# The zero-width space stops neighbouring letters from fusing into a flag.
_RANK_EMOJI = dict(
    zip(RANKS, [*map(ui.keycap, range(1, 10)), "🔟", "🇯\u200b", "🇶\u200b", "🇰\u200b"], strict=True)
)
_ROOM = ui.MAX_TEXT - 500
_ROWS_SHOWN = 20
_NOTES_SHOWN = 5


def result(say: Say, key: str, name: str | None, case: Case) -> Screen:
    table = case.transcript.play()
    output = write_output(case.counts)
    is_crowded = len(case.counts) > 2 * PLAYERS[-1]
    players = [
        say("score-player", player=player, cards=count)
        + (" 🏆" * (player in table.leaders and count > 0))
        for player, count in enumerate([] if is_crowded else case.counts, 1)
    ]
    leaders = say.list(map(str, table.leaders), PLAYERS[-1])
    ending = "score-leading" if table.cards_left else "score-winner"
    return ui.screen(
        ui.heading(say(ending, players=leaders, count=len(table.leaders))),
        _summary(say, name, case),
        _deal(say, table),
        *players,
        f"**{say('score-output')}**",
        File("output.txt", output.encode()) if is_crowded else ui.code(output),
        *_notes(say, case),
        _controls(say, key, case),
        accent=Accent.WARNING if case.notes else Accent.GOOD,
    )


def verdict(say: Say, key: str, name: str | None, case: Case, judgement: Judgement) -> Screen:
    paragraphs = words.describe_judgement(say, case, judgement, ui.code)
    notes = _notes(say, case)
    output = ui.code(write_output(case.counts[:_ROWS_SHOWN]))
    if judgement.verdict is Verdict.CRASH:
        paragraphs.insert(1, f"**{say('score-output')}**\n{output}")
    shown = _as_many_as_fit(paragraphs, _ROOM - sum(map(len, notes)))
    rest: list[Part] = []
    if len(shown) < len(paragraphs):
        rest = [say("score-more-in-file"), File("report.md", "\n\n".join(paragraphs).encode())]
    accents = {Verdict.ACCEPTED: Accent.GOOD, Verdict.WRONG_LAYOUT: Accent.WARNING}
    return ui.screen(
        ui.heading(say(f"score-verdict-{judgement.verdict}")),
        _summary(say, name, case),
        *shown,
        *notes,
        *rest,
        _controls(say, key, case),
        accent=accents.get(judgement.verdict, Accent.BAD),
    )


def replay(say: Say, key: str, case: Case, move: int) -> Screen:
    moves = len(case.transcript.moves)
    move = max(1, min(move, moves))
    table = case.transcript.play(move)
    counts = " ".join(map(str, table.counts[:_ROWS_SHOWN]))
    return ui.screen(
        ui.heading(say("score-replay-title", move=move, moves=moves)),
        _numbered_table(table, table.turns[-1].move),
        words.describe_move(say, case, table),
        f"**{say('score-counts', counts=counts)}**",
        ui.pager("score-page", key, move, moves),
        ui.row(
            ui.button(
                "+10", ui.custom_id("score-page", key, move + 10, "skip"), enabled=move < moves
            ),
            ui.button(say("score-button-trace"), ui.custom_id("score-trace", key)),
        ),
    )


def trace(say: Say, data: bytes, name: str) -> Screen:
    return ui.screen(say("score-trace"), File(name, data))


def batch(say: Say, results: Sequence[Result], outputs: bytes | None) -> Screen:
    # Where not all fit, the cases that need attention come first.
    shown = results if len(results) <= _ROWS_SHOWN else sorted(results, key=lambda r: r.is_fine)
    listing = ui.code(words.batch_listing(say, shown[:_ROWS_SHOWN], 20))
    remarks = words.batch_remarks(say, results)
    fitting = _as_many_as_fit(remarks[:_NOTES_SHOWN], _ROOM - len(listing))
    rest: list[Part] = []
    if len(results) > _ROWS_SHOWN or len(fitting) < len(remarks):
        report = "\n".join([words.batch_listing(say, results, 200), "", *remarks])
        rest = [say("score-more-in-file"), File("report.txt", report.encode())]
    return ui.screen(
        ui.heading(words.batch_summary(say, results)),
        listing,
        *fitting,
        *rest,
        File("outputs.zip", outputs) if outputs else None,
        accent=Accent.GOOD if all(each.is_fine for each in results) else Accent.WARNING,
    )


def made_tests(say: Say, count: int, seed: int, archive: bytes) -> Screen:
    return ui.screen(
        ui.heading(say("score-made-title", count=count)),
        say("score-made", seed=seed),
        ui.code('oj test -d . -c "python3 main.py"'),
        File("tests.zip", archive),
    )


def form(say: Say, *, private: bool, answer: str = "") -> Form:
    fields = [
        ui.box("input", say("score-form-input"), say("score-form-input-help"), example=EXAMPLE),
        _answer_box(say, answer, required=False),
    ]
    return Form(
        say("score-form-title"),
        ui.custom_id("score-submit", "private" if private else "public"),
        fields,
    )


def answer_form(say: Say, key: str) -> Form:
    fields = [_answer_box(say, "", required=True)]
    return Form(say("score-button-check"), ui.custom_id("score-judge", key), fields)


def _answer_box(say: Say, value: str, *, required: bool) -> ui.Component:
    label, description = say("score-form-answer"), say("score-form-answer-help")
    return ui.box("answer", label, description, value=value[: ui.MAX_BOX_TEXT], required=required)


def _summary(say: Say, name: str | None, case: Case) -> str:
    transcript = case.transcript
    facts = say(
        "score-summary",
        rows=len(transcript.deal),
        columns=len(transcript.deal[0]),
        players=transcript.players,
        moves=len(transcript.moves),
    )
    return ui.small(f"{quote(name)} · {facts}" if name else facts)


def _controls(say: Say, key: str, case: Case) -> ui.Component | None:
    replay_id, has_moves = ui.custom_id("score-replay", key), bool(case.transcript.moves)
    return ui.row(
        ui.button(say("score-button-replay"), replay_id, Style.PRIMARY, enabled=has_moves),
        ui.button(say("score-button-check"), ui.custom_id("score-check", key)),
    )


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
        return _numbered_table(table, None)
    strip = width if width <= ui.PHONE_COLUMNS else (width + 1) // 2
    lines = []
    for start in range(0, width, strip):
        if strip < width:
            last = min(start + strip, width)
            lines.append(ui.small(say("score-columns", first=start + 1, last=last)))
        lines += ["".join(_RANK_EMOJI[rank] for rank in row[start : start + strip]) for row in deal]
    return "\n".join([*lines, *([ui.small("J = 11, Q = 12, K = 13")] if max(ranks) > 10 else [])])


def _numbered_table(table: Table, flipped: Collection[Cell] | None) -> str | None:
    """By the file's own numbers. With `flipped`, those cards are marked and taken ones are gone."""
    height, width = len(table.deal), len(table.deal[0])
    if max(height, width) > MAX_SIDE:
        return None

    def shown(card: Cell) -> str:
        rank = str(table.rank(card))
        rank = rank if len(rank) <= 2 else "…"
        if flipped and card in flipped:
            return f"[{rank:>2}]"
        return f" {'·' if flipped and card in table.taken else rank:>2} "

    strip = width if width <= 7 else (width + 1) // 2
    strips = []
    for start in range(1, width + 1, strip):
        columns = range(start, min(start + strip, width + 1))
        lines = ["   " + "".join(f" {column:>2} " for column in columns)]
        lines += [
            f"{row:>2}|" + "".join(shown((row, column)) for column in columns)
            for row in range(1, height + 1)
        ]
        strips.append("\n".join(line.rstrip() for line in lines))
    return ui.code("\n\n".join(strips))


def _as_many_as_fit(paragraphs: list[str], room: int) -> list[str]:
    totals = accumulate(len(paragraph) + 1 for paragraph in paragraphs)
    return [text for text, total in zip(paragraphs, totals, strict=True) if total <= room]
