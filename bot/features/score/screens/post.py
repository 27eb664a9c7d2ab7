"""The post of `/make-tests`, and its maker's roster."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from bot.features.score import feedback, words
from bot.features.score.posts import HandIn, Post, Tally
from bot.ui import components as ui
from bot.ui.components import File, Screen, Style
from bot.ui.translator import Translator
from core.contest import contents
from core.contest.cases import DEFAULT_COUNT

_LEARNERS_SHOWN = 20
_COLUMNS = "learner", "id", "passed", "cases", "causes", "attempts", "time"


def tests(post: Post, archive: bytes, tally: Tally | None) -> Screen:
    """Show the tests and how to hand in. With no `tally`, the post keeps no roster."""
    tr = Translator(post.language)
    count = "" if post.cases == DEFAULT_COUNT else f" --count {post.cases}"
    submit, roster, notice = ui.custom_id("score-ask-outputs", post.cases, post.seed), None, None
    if tally:
        submit = ui.custom_id("score-hand-in", *post)
        roster = ui.button(tr("score-button-roster"), ui.custom_id("score-roster", *post))
        notice = tr("score-made-seen", maker=ui.mention(post.maker))
    return ui.screen(
        ui.heading(tr("score-made-title", count=post.cases)),
        tally and f"**{tr('score-tally', **tally._asdict())}**",
        File("tests.zip", archive),
        tr("score-made"),
        ui.small(tr("score-made-posix")),
        ui.code(contents.POSIX_LINE),
        ui.small("PowerShell"),
        ui.code(contents.POWERSHELL_LINE),
        tr("score-made-judge", command=f"masume judge main.py --seed {post.seed}{count}"),
        ui.small(" ".join(filter(None, [notice, tr("score-made-practice")]))),
        ui.row(ui.button(tr("score-button-submit"), submit, Style.PRIMARY), roster),
    )


def roster(
    tr: Translator, post: Post, hand_ins: Sequence[HandIn], names: Mapping[int, str], days: int
) -> Screen:
    """Show each learner's latest hand-in, with a CSV. An unknown name in `names` is empty."""
    passed = sum(each.grade.passed == post.cases for each in hand_ins)
    rows = [_row(tr, post, each, names[each.learner]) for each in hand_ins[:_LEARNERS_SHOWN]]
    sheet = File.for_reading("roster.csv", _sheet(tr, post, hand_ins, names))
    return ui.screen(
        ui.heading(tr("score-tally", handed_in=len(hand_ins), passed=passed)),
        *rows,
        ui.small(tr("score-more-in-file")) if len(hand_ins) > len(rows) else None,
        sheet if hand_ins else None,
        ui.small(tr("score-roster-kept", days=days)),
    )


def _row(tr: Translator, post: Post, hand_in: HandIn, name: str) -> str:
    score = f"{ui.name(hand_in.learner, name)} **{hand_in.grade.passed}/{post.cases}**"
    when = f"{tr('score-attempts', count=hand_in.attempts)} · {ui.countdown(hand_in.at)}"
    return " · ".join(filter(None, [score, _cause(tr, hand_in)])) + f"\n{ui.small(when)}"


def _cause(tr: Translator, hand_in: HandIn) -> str:
    return feedback.short_cause(tr, cause) if (cause := hand_in.grade.cause) else ""


def _sheet(tr: Translator, post: Post, hand_ins: Sequence[HandIn], names: Mapping[int, str]) -> str:
    rows: list[Sequence[object]] = [[tr(f"score-column-{name}") for name in _COLUMNS]]
    for each in hand_ins:
        who = map(words.csv_cell, (names[each.learner], str(each.learner)))
        cause = _cause(tr, each).replace("`", "")
        time = f"{datetime.fromtimestamp(each.at, UTC):%Y-%m-%d %H:%M}"
        rows.append([*who, each.grade.passed, post.cases, cause, each.attempts, time])
    return words.to_csv(rows)
