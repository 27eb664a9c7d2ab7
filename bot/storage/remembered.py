"""What servers have chosen, which language each user reads, and which commands Discord has."""

from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, select, update

from bot.runtime.language import Language
from bot.runtime.preferences import Preferences
from bot.storage.schema import put, registrations, servers, users

_CODEC = TypeAdapter(Preferences)


def of_server(connection: Connection, server_id: int) -> Preferences:
    """Return a server's preferences. A new server gets a row, so that its data can expire."""
    stored = connection.scalar(select(servers.c.preferences).filter_by(id=server_id))
    if stored is None:
        put(connection, servers, replace=False, id=server_id, preferences="{}")
    return _CODEC.validate_json(stored or "{}")


def choose(connection: Connection, /, server_id: int, now: float, **changes: Any) -> Preferences:
    """Change some of a server's preferences, and return them all."""
    connection.execute(select(servers.c.id).filter_by(id=server_id).with_for_update())
    preferred = replace(of_server(connection, server_id), **changes)
    # The announcer looks again at once, and works out when the next post is due.
    announce_at = now if preferred.daily_channel else None
    values = {"preferences": _CODEC.dump_json(preferred).decode(), "announce_at": announce_at}
    connection.execute(update(servers).filter_by(id=server_id).values(values))
    return preferred


def language_of(connection: Connection, user_id: int) -> Language | None:
    """Return the language of the user's last command, if it is known."""
    stored = connection.scalar(select(users.c.language).filter_by(id=user_id))
    return Language(stored) if stored else None


def remember_language(connection: Connection, user_id: int, language: Language, now: float) -> None:
    put(connection, users, replace=True, id=user_id, language=language, seen_at=now)


def registered_digest(connection: Connection, application_id: int) -> str | None:
    """Return the hash of the commands as they were last registered with Discord."""
    query = select(registrations.c.digest).filter_by(application_id=application_id)
    return connection.execute(query).scalar()


def note_registration(connection: Connection, application_id: int, digest: str) -> None:
    put(connection, registrations, replace=True, application_id=application_id, digest=digest)
