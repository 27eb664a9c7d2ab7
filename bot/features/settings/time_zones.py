"""Time zones as people type them."""

import difflib
import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from core.errors import InputError

_OFFSET = re.compile(r"(?:utc|gmt)?_?([+-])0?(\d\d?)(?::?00)?")
_ALIASES = {
    "Asia/Tokyo": "jst osaka kyoto nagoya 東京 大阪 京都 名古屋 日本 日本時間",
    "Asia/Shanghai": "beijing china",
    "Asia/Seoul": "kst korea",
    "Asia/Kolkata": "india delhi mumbai",
    "Europe/London": "uk bst",
    "America/New_York": "est edt",
    "America/Denver": "mst mdt",
    "America/Los_Angeles": "pst pdt san_francisco seattle",
}
_CLOSE_ENOUGH = 0.8
"""A slip of one letter, but not Bergen for Berlin."""


def find(text: str) -> str:
    """The zone's name in the tz database."""
    zones = _zones()
    wanted = unicodedata.normalize("NFKC", text).strip().lower().replace(" ", "_")
    if offset := _OFFSET.fullmatch(wanted):
        wanted = f"etc/gmt{_opposite(offset[1])}{offset[2]}"
    if wanted in zones:
        return zones[wanted]
    near = difflib.get_close_matches(wanted[:40], zones, n=1, cutoff=_CLOSE_ENOUGH)
    example = zones[near[0]] if near and not offset else "Asia/Tokyo"
    raise InputError("bot-unknown-zone", found=text, example=example)


def shown(zone: str) -> str:
    fixed = re.fullmatch(r"Etc/GMT([+-])(\d+)", zone)
    return f"UTC{_opposite(fixed[1])}{fixed[2]}" if fixed else zone


def _opposite(sign: str) -> str:
    """In the tz database, `Etc/GMT-9` is nine hours ahead."""
    return "-" if sign == "+" else "+"


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones() - {"localtime", "Factory"})
    cities = {name.rpartition("/")[2].lower(): name for name in names if "Etc/" not in name}
    aliases = {alias: name for name, each in _ALIASES.items() for alias in each.split()}
    return cities | {name.lower(): name for name in names} | aliases
