from bot.features.score import jobs
from bot.features.score.posts import HandIn, Post, Work
from bot.features.score.screens import case as case_screens
from bot.features.score.screens import post as post_screens
from bot.features.score.screens import verdict
from bot.ui.components import screen
from bot.ui.context import EXAMPLE_INPUT
from core import archive
from core.contest.judge import Cause

_SOURCE = "counts = list(range(2))\nprint(counts[2])"
_TRACEBACK = 'File "main.py", line 2\n    print(counts[2])\nIndexError: list index out of range'


def draw(context):
    tr, key, case = context.tr, context.key, EXAMPLE_INPUT.encode()
    files = {"tests/1.in": EXAMPLE_INPUT, "aki/1.out": "0\n4\n", "ben/1.out": "0\n2\n", "chie/": ""}
    post = Post(key, 1, 2, 1, tr.language)
    source = archive.pack({"main.py": _SOURCE})
    works = Work(source=source), Work(0, Cause("pairs")), Work(2, None, source)
    hand_ins = [HandIn(who, work, who, 0) for who, work in enumerate(works, 1)]
    return {
        "result": jobs.score(tr, key, "sample.txt", case, None).screen,
        "verdict": jobs.score(tr, key, "sample.txt", case, "0\n2").screen,
        "source code": verdict.offer_test(tr),
        "replay": case_screens.replay_page(tr, key, case, 2),
        "trace": case_screens.trace(tr, case),
        "class": jobs.score(tr, key, "class.zip", archive.pack(files), None).screen,
        "crash": jobs.score(tr, key, "main.py", _SOURCE, _TRACEBACK).screen,
        "tests": post_screens.tests(post, jobs.tests_zip(2, 1), 2, 1),
        "roster": post_screens.roster(tr, post, hand_ins, {1: "Aki", 2: "Ben", 3: "Chie"}, source),
        "problem": screen(*post_screens.problem(tr)),
    }
