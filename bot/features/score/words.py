"""What is said about contest files, in Discord and in the terminal alike."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from bot.locales import Say, plain
from core.concentration.rules import Table
from core.contest.batch import Result
from core.contest.files import Case, write_case
from core.contest.judge import Example, Judgement, Suspect, Verdict

Block = Callable[[str], str]
"""Sets off text that must keep its layout: a code block, or an indent."""

_LINES_COMPARED = 12


def describe_judgement(say: Say, case: Case, judgement: Judgement, block: Block) -> list[str]:
    """Paragraphs, the most important first."""
    verdict, suspects = judgement.verdict, judgement.suspects
    paragraphs = [say(f"score-explain-{verdict}", players=len(case.counts))]
    if verdict is not Verdict.CRASH:
        paragraphs.append(block(_side_by_side(say, case.counts, judgement.lines)))
    if verdict in (Verdict.WRONG_ANSWER, Verdict.CRASH) and not suspects:
        reason = "other-error" if judgement.is_error_message else "no-suspect"
        paragraphs.append(say(f"score-{reason if any(judgement.lines) else 'no-output'}"))
    shown = None
    for suspect in suspects:
        tiny = _try_this(say, suspect.example, block, is_repeat=suspect.example.transcript == shown)
        paragraphs.append(f"{_suspect(say, case, suspect)}\n{tiny}")
        shown = suspect.example.transcript
    if judgement.tie_break:
        paragraphs.append(_tie_break(say, suspects, judgement.tie_break, block))
    return paragraphs


def describe_move(say: Say, case: Case, table: Table) -> str:
    """The latest move on the table."""
    player, (first, second), is_match = table.turns[-1]
    return say(
        "score-replay-move",
        line=case.move_lines[len(table.turns) - 1],
        numbers=_spaced(first + second),
        player=player,
        first=table.rank(first),
        second=table.rank(second),
        result="match" if is_match else "miss",
    )


def trace(say: Say, case: Case) -> Iterator[str]:
    table = Table(case.transcript.deal, case.transcript.players)
    for number, move in enumerate(case.transcript.moves, 1):
        table.play(move)
        # With very many players, every count on every line would dwarf the file.
        counts = _spaced(table.counts[:_LINES_COMPARED]) + " …" * (
            len(table.counts) > _LINES_COMPARED
        )
        yield f"{number}. {describe_move(say, case, table)} {say('score-counts', counts=counts)}"


def batch_listing(say: Say, results: Sequence[Result], longest_name: int) -> str:
    rows = [[say("score-column-case"), say("score-column-result"), say("score-column-counts")]]
    for result in results:
        status = "error" if result.error else result.verdict or "scored"
        counts = plain(_spaced(result.counts), 40)
        name = (
            result.name
            if len(result.name) <= longest_name
            else "…" + result.name[1 - longest_name :]
        )
        rows.append([plain(name, longest_name), say(f"score-verdict-{status}"), counts])
    return _columns(rows)


def batch_remarks(say: Say, results: Sequence[Result]) -> list[str]:
    """Errors first, then notes."""
    remarks = [(result.name, result.error) for result in results if result.error]
    remarks += [(result.name, note) for result in results for note in result.notes]
    return [say("text-in-file", name=name, text=say.remark(remark)) for name, remark in remarks]


def batch_summary(say: Say, results: Sequence[Result]) -> str:
    failed = sum(not result.is_fine for result in results)
    return say("score-batch", cases=len(results), failed=failed)


def _suspect(say: Say, case: Case, suspect: Suspect) -> str:
    lines = [say("score-likely", mistake=_mistake(say, suspect))]
    if suspect.move and suspect.right:
        first, second = case.transcript.moves[suspect.move - 1]
        place = say(
            "score-goes-wrong",
            move=suspect.move,
            line=case.move_lines[suspect.move - 1],
            numbers=_spaced(first + second),
        )
        right, wrong = (
            say("score-outcome", player=each.player, match=int(each.is_match), cards=each.cards)
            if each
            else say("score-outcome-none")
            for each in (suspect.right, suspect.wrong)
        )
        lines += [place, say("score-should", right=right, wrong=wrong)]
    return "\n".join(lines)


def _tie_break(say: Say, suspects: Sequence[Suspect], example: Example, block: Block) -> str:
    """Some mistakes always print the same, so each output is listed with all that give it."""
    mistakes = defaultdict(list)
    for suspect, printed in zip(suspects, example.printed, strict=True):
        mistakes[printed].append(_mistake(say, suspect))
    if len(mistakes) == 1:
        return say("score-no-tie-break")
    lead = say("score-tie-break", expected=_printed(say, example.expected))
    outputs = (
        f"- {_printed(say, printed)} → {say('score-or').join(names)}"
        for printed, names in mistakes.items()
    )
    return "\n".join([lead, block(write_case(example.transcript)), *outputs])


def _try_this(say: Say, example: Example, block: Block, *, is_repeat: bool) -> str:
    expected, printed = _printed(say, example.expected), _printed(say, example.printed[0])
    if is_repeat:
        return say("score-try-same", printed=printed)
    lead = say("score-try", expected=expected, printed=printed)
    return f"{lead}\n{block(write_case(example.transcript))}"


def _mistake(say: Say, suspect: Suspect) -> str:
    return say(f"score-mistake-{suspect.name}", order=" ".join(suspect.order))


def _printed(say: Say, output: tuple[int, ...] | None) -> str:
    return say("score-crashes") if output is None else f"`{_spaced(output)}`"


def _side_by_side(say: Say, counts: Sequence[int], lines: Sequence[str]) -> str:
    rows = [["", say("score-column-expected"), say("score-column-yours"), ""]]
    for number, (count, line) in enumerate(zip_longest(map(str, counts), lines), 1):
        if number > _LINES_COMPARED:
            rows.append(["…", "", "", ""])
            break
        yours = plain(line or "", 24)
        if yours != yours.strip():
            yours = yours.replace(" ", "␣")
        rows.append([str(number), count or "", yours, "" if count == line else "✗"])
    return _columns(rows)


def _columns(rows: list[list[str]]) -> str:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    )


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


def _spaced(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))
