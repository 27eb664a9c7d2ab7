"""`masume check` on the stand-in, with each thing broken in turn."""

import asyncio
import os
import socket
import sqlite3
import sys
from contextlib import closing

import pytest
from discord import Permissions, http

import bot
from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.storage.database import make_engine
from bot.storage.migrating import SCHEMAS, migrate
from bot.terminal import samples
from bot.terminal.check import CheckResult, Severity, check_all
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from core.errors import Message
from tests.support import releases
from tests.support.messages import buttons, text
from tests.support.payloads import CHANNEL
from tests.support.programs import require_images
from tests.support.running import Running, SeatedMatch

ENGLISH = Translator(Language.ENGLISH)
SAMPLES = [*samples.screens(RenderContext(ENGLISH, Theme.STANDARD, "sample"), 1)]
MESSAGE_CONTENT_LIMITED = 1 << 19


@pytest.fixture
def faults(discord, tmp_path, monkeypatch):
    """Check in this process, which is quicker. Returns the text of each failure."""

    async def pictures_are_read():
        return CheckResult(Severity.OK, Message("check-pictures"))

    monkeypatch.setattr("bot.terminal.check._check_pictures", pictures_are_read)
    monkeypatch.setattr(http.Route, "BASE", http.Route.BASE)  # To be put back afterwards.
    monkeypatch.chdir(tmp_path)
    discord.limits.lift()

    async def run(channel=None, **settings):
        environment = Running(discord, tmp_path).environment | {"DISCORD_GATEWAY_URL": ""}
        monkeypatch.setattr(os, "environ", environment | settings)
        run.found = [each async for each in check_all(ENGLISH, channel, keep=False)]
        assert not discord.sessions
        return [
            ENGLISH.message(each.message) for each in run.found if each.severity is Severity.WRONG
        ]

    return run


async def in_terminal(running, folder, *arguments, before=("-m", "bot"), **settings):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, *before, "check", *arguments),
        env=running.environment | settings,
        cwd=folder,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    printed, errors = await process.communicate()
    assert not errors
    return process.returncode, printed.decode()


async def test_beside_a_running_bot_it_passes_and_leaves_harmless_samples(discord, bot, tmp_path):
    require_images()
    discord.limits.lift()
    match, session = await SeatedMatch.open(discord), discord.sessions[0]
    status, printed = await in_terminal(bot, tmp_path, "--channel", str(CHANNEL + 1), "--keep")
    assert (status, "WRONG" in printed) == (0, False), printed
    assert "a sample screenshot was read correctly" in printed
    kept = discord.in_channel(CHANNEL + 1)
    assert len(kept) == printed.count("posted and edited") == len(SAMPLES)
    lobby = next(each for each in kept if "Join" in buttons(each))
    pressed = await discord.press(lobby, buttons(lobby)["Join"]["custom_id"])
    assert "do nothing" in text(await pressed.answer())
    await (await match.press("🎴A1")).answer()
    assert (discord.sessions[0], bot.stored(match.key).state.flips) == (session, ((1, 1),))


async def test_without_the_picture_libraries_it_says_so_and_exits_1(discord, tmp_path):
    (tmp_path / "cv2.py").write_text("raise ImportError")
    status, printed = await in_terminal(Running(discord, tmp_path), tmp_path)
    (fault,) = [line for line in printed.splitlines() if line.startswith("WRONG")]
    assert (status, printed.splitlines()[0]) == (1, f"masume {bot.__version__}")
    assert '".[images]"' in fault


async def test_a_sound_set_up_is_left_as_it_was(discord, faults, tmp_path):
    assert await faults(CHANNEL) == []
    assert not [*tmp_path.iterdir(), *discord.messages, *discord.registrations]
    for method in ("POST", "PATCH", "DELETE"):
        assert sum(line.startswith(method) for line in discord.requests) == len(SAMPLES)


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"WORKERS": "0"}, "WORKERS is not valid"),
        ({"WORKERS": "0", "LOG_LEVEL": "loud"}, "WORKERS, LOG_LEVEL are not valid"),
        ({"MONITOR_PORT": "9", "MONITOR_HOST": "a..b"}, "Correct MONITOR_HOST"),
        ({"DATABASE_URL": "sqlite:///a.db?timeout=abc"}, "must look like"),
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong"}, "Reset Token"),
        ({"MESSAGE_CONTENT": "true"}, "Turn on Message Content Intent"),
        ({"DATABASE_URL": "mysql://a/b"}, "must look like"),
        ({"DATABASE_URL": "sqlite:///no/such/a.db"}, "there is no folder"),
    ],
)
async def test_a_bad_setting(faults, settings, advice):
    (fault,) = await faults(**settings)
    assert advice in fault


async def test_a_stale_variable_and_a_taken_port_are_pointed_out(faults, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=newer\nMESSAGE_CONTENT=false\n")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert await faults(MONITOR_PORT=str(taken.getsockname()[1]), MESSAGE_CONTENT="false") == []
    overridden, port = (each.message for each in faults.found[2:4])
    assert (overridden.arguments, port.kind) == ({"name": "DISCORD_TOKEN"}, "check-monitor-taken")


async def test_limited_uploads_are_not_blamed_on_permissions(discord, faults):
    discord.uploads_are_limited = True
    assert {"Changing permissions will not help" in each for each in await faults(CHANNEL)} == {
        True
    }


async def test_a_misspelt_setting_is_pointed_out(faults, tmp_path):
    (tmp_path / ".env").write_text("MESAGE_CONTENT=true\nCOMPOSE_PROJECT_NAME=a\n")
    assert await faults() == []
    meant = [
        each.message.arguments["meant"]
        for each in faults.found
        if "meant" in each.message.arguments
    ]
    assert meant == ["MESSAGE_CONTENT"]


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"integration_types_config": {"0": {}}}, "User Install is off"),
        ({"integration_types_config": {"1": {}}}, "Guild Install is off"),
        ({"bot_require_code_grant": True}, "Code Grant"),
        ({"interactions_endpoint_url": "https://example.org/"}, "Interactions Endpoint URL"),
    ],
)
async def test_a_bad_application(discord, faults, changes, advice):
    discord.application |= changes
    (fault,) = await faults()
    assert advice in fault


async def test_the_portals_default_scopes_leave_the_bot_out(discord, faults):
    discord.application["integration_types_config"]["0"]["oauth2_install_params"]["scopes"].pop(0)
    (fault,) = await faults()
    assert 'add the scope "bot"' in fault


async def test_an_allowed_intent_passes_whether_or_not_it_is_used(discord, faults):
    discord.application["flags"] = MESSAGE_CONTENT_LIMITED
    assert await faults() == await faults(MESSAGE_CONTENT="true") == []


async def test_discord_out_of_reach(discord, faults):
    discord.fail("/users/@me", 503)
    (fault,) = await faults()
    assert "Cannot reach Discord: 503" in fault


async def test_an_old_database_is_neither_migrated_nor_locked(faults, tmp_path):
    path = releases.restore(tmp_path / "masume.db")
    before = path.read_bytes()
    with closing(sqlite3.connect(path)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert await faults() == []
    assert "check-database-old" in [each.message.kind for each in faults.found]
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("damage", "advice"),
    [
        ("UPDATE alembic_version SET version_num = '99'", "newer version of Masume"),
        ("DROP TABLE alembic_version", "no record that Masume made them"),
        ("DROP TABLE solo_bests", "no column solo_bests."),
    ],
)
async def test_a_bad_schema(faults, database_url, damage, advice):
    assert await faults(DATABASE_URL=database_url) == []
    migrate(engine := make_engine(database_url))
    assert await faults(DATABASE_URL=database_url) == []
    assert faults.found[2].message.arguments["schema"] == SCHEMAS[-1]
    with engine.begin() as connection:
        connection.exec_driver_sql(damage)
    engine.dispose()
    (fault,) = await faults(DATABASE_URL=database_url)
    assert advice in fault


async def test_a_file_that_is_no_database_or_is_damaged(faults, tmp_path):
    path = releases.restore(tmp_path / "masume.db")
    whole = path.read_bytes()
    for damaged in (b"text" * 100, whole[:-4096] + b"\xff" * 4096):
        path.write_bytes(damaged)
        (fault,) = await faults()
        assert "atabase" in fault


async def test_a_postgresql_that_takes_no_writes(faults, postgres):
    url = postgres.new_database().replace("masume@", "masume:hush@")
    (fault,) = await faults(DATABASE_URL=f"{url}?options=-c%20default_transaction_read_only%3Don")
    assert "may not write" in fault
    assert "hush" not in fault


@pytest.mark.parametrize(
    ("denied", "in_thread", "advice"),
    [
        ("view_channel", False, "cannot see it"),
        ("send_messages", False, "lacks Send Messages"),
        ("attach_files", False, "lacks Attach Files."),
        ("send_messages_in_threads", True, "lacks Send Messages in Threads."),
        ("attach_files", True, "lacks Attach Files."),
    ],
)
async def test_a_missing_permission(discord, faults, denied, in_thread, advice):
    discord.threads[CHANNEL + 1] = CHANNEL
    discord.denied[CHANNEL] = Permissions(**{denied: True}).value
    (fault,) = await faults(CHANNEL + in_thread)
    assert advice in fault


async def test_a_thread_needs_no_right_to_post_in_its_channel(discord, faults):
    discord.threads[CHANNEL + 1] = CHANNEL
    discord.denied[CHANNEL] = Permissions(send_messages=True).value
    assert await faults(CHANNEL + 1) == []


async def test_an_unknown_channel(faults):
    (fault,) = await faults(1)
    assert "Copy Channel ID" in fault


async def test_a_refused_screen_is_named_with_the_reason_and_the_rest_are_tried(discord, faults):
    for method, code in (("POST", 50035), ("PATCH", 200000), ("DELETE", 50013)):
        discord.fail(f"{method} /channels", 400, code)
    first, second = SAMPLES[:2]
    unposted, unedited = await faults(CHANNEL)
    assert unposted.startswith(f'Screen "{first}": could not post it: 400')
    assert "50035): refused" in unposted
    assert unedited.startswith(f'Screen "{second}": could not edit it')
