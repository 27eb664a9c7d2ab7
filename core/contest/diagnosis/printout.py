"""What a program printed, and the ways to find counts in it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.contest.diagnosis.crashes import Crash, find_crash
from core.contest.diagnosis.programs import UNSET
from core.errors import Argument
from core.text import decode, read_lines, split_lines

# ESC[33m, and the same after a paste lost or spelled out its first character.
_COLOUR = re.compile(r"(?:\x1b|\^\[|←|\\e|\\033|\\x1b)\[[0-9;?]{0,20}[A-Za-z]|\[[0-9;]{1,20}m")
_EDITOR_LINE = re.compile(
    r"""
      ^\W*(Process|Program)\ (finished|exited|returned|ended)   # Process finished with exit code 0
    | ^\[(Done|Running|Finished)\b | ^\W*Press\ (any\ key|ENTER) | ^BUILD\ SUCCESS | ^-{10,}$
    | ^\W*Code\ Execution\ Successful | ^=+\ RESTART | ^続行するには | ^プロセスは終了コード
    | ^(PS\ )?[A-Z]:\\ | ^[^\s@]+@.*[$%\#](\ |$) | ^[$%]\ | ^>>>$  # aki@laptop:~$ ./a.out
    | ^/\S+/(python|java|node)                                  # /usr/bin/python3 main.py
    """,
    re.VERBOSE,
)
_VALUE = r"(?:-?[0-9]+(?:\.[0-9]+)?|\b(?:NaN|nan|undefined|None|null|nil)\b)"  # 8, -1, 8.0, NaN
_VALUES = re.compile(rf"{_VALUE}(?:[\s,'\"()\[\]]+{_VALUE})*")  # 4, 2, 2
_KEYED = re.compile(r"(?<!\d)(\d{1,4})['\"\]]?\s?(?::|=>?|->)\s?(\d{1,9})")  # 1: 4    [0] => 4
_LETTER = re.compile(r"[^\W\d]")
_JOINED_TEXT = re.compile(r"0?2+")  # 0222, from adding to a string
_FAILED_BREAK = re.compile(r"[\\/¥]n")  # 6¥n0¥n
_UNUSED = {"0", UNSET}
"""What an array holds in the places that no player has."""
_LARGEST_COUNT = 9999
_LONGEST_LINE = 5000
_LINES_AT_EACH_END = 1000


class Clutter(NamedTuple):
    """Something printed around the counts. `facts` fill in the advice about it."""

    name: str
    arguments: Mapping[str, Argument] = {}


class Reading(NamedTuple):
    """One way to take counts from an output, and the clutter that it has to overlook."""

    values: tuple[str, ...]
    clutter: tuple[Clutter, ...]


@dataclass(frozen=True)
class Printout:
    lines: tuple[str, ...]
    """As printed, but for a code fence around them."""
    crash: Crash | None
    readings: tuple[Reading, ...]
    """The most literal first. There is always one, though it may have no values."""
    is_crash_last: bool = False
    """Whether no count follows the error."""

    @property
    def garbage(self) -> str | None:
        """The first line that is nothing but a value that was never a count."""
        values = (line for line in self.lines[:_LINES_AT_EACH_END] if re.fullmatch(_VALUE, line))
        return next((value for value in values if _value(value) == UNSET), None)

    def reading(self, values: tuple[str, ...]) -> Reading | None:
        return next((each for each in self.readings if each.values == values), None)

    def reading_for(self, players: int) -> Reading | None:
        """The most literal with a count for each player, whether or not the counts are right."""
        return next((each for each in self.readings if len(each.values) == players), None)


class _Line(NamedTuple):
    number: int
    text: str
    values: tuple[str, ...]

    @property
    def is_from_editor(self) -> bool:
        return bool(_EDITOR_LINE.search(self.text[:200]))

    @property
    def has_words(self) -> bool:
        return bool(_LETTER.search(re.sub(_VALUE, "", self.text)))


def printed_lines(output: str | bytes) -> tuple[str, ...]:
    text = decode(output).lstrip("\ufeff").rstrip("\r\n")
    lines = split_lines(text.removesuffix("```").rstrip("\r\n"))
    return tuple(lines[1:] if re.fullmatch(r"```\w*", lines[0]) else lines)


def read_printout(
    output: str | bytes, counts: Sequence[int], *, is_pasted: bool = True
) -> Printout:
    """What was pasted may have lines that an editor or a terminal added."""
    printed, right = printed_lines(output), tuple(map(str, counts))
    if printed == right:
        return Printout(printed, None, (Reading(right, ()),))
    uncoloured, colours = _COLOUR.subn("", "\n".join(printed))
    every = [(n, text[-_LONGEST_LINE:]) for n, text in read_lines(uncoloured) if text.strip()]
    del every[_LINES_AT_EACH_END : -_LINES_AT_EACH_END - len(counts)]
    lines = [_Line(number, text, _values(text)) for number, text in every]
    clutter = [Clutter("colour")] if colours else []
    crash, is_crash_last = find_crash([line.text for line in lines]), False
    if crash:
        # Numbers in a report are not counts, but the two streams may have been interleaved.
        later = [line for line in lines[crash.start :] if line.text.isdecimal()]
        lines, is_crash_last = lines[: crash.start] + later, not later
    if added := [line for line in lines if is_pasted and line.is_from_editor]:
        clutter.append(Clutter("editor-line", {"found": added[-1].text}))
        lines = [line for line in lines if not line.is_from_editor]
    readings: dict[tuple[str, ...], Reading] = {}
    for values, overlooked in _readings(lines, right):
        readings.setdefault(values, Reading(values, (*overlooked, *clutter)))
    return Printout(printed, crash, tuple(readings.values()), is_crash_last)


def _readings(lines: list[_Line], right: tuple[str, ...]) -> Iterator[Reading]:
    players, numbered = len(right), [line for line in lines if line.values]
    for chosen in _selections(numbered, players):
        others = _other_lines(lines, chosen)
        for values, layout in _layouts(chosen, right):
            if chosen is numbered:
                yield Reading(values, (*others, *layout))
                too_many = Clutter("too-many-counts", {"counts": len(values), "players": players})
                for used in _without_unused(values, players):
                    yield Reading(used, (too_many, *others, *layout))
            elif len(values) == players and UNSET not in values:
                yield Reading(values, (*others, *layout))


def _without_unused(values: tuple[str, ...], players: int) -> Iterator[tuple[str, ...]]:
    """An array with room to spare was printed whole. Its players start at index 0 or 1."""
    for start in (0, 1) if len(values) > players + 1 else ():
        if {*values[:start], *values[start + players :]} <= _UNUSED:
            yield values[start : start + players]


def _selections(lines: list[_Line], players: int) -> Iterator[list[_Line]]:
    """The lines that may hold the counts: all, those at either end, or those of one pattern."""
    yield lines
    if not lines:
        return
    patterns = defaultdict(list)
    for line in lines:
        patterns[re.sub(_VALUE, "0", line.text)].append(line)
    bare = patterns.get("0", [])
    yield lines[-players:]
    # Counts after the first few would be the answer, and those few the debug lines.
    later = [line for line in lines[players:] if line.text.isdecimal() and line.values != ("0",)]
    if len(later) < 2:
        yield lines[:players]
    if len(bare) >= players:
        yield bare[-players:]
    else:
        yield from [group for group in patterns.values() if len(group) == players][-3:]
    lists = [line for line in lines if len(line.values) > 1 or _KEYED.search(line.text)]
    if lists and sum(line.number > lists[-1].number for line in bare) < players:
        yield lists[-1:]


def _layouts(lines: list[_Line], right: tuple[str, ...]) -> Iterator[Reading]:
    players, values = len(right), tuple(value for line in lines for value in line.values)
    text = "\n".join(line.text for line in lines)
    example = {"found": lines[0].text} if lines else {}
    labelled = (Clutter("labels" if len(lines) > 1 else "whole-map", example),)
    worded = [line for line in lines if line.has_words]
    keyed = _KEYED.findall(text)
    if len(lines) == 1 and len(keyed) > 1:
        yield from (Reading(each, labelled) for each in _by_key(keyed, players))
    if len(values) == 2 * players and len(lines) in (1, players):
        pairs = list(zip(values[::2], values[1::2], strict=True))
        yield from (Reading(each, labelled) for each in _by_key(pairs, players))
    if counts := _beside_player_numbers(lines):
        yield Reading(counts, labelled)
        return

    layout: tuple[Clutter, ...] = ()
    if len(lines) < len(values):
        layout = (Clutter("one-line"),)
    elif worded:
        layout = (Clutter("prompts" if worded == lines[:1] else "labels", example),)
    elif "." in text:
        layout = (Clutter("decimals", example),)
    yield Reading(values, layout)

    if _FAILED_BREAK.sub("", text).strip() == "".join(right):
        yield Reading(right, (Clutter("no-breaks"),))
    if len({len(line.text) for line in lines}) == 1 and text.startswith("0"):
        yield Reading(tuple(value.lstrip("0") or "0" for value in values), layout)  # 04, 12


def _beside_player_numbers(lines: list[_Line]) -> tuple[str, ...]:
    """Of two numbers on every line, those that count up are labels, on whichever side they are."""
    numbers = [tuple(map(_value, re.findall(_VALUE, line.text))) for line in lines]
    if len(lines) > 1 and {len(each) for each in numbers} == {2}:
        left, right = zip(*numbers, strict=True)
        counting_up = [tuple(map(str, range(first, first + len(lines)))) for first in (0, 1, 2)]
        for labels, counts in (left, right), (right, left):
            if labels in counting_up:
                return counts
    return ()


def _by_key(pairs: Sequence[tuple[str, str]], players: int) -> Iterator[tuple[str, ...]]:
    """Counts by player number, from 1 or from 0. A map may lack those who took nothing."""
    counts = dict(pairs)
    for first in (1, 0):
        keys = [str(player) for player in range(first, first + players)]
        if len(counts) == len(pairs) and counts.keys() <= {*keys}:
            yield tuple(counts.get(key, "0") for key in keys)


def _other_lines(lines: list[_Line], chosen: list[_Line]) -> tuple[Clutter, ...]:
    numbers = {line.number for line in chosen}
    others = [line for line in lines if line.number not in numbers and line.text.strip(" []")]
    if not others or not chosen:
        return ()
    if len(others) == 1:
        return (Clutter("extra-line", {"at": others[0].number, "found": others[0].text}),)
    place = "last" if chosen == lines[-len(chosen) :] else "among"
    return (Clutter("debug-lines", {"place": place, "lines": len(chosen)}),)


def _values(text: str) -> tuple[str, ...]:
    """The last run of numbers on a line, since a label or a prompt comes before its value."""
    runs = _VALUES.findall(text)
    if not _LETTER.search(text) and not _KEYED.search(text):
        runs = [text]
    return tuple(map(_value, re.findall(_VALUE, runs[-1]))) if runs else ()


def _value(word: str) -> str:
    if _JOINED_TEXT.fullmatch(word):
        return word
    if not word[-1].isdigit() or abs(float(word)) > _LARGEST_COUNT:
        return UNSET
    return re.sub(r"\.0+$", "", word)
