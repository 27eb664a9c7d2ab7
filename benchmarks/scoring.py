"""The scorer, beside a ten-line program that checks nothing, and the computer players."""

import asyncio
import inspect
import subprocess
import sys
from itertools import pairwise
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.common import seconds
from bot.features.score import jobs
from bot.features.score.posts import Post
from bot.features.score.screens import case
from bot.runtime.language import Language
from bot.ui.translator import Translator
from core.archive import pack
from core.concentration.rules import Table, Transcript, cards_of, lay_out
from core.concentration.state import Skill
from core.contest.cases import make_files
from core.contest.files import write_case
from core.intake import Sent
from tests.support.classes import hand_in_together
from tests.support.computers import mean_solo_moves, win_rate
from tests.support.contests import reference_counts
from tests.support.learners import outputs_of
from tests.support.running import Running
from tests.support.samples import WORKED_EXAMPLE
from tests.support.standin import StandIn

TR = Translator(Language.ENGLISH)
POST = Post("", maker=1, cases=20, seed=3, language=TR.language)
CLASS_SIZE = 40


def whole_process() -> None:
    def run(*arguments: str) -> None:
        line, given = [sys.executable, *arguments], WORKED_EXAMPLE.encode()
        subprocess.run(line, input=given, capture_output=True, check=True)

    plain = f"{inspect.getsource(reference_counts)}print(*reference_counts(open(0).read()))"
    ours = seconds(run, "-m", "bot", "score", repeats=15)
    theirs = seconds(run, "-c", plain, repeats=15)
    print(f"masume score on the sample: {ours / theirs:.1f} × a plain solution ({ours:.3f} s)")


def large_files() -> None:
    rng, games = Random(0), {}
    for name, side, moves in ("52 cards", (4, 13), 114_000), ("40,000 cards", (200, 200), 66_000):
        cards = cards_of(((0,) * side[1],) * side[0])
        deal = lay_out([number // 2 % 13 + 1 for number in range(len(cards))], side[1])
        table, pairs = Table(deal, 5), [*zip(cards[::2], cards[1::2], strict=True)]
        tries = ((rng.choice(cards), rng.choice(cards)) for _ in range(2 * moves))
        misses = [(a, b) for a, b in tries if table.rank(a) != table.rank(b)]
        games[name] = Transcript(deal, 5, (*misses[: moves - len(pairs)], *pairs))
    games["52 cards and a title"] = games["52 cards"]
    for name, transcript in games.items():
        text = write_case(transcript)
        data = f"Sample input 1\n{text}".encode() if "title" in name else text.encode()

        def answer(data: bytes) -> None:
            case.read_once.cache_clear()
            jobs.score(TR, "", None, data, None)

        ours, theirs = (
            seconds(answer, data, repeats=5),
            seconds(reference_counts, text, repeats=5),
        )
        page = seconds(case.replay_page, TR, "", data, len(transcript.moves) - 1, repeats=5)
        print(
            f"{len(text) / 2**20:.2f} MiB with {name}, to its answer: {ours / theirs:.1f} × a plain"
            f" solution; a Replay page: {page / theirs:.2f} ×"
        )


def outputs(edits: str | list[tuple[str, str]]) -> Sent:
    printed = outputs_of(edits, "")
    text = "".join(f"== {name[1:].replace('.out', '.in')}\n{printed[name]}" for name in printed)
    return Sent([("outputs.txt", text.encode())])


def one_hand_in() -> None:
    def hand_in(sent: Sent, is_first: bool) -> None:
        if is_first:
            jobs.tests_zip.cache_clear()
            jobs.cases_of.cache_clear()
        jobs.hand_in(TR, "", sent, POST)
        jobs.tests_zip(POST.cases, POST.seed)

    for name, sent in ("right", outputs([])), ("wrong", outputs("pairs")):
        first, later = (seconds(hand_in, sent, each, repeats=7) for each in (True, False))
        print(
            f"A hand-in of 20 {name} outputs: {later / first:.2f} × one that makes the tests again"
            f" ({later * 1000:.1f} ms)"
        )


async def a_whole_class() -> None:
    with TemporaryDirectory() as folder:
        async with StandIn() as discord, Running(discord, folder):
            told, _ = await hand_in_together(discord, CLASS_SIZE)
    graded = sum("Your score is handed in" in each for each in told)
    print(f"Hand-ins at the same moment, on one worker: {graded} of {CLASS_SIZE} graded")


def many_cases() -> None:
    inputs = {name: text for name, text in make_files(1000, 0).items() if name.endswith(".in")}
    taken = seconds(jobs.score, TR, "", None, pack(inputs), None, repeats=3)
    print(f"A zip of 1,000 cases, to its table and outputs: {taken:.2f} s")


def computers() -> None:
    rng = Random(0)
    print("\nPerfect memory alone, mean moves in 5,000 games")
    for name, ranks, known in (
        ("3 pairs", [*range(3)] * 2, 13 / 3),
        ("13 pairs", [*range(13)] * 2, 20.46),
        ("13 fours", [*range(13)] * 4, 41.70),
    ):
        print(
            f"  {name:9}{mean_solo_moves(ranks, Skill.HARD, 5000, rng):6.2f}  (theory {known:.2f})"
        )
    for weaker, stronger in pairwise(Skill):
        rates = (
            win_rate(ranks, stronger, weaker, 2000, rng)
            for ranks in ([*range(10)] * 2, [*range(13)] * 4)
        )
        print(f"{stronger} beats {weaker}: {next(rates):.0%} on 20 cards, {next(rates):.0%} on 52")


if __name__ == "__main__":
    whole_process()
    large_files()
    one_hand_in()
    asyncio.run(a_whole_class())
    many_cases()
    computers()
