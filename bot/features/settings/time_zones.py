"""Time zones as people type them."""

import difflib
import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from bot.locales import Language
from core.errors import InputError

_OFFSET = re.compile(r"(?:utc|gmt)?_?([+-])0?(\d\d?)(?::?(00|30|45))?")  # `utc+9`, `-05:00`
_ALIASES = {
    "Asia/Tokyo": "jst osaka kyoto nagoya 大阪 京都 名古屋 日本時間",
    "Asia/Shanghai": "beijing china",
    "Asia/Seoul": "kst korea",
    "Asia/Kolkata": "delhi mumbai india",
    "Europe/London": "uk bst",
    "Europe/Paris": "cest",
    "Australia/Sydney": "aest aedt",
    "America/New_York": "est edt",
    "America/Chicago": "cst cdt",
    "America/Denver": "mst mdt",
    "America/Los_Angeles": "pst pdt san_francisco seattle",
}
"""What neither the tz database nor Babel's data ties to one zone."""
_CLOSE_ENOUGH = 0.8
"""A slip of one letter, but not Bergen for Berlin."""


def find(text: str) -> str:
    """As `Preferences.time_zone` holds it."""
    zones = _zones()
    wanted = unicodedata.normalize("NFKC", text).strip().lower().replace(" ", "_")
    if offset := _OFFSET.fullmatch(wanted):
        if offset[3] in ("30", "45") and int(offset[2]) < 14:
            return f"UTC{offset[1]}{offset[2]:0>2}:{offset[3]}"
        wanted = f"etc/gmt{_opposite(offset[1])}{offset[2]}"
    if wanted in zones:
        return zones[wanted]
    near = difflib.get_close_matches(wanted[:40], zones, n=1, cutoff=_CLOSE_ENOUGH)
    example = zones[near[0]] if near and not offset else "Asia/Tokyo"
    raise InputError("bot-unknown-zone", found=text, example=example)


def shown(zone: str) -> str:
    fixed = re.fullmatch(r"Etc/GMT([+-])(\d+)", zone)  # `Etc/GMT-9`
    return f"UTC{_opposite(fixed[1])}{fixed[2]}" if fixed else zone


def _opposite(sign: str) -> str:
    """In the tz database, `Etc/GMT-9` is nine hours ahead."""
    return "-" if sign == "+" else "+"


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones() - {"localtime", "Factory"})
    cities = {name.rpartition("/")[2].lower(): name for name in names if "Etc/" not in name}
    aliases = {alias: name for name, each in _ALIASES.items() for alias in each.split()}
    return _in_words() | cities | {name.lower(): name for name in names} | aliases


def _in_words() -> dict[str, str]:
    """Cities, and countries that have one zone, in each of our languages."""
    found: dict[str, str] = {}
    for locale in map(Locale, Language):
        found |= {each["city"]: zone for zone, each in locale.time_zones.items() if "city" in each}
        for country, zones in get_global("territory_zones").items():
            if len(zones) == 1:
                found[locale.territories.get(country, country)] = zones[0]
    known = available_timezones()
    return {name.lower().replace(" ", "_"): zone for name, zone in found.items() if zone in known}
