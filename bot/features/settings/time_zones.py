"""Time zones as people type them."""

import difflib
import re
import unicodedata
from collections import defaultdict
from datetime import datetime
from functools import cache
from importlib import resources
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.runtime.language import Language
from core.errors import InputError

_OFFSET = re.compile(r"(?:utc|gmt)?_?([+-])_?0?(\d\d?)(?::?(00|30|45))?")  # `utc+9`, `-05:00`
_DASHES = str.maketrans(dict.fromkeys("−–—‐", "-"))
_FURTHEST_MINUTES = {"+": 14 * 60, "-": 12 * 60}
_ALIASES = {
    "Asia/Tokyo": "jst osaka kyoto nagoya 大阪 京都 名古屋 日本時間",
    "Asia/Shanghai": "beijing china",
    "Asia/Seoul": "kst korea",
    "Asia/Kolkata": "delhi mumbai india",
    "Europe/London": "uk bst",
    "Europe/Paris": "cest",
    "Australia/Sydney": "aest aedt",
    "America/New_York": "est edt eastern_time",
    "America/Chicago": "cst cdt central_time",
    "America/Denver": "mst mdt mountain_time",
    "America/Los_Angeles": "pst pdt pacific_time san_francisco seattle",
}
"""What neither the tz database nor Babel's data ties to one zone."""
_CLOSE_ENOUGH = 0.8
"""A slip of one letter, but not Bergen for Berlin."""
_MAX_OFFERED = 10
_HALF_A_YEAR = 182 * 24 * 60 * 60


def find(text: str, now: float) -> str:
    """As `Preferences.time_zone` holds it."""
    zones = _zones()
    wanted = "_".join(unicodedata.normalize("NFKC", text).translate(_DASHES).lower().split())
    if offset := _OFFSET.fullmatch(wanted):
        sign, hours, minutes = offset[1], int(offset[2]), int(offset[3] or 0)
        if 60 * hours + minutes > _FURTHEST_MINUTES[sign]:
            raise InputError("bot-zone-too-far", found=text)
        return f"UTC{sign}{hours:02}:{minutes}" if minutes else f"Etc/GMT{_opposite(sign)}{hours}"
    if wanted not in zones:
        near = difflib.get_close_matches(wanted[:40], zones, n=1, cutoff=_CLOSE_ENOUGH)
        example = zones[near[0]][0] if near else "Asia/Tokyo"
        raise InputError("bot-unknown-zone", found=text, example=example)
    only, *others = choices = _one_for_each_clock(zones[wanted], now)
    if others:
        listed = ", ".join(f"`{each}`" for each in choices[:_MAX_OFFERED])
        raise InputError("bot-which-zone", found=text, zones=listed)
    return only


def shown(zone: str) -> str:
    fixed = re.fullmatch(r"Etc/GMT([+-])(\d+)", zone)  # `Etc/GMT-9`
    return f"UTC{_opposite(fixed[1])}{fixed[2]}" if fixed else zone


def _opposite(sign: str) -> str:
    """In the tz database, `Etc/GMT-9` is nine hours ahead."""
    return "-" if sign == "+" else "+"


def _one_for_each_clock(zones: list[str], now: float) -> list[str]:
    """Zones whose clocks agree in summer and in winter are one choice, the best known."""
    chosen: dict[object, str] = {}
    moments = now, now + _HALF_A_YEAR
    for name in sorted(zones, key=lambda each: each not in _ALIASES):
        offsets = (datetime.fromtimestamp(each, ZoneInfo(name)).utcoffset() for each in moments)
        chosen.setdefault(tuple(offsets), name)
    return list(chosen.values())


@cache
def _zones() -> dict[str, list[str]]:
    """Every name, with the zones that it may mean."""
    names = sorted(available_timezones() - {"localtime", "Factory"})
    cities = {name.rpartition("/")[2].lower(): [name] for name in names if "Etc/" not in name}
    aliases = {alias: [name] for name, each in _ALIASES.items() for alias in each.split()}
    return _in_words() | cities | {name.lower(): [name] for name in names} | aliases


def _in_words() -> dict[str, list[str]]:
    """Countries, cities and names such as Central European Time, in each of our languages."""
    of_country, sharing_a_name = defaultdict(list), defaultdict(list)
    # Unlike Babel's lists, this one gives a country's main zone first.
    table = resources.files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8")
    for country, zone in re.findall(r"(?m)^(\w\w)\t\S+\t(\S+)", table):
        of_country[country].append(zone)
        sharing_a_name[get_global("meta_zones").get(zone)].append(zone)
    found: dict[str, list[str]] = {}
    for locale in map(Locale, Language):
        for shared, zones in sharing_a_name.items():
            found |= dict.fromkeys(
                locale.meta_zones.get(shared, {}).get("long", {}).values(), zones
            )
        for country, zones in of_country.items():
            found[locale.territories.get(country, country)] = zones
        found |= {it["city"]: [zone] for zone, it in locale.time_zones.items() if "city" in it}
    found["USA"] = of_country["US"]
    known = available_timezones()
    return {
        name.lower().replace(" ", "_"): usable
        for name, zones in found.items()
        if (usable := [each for each in zones if each in known])
    }
