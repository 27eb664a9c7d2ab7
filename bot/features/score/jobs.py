"""Jobs behind `/score` and `/make-tests`."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.features.score import words
from bot.features.score.screens import case as case_screens
from bot.features.score.screens import replay as replay_screens
from bot.features.score.screens import report as report_screens
from bot.locales import Say
from bot.ui import File, Screen
from core import archive
from core.contest.batch import output_files, score_all
from core.contest.cases import make_files
from core.contest.contents import contest_text, looks_like_source
from core.contest.diagnosis.causes import diagnose
from core.contest.diagnosis.probes import example_of, is_probe
from core.contest.files import read_case
from core.contest.judge import trial_of
from core.contest.pairing import Files, Pairing
from core.errors import InputError
from core.text import MIB


class Scored(NamedTuple):
    screen: Screen
    key: str = ""
    """Under which its buttons look for the two below."""
    case: str | bytes | None = None
    trials: str | None = None


def score(
    say: Say, key: str, name: str | None, data: str | bytes, answer: str | bytes | None
) -> Scored:
    if archive.is_zip(data):
        if answer is not None:
            raise InputError("score-answer-with-zip")
        return score_many(say, key, archive.unpack(data))
    if any(looks_like_source(contest_text(each)) for each in (data, answer or "")):
        return offer_test(say)
    if answer is None:
        return Scored(case_screens.result(say, key, name, read_case(data)), key, data)
    return _judged(say, key, name, [(contest_text(data), contest_text(answer))])


def score_test(say: Say, key: str, earlier: bytes | None, given: str, answer: str) -> Scored:
    """One more case of Test my program, judged together with those before it."""
    if looks_like_source(answer):
        return offer_test(say)
    return _judged(say, key, None, [*json.loads(earlier or "[]"), (given, answer)])


def _judged(say: Say, key: str, name: str | None, pairs: list[Sequence[str]]) -> Scored:
    trials = [trial_of(read_case(given), output) for given, output in pairs]
    diagnosis = diagnose(trials)
    shown = pairs[case_screens.shown_trial(trials, diagnosis)][0]
    so_far = json.dumps(pairs) if any(map(is_probe, trials)) else None
    return Scored(case_screens.verdict(say, key, name, trials, diagnosis), key, shown, so_far)


def score_many(say: Say, key: str, files: Files, pairing: Pairing | None = None) -> Scored:
    report = score_all(files, pairing)
    outputs = output_files(report.results)
    screen = report_screens.report(say, key, report, archive.pack(outputs) if outputs else None)
    learner = report.only_learner
    if learner and (slip := learner.diagnosis.slip):
        data = files[learner.judged[slip.trial].name]
        assert isinstance(data, bytes)
        return Scored(screen, key, data)
    return Scored(screen)


def offer_test(say: Say) -> Scored:
    return Scored(case_screens.offer_of_test(say, say("score-is-source")))


def example(say: Say, mistake: str) -> Screen:
    return case_screens.example(say, example_of(mistake))


def replay(say: Say, key: str, data: bytes, move: int) -> Screen:
    return replay_screens.page(say, key, read_case(data), move)


def trace(say: Say, data: bytes) -> Screen:
    text = "".join(f"{line}\n" for line in words.trace(say, read_case(data)))
    file = File.for_reading("replay.txt", text)
    if len(file.data) > MIB:
        file = File("replay.zip", archive.pack({file.name: f"\ufeff{text}"}))
    return replay_screens.trace(say, file)


def make_tests(say: Say, count: int, seed: int) -> Screen:
    return report_screens.made_tests(say, count, seed, tests_zip(count, seed))


def tests_zip(count: int, seed: int) -> bytes:
    return archive.pack(make_files(count, seed))
