"""Calendar days, as ordinals, and for how many of them data is kept."""

import re
import unicodedata
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo

from core.errors import InputError

FIRST_DAY = date(2005, 2, 5)
"""When the original puzzle appeared."""
KEEP_DAYS = 30
"""For uploads, for games since their last move, and for a server since it removed the bot."""
LANGUAGE_DAYS = 180
HAND_IN_DAYS = 180
"""A term, with time to mark it."""
_DAYS_AGO = {"today": 0, "今日": 0, "yesterday": 1, "昨日": 1}
_LAST_ZONE, _FIRST_ZONE = timezone(timedelta(hours=-12)), timezone(timedelta(hours=14))


def day_at(moment: float, zone: tzinfo = UTC) -> int:
    return datetime.fromtimestamp(moment, zone).toordinal()


def running_days(now: float) -> range:
    """Return the dates that are current in any time zone."""
    return range(day_at(now, _LAST_ZONE), day_at(now, _FIRST_ZONE) + 1)


def read_day(text: str, today: int) -> int:
    """Parse `2026-12-25`, `12/25` (the latest such day), `today` or `yesterday`."""
    if (ago := _DAYS_AGO.get(text.strip().lower())) is not None:
        return today - ago
    numbers = [*map(int, re.findall(r"\d{1,4}", unicodedata.normalize("NFKC", text)))]
    if len(numbers) == 2:
        now = date.fromordinal(today)
        numbers.insert(0, now.year - (numbers > [now.month, now.day]))
    try:
        year, month, number = numbers
        day = date(year, month, number).toordinal()
    except ValueError:
        day = 0
    if not FIRST_DAY.toordinal() <= day <= today:
        first, last = FIRST_DAY.isoformat(), date.fromordinal(today).isoformat()
        raise InputError("puzzle-no-such-day", found=text, first=first, last=last)
    return day
