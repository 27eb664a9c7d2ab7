"""One of each of this feature's screens."""

from bot.features.score import jobs
from bot.ui import Screen
from bot.ui.examples import CONTEST_INPUT
from bot.ui.look import Look
from core.intake import take_in_folder


def draw(look: Look) -> dict[str, Screen]:
    say, key, case = look.say, look.key, CONTEST_INPUT.encode()
    outputs = {"aki/1.out": b"0\n4\n", "ben/1.out": b"0\n2\n"}
    return {
        "result": jobs.score(say, key, "sample.txt", case, None).screen,
        "verdict": jobs.score(say, key, "sample.txt", case, "0\n2").screen,
        "example": jobs.example(say, "pairs"),
        "source code": jobs.offer_test(say).screen,
        "replay": jobs.replay(say, key, case, 2),
        "trace": jobs.trace(say, case),
        "class": jobs.score_many(say, key, take_in_folder({"tests/1.in": case, **outputs})).screen,
        "tests": jobs.make_tests(say, 2, 1),
    }
