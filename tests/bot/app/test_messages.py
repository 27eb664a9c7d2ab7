import discord
import pytest

from bot.terminal.samples import screenshot
from tests.support.learners import INPUTS, PROGRAM, outputs_of
from tests.support.messages import buttons, text
from tests.support.programs import require_images
from tests.support.samples import GRID, THREE_PLAYERS, WORKED_EXAMPLE, zipped

EXAMPLE = ("sample.txt", WORKED_EXAMPLE.encode())
PAIRS = "Your program counts pairs, not cards"
SEES_EVERYTHING = pytest.mark.parametrize("bot_settings", [{"message_content": True}])


async def answers(world, content="", *files, **options):
    before = len(world.messages())
    await world.ben.send(world.channel, f"{world.mention} {content}", attachments=files, **options)
    return [text(each) for each in world.messages()[before:]]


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
    assert headings == ["Accepted", PAIRS, "Player 1 wins", "Player 1 wins"]


async def test_grids_that_are_named_like_a_pair_are_both_solved(world):
    files = [("grid.txt", b"0"), ("grid_answer.txt", b"1")]
    await world.ben.send(world.channel, world.mention, attachments=files)
    assert ["Exactly one" in text(each) for each in world.messages()] == [True, True]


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
    assert refused.startswith("`c`: ")


async def test_text_in_a_direct_message_is_answered(world):
    for content, expected in (
        (WORKED_EXAMPLE, "Player 1 wins"),
        (WORKED_EXAMPLE.replace("1 3 2 3", "1 3 2 4"), "line 8"),
        ("3x3:d9d", "Exactly one solution"),
        ("hello", "### Masume"),
        ("こんにちは", "ます"),
        ("使用方法", "ます"),
        (WORKED_EXAMPLE.replace("2 3 2", "2 3", 1), "`H W N`"),
        (WORKED_EXAMPLE.replace("2 3 2", "2 x 2 2", 1), "line 1"),
        ("3/0", "program's output"),
        ("IndexError: list index out of range", "program's output"),
        ("44/44", "Exactly one solution"),
        ("||44/44||", "Exactly one solution"),
        ("11/11", "solutions"),
        (f"```py{PROGRAM}```", "source code"),
        (f"input\n```\n{WORKED_EXAMPLE}```\noutput\n```\n3\n0\n```", PAIRS),
    ):
        await world.aki.send_dm(content)
        assert expected in text(world.direct_answer(world.aki))


async def test_a_plain_upload_is_left_alone(world):
    await world.ben.send(world.channel, "look", attachments=[EXAMPLE])
    assert not world.messages()
    assert "MESSAGE_CONTENT" in text(await world.slash("settings", world.manager))


@SEES_EVERYTHING
async def test_a_drop_channel_scores_contest_files_and_nothing_else(world):
    drop = world.guild.create_text_channel("drop")
    panel = await world.slash("settings", world.manager)
    await world.choose(panel, "settings:drop", [drop], world.manager)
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


async def test_any_way_of_sending_an_input_and_an_output_gets_one_verdict(world):
    for content, *files in (
        ("", EXAMPLE, ("mine.txt", b"3\n0\n")),
        ("", ("out.txt", WORKED_EXAMPLE.encode()), ("in.txt", b"3\n0\n")),
        ("", ("message.txt", WORKED_EXAMPLE.encode()), ("message.txt", b"3\n0\n")),
        ("", ("SPOILER_a.in", WORKED_EXAMPLE.encode()), ("a.out", b"3\n0\n")),
        ("why do cases 1 2 fail?", EXAMPLE, ("x", b"3\n0"), ("main.py", PROGRAM.encode())),
        ("3/0", EXAMPLE),
        ("||3/0||", EXAMPLE),
        ("I get 3/0, why?", EXAMPLE),
        ("my output:\n3\n0\nany idea?", EXAMPLE),
        (f"\n{WORKED_EXAMPLE}", ("mine.txt", b"3\n0\n")),
    ):
        (said,) = await answers(world, content, *files)
        assert PAIRS in said, content
    assert "ペアの数" in (await answers(world, "出力は3/0です", EXAMPLE))[0]


async def test_talk_beside_an_input_is_not_an_output(world):
    (said,) = await answers(world, "here is case 2, thanks", EXAMPLE)
    assert "Player 1 wins" in said


async def test_several_pairs_get_one_diagnosis(world):
    files = [("SPOILER_q1.txt", WORKED_EXAMPLE.encode()), ("q2.txt", THREE_PLAYERS.encode())]
    (said,) = await answers(world, "", *files, ("mine2.txt", b"0\n3\n1"), ("mine1.txt", b"3\n0"))
    assert PAIRS in said
    assert "2 cases, 2 failed" in said


async def test_a_spoilers_prefix_is_no_part_of_its_name(world):
    files = [("SPOILER_a.in", WORKED_EXAMPLE.encode()), ("b.in", THREE_PLAYERS.encode())]
    (said,) = await answers(world, "", *files, ("a.out", b"6\n0"), ("SPOILER_b.out", b"0\n6\n2"))
    assert "2 cases, all fine" in said


async def test_a_typed_output_need_not_be_numbers(world):
    (said,) = await answers(world, "NaN/6", EXAMPLE)
    assert "It printed `NaN`" in said


async def test_a_zip_of_outputs_is_judged_against_a_zip_of_cases(world):
    outputs = ("outputs.zip", zipped(outputs_of("pairs", "mine")))
    (said,) = await answers(world, "", ("tests.zip", zipped(INPUTS)), outputs)
    assert PAIRS in said
    made = await world.slash("make-tests", seed=3)
    whole_class = ("class.zip", zipped(outputs_of("pairs", "aki") | outputs_of([], "ben")))
    (said,) = await answers(world, "", whole_class, reply_to=made)
    assert "20/20" not in said  # Grades are for the sender alone.
    assert "`ben` 20/20" in text(
        await world.click(world.messages()[-1], "Show my answer", world.ben)
    )


@SEES_EVERYTHING
async def test_an_output_in_reply_to_a_result_is_judged_and_talk_is_not(world):
    result = await world.slash("score", file=EXAMPLE)
    await world.ben.send(world.channel, "thanks, that helps", reply_to=result)
    await world.ben.send(world.channel, "3/0", reply_to=result)
    _, verdict = world.messages()
    assert PAIRS in text(verdict)
    assert "Accepted" in (await answers(world, "", ("o", b"6\n0"), reply_to=verdict))[0]
    assert "as text" in (await answers(world, "", ("o.png", b"\x89PNG"), reply_to=verdict))[0]


@SEES_EVERYTHING
async def test_a_reply_with_a_mention_brings_in_the_file_replied_to(world):
    case = await world.chie.send(world.channel, "help!", attachments=[EXAMPLE])
    grid = await world.chie.send(world.channel, "\n".join(GRID))
    assert "Player 1 wins" in (await answers(world, reply_to=case))[0]
    assert "Player 1 wins" in (await answers(world, "what about case 2?", reply_to=case))[0]
    assert PAIRS in (await answers(world, "3/0", reply_to=case))[0]
    assert "Exactly one solution" in (await answers(world, "solve it", reply_to=grid))[0]


async def test_a_message_that_discord_hides_is_said_to_be_hidden(world):
    case = await world.chie.send(world.channel, attachments=[EXAMPLE])
    assert "Score file" in (await answers(world, reply_to=case))[0]


@pytest.mark.parametrize(
    ("bot_settings", "said"), [({"message_content": True}, "Player 1 wins"), ({}, "my role")]
)
async def test_the_bots_role_is_answered_like_the_bot(world, said):
    guild, other = world.env.bot.get_guild(world.guild.id), world.guild.create_role("Masume fans")
    role = guild.get_role(world.guild.create_role("Masume").id)
    role.tags = discord.RoleTags({"bot_id": world.env.bot.user.id})
    for each in (other, role):
        await world.manager.send(world.channel, f"<@&{each.id}>", attachments=[EXAMPLE])
    (answer,) = world.messages()
    assert said in text(answer)


@SEES_EVERYTHING
async def test_a_drop_channel_judges_an_input_with_its_output(world):
    panel = await world.slash("settings", world.manager)
    await world.choose(panel, "settings:drop", [world.channel], world.manager)
    await world.ben.send(world.channel, attachments=[("main.py", PROGRAM.encode()), ("o", b"3\n0")])
    await world.ben.send(world.channel, attachments=[EXAMPLE, ("mine.txt", b"3\n0")])
    (answer,) = world.messages()
    assert PAIRS in text(answer)


async def test_a_refused_message_is_answered_again_once_it_is_mended(world):
    content = f"{world.mention}\n{WORKED_EXAMPLE}"
    message = await world.ben.send(world.channel, content.replace("1 3 2 3", "1 3 2 4"))
    for _ in range(2):
        await world.ben.edit(message, content)
    refused, scored = map(text, world.messages())
    assert ("line 8" in refused, "Player 1 wins" in scored) == (True, True)


async def test_talk_needs_no_worker(world, monkeypatch):
    monkeypatch.setattr(world.services, "solving", None)
    assert "### Masume" in (await answers(world, "hello"))[0]


async def test_a_picture_goes_to_one_worker_once_and_its_words_go_with_it(world, monkeypatch):
    require_images()
    jobs, work = [], world.services.solving.work

    def counted(user, job, *arguments, **options):
        jobs.append(job)
        return work(user, job, *arguments, **options)

    monkeypatch.setattr(world.services.solving, "work", counted)
    for name in "shot.png", "unnamed":
        assert (
            "Nobody else can open it" in (await answers(world, "near C3", (name, screenshot())))[0]
        )
    assert len(jobs) == 2
    (said,) = await answers(world, "from app v99", ("shot.png", screenshot()))
    assert ("Hint 1" in said, "no cell `V99`" in said) == (True, True)


@SEES_EVERYTHING
async def test_words_about_cells_go_to_the_grid_replied_to_or_else_the_latest(world):
    assert "not sent me a puzzle" in (await answers(world, "I am stuck at C4"))[0]
    await answers(world, "0../.9./...")
    first = world.messages()[-1]
    await answers(world, "\n".join(GRID))
    assert "filled" not in (await answers(world, "I am stuck at C4"))[0]
    hint = await world.click(world.messages()[-1], "Show my answer", world.ben)
    assert ("The way to C4" in text(hint), hint.ephemeral) == (True, True)
    await world.ben.send(world.channel, "A1=4", reply_to=first)
    assert "3×3" in text(world.messages()[-1])
    asked = await world.chie.send(world.channel, "\n".join(GRID))
    await answers(world, "near B2", reply_to=asked)
    assert "The way to B2" in text(
        await world.click(world.messages()[-1], "Show my answer", world.ben)
    )


async def test_a_damaged_zip_is_named_and_does_not_stop_the_rest(world):
    scored, refused = await answers(world, "", ("a.zip", b"PK\3\4"), EXAMPLE)
    assert ("Player 1 wins" in scored, refused[:28]) == (True, "`a.zip`: This zip is damaged")


async def test_a_pasted_input_beside_a_screenshot_is_scored_too(world):
    require_images()
    shot = [("a.png", screenshot())]
    await world.aki.send(world.channel, f"{world.mention}\n{WORKED_EXAMPLE}", attachments=shot)
    scored, solved = world.messages()
    assert ("Replay" in buttons(scored), "Why?" in buttons(solved)) == (True, True)


@SEES_EVERYTHING
async def test_talk_under_an_answer_is_left_alone_though_it_names_a_cell(world):
    answer = await world.slash("solve-grid", puzzle=".3./.3./.3.")
    await world.ben.send(world.channel, "thanks, B2 was the one I missed", reply_to=answer)
    assert len(world.messages()) == 1
    await world.ben.send(world.channel, "near B2", reply_to=answer)
    assert len(world.messages()) == 2


@SEES_EVERYTHING
async def test_a_thread_of_a_drop_channel_is_one_too(world):
    panel = await world.slash("settings", world.manager)
    await world.choose(panel, "settings:drop", [world.channel], world.manager)
    await world.env.bot.get_channel(world.channel.id).create_thread(
        name="week 3", type=discord.ChannelType.public_thread
    )
    await world.env.settle()
    (thread,) = world.channel.threads
    await world.ben.send(thread, attachments=[EXAMPLE])
    assert "Player 1 wins" in text(*world.messages(thread))


@pytest.mark.parametrize("name", ["thanks.gif", "thanks.mp4"])
async def test_thanks_with_a_gif_gets_no_answer(world, name):
    await answers(world, "\n".join(GRID))
    await answers(world, "", EXAMPLE)
    for answer in (before := world.messages()):
        await world.aki.send(
            world.channel, "thanks", reply_to=answer, attachments=[(name, b"GIF8")]
        )
    assert len(world.messages()) == len(before) == 2


async def test_a_file_that_discord_renamed_is_called_what_its_sender_called_it(world):
    assert "田中.in" in (await answers(world, "", ("田中.in", EXAMPLE[1])))[0]
