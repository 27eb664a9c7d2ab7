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
_ENTRY_POINT, _WOULD_REMOVE_ENTRY_POINT = 4, 50240
"""The type of command that Discord adds for Activities, and its error if that is left out."""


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
    payload = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    if digest != await database.run(remembered.registered_digest, application_id):
        await _overwrite(tree.client, application_id, payload)
        await database.run(remembered.note_registration, application_id, digest)
        log.info("Registered %d commands", len(payload))


async def fetch_ids(tree: app_commands.CommandTree[Any]) -> None:
    """Learn the commands' IDs, without which a message names them in plain text."""
    try:
        COMMAND_IDS.update({each.name: each.id for each in await tree.fetch_commands()})
    except NETWORK_ERRORS as error:
        log.warning("Could not fetch the commands' IDs: %s", error)


async def _overwrite(client: discord.Client, application_id: int, commands: list[Any]) -> None:
    """Replace the global commands, keeping any entry point that Discord added."""
    try:
        await client.http.bulk_upsert_global_commands(application_id, commands)
    except discord.HTTPException as error:
        if error.code != _WOULD_REMOVE_ENTRY_POINT:
            raise
        existing = await client.http.get_global_commands(application_id)
        entry_points = [each for each in existing if each["type"] == _ENTRY_POINT]
        await client.http.bulk_upsert_global_commands(application_id, commands + entry_points)


def _key(subject: Any) -> str:
    """Return the catalogue key of a command's or an option's description."""
    if isinstance(subject, app_commands.Parameter):
        return f"{_key(subject.command)}--{subject.display_name}"
    return f"command-{subject.qualified_name.replace(' ', '-')}"
