"""One of each of this feature's screens."""

from bot.features.score import jobs, post_jobs
from bot.features.score.posts import Grade, HandIn, Post, Tally
from bot.features.score.screens import post as post_screens
from bot.ui import Screen
from bot.ui.examples import CONTEST_INPUT
from bot.ui.look import Look
from core.contest.diagnosis.causes import Cause
from core.intake import take_in_folder

_SOURCE = "counts = list(range(2))\nprint(counts[2])"
_TRACEBACK = 'File "main.py", line 2\n    print(counts[2])\nIndexError: list index out of range'


def draw(look: Look) -> dict[str, Screen]:
    say, key, case = look.say, look.key, CONTEST_INPUT.encode()
    outputs = {"aki/1.out": b"0\n4\n", "ben/1.out": b"0\n2\n"}
    post = Post(key, 1, 2, 1, say.language)
    hand_ins = [HandIn(1, Grade(0, Cause("pairs")), 3, 0), HandIn(2, Grade(2, None), 1, 0)]
    return {
        "result": jobs.score(say, key, "sample.txt", case, None).screen,
        "verdict": jobs.score(say, key, "sample.txt", case, "0\n2").screen,
        "example": jobs.example(say, "pairs"),
        "source code": jobs.offer_test(say).screen,
        "replay": jobs.replay(say, key, case, 2),
        "trace": jobs.trace(say, case),
        "class": jobs.score_many(say, key, take_in_folder({"tests/1.in": case, **outputs})).screen,
        "crash": jobs.score(say, key, "main.py", _SOURCE, _TRACEBACK).screen,
        "tests": post_screens.tests(post, post_jobs.tests_zip(2, 1), Tally(2, 1)),
        "roster": post_screens.roster(say, post, hand_ins, {1: "Aki", 2: "Ben"}, days=180),
    }
