import asyncio
import csv
import re
import subprocess
import sys

import pytest

from core.contest import contents
from core.contest.cases import make_files
from tests.support.learners import INPUTS, PROGRAM, outputs_of
from tests.support.messages import buttons, text, walk
from tests.support.samples import zipped

DAY = 24 * 60 * 60
RIGHT, PAIRS = (zipped(outputs_of(edits, "out")) for edits in ([], "pairs"))


@pytest.fixture
async def post(world):
    return await world.slash("make-tests", world.manager, seed=3)


async def hand_in(world, post, person, data, name="mine.zip"):
    return await world.fill_in(post, "Submit outputs", person, files=[(name, data)])


async def roster(world, post):
    return await world.click(post, "Roster", world.manager)


async def test_the_post_counts_and_its_maker_sees_each_latest_result(world, post):
    for person, outputs in (world.aki, PAIRS), (world.ben, PAIRS), (world.aki, RIGHT):
        assert (await hand_in(world, post, person, outputs)).ephemeral
    assert "2 handed in · 1 passed" in text(post)
    assert "pairs" not in text(post)
    await world.restart(downtime=120 * DAY)
    shown = await roster(world, post)
    assert shown.ephemeral
    assert re.search(
        r"(?s)Ben.* \*\*0/20\*\* · counts pairs.*Aki.* \*\*20/20.*2 attempts", text(shown)
    )
    rows = [*csv.reader(world.file(shown, "roster.csv").decode("utf-8-sig").splitlines())]
    assert [(row[0], row[2], row[5]) for row in rows[1:]] == [("Ben", "0", "1"), ("Aki", "20", "2")]


async def test_nobody_else_sees_the_roster(world, post):
    await hand_in(world, post, world.ben, PAIRS)
    refusal = await world.click(post, "Roster", world.aki)
    assert refusal.ephemeral
    assert "Ben" not in text(refusal)


async def test_learners_are_told_who_will_see_before_they_hand_in(world, post):
    opened = await world.aki.click(post, label="Submit outputs")
    notices = [each.get("content", "") for each in walk(opened.modal["components"])]
    assert any(world.manager.mention in each for each in notices)
    assert world.manager.mention in text(post)
    assert "practice" in text(post)


async def test_a_post_from_before_rosters_stays_private(world, post):
    outputs = outputs_of([], "out")
    files = {name.removeprefix("out/"): outputs[name] for name in [*outputs][:2]}
    result, _ = await world.press_unseen(77, "score-outputs:20:3", files=files)
    assert result.response.ephemeral
    assert "2 accepted" in text(result.response)
    assert "0 handed in" in text(await roster(world, post))


@pytest.mark.parametrize(("who", "left"), [("aki", 1), ("manager", 0)])
async def test_forget_me_erases_a_learners_row_or_a_makers_roster(world, post, who, left):
    for person in world.aki, world.ben:
        await hand_in(world, post, person, RIGHT)
    person = getattr(world, who)
    await world.click(await world.slash("forget-me", person), "Erase my data", person)
    assert f"{left} handed in" in text(await roster(world, post))


async def test_results_go_after_a_term(world, post):
    await hand_in(world, post, world.aki, RIGHT)
    await world.restart(downtime=181 * DAY)
    await world.env.advance_time(120)
    assert "0 handed in" in text(await roster(world, post))


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("tests.zip", zipped(make_files(20, 3)), "cannot tell that any is yours"),
        (
            "all.zip",
            zipped({"tests.zip": zipped(make_files(20, 3))}),
            "cannot tell that any is yours",
        ),
        (
            "all.zip",
            zipped({**make_files(20, 3), "main.py": PROGRAM}),
            "cannot tell that any is yours",
        ),
        ("tests.zip", zipped(make_files(20, 4)), "other tests"),
        ("main.py", PROGRAM.encode(), "source code"),
        ("src.zip", zipped({"main.py": PROGRAM}), "source code"),
        ("mine.zip", zipped({"a.txt": "2\n0"}), "no outputs"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
async def test_what_the_learner_did_not_make_is_never_a_pass(world, post, name, data, said):
    refusal = await hand_in(world, post, world.aki, data, name)
    assert said in text(refusal)
    assert not buttons(refusal)  # A modal cannot be opened with its files still in it.
    assert "0 handed in" in text(await roster(world, post))


async def test_outputs_beside_the_untouched_tests_are_the_ones_judged(world, post):
    files = make_files(20, 3) | outputs_of("pairs", "mine")
    assert "counts pairs" in text(await hand_in(world, post, world.aki, zipped(files)))
    assert "1 handed in · 0 passed" in text(post)


async def test_a_zip_of_zips_is_not_handed_in_as_one_learner(world, post):
    verdict = await hand_in(world, post, world.aki, zipped({"a.zip": RIGHT, "b.zip": PAIRS}))
    assert "`b` 0/20" in text(verdict)
    assert "0 handed in" in text(await roster(world, post))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
async def by_the_line(folder, source):
    for name in [*INPUTS][:3]:
        (folder / name).write_text(INPUTS[name])
    (folder / "main.py").write_text(source)
    line = contents.POSIX_LINE.replace("python3", sys.executable)
    await asyncio.to_thread(subprocess.run, ["/bin/sh", "-c", line], cwd=folder, check=True)
    return (folder / contents.NAME).read_text()


async def test_the_line_on_the_post_writes_what_is_to_be_handed_in(world, tmp_path):
    post = await world.slash("make-tests", world.manager, seed=3, count=3)
    assert contents.POSIX_LINE in text(post)
    logging = "import sys; print('IndexError: index out of range?', file=sys.stderr)"
    written = await by_the_line(tmp_path, logging + PROGRAM.replace("(count)", "(count, end=' ')"))
    for data in written.encode(), written.replace("\n", "\r\n").encode("utf-16"):
        verdict = await hand_in(world, post, world.aki, data, contents.NAME)
        assert text(verdict).startswith("### The counts are right")


async def test_a_crash_that_comes_with_its_source_has_its_line_quoted(world, post, tmp_path):
    source = PROGRAM.replace("print(count)", "print(cuont)")
    files = [
        ("outputs.txt", (await by_the_line(tmp_path, source)).encode()),
        ("main.py", source.encode()),
    ]
    said = text(await world.fill_in(post, "Submit outputs", files=files))
    assert ("`print(cuont)`" in said, "NameError" in said) == (True, True)
