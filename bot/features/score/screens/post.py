"""The post of `/make-tests`, the problem that it sets, and its maker's roster."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from bot.features.score import feedback, words
from bot.features.score.posts import HandIn, Post, Tally
from bot.ui import components as ui
from bot.ui.components import File, Screen, Style
from bot.ui.translator import Translator
from core.contest import contents
from core.contest.constraints import DEFAULT_COUNT
from core.contest.files import read_case, write_output

_LEARNERS_SHOWN = 20
_COLUMNS = "learner", "id", "passed", "cases", "causes", "attempts", "time", "source"
_EXAMPLE = "2 3 2\n4 7 4\n9 9 7\n5\n1 1 1 2\n2 1 2 2\n1 2 1 3\n1 1 1 3\n1 2 2 3"


def tests(post: Post, archive: bytes, tally: Tally | None) -> Screen:
    """Show the tests and how to hand in. With no `tally`, the post keeps no roster."""
    tr = Translator(post.language)
    submit, roster, notice = ui.custom_id("score-ask-outputs", post.cases, post.seed), None, None
    if tally:
        submit = ui.custom_id("score-hand-in", *post)
        roster = ui.button(tr("score-button-roster"), ui.custom_id("score-roster", *post))
        notice = tr("score-made-seen", maker=ui.mention(post.maker))
    return ui.screen(
        ui.heading(tr("score-made-title", count=post.cases)),
        tally and f"**{tr('score-tally', **tally._asdict())}**",
        tr("score-made-task"),
        ui.row(ui.button(tr("score-button-problem"), "score-problem")),
        File("tests.zip", archive),
        tr("score-made"),
        ui.small(tr("score-made-posix")),
        ui.code(contents.POSIX_LINE),
        ui.small("PowerShell"),
        ui.code(contents.POWERSHELL_LINE),
        tr("score-made-hand-in" if tally else "score-made-check"),
        ui.small(tr("score-made-judge", command=_judge_command(post, "main.py"))),
        ui.small(" ".join(filter(None, [notice, tr("score-made-practice")]))),
        ui.row(ui.button(tr("score-button-submit"), submit, Style.PRIMARY), roster),
    )


def problem(tr: Translator) -> list[str]:
    """State the problem, with an example that is worked through move by move."""
    return [
        ui.heading(tr("score-problem-title")),
        tr("score-problem"),
        ui.code(_EXAMPLE),
        tr("score-problem-worked"),
        ui.code(write_output(read_case(_EXAMPLE).counts)),
    ]


def roster(
    tr: Translator,
    post: Post,
    hand_ins: Sequence[HandIn],
    names: Mapping[int, str],
    source: bytes,
    days: int,
) -> Screen:
    """Show each learner's latest work, with a CSV and any `source`. An unknown name is empty."""
    passed = sum(each.work.grade.passed == post.cases for each in hand_ins if each.work.grade)
    rows = [_row(tr, post, each, names[each.learner]) for each in hand_ins[:_LEARNERS_SHOWN]]
    sheet = File.for_reading("roster.csv", _sheet(tr, post, hand_ins, names))
    return ui.screen(
        ui.heading(tr("score-tally", handed_in=len(hand_ins), passed=passed)),
        *rows,
        ui.small(tr("score-more-in-file")) if len(hand_ins) > len(rows) else None,
        sheet if hand_ins else None,
        *(source_parts(tr, post, source) if source else []),
        ui.small(tr("score-roster-kept", days=days)),
    )


def source_parts(tr: Translator, post: Post, source: bytes) -> list[ui.Part]:
    command = _judge_command(post, "source.zip --feedback feedback")
    return [tr("score-roster-source"), ui.code(command), File("source.zip", source)]


def _judge_command(post: Post, arguments: str) -> str:
    count = "" if post.cases == DEFAULT_COUNT else f" --count {post.cases}"
    return f"masume judge {arguments} --seed {post.seed}{count}"


def _row(tr: Translator, post: Post, hand_in: HandIn, name: str) -> str:
    grade, source = hand_in.work
    score = f"**{grade.passed}/{post.cases}**" if grade else f"· {tr('score-source-only')}"
    first = [f"{ui.name(hand_in.learner, name)} {score}", _cause(tr, hand_in)]
    second = [tr("score-attempts", count=hand_in.attempts), ui.countdown(hand_in.at)]
    second += [tr("score-with-source")] if grade and source else []
    return " · ".join(filter(None, first)) + "\n" + ui.small(" · ".join(second))


def _cause(tr: Translator, hand_in: HandIn) -> str:
    grade = hand_in.work.grade
    return feedback.short_cause(tr, grade.cause) if grade and grade.cause else ""


def _sheet(tr: Translator, post: Post, hand_ins: Sequence[HandIn], names: Mapping[int, str]) -> str:
    rows: list[Sequence[object]] = [[tr(f"score-column-{name}") for name in _COLUMNS]]
    for each in hand_ins:
        who = map(words.csv_cell, (names[each.learner], str(each.learner)))
        grade, source = each.work
        score = [grade.passed if grade else "", post.cases, _cause(tr, each).replace("`", "")]
        time = f"{datetime.fromtimestamp(each.at, UTC):%Y-%m-%d %H:%M}"
        rows.append([*who, *score, each.attempts, time, "✓" if source else ""])
    return words.to_csv(rows)
