"""The operator's settings, from the environment or `.env`. `.env.example` explains each."""

import io
import os
import re
import unicodedata
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from dotenv.parser import parse_stream
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from core.errors import InputError
from core.text import decode

_ENV_FILE = Path(".env")
_TYPOGRAPHY = str.maketrans("＝＃“”‘’\u3000\xa0", "=#\"\"''  ", "\ufeff\u200b")
_QUOTED = re.compile(r"""\A\s*(["'])(.*)\1\s*\Z""")


def _shard_list(given: Any) -> Any:
    """Parse `0,1`, `[0, 1]` or `0-3`."""
    if not isinstance(given, str):
        return given
    shards: list[int] = []
    for item in re.findall(r"[^\s,\[\]]+", given):
        if not re.fullmatch(r"\d{1,5}(-\d{1,5})?", item):
            raise ValueError("expected a list such as 0,1 or 0-3")
        first, _, last = item.partition("-")
        shards += range(int(first), int(last or first) + 1)
    return sorted(set(shards))


def _bare_token(given: Any) -> Any:
    return given.strip().removeprefix("Bot ") if isinstance(given, str) else given


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", frozen=True)

    discord_token: Annotated[SecretStr | None, BeforeValidator(_bare_token)] = None
    database_url: SecretStr = SecretStr("sqlite:///masume.db")
    discord_api_url: str | None = Field(None, pattern=r"^https?://")
    discord_gateway_url: str | None = Field(None, pattern=r"^wss?://")
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode, BeforeValidator(_shard_list)] = None
    message_content: bool = False
    workers: int = Field(2, ge=1, le=64)
    monitor_port: int | None = Field(None, ge=1, le=65535)
    monitor_host: str = "127.0.0.1"
    support_url: str | None = Field(None, pattern=r"^https?://\S+$", max_length=200)
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"

    @model_validator(mode="before")
    @classmethod
    def _without_quotes(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Strip the quotes round a value, which Docker's `--env-file` passes on."""
        bare = {name: _QUOTED.sub(r"\2", v) for name, v in given.items() if isinstance(v, str)}
        return {name: value for name, value in (given | bare).items() if value != ""}

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        ids, count = self.shard_ids, self.shard_count or 0
        if ids is not None and not (ids and ids[-1] < count):
            raise ValueError("SHARD_IDS needs a SHARD_COUNT above every ID")
        return self


def load_settings(env_file: Path = _ENV_FILE) -> Settings:
    """Read the environment, and then `.env`. An error names the settings, never their values."""
    unset = Settings.model_fields.keys() - _environment().keys()
    given: dict[str, Any] = {name: v for name, v in _read(env_file).items() if name in unset}
    try:
        return Settings(**given)
    except ValidationError as error:
        faults = error.errors()
    names = [str(each["loc"][0]).upper() if each["loc"] else "SHARD_IDS" for each in faults]
    reason = "; ".join(each["msg"] for each in faults)
    raise InputError("cli-bad-setting", count=len(names), setting=", ".join(names), reason=reason)


def overridden_names() -> list[str]:
    """Return the settings in the file that the environment gives another value."""
    known = {name: v for name, v in _read(_ENV_FILE).items() if name in Settings.model_fields}
    return [name for name, value in known.items() if _environment().get(name, value) != value]


def unknown_names() -> list[str]:
    """Return the names in the file that are not Masume's settings."""
    return [name for name in _read(_ENV_FILE) if name not in Settings.model_fields]


def _environment() -> dict[str, str]:
    return {name.lower(): value for name, value in os.environ.items() if value}


def _read(env_file: Path) -> dict[str, str]:
    """Parse `.env`, however Notepad, PowerShell or a Japanese keyboard wrote it."""
    if not env_file.is_file():
        return {}
    values = {}
    try:
        text = decode(env_file.read_bytes()).translate(_TYPOGRAPHY)
    except (InputError, OSError):
        raise InputError("cli-env-file") from None
    for binding in parse_stream(io.StringIO(text, newline=None)):
        if binding.error or (binding.key and binding.value is None):
            written, line = binding.original
            raise InputError("cli-env-line", line + written[: -len(written.lstrip())].count("\n"))
        name, value = unicodedata.normalize("NFKC", binding.key or "").lower(), binding.value
        if value:
            # A path may really have full-width characters in it.
            values[name] = value if name == "database_url" else unicodedata.normalize("NFKC", value)
    return values
