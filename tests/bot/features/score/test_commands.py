import re

import pytest

from bot.locales import Language, Say
from core.contest.cases import make_files
from core.contest.mistakes import MISTAKES
from tests.support.messages import buttons, text, walk
from tests.support.samples import GRID, THREE_PLAYERS, WORKED_EXAMPLE, unzipped, zipped

EXAMPLE = ("sample.txt", WORKED_EXAMPLE.encode())


async def test_the_worked_example(world):
    said = text(await world.slash("score", file=EXAMPLE))
    assert "Player 1 wins" in said
    assert "1️⃣2️⃣3️⃣\n2️⃣1️⃣3️⃣" in said
    assert "Player 1: 6 cards" in said
    assert "Player 2: 0 cards" in said
    assert "```\n6\n0\n```" in said


async def test_a_tie_and_a_breach_are_both_reported(world):
    file = ("a.txt", b"1 6 2\n1 1 2 2 3 3\n3\n1 1 1 2\n1 3 1 5\n1 3 1 4\n")
    said = text(await world.slash("score", file=file))
    assert "a tie between players 1, 2" in said
    assert "line 6: the game is unfinished" in said


async def test_a_bad_file_gets_its_line_and_cause(world):
    file = ("a.txt", WORKED_EXAMPLE.replace("1 3 2 3", "1 1 2 3").encode())
    said = text(await world.slash("score", file=file))
    assert said == "line 8: in `1 1 2 3`, the card at row 1, column 1 was already taken by move 3."


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("0/6/2", "Accepted"),
        ("0\n6\n2", "Accepted"),
        ("0 6 2", "Wrong layout"),
        ("0/3/1", "Likely: your program counts pairs"),
        ("1/2/3", "None of the common mistakes"),
        ("IndexError: list index out of range", "forgets that the file counts from 1"),
    ],
)
async def test_an_answer_is_judged(world, answer, expected):
    assert expected in text(
        await world.slash("score", file=("a", THREE_PLAYERS.encode()), answer=answer)
    )


async def test_an_answer_may_be_a_file_or_come_later(world):
    judged = await world.slash(
        "score", file=EXAMPLE, answer_file=("out", "6\r\n0".encode("utf-16"))
    )
    assert "Accepted" in text(judged)
    assert "Wrong answer" in text(await world.fill_in(judged, "Check my output", answer="3\n0"))


async def test_every_mistake_that_fits_and_every_breach_is_listed(world):
    table = "".join(" ".join(["20"] * 3 + ["99"] * 10) + "\n" for _ in range(14))
    case = f"14 13 11\n{table}2\n1 1 1 2\n2 1 2 2\n9 9 9 9\n".encode()
    answer = await world.slash("score", file=("a", case), answer="2" + "/0" * 10)
    assert "drops the last move" in text(answer)
    assert "sets the count to 2" in text(answer)
    assert text(answer).count("⚠️") == 9


async def test_bare_score_opens_a_box(world):
    form = await world.aki.slash(world.channel, "score", private=True)
    labels = [each["label"] for each in walk(form.modal["components"]) if "label" in each]
    assert labels == ["Input", "Your output"]
    result = await world.aki.submit_modal(form, {"input": WORKED_EXAMPLE})
    assert result.response.ephemeral
    assert "```\n6\n0\n```" in text(result.response)


async def test_the_replay_walks_through_the_moves_after_a_restart(world):
    answer = await world.slash("score", file=EXAMPLE)
    await world.restart()
    page = await world.click(answer, "Replay")
    assert "Line 5 (`1 1 2 1`): player 1 flips 1 and 2, a miss." in text(page)
    assert " 1|[ 1]  2   3" in text(page)
    await world.click(page, "⏭")
    assert "move 5 of 5" in text(page)
    assert "Counts: 6 0" in text(page)
    trace = world.file(await world.click(page, "As a file"), "replay.txt").decode()
    assert trace.splitlines()[2].endswith("a match. Counts: 2 0")


async def test_a_zip_gives_a_table_and_the_outputs(world):
    files = {
        "t/1.in": WORKED_EXAMPLE,
        "t/1.out": "6\n0\n",
        "t/2.in": "2 3 2\n1 2",
        "t/10.in": THREE_PLAYERS,
        "t/10.ans": "0\n3\n1\n",
    }
    answer = await world.slash("score", file=("cases.zip", zipped(files)))
    assert re.search(
        r"1.in +Accepted +6 0\n.*2.in +Refused\n.*10.in +Wrong answer +0 6 2", text(answer)
    )
    assert "`t/2.in`: line 2" in text(answer)
    assert unzipped(world.file(answer, "outputs.zip")) == {
        "t/1.out": "6\n0\n",
        "t/10.out": "0\n6\n2\n",
    }


async def test_made_tests_can_be_sent_straight_back(world):
    made = world.file(await world.slash("make-tests", count=30, seed=5), "tests.zip")
    assert unzipped(made) == make_files(30, 5)
    answer = await world.slash("score", file=("tests.zip", made))
    assert "30 cases, all fine" in text(answer)
    assert world.file(answer, "report.txt").decode().count("Accepted") == 30


async def test_every_edge_case_fits_a_message(world):
    for name, content in make_files(10, 0).items():
        if name.endswith(".in"):
            answer = await world.slash("score", file=(name, content.encode()))
            assert "Replay · move 1" in text(await world.click(answer, "Replay"))


async def test_names_and_contents_stay_text(world):
    hostile = "@everyone `[x](https://example.org)` <@1>\u202e"
    answers = [
        await world.slash("score", file=(hostile, WORKED_EXAMPLE.encode()), answer=f"```{hostile}"),
        await world.slash(
            "score", file=("a.txt", WORKED_EXAMPLE.replace("5", "@everyone`<@1>").encode())
        ),
        await world.slash("score", file=("a.zip", zipped({f"```{hostile}.in": "nonsense"}))),
        await world.slash("solve-grid", puzzle=f"{hostile}\n.3.\n.3.\n.3."),
    ]
    for answer in answers:
        assert "everyone" in text(answer)
        assert "\u202e" not in text(answer)
        outside_code = re.sub(r"`[^`\n]+`", "", re.sub(r"(?s)```.*?```", "", text(answer)))
        assert not re.search("everyone|example|<@", outside_code)


async def test_a_huge_file_is_refused_before_it_is_downloaded(world, monkeypatch):
    fetched = []
    monkeypatch.setattr(world.env.backend.cdn, "get", fetched.append)
    assert "1 MiB" in text(await world.slash("score", file=("a.txt", b"1" * (2**20 + 1))))
    assert "10 MiB" in text(await world.slash("score", file=("a.zip", b"1" * (10 * 2**20 + 1))))
    assert not fetched


async def test_the_message_menu_handles_each_attachment(world):
    message = await world.ben.send(world.channel, attachments=[("bad.txt", b"2 3 2\n1"), EXAMPLE])
    result = await world.aki.context_menu(world.channel, "Score file", message)
    assert text(result.response).startswith("`bad.txt`: line 2")
    assert "Player 1 wins" in text(result.followups[0])


@pytest.mark.parametrize(("given", "output"), [("1.in", "1.out"), ("input.txt", "my_output.txt")])
async def test_an_input_sent_with_its_output_is_judged(world, given, output):
    files = [(output, b"3\n0\n"), (given, WORKED_EXAMPLE.encode())]
    message = await world.ben.send(world.channel, world.mention, attachments=files)
    (by_mention,) = world.messages()
    by_menu = await world.aki.context_menu(world.channel, "Score file", message)
    assert "counts pairs" in text(by_mention)
    assert "counts pairs" in text(by_menu.response)
    assert not by_menu.followups


async def test_every_output_is_judged_but_an_input_is_never_taken_for_one(world):
    files = [EXAMPLE, ("expected.txt", b"6\n0"), ("result.txt", b"3\n0")]
    await world.ben.send(world.channel, world.mention, attachments=files)
    files = [EXAMPLE, ("wrong_answer.txt", WORKED_EXAMPLE.encode())]
    await world.ben.send(world.channel, world.mention, attachments=files)
    headings = [text(each).splitlines()[0].removeprefix("### ") for each in world.messages()]
    assert headings == ["Accepted", "Wrong answer", "Player 1 wins", "Player 1 wins"]


async def test_grids_that_are_named_like_a_pair_are_both_solved(world):
    files = [("grid.txt", b"0"), ("grid_answer.txt", b"1")]
    await world.ben.send(world.channel, world.mention, attachments=files)
    assert ["Exactly one" in text(each) for each in world.messages()] == [True, True]


async def test_a_slash_is_a_line_break_in_the_box_too(world):
    result = await world.aki.slash(world.channel, "score", answer="6／0")
    assert "6\n0" in [each.get("value") for each in walk(result.modal["components"])]


async def test_a_mention_sorts_contest_files_from_grids(world):
    files = [
        ("message.txt", WORKED_EXAMPLE.encode()),
        ("b.txt", "\n".join(GRID).encode()),
        ("c", b"\x89PNG"),
    ]
    await world.ben.send(world.channel, world.mention, attachments=files)
    scored, solved, refused = map(text, world.messages())
    assert "Player 1 wins" in scored
    assert "Exactly one solution" in solved
    assert refused.startswith("`c`: This is an image")


async def test_text_in_a_direct_message_is_answered(world):
    for content, expected in (
        (WORKED_EXAMPLE, "Player 1 wins"),
        (WORKED_EXAMPLE.replace("1 3 2 3", "1 3 2 4"), "line 8"),
        ("3x3:d9d", "Exactly one solution"),
        ("hello", "/solve-grid"),
        ("こんにちは", "盤面を解く"),
    ):
        await world.aki.send_dm(content)
        assert expected in text(world.direct_answer(world.aki))


async def test_a_plain_upload_is_left_alone(world):
    await world.ben.send(world.channel, "look", attachments=[EXAMPLE])
    assert not world.messages()
    assert "Message Content" in text(await world.slash("settings", world.manager))


@pytest.mark.parametrize("bot_settings", [{"message_content": True}])
async def test_a_drop_channel_scores_contest_files_and_nothing_else(world):
    drop = world.guild.create_text_channel("drop")
    panel = await world.slash("settings", world.manager)
    await world.choose(panel, "settings-drop", [drop], world.manager)
    others = [
        ("a.png", b"\x89PNG"),
        ("b.txt", b"notes 1 2"),
        ("c.zip", zipped({"x.txt": "hi"})),
        ("d", b".3."),
    ]
    await world.ben.send(drop, WORKED_EXAMPLE, attachments=others)
    await world.ben.send(world.channel, attachments=[EXAMPLE])
    assert not world.messages(drop) + world.messages()
    await world.ben.send(drop, attachments=[EXAMPLE])
    (answer,) = world.messages(drop)
    assert "Replay" in buttons(answer)


@pytest.mark.parametrize("language", Language)
def test_every_mistake_has_a_sentence(language):
    for program in MISTAKES:
        assert Say(language)(f"score-mistake-{program.name}", order=program.order)
