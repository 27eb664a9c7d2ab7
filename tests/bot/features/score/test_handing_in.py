import asyncio
import csv
import os
import re
import shutil
import subprocess
import sys

import pytest

from bot.features.score import jobs
from bot.features.score.screens import post as screens
from core import archive
from core.contest.cases import make_files
from core.contest.files import read_case
from tests.support.learners import INPUTS, PROGRAM, outputs_of
from tests.support.messages import buttons, text, walk
from tests.support.samples import unzipped, zipped
from tests.support.world import everything_stored

DAY = 24 * 60 * 60
RIGHT, PAIRS = (zipped(outputs_of(edits, "out")) for edits in ([], "pairs"))
OTHER_OUTPUTS = {name: text for name, text in make_files(20, 4).items() if name.endswith(".out")}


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
    assert any(world.manager.mention in each and "source code" in each for each in notices)
    assert world.manager.mention in text(post)
    assert "practice" in text(post)


async def test_a_post_with_no_roster_judges_privately_and_keeps_nothing(world):
    files = {"001-smallest.out": "2\n0", "main.py": PROGRAM}
    result, _ = await world.press_unseen(77, "score-handed-in:a:0:20:3:en", files=files)
    assert (result.response.ephemeral, "1 accepted" in text(result.response)) == (True, True)
    assert "handed in" not in text(result.response)
    assert not everything_stored(world)["hand_ins"]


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
        ("tests.zip", zipped(make_files(20, 4)), "other tests"),
        (
            "a.zip",
            zipped({**OTHER_OUTPUTS, "1.in": make_files(20, 4)["001-smallest.in"]}),
            "other tests",
        ),
        ("a.zip", zipped({"first.out": "2\n0"}), "cannot tell which of this post's cases"),
        ("mine.zip", zipped({"a.txt": "2\n0"}), "no outputs"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
async def test_what_the_learner_did_not_make_is_never_a_pass(world, post, name, data, said):
    refusal = await hand_in(world, post, world.aki, data, name)
    assert said in text(refusal)
    assert not buttons(refusal)  # A modal cannot be opened with its files still in it.
    assert "0 handed in" in text(await roster(world, post))


async def test_source_is_kept_when_the_outputs_with_it_are_refused(world, post):
    said = await hand_in(world, post, world.aki, zipped({**OTHER_OUTPUTS, "main.py": PROGRAM}))
    assert "other tests, so no score was handed in" in text(said)
    assert "source only, no score" in text(await roster(world, post))


async def test_a_screenshot_among_the_files_does_not_stop_a_hand_in(world, post):
    files = [("mine.zip", RIGHT), ("run.png", b"\x89PNG\r\n\x1a\n")]
    await world.fill_in(post, "Submit outputs", world.aki, files=files)
    assert "1 handed in · 1 passed" in text(post)


async def test_two_sources_with_one_name_are_both_kept_as_programs(world, post):
    files = [("main.py", PROGRAM.encode()), ("main.py", b"print(1)")]
    await world.fill_in(post, "Submit outputs", world.aki, files=files)
    shown = await roster(world, post)
    assert [name[-8:] for name in unzipped(world.file(shown, "source.zip"))] == ["/main.py"] * 2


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
    line = screens.POSIX_LINE.replace("python3", sys.executable)
    await asyncio.to_thread(subprocess.run, ["/bin/sh", "-c", line], cwd=folder, check=True)
    return (folder / "outputs.txt").read_text()


async def test_the_line_on_the_post_writes_what_is_to_be_handed_in(world, tmp_path):
    post = await world.slash("make-tests", world.manager, seed=3, count=3)
    assert screens.POSIX_LINE in text(post)
    logging = "import sys; print('IndexError: index out of range?', file=sys.stderr)"
    written = await by_the_line(tmp_path, logging + PROGRAM.replace("(count)", "(count, end=' ')"))
    for data in written.encode(), written.replace("\n", "\r\n").encode("utf-16"):
        verdict = await hand_in(world, post, world.aki, data, "outputs.txt")
        assert text(verdict).startswith("### The counts are right")


async def test_a_crash_that_comes_with_its_source_has_its_line_quoted(world, post, tmp_path):
    source = PROGRAM.replace("print(count)", "print(cuont)")
    files = [
        ("outputs.txt", (await by_the_line(tmp_path, source)).encode()),
        ("main.py", source.encode()),
    ]
    said = text(await world.fill_in(post, "Submit outputs", files=files))
    assert ("`print(cuont)`" in said, "NameError" in said) == (True, True)


async def test_an_unknown_mistake_is_shown_both_outputs_and_the_moves_of_one_case(world, post):
    outputs = zipped(outputs_of([("+= 2", "+= b")], "out"))
    said = text(await hand_in(world, post, world.aki, outputs))
    shown = r"(?s)`001-smallest.in`\*\*\nRight output .*: `2/0`\nYour output: `\d/0`.*1\. Player 1"
    assert re.search(shown, said)


async def test_own_outputs_written_over_the_supplied_ones_all_count(world, post):
    wrong = dict.fromkeys([name for name in make_files(20, 3) if name.endswith(".out")][9:], "0")
    await hand_in(world, post, world.aki, zipped(make_files(20, 3) | wrong))
    assert "**9/20**" in text(await roster(world, post))
    three = zipped(dict([*make_files(20, 3).items()][:6]))
    assert "17 with no output" in text(await hand_in(world, post, world.aki, three))


@pytest.mark.parametrize("file", [("mine.zip", RIGHT), ("main.py", PROGRAM.encode())])
async def test_a_reply_to_the_post_is_told_how_to_hand_in_and_gets_no_public_grade(
    world, post, file
):
    await world.aki.send(world.channel, world.mention, attachments=[file], reply_to=post)
    assert text(world.messages()[-1]).startswith("A reply does not hand anything in")


async def test_the_problem_is_one_tap_away_and_in_the_zip_and_its_example_is_right(world, post):
    shown = await world.click(post, "Read the problem")
    given, output = re.findall(r"(?s)```\n(.*?)```", text(shown))
    assert (shown.ephemeral, read_case(given).notes) == (True, ())
    assert read_case(given).counts == tuple(map(int, output.split())) == (4, 2)
    files = unzipped(world.file(post, "tests.zip"))
    assert "Count cards, not pairs" in files["README.en.txt"]
    assert "組の数ではなく枚数" in files["README.ja.txt"]
    assert given in files["README.ja.txt"]


async def test_the_roster_has_everyones_latest_source_as_it_was_sent(world, post):
    legacy = "# 林\r\nprint(0)\r\n".encode("cp932")
    project = zipped({**make_files(20, 3), "w3/Main.java": "class Main {}", "w3/a.pdf": "%PDF"})
    await hand_in(world, post, world.aki, b"print(1)", "first.py")
    await hand_in(world, post, world.aki, PAIRS)
    assert "source code is handed in" in text(await hand_in(world, post, world.aki, legacy, "a.py"))
    await world.fill_in(
        post, "Submit outputs", world.ben, files=[("b.c", b"int"), ("o.zip", RIGHT)]
    )
    await hand_in(world, post, world.ben, RIGHT)
    assert "cannot tell that any is yours" in text(await hand_in(world, post, world.chie, project))
    shown = await roster(world, post)
    assert archive.unpack(world.file(shown, "source.zip")) == {
        "Aki/a.py": legacy,
        "Ben/b.c": b"int",
        "Chie/w3/Main.java": b"class Main {}",
    }
    assert re.search(r"(?s)3 handed in · 1 passed.*Chie · source only.*Aki \*\*0/20", text(shown))


async def test_source_that_is_too_large_is_not_kept_but_the_outputs_count(world, post):
    files = [("main.py", b"#" * (64 * 1024 + 1)), ("mine.zip", RIGHT)]
    assert "64 KiB" in text(await world.fill_in(post, "Submit outputs", files=files))
    shown = await roster(world, post)
    assert ("20/20" in text(shown), "source.zip" in text(shown)) == (True, False)


@pytest.mark.parametrize("who", ["aki", "manager"])
async def test_forget_me_erases_source(world, post, who):
    await hand_in(world, post, world.aki, PROGRAM.encode(), "main.py")
    assert [row.source for row in everything_stored(world)["hand_ins"]] != [None]
    person = getattr(world, who)
    await world.click(await world.slash("forget-me", person), "Erase my data", person)
    assert not everything_stored(world)["hand_ins"]


def test_folders_have_safe_and_distinct_names_and_a_huge_class_gets_several_zips(monkeypatch):
    names = dict(enumerate(["林 花", "Ken", "ken", "../a:b", "", "CON", "a.zip", "tests"]))
    sources = dict.fromkeys(names, zipped({"a.py": "1"}))
    (whole,) = jobs.source_zips(sources, names)
    folders = [path.removesuffix("/a.py") for path in archive.unpack(whole)]
    assert folders == ["林 花", "Ken 1", "ken 2", "_a_b", "4", "_CON", "a_zip", "tests 7"]
    monkeypatch.setattr(jobs, "_FULL_BYTES", 10_000)
    assert [len(unzipped(each)) for each in jobs.source_zips(sources, names)] == [5, 3]


@pytest.mark.skipif(not shutil.which("pwsh"), reason="needs PowerShell")
@pytest.mark.parametrize(
    ("command", "said"), [(sys.executable, "all fine"), ("no-such-python", "never started")]
)
async def test_the_powershell_line_in_an_awkward_folder(world, tmp_path, command, said):
    post = await world.slash("make-tests", world.manager, seed=3, count=3)
    (folder := tmp_path / "[week3]").mkdir()
    for name in [*INPUTS][:3]:
        (folder / name).write_text(INPUTS[name])
    (folder / "main.py").write_text(f"import sys; print('IndexError', file=sys.stderr){PROGRAM}")
    line = screens.POWERSHELL_LINE.replace("python", command)
    words = ["pwsh", "-NoProfile", "-Command", f"$OutputEncoding = [Text.Encoding]::UTF8; {line}"]
    quiet = {**os.environ, "POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
    await asyncio.to_thread(subprocess.run, words, cwd=folder, env=quiet, check=False)
    written = (folder / "outputs.txt").read_bytes()
    assert said in text(await hand_in(world, post, world.aki, written, "outputs.txt"))


async def test_with_few_cases_outputs_for_other_tests_are_only_suspected(world):
    post = await world.slash("make-tests", world.manager, seed=3, count=5)
    verdict = await hand_in(world, post, world.aki, zipped(dict([*OTHER_OUTPUTS.items()][:5])))
    assert "Check that you used the `tests.zip` of this post" in text(verdict)
    refusal = await hand_in(world, post, world.ben, zipped(OTHER_OUTPUTS))
    assert "These outputs are for other tests" in text(refusal)
    assert "1 handed in" in text(post)
