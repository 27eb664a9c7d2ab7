import re
from pathlib import Path

import pytest
from discord import app_commands

from bot.discord_api import payloads
from bot.ui import components as ui
from bot.ui.translator import mention_commands, plain, quote
from tests.bot.features.puzzle.test_challenges import published
from tests.support.messages import text, walk

IDS = {"help": 1, "puzzle": 2, "settings": 3}
LOCALES = Path(__file__).parents[3] / "bot/ui/locales"


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("See `/help`, or `/puzzle new`.", "See </help:1>, or </puzzle new:2>."),
        ("`/settings time-zone:`", "</settings:3> `time-zone:`"),
        ("\\` `a` ```\nb\n``` `/help`", "\\` `a` ```\nb\n``` </help:1>"),
    ],
)
def test_a_named_command_becomes_a_mention(written, sent):
    assert mention_commands(written, IDS) == sent


@pytest.mark.parametrize("typed", ["/help", "`/help`", "/puzzle new", "/settings time-zone:"])
def test_a_users_text_never_does(typed):
    shown = quote(typed), f"`{plain(typed, 60)}`", ui.name(1, typed), ui.code(f"`{typed}`")
    for each in *shown, f"`a`{plain(typed, 60)}`b`", "`/unknown`", "`/help me:now`":
        assert mention_commands(each, IDS) == each


def test_a_path_that_is_no_command_is_quoted_exactly():
    assert (quote("/tmp"), quote("/help/a.in")) == ("`/tmp`", "`/help/a.in`")


async def test_a_message_has_the_registered_ids_after_a_restart_but_a_title_stays_text(world):
    await world.restart()
    ids = {each.name: each.id for each in await world.env.bot.tree.fetch_commands()}
    assert f"</puzzle new:{ids['puzzle']}>" in text(await world.slash("puzzle resume"))
    assert "</" not in text(await published(world, "/help"))


async def test_labels_modals_and_a_full_message_keep_the_plain_name(world):
    def sent(*parts):
        components = payloads.for_sending(ui.screen(*parts))["view"].to_components()
        return [each.get("content") or each.get("label") for each in walk(components)]

    _, words, _, label = sent("`/help`", ui.row(ui.button("`/help`", "a")))
    assert (words[:7], label) == ("</help:", "`/help`")
    full = "`/help`".ljust(ui.MAX_TEXT, "a")
    assert sent(full)[1] == full
    modal = payloads.PreparedModal(ui.Modal("a", "a", [ui.text("`/help`")]))
    assert modal.to_components() == [ui.text("`/help`")]


async def test_every_command_in_a_catalogue_is_one_that_can_be_tapped(world):
    commands = [*world.env.bot.tree.walk_commands()]
    runnable = {each.qualified_name for each in commands if isinstance(each, app_commands.Command)}
    first_words = "|".join({each.name for each in commands if not each.parent})
    for path in LOCALES.glob("*/*.ftl"):
        if not path.name.startswith("command"):  # Discord shows descriptions as plain text.
            source = re.sub(r"(?m)^#.*", "", path.read_text(encoding="utf-8"))
            sent = mention_commands(source, payloads.COMMAND_IDS)
            assert {*re.findall(r"</([a-z -]+):\d+>", sent)} <= runnable, path
            # An example with a value stays in its span, to be copied.
            assert not re.findall(rf"(?<![<a-z])/(?:{first_words})\b(?![ a-z-]*:[^`])", sent), path
