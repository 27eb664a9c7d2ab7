"""The post of `/make-tests`, the problem that it sets, and its maker's roster."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from bot.features.score import words
from bot.features.score.feedback import short_cause
from bot.features.score.posts import MAX_SOURCE_KIB, HandIn, Post
from bot.runtime.days import HAND_IN_DAYS
from bot.ui import components as ui
from bot.ui.translator import Translator
from core.contest.files import DEFAULT_COUNT, read_case, write_output

# Standard error is kept only after a failure, since a right program may log there.
POSIX_LINE = (
    'for f in *.in; do echo "== $f"; python3 main.py <"$f" 2>.err || cat .err; done >outputs.txt'
)
# Literal paths, since `[week3]` is a wildcard; and ASCII, since UTF-8 may add a byte-order mark.
POWERSHELL_LINE = (
    "$OutputEncoding = [Text.Encoding]::ASCII; gci -LiteralPath . -Filter *.in"
    ' | % { "== $($_.Name)"; try { ($_ | gc | python main.py 2>&1)'
    ' | ? { $LASTEXITCODE -or $_ -is [string] } | % { "$_" } } catch { "$_" } }'
    " | Out-File -LiteralPath outputs.txt"
)

_LEARNERS_SHOWN = 20
_COLUMNS = "learner id passed cases causes attempts time source"
_EXAMPLE = "2 3 2\n4 7 4\n9 9 7\n5\n1 1 1 2\n2 1 2 2\n1 2 1 3\n1 1 1 3\n1 2 2 3"


def tests(post: Post, archive: bytes, handed_in: int, passed: int) -> ui.Screen:
    """Show the task, the tests and how to hand in."""
    tr = Translator(post.language)
    submit = ui.button(tr("score-button-submit"), "score-hand-in", *post, style=ui.Style.PRIMARY)
    roster = ui.button(tr("score-button-roster"), "score-roster", *post)
    return ui.screen(
        ui.heading(tr("score-made-title", count=post.cases)),
        f"**{tr('score-tally', handed_in=handed_in, passed=passed)}**" if post.maker else None,
        tr("score-made-task"),
        ui.row(ui.button(tr("score-button-problem"), "score-problem")),
        ui.File("tests.zip", archive),
        tr("score-made"),
        ui.small(tr("score-made-posix")),
        ui.code(POSIX_LINE),
        ui.small("Windows (PowerShell)"),
        ui.code(POWERSHELL_LINE),
        tr("score-made-hand-in" if post.maker else "score-made-check"),
        ui.small(tr("score-made-judge", command=_judge_command(post, "main.py"))),
        ui.small(tr("score-made-seen", maker=ui.mention(post.maker))) if post.maker else None,
        ui.small(tr("score-made-practice")),
        ui.row(submit, roster if post.maker else None),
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


def hand_in(tr: Translator, post: Post) -> ui.Modal:
    """Ask for a learner's files. If the post has a roster, say who will see them."""
    key = "score-hand-in-files" if post.maker else "score-submit-files"
    files = ui.file_upload("files", tr(key), tr(f"{key}-help"), required=True, max_files=10)
    terms = {"days": HAND_IN_DAYS, "limit": MAX_SOURCE_KIB}
    notice = ui.text(tr("score-hand-in-kept", maker=ui.mention(post.maker), **terms))
    parts = [notice, files] if post.maker else [files]
    return ui.Modal(tr("score-button-submit"), ui.custom_id("score-handed-in", *post), parts)


def roster(
    tr: Translator, post: Post, hand_ins: Sequence[HandIn], names: Mapping[int, str], source: bytes
) -> ui.Screen:
    """Show each learner's latest work, with a CSV and any `source`. An unknown name is empty."""
    passed = sum(each.work.passed == post.cases for each in hand_ins)
    rows = [_row(tr, post, each, names[each.learner]) for each in hand_ins[:_LEARNERS_SHOWN]]
    sheet = ui.File.for_reading("roster.csv", _sheet(tr, post, hand_ins, names))
    return ui.screen(
        ui.heading(tr("score-tally", handed_in=len(hand_ins), passed=passed)),
        *rows,
        ui.small(tr("score-more-in-file")) if len(hand_ins) > len(rows) else None,
        sheet if hand_ins else None,
        *(source_parts(tr, post, source) if source else []),
        ui.small(tr("score-roster-kept", days=HAND_IN_DAYS)),
    )


def source_parts(tr: Translator, post: Post, source: bytes) -> list[ui.Part]:
    command = _judge_command(post, "source.zip --feedback feedback")
    return [tr("score-roster-source"), ui.code(command), ui.File("source.zip", source)]


def _judge_command(post: Post, arguments: str) -> str:
    count = "" if post.cases == DEFAULT_COUNT else f" --count {post.cases}"
    return f"masume judge {arguments} --seed {post.seed}{count}"


def _row(tr: Translator, post: Post, hand_in: HandIn, name: str) -> str:
    passed, cause, source = hand_in.work
    score = f"· {tr('score-source-only')}" if passed is None else f"**{passed}/{post.cases}**"
    why = f" · {short_cause(tr, cause)}" if cause else ""
    second = [tr("score-attempts", count=hand_in.attempts), ui.countdown(hand_in.at)]
    second += [tr("score-with-source")] if source and passed is not None else []
    return f"{ui.name(hand_in.learner, name)} {score}{why}\n{ui.small(' · '.join(second))}"


def _sheet(tr: Translator, post: Post, hand_ins: Sequence[HandIn], names: Mapping[int, str]) -> str:
    rows: list[Sequence[object]] = [words.columns(tr, _COLUMNS)]
    for learner, (passed, cause, source), attempts, at in hand_ins:
        who, why = (names[learner], str(learner)), cause and short_cause(tr, cause)
        time = f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M}"
        rows.append([*who, passed, post.cases, why, attempts, time, "✓" if source else ""])
    return words.to_csv(rows)
