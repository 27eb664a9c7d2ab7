"""The least that discord.py accepts as each of Discord's objects."""

import os
import zlib
from copy import deepcopy

from tests.support.messages import walk

BOT, USER = 900, 1001
GUILD = 1000 << 22
CHANNEL = GUILD + 1

_EVERYTHING = str((1 << 50) - 1 - 8)
_COMMANDS = "applications.commands"
_MOMENT = "2026-01-01T00:00:00+00:00"
_OPTION_TYPES = {str: 3, int: 4, bool: 5, tuple: 11}


def user(user_id):
    named = {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0"}
    return named | {"avatar": None, "bot": user_id == BOT}


APPLICATION = {
    "id": str(BOT),
    "name": "Masume",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(USER),
    "verify_key": "",
    "flags": 0,
    "approximate_guild_count": 1,
    "integration_types_config": {
        "0": {"oauth2_install_params": {"scopes": ["bot", _COMMANDS], "permissions": "0"}},
        "1": {"oauth2_install_params": {"scopes": [_COMMANDS], "permissions": "0"}},
    },
}


def gateway(address, shards, remaining, reset_after):
    limit = {
        "total": 1000,
        "remaining": remaining,
        "reset_after": reset_after,
        "max_concurrency": 1,
    }
    return {"url": f"ws://{address}", "shards": shards, "session_start_limit": limit}


def ready(shard, shards, guilds, address):
    return {
        "user": user(BOT),
        "guilds": [{"id": str(each), "unavailable": True} for each in guilds],
        "session_id": str(shard),
        "resume_gateway_url": f"ws://{address}",
        "shard": [shard, shards],
        "application": {"id": str(BOT), "flags": 0},
    }


def member(user_id):
    return {
        "user": user(user_id),
        "nick": f"Nick{user_id}",
        "roles": [],
        "joined_at": _MOMENT,
        "flags": 0,
        "permissions": _EVERYTHING,
    }


def channel(channel_id, guild_id):
    if not guild_id:
        return {"id": str(channel_id), "type": 1, "recipients": [user(channel_id)]}
    return {"id": str(channel_id), "type": 0, "name": "general", "position": 0}


def thread(thread_id, parent_id, guild_id):
    state = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": _MOMENT}
    return channel(thread_id, guild_id) | {
        "type": 11,
        "guild_id": str(guild_id),
        "parent_id": str(parent_id),
        "owner_id": str(USER),
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": state,
    }


def guild(guild_id):
    return {
        "id": str(guild_id),
        "name": "Server",
        "member_count": 1,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": _EVERYTHING}],
        "channels": [channel(guild_id + 1, guild_id)],
        "members": [member(BOT)],
    }


def message(message_id, channel_id, guild_id, author=BOT):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(author),
        "type": 0,
        "content": "",
        "flags": 0,
        "attachments": [],
        "components": [],
        "timestamp": _MOMENT,
    } | ({"guild_id": str(guild_id)} if guild_id else {})


def as_discord_names(name):
    """Discord replaces a name that is not ASCII, and gives its stem as the title."""
    stem, suffix = os.path.splitext(name)  # noqa: PTH122
    if name.isascii():
        return {"filename": name}
    return {"filename": f"{zlib.crc32(name.encode()):016x}{suffix}", "title": stem}


def attachment(file_id, name, size, url):
    return {
        "id": str(file_id),
        **as_discord_names(name),
        "size": size,
        "url": url,
        "proxy_url": url,
    }


def with_files(components, files):
    resolved = deepcopy(components)
    for each in walk(resolved):
        for media in (
            [each["file"]] if "file" in each else [i["media"] for i in each.get("items", ())]
        ):
            file = files[media["url"]]
            media |= {"url": file["url"], "proxy_url": file["url"], "attachment_id": file["id"]}
            if "file" in each:
                each |= {"name": file["filename"], "size": file["size"]}
    return resolved


def install(installer, guild_id):
    """With an installer, the bot is here only as that person's own."""
    owners = {"1": str(installer)} if installer else {"0": str(guild_id)}
    context = 0 if guild_id else 2 if installer else 1
    return {"authorizing_integration_owners": owners, "context": context}


def command(name, options, files):
    root, *subcommand = name.split()
    listed = [
        {
            "name": key.replace("_", "-"),
            "type": _OPTION_TYPES[type(value)],
            "value": files[key]["id"] if key in files else value,
        }
        for key, value in options.items()
    ]
    return {
        "id": "1",
        "type": 1,
        "name": root,
        "options": [{"name": subcommand[0], "type": 1, "options": listed}]
        if subcommand
        else listed,
        "resolved": {"attachments": {each["id"]: each for each in files.values()}},
    }


def filled_in(fields):
    entries = ({"type": 4, "custom_id": name, "value": value} for name, value in fields.items())
    return [{"type": 18, "component": entry} for entry in entries]


def registered(definition, command_id):
    given = {"id": str(command_id), "application_id": str(BOT), "version": "1"}
    return {"description": ""} | definition | given


def interaction(interaction_id, kind, data, pressed, user_id, guild_id, channel_id, locale):
    in_guild = {"guild_id": str(guild_id), "member": member(user_id), "guild_locale": "en-US"}
    return (
        {
            "id": str(interaction_id),
            "application_id": str(BOT),
            "type": kind,
            "token": f"secret{interaction_id}",
            "version": 1,
            "data": data,
            "channel": channel(channel_id, guild_id),
            "locale": locale,
            "app_permissions": _EVERYTHING,
            "attachment_size_limit": 10 * 2**20,
        }
        | (in_guild if guild_id else {"user": user(user_id)})
        | ({"message": pressed} if pressed else {})
    )


def callback(interaction_id, kind, shown):
    response = {"interaction": {"id": str(interaction_id), "type": 3}}
    if shown and kind in (4, 7):
        response["interaction"]["response_message_id"] = shown["id"]
        response["interaction"]["response_message_ephemeral"] = bool(shown["flags"] & 64)
        response["resource"] = {"type": kind, "message": shown}
    return response
