import codecs
import csv
import re

import pytest

from bot.features.score import words
from bot.features.score.feedback import short_cause
from bot.interactions.replies import InteractionReply
from bot.runtime.language import Language
from bot.ui.translator import Translator
from core.contest.batch import score_all
from core.contest.cases import make_files
from core.contest.diagnosis.crashes import Fault
from core.contest.diagnosis.games import probes
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.files import read_case
from core.contest.judge import Cause
from core.intake import Sent, take_in
from tests.support.learners import INPUTS, PROGRAM, ROW, edited, outputs_of, printed_by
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
        ("0/3/1", "### Your program counts pairs"),
        ("4/4/0", "I cannot tell"),
        ("IndexError: list index out of range", "### Your program reaches outside an array"),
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


async def test_every_breach_is_listed(world):
    table = "".join(" ".join(["20"] * 3 + ["99"] * 10) + "\n" for _ in range(14))
    case = f"14 13 11\n{table}2\n1 1 1 2\n2 1 2 2\n9 9 9 9\n".encode()
    answer = await world.slash("score", file=("a", case), answer="2" + "/0" * 10)
    assert text(answer).count("⚠️") == 9


async def test_bare_score_opens_a_modal(world):
    opened = await world.aki.slash(world.channel, "score", private=True)
    labels = [each["label"] for each in walk(opened.modal["components"]) if "label" in each]
    assert labels == ["Input", "Your output"]
    result = await world.aki.submit_modal(opened, {"input": WORKED_EXAMPLE})
    assert result.response.ephemeral
    assert "```\n6\n0\n```" in text(result.response)


async def test_the_replay_walks_through_the_moves_after_a_restart(world):
    answer = await world.slash("score", file=EXAMPLE)
    await world.restart()
    page = await world.click(answer, "Replay")
    assert "Input line 5 (`1 1 2 1`): player 1 flips 1 and 2, no match." in text(page)
    assert " 1|[ 1] 2  3" in text(page)
    await world.click(page, "⏭")
    assert "move 5 of 5" in text(page)
    assert "Cards so far (player 1, player 2, …): 6 0" in text(page)
    trace = world.file(await world.click(page, "All moves"), "replay.txt").decode("utf-8-sig")
    assert trace.splitlines()[2].endswith("a match. Cards so far (player 1, player 2, …): 2 0")


async def test_a_zip_gives_a_table_and_the_outputs(world):
    files = {
        "t/1.in": WORKED_EXAMPLE,
        "t/1.out": "6\n0\n",
        "t/2.in": "2 3 2\n1 2",
        "t/10.in": THREE_PLAYERS,
        "t/10.ans": "0\n3\n1\n",
    }
    answer = await world.slash("score", file=("cases.zip", zipped(files)))
    assert "### Your program counts pairs" not in text(answer)  # The first case was right.
    assert "`t/2.in` Refused\n`t/10.in` Wrong answer\n`t/1.in` Accepted" in text(answer)
    assert "`t/2.in`: line 2" in text(answer)
    assert unzipped(world.file(answer, "outputs.zip")) == {
        "t/1.out": "6\n0\n",
        "t/10.out": "0\n6\n2\n",
    }


async def test_made_tests_can_be_sent_straight_back(world):
    made = world.file(await world.slash("make-tests", count=30, seed=5), "tests.zip")
    assert unzipped(made).items() > make_files(30, 5).items()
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
    assert "20 MiB" in text(await world.slash("score", file=("a.zip", b"1" * (20 * 2**20 + 1))))
    assert not fetched


async def test_the_message_menu_handles_each_attachment(world):
    message = await world.ben.send(world.channel, attachments=[("bad.txt", b"2 3 2\n1"), EXAMPLE])
    result = await world.aki.context_menu(world.channel, "Score file", message)
    assert "Player 1 wins" in text(result.response)
    assert text(result.followups[0]).startswith("`bad.txt`: line 2")


async def test_a_slash_is_a_line_break_in_the_modal_too(world):
    result = await world.aki.slash(world.channel, "score", answer="6／0")
    assert "6\n0" in [each.get("value") for each in walk(result.modal["components"])]
    result = await world.aki.submit_modal(result, {"input": WORKED_EXAMPLE, "answer": "6/0"})
    assert "Accepted" in text(result.response)
    assert "Accepted" in text(
        await world.fill_in(result.response, "Check my output", answer="6 / 0")
    )


@pytest.mark.parametrize("language", Language)
def test_every_mistake_has_its_sentences(language):
    for name in (*MISTAKES, *Fault, "line-a-move", "prints-address", "ignores-input", "strays"):
        assert Translator(language)(f"score-cause-{name}")
        assert Translator(language)(f"score-advice-{name}", found="Array")


async def test_a_verdict_leads_with_the_cause_and_its_replay_opens_at_the_move(world, monkeypatch):
    case = INPUTS["005-longest.in"]
    file, output = ("a", case.encode()), printed_by("wraps-early", case)
    verdict = await world.slash("score", file=file, answer=output)
    assert text(verdict).startswith("### Your program skips the last player")
    assert len(text(verdict)) < 500
    move = int(re.search(r"goes wrong at move (\d+)", text(verdict))[1])
    page = await world.click(verdict, f"Replay move {move}")
    assert f"move {move} of" in text(page)
    table = text(page).split("```")[1].splitlines()
    assert max(map(len, table)) <= 25
    assert " 13" in table[-5]
    await world.click(page, "+10")
    monkeypatch.setattr(world.services.solving, "run", None)  # Workers are rationed.
    await world.click(page, "−10")
    monkeypatch.undo()
    assert f"move {move} of" in text(page)


async def run_test(world, message, label, mistake):
    opened = await world.aki.click(message, label=label)
    (case,) = [each["value"] for each in walk(opened.modal["components"]) if "value" in each]
    assert read_case(case).transcript in probes()
    typed = {"input": case, "answer": printed_by(mistake, case)}
    return (await world.aki.submit_modal(opened, typed)).response


@pytest.mark.parametrize(
    ("mistake", "said"), [([], "makes none of them"), ("pairs", "counts pairs")]
)
async def test_source_code_is_offered_a_test_and_one_case_is_enough(world, mistake, said):
    offer = await world.slash("score", file=("a.txt", PROGRAM.encode()))
    verdict = await run_test(world, offer, "Test my program", mistake)
    assert said in text(verdict)
    assert "Next case" not in buttons(verdict)


async def test_a_program_that_crashes_gets_another_case(world):
    offer = await world.slash("score", file=EXAMPLE)
    verdict = await run_test(world, offer, "Test my program", "from-zero")
    assert text(verdict).startswith("### Your program looks for a card outside the table")
    await world.restart()
    verdict = await run_test(world, verdict, "Next case", "from-zero")
    assert "probably forgets that rows and columns count from 1" in text(verdict)
    assert "Next case" not in buttons(verdict)


async def test_a_later_case_that_is_right_does_not_hide_the_one_that_failed(world):
    columns = [(ROW, f"{ROW}[:H]")]
    offer = await world.slash("score", file=EXAMPLE)
    verdict = await run_test(world, offer, "Test my program", columns)
    verdict = await run_test(world, verdict, "Next case", columns)
    assert re.search(r"(?s)### Your program.*Case 1: Crash.*Case 2: Accepted", text(verdict))
    assert "of 26" in text(await world.click(verdict, "Replay"))


async def test_an_unknown_mistake_gets_the_moves_at_once_and_no_more_cases(world):
    offer = await world.slash("score", file=EXAMPLE)
    verdict = await run_test(world, offer, "Test my program", [("+= 2", "+= b")])
    assert "I cannot tell" in text(verdict)
    assert "4. Player 4 flips 12 and 6: no pair\n5. Player 5 flips 7 and 7: a pair" in text(verdict)
    assert "Next case" not in buttons(verdict)


def test_a_stored_cause_that_is_no_longer_looked_for_still_has_words():
    assert short_cause(Translator(Language.ENGLISH), Cause("reversed")) == "has another mistake"


async def test_a_count_that_is_no_number_gets_a_whole_sentence(world):
    case = ("a.in", THREE_PLAYERS.encode())
    outputs = printed_by([("[0] * N", "[float('nan')] * N")], THREE_PLAYERS)
    said = text(await world.slash("score", file=case, answer=outputs.replace("nan", "undefined")))
    assert "never a count" in said or "never sets" in said
    assert "?" not in said


async def test_source_that_comes_with_a_traceback_has_its_line_quoted(world):
    source = edited("from-zero").lstrip()
    report = (
        'Traceback (most recent call last):\n  File "main.py", line 7, in <module>\n'
        "    if t[a][b] == t[A][B]:\nIndexError: list index out of range\n"
    )
    files = [("main.py", source.encode()), ("error.txt", report.encode())]
    await world.aki.send(world.channel, world.mention, attachments=[EXAMPLE, *files])
    assert "if t[a][b] == t[A][B]:" in "".join(map(text, world.messages()))


async def test_a_screenshot_gets_advice_about_contest_files(world):
    for name in ("shot.png", "shot"):
        assert "`H W N`" in text(await world.slash("score", file=(name, b"\x89PNG\r\n")))


async def test_a_class_gets_a_row_each_and_a_sheet_whose_names_stay_text(world):
    files = INPUTS | outputs_of([], "=1+1") | outputs_of("pairs", "taro") | outputs_of([], "007")
    files |= outputs_of([], "true")
    answer = await world.slash(
        "score", file=("class.zip", zipped(files | {"talk.pptx": zipped({})}))
    )
    assert "`taro` 0/20 · counts pairs" in text(answer)
    assert "`=1+1` 20/20\n" in text(answer)
    assert "`talk.pptx`: neither" in text(answer)
    sheet = world.file(answer, "results.csv")
    assert sheet.startswith(codecs.BOM_UTF8)
    rows = list(csv.reader(sheet.decode("utf-8-sig").splitlines()))
    assert sorted(row[:3] for row in rows[1:]) == [
        ["'007", "20", "20"],
        ["'=1+1", "20", "20"],
        ["'true", "20", "20"],
        ["taro", "0", "20"],
    ]


async def test_a_large_class_with_long_names_fits_a_message(world):
    files = {"1.in": WORKED_EXAMPLE} | {f"{n}{'あ' * 70}/1.out": "6 0" for n in range(120)}
    answer = await world.slash("score", file=("class.zip", zipped(files)))
    assert len(world.file(answer, "results.csv").splitlines()) == 121


async def test_outputs_alone_are_submitted_against_made_tests(world):
    made = await world.slash("make-tests", seed=3)
    outputs = zipped(outputs_of("always-passes", "out"))
    verdict = await world.fill_in(made, "Submit outputs", files=[("mine.zip", outputs)])
    assert text(verdict).startswith("### Your program passes the turn after a match")
    assert "move" in text(await world.click(verdict, next(iter(buttons(verdict)))))
    verdict = await world.fill_in(made, "Submit outputs", files=[("001-smallest.out", b"2\n0")])
    assert "20 cases, 1 accepted, 19 with no output" in text(verdict)
    assert "Submit outputs" in text(await world.slash("score", file=("mine.zip", outputs)))


async def test_the_menu_scores_the_bots_own_tests(world):
    made = await world.slash("make-tests", count=3)
    result = await world.aki.context_menu(world.channel, "Score file", made)
    assert "3 cases, all fine" in text(result.response)


async def test_ten_files_need_no_more_follow_ups_than_a_user_install_has(world):
    files = [(f"{n}.txt", WORKED_EXAMPLE.encode()) for n in range(6)]
    files += [("a.png", b"\x89PNG"), ("b.txt", b"\0" * 99), ("c", "\n".join(GRID).encode())]
    message = await world.ben.send(world.channel, attachments=files)
    result = await world.aki.context_menu(world.channel, "Score file", message)
    said = "\n".join(map(text, [result.response, *result.followups]))
    assert len(result.followups) == 1
    assert all(name in said for name in ("5.txt", "a.png", "b.txt", "Solve grid"))


async def test_a_user_install_answers_five_grids_and_names_the_rest(world, monkeypatch):
    monkeypatch.setattr(InteractionReply, "is_user_install", True)
    message = await world.ben.send(
        world.channel, attachments=[(f"{n}.txt", b"0") for n in range(8)]
    )
    result = await world.aki.context_menu(world.channel, "Solve grid", message)
    assert len(result.followups) == 5
    assert "`5.txt`, `6.txt`, `7.txt`" in text(result.followups[-1])


def test_a_sheet_for_very_many_sets_and_cases_leaves_out_the_cases(monkeypatch):
    monkeypatch.setattr(words, "_MAX_VERDICTS_IN_SHEET", 39)
    files = INPUTS | outputs_of([], "hana") | outputs_of([], "ken") | {"mio/": ""}
    report = score_all(take_in(Sent([("class.zip", zipped(files))])))
    assert words.sheet(Translator(Language.ENGLISH), report).splitlines()[1:] == [
        "hana,20,20,",
        "ken,20,20,",
        "mio,,,I found no outputs in this folder.",
    ]


@pytest.mark.parametrize("option", ["tests", "answer_file"])
async def test_a_second_attachment_names_the_cases(world, option):
    download = zipped(outputs_of([], "hana") | outputs_of("pairs", "taro"))
    tests = {option: ("week3.zip", zipped(make_files(20, 3)))}
    said = text(await world.slash("score", file=("class.zip", download), **tests))
    assert "`hana` 20/20\n`taro` 0/20" in said


@pytest.mark.parametrize(
    ("data", "advice"),
    [(b"== 1.in\n6\n0\n", "Submit outputs"), (b"6\n0\n", "button for checking your output")],
)
async def test_outputs_in_place_of_an_input_get_the_advice_that_a_mention_gets(world, data, advice):
    await world.aki.send(world.channel, world.mention, attachments=[("outputs.txt", data)])
    mentioned = text(world.messages()[-1])
    assert text(await world.slash("score", file=("outputs.txt", data))) == mentioned
    assert advice in mentioned


async def test_an_output_that_is_typed_after_the_input_is_not_ignored_in_silence(world):
    await world.aki.send(world.channel, f"{world.mention}\n{WORKED_EXAMPLE}my output: 3 0")
    assert "`my output: 3 0` comes after the last move" in text(world.messages()[-1])
