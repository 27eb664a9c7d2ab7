"""Describe the commands from the catalogues, and register them with Discord when they change."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location
from discord.app_commands import TranslationContextTypes, locale_str

from bot.discord_api.failures import NETWORK_ERRORS
from bot.discord_api.payloads import COMMAND_IDS
from bot.runtime.language import Language
from bot.storage import remembered
from bot.storage.database import Database
from bot.ui.translator import Translator

log = logging.getLogger(__name__)

_ENGLISH = Translator(Language.ENGLISH)
_ENTRY_POINT = 4
"""The type of command that Discord adds for Activities, and refuses to have removed."""


def describe(tree: app_commands.CommandTree[Any]) -> None:
    """Fill in the English descriptions, which are Discord's defaults."""
    for command in tree.walk_commands():
        command.description = _ENGLISH(_key(command))
        if isinstance(command, app_commands.Command):
            options = {it.name: locale_str(_ENGLISH(_key(it))) for it in command.parameters}
            app_commands.describe(**options)(command)


class CommandTranslator(app_commands.Translator):
    """Translates descriptions, choices and menus. Slash commands keep one name everywhere."""

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: TranslationContextTypes
    ) -> str | None:
        if (language := Language.of_locale(locale.value)) is Language.ENGLISH:
            return None
        tr = Translator(language)
        match context.location:
            case location if location.name.endswith("_description"):
                return tr(_key(context.data))
            case Location.choice_name:
                return tr(f"command-choice-{string.message}") if string.message.isalpha() else None
            case Location.command_name if isinstance(context.data, app_commands.ContextMenu):
                return tr(f"command-menu-{string.message.lower().replace(' ', '-')}")
        return None


async def register(tree: app_commands.CommandTree[Any], database: Database) -> None:
    """Send the commands to Discord, unless they are the same as last time."""
    application_id, translator = tree.client.application_id, tree.translator
    assert application_id
    assert translator
    commands = tree.get_commands()
    payload: list[Any] = [await each.get_translated_payload(tree, translator) for each in commands]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    if digest != await database.run(remembered.registered_digest, application_id):
        existing = await tree.client.http.get_global_commands(application_id)
        entry_points = [each for each in existing if each["type"] == _ENTRY_POINT]
        await tree.client.http.bulk_upsert_global_commands(application_id, payload + entry_points)
        await database.run(remembered.note_registration, application_id, digest)
        log.info("Registered %d commands", len(payload))


async def fetch_ids(tree: app_commands.CommandTree[Any]) -> None:
    """Learn the commands' IDs, without which a message names them in plain text."""
    try:
        COMMAND_IDS.update({each.name: each.id for each in await tree.fetch_commands()})
    except NETWORK_ERRORS as error:
        log.warning("Could not fetch the commands' IDs: %s", error)


def _key(subject: Any) -> str:
    """Return the catalogue key of a command's or an option's description."""
    if isinstance(subject, app_commands.Parameter):
        return f"{_key(subject.command)}--{subject.display_name}"
    return f"command-{subject.qualified_name.replace(' ', '-')}"
