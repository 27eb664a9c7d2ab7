"""What can be checked without Discord: the settings, the database and reading pictures."""

import difflib
import errno
import socket
import sys
from collections.abc import Iterator
from contextlib import closing

from bot.checking.findings import Finding, fine, noted, wrong
from bot.demo.screenshot import screenshot
from bot.features.solve.given import read_given
from bot.features.solve.samples import POSITION
from bot.settings import Settings, overridden_names, unknown_names
from bot.storage.database import StorageError
from bot.storage.inspection import look_over
from bot.storage.migrating import SCHEMAS
from bot.workers.pool import Lane
from core.errors import InputError

_CLOSE_ENOUGH = 0.8


def of_settings() -> Iterator[Finding]:
    """Call once they have loaded."""
    yield fine("check-settings")
    for name in unknown_names():
        for meant in difflib.get_close_matches(name, Settings.model_fields, 1, _CLOSE_ENOUGH):
            yield noted("check-unknown-setting", name=name.upper(), meant=meant.upper())
    for name in overridden_names():
        yield noted("check-overridden-setting", name=name.upper())


def of_monitor(host: str, port: int) -> Finding:
    """A port that is taken may be the running bot's, so that is only a note."""
    try:
        family, *_ = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server((host, port), family=family).close()
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            return noted("check-monitor-taken", port=port)
        return wrong("check-monitor-fails", host=host, port=port, reason=str(error))
    return fine("check-monitor", host=host, port=port)


def of_database(settings: Settings) -> Finding:
    try:
        place, schema = look_over(settings.database_url.get_secret_value())
    except StorageError as error:
        return wrong("cli-storage", reason=" ".join(str(error).split()))
    if schema is None:
        return fine("check-database-new", place=place)
    if schema != SCHEMAS[-1]:
        return noted("check-database-old", place=place, schema=schema, latest=SCHEMAS[-1])
    return fine("check-database", place=place, schema=schema)


async def of_pictures() -> Finding:
    """In a worker, as the bot would."""
    try:
        with closing(Lane(1, niceness=0)) as lane:
            read = await lane.run(read_given, screenshot())
    except InputError as error:
        if error.kind == "grid-needs-images":
            return wrong("check-no-pictures", python=sys.executable)
        read = None
    found = read and (read.position.puzzle, read.position.progress)
    if found == (POSITION.puzzle, POSITION.progress):
        return fine("check-pictures")
    return wrong("check-pictures-misread", python=sys.executable)
