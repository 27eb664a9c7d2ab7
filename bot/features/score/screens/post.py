"""The post of `/make-tests`, and its maker's roster."""

import csv
import io
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from bot import ui
from bot.features.score import report_words, words
from bot.features.score.posts import HandIn, Post, Tally
from bot.locales import Say
from bot.ui import File, Screen, Style
from core.contest import bundles
from core.contest.cases import DEFAULT_COUNT

_LEARNERS_SHOWN = 20
_COLUMNS = "learner", "id", "passed", "cases", "causes", "attempts", "time"


def tests(post: Post, archive: bytes, tally: Tally | None) -> Screen:
    """With no `tally`, it is for one person alone, and keeps no roster."""
    say = Say(post.language)
    count = "" if post.cases == DEFAULT_COUNT else f" --count {post.cases}"
    submit, roster, notice = ui.custom_id("score-ask-outputs", post.cases, post.seed), None, None
    if tally:
        submit = ui.custom_id("score-hand-in", *post)
        roster = ui.button(say("score-button-roster"), ui.custom_id("score-roster", *post))
        notice = say("score-made-seen", maker=ui.mention(post.maker))
    return ui.screen(
        ui.heading(say("score-made-title", count=post.cases)),
        tally and f"**{say('score-tally', **tally._asdict())}**",
        File("tests.zip", archive),
        say("score-made"),
        ui.small(say("score-made-posix")),
        ui.code(bundles.POSIX_LINE),
        ui.small("PowerShell"),
        ui.code(bundles.POWERSHELL_LINE),
        say("score-made-judge", command=f"masume judge main.py --seed {post.seed}{count}"),
        ui.small(" ".join(filter(None, [notice, say("score-made-practice")]))),
        ui.row(ui.button(say("score-button-submit"), submit, Style.PRIMARY), roster),
    )


def roster(
    say: Say, post: Post, hand_ins: Sequence[HandIn], names: Mapping[int, str], days: int
) -> Screen:
    """A name that is not known is empty."""
    passed = sum(each.grade.passed == post.cases for each in hand_ins)
    rows = [_row(say, post, each, names[each.learner]) for each in hand_ins[:_LEARNERS_SHOWN]]
    sheet = File.for_reading("roster.csv", _sheet(say, post, hand_ins, names))
    return ui.screen(
        ui.heading(say("score-tally", handed_in=len(hand_ins), passed=passed)),
        *rows,
        ui.small(say("score-more-in-file")) if len(hand_ins) > len(rows) else None,
        sheet if hand_ins else None,
        ui.small(say("score-roster-kept", days=days)),
    )


def _row(say: Say, post: Post, hand_in: HandIn, name: str) -> str:
    score = f"{ui.name(hand_in.learner, name)} **{hand_in.grade.passed}/{post.cases}**"
    when = f"{say('score-attempts', count=hand_in.attempts)} · {ui.countdown(hand_in.at)}"
    return " · ".join(filter(None, [score, _cause(say, hand_in)])) + f"\n{ui.small(when)}"


def _cause(say: Say, hand_in: HandIn) -> str:
    return words.short_cause(say, cause) if (cause := hand_in.grade.cause) else ""


def _sheet(say: Say, post: Post, hand_ins: Sequence[HandIn], names: Mapping[int, str]) -> str:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(say(f"score-column-{name}") for name in _COLUMNS)
    for each in hand_ins:
        who = map(report_words.as_text, (names[each.learner], str(each.learner)))
        cause = _cause(say, each).replace("`", "")
        time = f"{datetime.fromtimestamp(each.at, UTC):%Y-%m-%d %H:%M}"
        writer.writerow([*who, each.grade.passed, post.cases, cause, each.attempts, time])
    return file.getvalue()
