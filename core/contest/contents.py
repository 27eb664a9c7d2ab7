"""Tell a program's output from source code and from talk, and extract it from text."""

import re

from core.contest.diagnosis.crashes import find_crash
from core.contest.files import MAX_CARDS, PLAYERS
from core.contest.judge import printed_lines
from core.errors import InputError
from core.text import MAX_TEXT_BYTES, decode, file_kind, is_picture, to_text

_SNIFFED = 200
"""How many lines, and characters of each, are enough to recognise a text."""
_MAX_RUNS = 20

_CODE = re.compile(
    r"""
      ^\s*(\#include|import\ \w|from\ \w+\ import|using\ \w|package\ main|use\ std|<\?php)
    | ^\s*(def|fn|func|fun|function|class|public|static|int|void)\b.*[({:]    # def main():
    | ^\s*(for|while|if|elif|else|foreach)\b.*[:{)]\s*$                       # for i in range(L):
    | ^\s*((const|let|var|val|mut|int)\ )*[$\w,\ \[\]]+\s*[-+:]?=\s*[^\s=].*[)\];]\s*$  # n = f(x)
    | \b(input|print|println|printf|scanf|console\.log|readLine|fgets)!?\(    # print(count)
    | \b(gets|puts)\b[.\ ] | \bcin\ *>> | \bcout\ *<<                         # gets.split
    """,
    re.VERBOSE,
)
_COUNT = r"\d+|NaN|undefined|None|null"
_SLASH = re.compile(rf"((?<!\d)(?:{_COUNT})|枚) ?[/／] ?")  # 6/0    NaN / 0    6枚／0枚
_SPOILER = re.compile(r"\|\|([^|]+)\|\|")  # ||3/0||
_FENCED = re.compile(r"```(?:[A-Za-z+#]*\n)?(.*?)```", re.DOTALL)
_NUMBERS = re.compile(r"(?<![\w.])\d+(?:[ ,/／、]+\d+)+(?!\.?\w)", re.ASCII)  # I got 3/0, why?
_ENDS_IN_NUMBER = re.compile(r"\d\W{0,2}$|\d ?(枚|cards)$")  # Player 1: 6    [6, 0]    6枚
# An output may lack its last newline, so a heading need not start a line.
_HEADING = re.compile(r"== (?:\S{0,200}[/\\])?([\w.-]{1,60})\.in[ \t]*(?:\r\n?|\n|\Z)")
_FIRST_HEADING = re.compile(rf"(?m)^[ \t]*{_HEADING.pattern}")


def contest_text(data: str | bytes) -> str:
    """Decode a file, refusing a screenshot with advice about contest files."""
    if is_picture(data):
        raise InputError("score-is-picture")
    return decode(data)


def looks_like_source(text: str) -> bool:
    lines = _opening(text)
    # A traceback quotes a few lines of the source.
    return sum(bool(_CODE.search(line)) for line in lines) >= 2 and not find_crash(lines)


def looks_like_output(text: str) -> bool:
    """Return whether a text is a crash, or a column of possible counts."""
    lines = [line.strip() for line in _opening(expand_slashes(text)) if line.strip()]
    if len(lines) in PLAYERS and all(re.fullmatch(r"0|[1-9]\d?", line) for line in lines):
        return sum(map(int, lines)) <= MAX_CARDS
    return find_crash(lines) is not None


def looks_cut_short(text: str) -> bool:
    """Return whether a text is a possible header, followed by neither a grid nor counts."""
    header, *rows = [line.split() for line in _opening(text) if line.strip()] or [[]]
    if len(header) != 3 or not all(word.isdecimal() for word in header):
        return False
    height, width, players = map(int, header)
    is_possible = 0 < height * width <= MAX_CARDS and players in PLAYERS
    widths = [len(row) for row in rows]
    return is_possible and bool({*widths} - {3}) and widths[-2:] != [1, 1]


def expand_slashes(typed: str) -> str:
    """Turn `6/0` into two lines, for inputs that take no line break. Several lines stay as is."""
    return typed if "\n" in typed.strip() else _SLASH.sub("\\1\n", typed)


def strip_spoilers(message: str) -> str:
    """Remove the bars around spoilers, unless others remain, as the lines of a grid would."""
    shown = _SPOILER.sub(r"\1", message)
    return message if "|" in shown else shown


def blocks(message: str) -> list[str]:
    """Return the content of each code block."""
    return [block.strip("\n") for block in _FENCED.findall(message)]


def output_in(message: str) -> str | None:
    """Return the output that someone typed or pasted, without the talk around it."""
    if fenced := blocks(message):
        return expand_slashes(fenced[-1])
    lines = printed_lines(expand_slashes(message).strip("`"))
    if find_crash(lines) or all(re.fullmatch(_COUNT, line.strip()) for line in lines):
        return "\n".join(lines)
    if "\n" not in message.strip() and (found := _NUMBERS.findall(message)):
        is_all = not re.search(r"[^\W\d]", message)
        return expand_slashes(message if is_all else found[-1])
    counted = [n for n, line in enumerate(lines) if _ENDS_IN_NUMBER.search(line.rstrip())]
    return "\n".join(lines[counted[0] : counted[-1] + 1]) if len(counted) > 1 else None


def unbundle(data: bytes) -> list[dict[str, bytes]]:
    """Split a file at its `== NAME.in` headings into `NAME.out` files, a dictionary for each run.

    A name that comes again starts another run, as when the file was written to twice.
    """
    if b"=" not in data or file_kind(data) or len(data) > MAX_TEXT_BYTES:
        return []
    text = to_text(data)
    parts = _HEADING.split(text)[1:] if _FIRST_HEADING.search(text) else []
    runs: list[dict[str, bytes]] = []
    for name, output in zip(parts[::2], parts[1::2], strict=True):
        if not runs or (f"{name}.out" in runs[-1] and len(runs) < _MAX_RUNS):
            runs.append({})
        runs[-1][f"{name}.out"] = output.encode(errors="replace")
    return runs


def _opening(text: str) -> list[str]:
    return [line[:_SNIFFED] for line in printed_lines(text[: _SNIFFED**2])[:_SNIFFED]]
