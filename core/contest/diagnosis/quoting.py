"""The learner's own line that an error report points to."""

import re
from typing import NamedTuple

from core.text import split_lines

# File "main.py", line 9    (Main.java:9)    main.c:9:5: error    main.php on line 9
_PLACE = re.compile(
    r"""(?P<file>[^\s"'(/\\]+\.(?:py|java|kt|c|cc|cpp|cxx|[cm]?js|rb|php|go|rs))"""
    r"""(?:",\ line\ |:|\ on\ line\ |\()(?P<number>\d{1,6})"""
)
_LIBRARY = re.compile(r"java\.base/|at (java|kotlin)\.|(?i:[/\\](lib|library|include)[/\\])")
_LONGEST_LINE = 400


class Quote(NamedTuple):
    number: int
    text: str


def quote_line(report: str, source: str, name: str) -> Quote | None:
    """None unless the report is about a file of this `name`, or about just one file."""
    report_lines = [line[:_LONGEST_LINE] for line in split_lines(report)]
    places = [(found, line) for line in report_lines if (found := _PLACE.search(line))]
    own = [found for found, _ in places if found["file"] == name]
    own = own or [found for found, line in places if not _LIBRARY.search(line)]
    if len({found["file"] for found in own}) != 1:
        return None
    is_python = own[0]["file"].endswith(".py")  # It alone lists the innermost call last.
    number, lines = int(own[-1 if is_python else 0]["number"]), split_lines(source)
    text = lines[number - 1].strip() if 0 < number <= len(lines) else ""
    # Python quotes the line too, which shows whether the source has been edited since.
    return Quote(number, text) if text and (text in report or not is_python) else None
