"""Jobs behind `/score` and `/make-tests`."""

from typing import NamedTuple

from bot.features.score import screens
from bot.features.score import words as score_words
from bot.locales import Say
from bot.ui import Screen
from core import archive
from core.contest.batch import output_files, score_all
from core.contest.cases import make_files
from core.contest.files import looks_like_case, read_case
from core.contest.judge import judge
from core.errors import InputError
from core.text import MIB


class Scored(NamedTuple):
    screen: Screen
    has_buttons: bool


def score(
    say: Say, key: str, name: str | None, data: str | bytes, answer: str | bytes | None
) -> Scored:
    if isinstance(data, bytes) and archive.is_zip(data):
        if answer is not None:
            raise InputError("score-answer-with-zip")
        results = score_all(archive.unpack(data))
        outputs = output_files(results)
        return Scored(
            screens.batch(say, results, archive.pack(outputs) if outputs else None), False
        )
    case = read_case(data)
    if answer is None:
        return Scored(screens.result(say, key, name, case), True)
    return Scored(screens.verdict(say, key, name, case, judge(case, answer)), True)


def is_for_scoring(data: str | bytes) -> bool:
    return (isinstance(data, bytes) and archive.is_zip(data)) or looks_like_case(data)


def holds_cases(data: bytes) -> bool:
    """Like `is_for_scoring`, but a zip must have a sound case in it."""
    if archive.is_zip(data):
        return any(result.counts for result in score_all(archive.unpack(data)))
    return looks_like_case(data)


def replay(say: Say, key: str, data: bytes, move: int) -> Screen:
    return screens.replay(say, key, read_case(data), move)


def trace(say: Say, data: bytes) -> Screen:
    text = "".join(f"{line}\n" for line in score_words.trace(say, read_case(data)))
    if len(text) > MIB:
        return screens.trace(say, archive.pack({"replay.txt": text}), "replay.zip")
    return screens.trace(say, text.encode(), "replay.txt")


def make_tests(say: Say, count: int, seed: int) -> Screen:
    return screens.made_tests(say, count, seed, archive.pack(make_files(count, seed)))
