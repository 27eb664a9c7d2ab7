"""Read the error reports of the usual languages: what went wrong, and on which line."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from core.text import split_lines


class Fault(StrEnum):
    """A kind of crash. Its value names its cause in the message catalogue."""

    INDEX = "off-array"
    CARD = "off-table"
    PLAYER = "no-such-player"
    END = "past-input"
    NUMBER = "not-a-number"
    BLANK = "empty-text"
    LINE = "wrong-line"  # A line had more or fewer values than the program expected.
    KEY = "missing-key"
    SOURCE = "in-source"
    WIDE = "full-width"
    SCANF = "scanf-address"
    FILE = "opens-file"
    ARGUMENTS = "reads-arguments"
    UNSIZED = "stores-outside"
    MAP = "map-as-list"
    JOIN = "joins-numbers"
    UNSTARTED = "never-started"
    EXIT = "exit-code"  # Known only by running the program.
    OTHER = "other-error"


IN_READING = {Fault.END, Fault.NUMBER, Fault.BLANK, Fault.LINE}

_MAX_LINE_LENGTH = 400
# KeyError: 4    The given key '4' was not present    ... for int() with base 10: '4 5 3 6'
_CULPRIT = re.compile(r"""(?:KeyError:|given key|found:|base 10:|string:) ['"]?(-?\d[\d ]*)""")
# Python quotes the line that went outside an array, which may show which array it was.
_SITES = {
    Fault.ARGUMENTS: re.compile(r".*argv\[.*"),
    Fault.PLAYER: re.compile(r"\s+\w+\[[^][]+\]\s*(\+=|=.*\+)\s*[12]"),  # counts[p] += 2
    Fault.END: re.compile(r"\s+\w+, ?\w+.*= \w+\[\w+\]|.*\]\.split\([^[]*"),  # lines[i].split()
    Fault.CARD: re.compile(r"\s+(?!.*\]\s*=[^=]).*\]\[[a-zA-Z].*"),  # if t[a][b] == t[A][B]:
}

# A line that belongs to an error report, whatever the error is.
_REPORT = re.compile(
    r"""
      ^Traceback\ \( | ^\s*File\ ".*",\ line\ \d         # Traceback (most recent call last):
    | ^\S*\.[cm]?[jt]s:\d+$ | ^\[(stdin|eval)\]:\d+$     # /home/aki/main.js:12
    | ^\s*(Uncaught\ )?[\w.$]*(Error|Exception)(:|$)     # ValueError: ...
    | ^\s*StopIteration$ | ^KeyboardInterrupt
    | ^Exception\ in\ thread | ^Unhandled\ [Ee]xception | ^ハンドルされていない例外
    | :\d+:\ ?in\ .*\(\w+(::\w+)?\)$                     # a.rb:5:in `<main>': ... (NoMethodError)
    | ^panic: | panicked\ at | ^[Ff]atal\ error: | ^terminate\ called
    | ^(PHP\ )?(Fatal\ error|Parse\ error|Warning|Notice):.*(line\ \d+|Undefined|Uncaught)
    | (^|:\ )(fatal\ )?error(\[E\d+\]|\ [A-Z]{2}\d+)?: | :\ エラー:    # a.c:3:5: error: ...
    | ^\S+\.go:\d+:\d+:\ | :\d+:\ syntax\ error | undefined\ reference\ to
    | (?i:segmentation\ fault | bus\ error | floating\ point\ exception | ^runtime\ error)
    | :\ warning:\ format\ .*type\ .int\ \*
    | core\ dumped | コアダンプ | セグメンテーション | stack\ smashing | AddressSanitizer
    | \bSIG(SEGV|ABRT|FPE|BUS)\b | ^Aborted | ^Abort\ trap | ^Killed$ | :\ runtime\ error:
    | (exit\ (code|status)|exited\ with\ code|終了コード)[\ =:]*-?[1-9]   # exit code 139
    """,
    re.VERBOSE,
)

_UNSTARTED = re.compile(
    r"python[\w.]*: can't open file|sh: \d+: .*: not found$|is not recognized as"
    r"|Could not find or load main class|^(ba|z)?sh:.*(No such file or directory|command not found)"
    r"|Python was not found|コマンドが見つかりません|として認識されません|メイン・クラス.*を検出"
)

# What people paste when they copy only the end of a report: list index out of range
_BARE_MESSAGE = re.compile(
    r"(\w+ ){0,2}index out of (range|bounds)|Cannot (read|set) propert|undefined method ."
    r"|Undefined (offset|array key)|Index -?\d+ out of bounds"
)

# The messages that prove a fault (True) or suggest it. The first that matches decides.
_FAULTS = {
    (Fault.UNSTARTED, True): _UNSTARTED,
    (Fault.WIDE, True): re.compile(
        r"(?i)(invalid|illegal|unexpected|non-printable) character\b.*(U\+|\\u)(30[0-3]|FF[0-5])"
        r"|stray .\\(343|357|u3000). in program|extended character [\u3000-\u303f\uff01-\uff5e]"
    ),
    (Fault.SCANF, True): re.compile(r"format .* type .int \*.,? but .* type .int['’]"),
    (Fault.FILE, True): re.compile(r"FileNotFound(Error|Exception)|NoSuchFileException|ENOENT"),
    (Fault.MAP, True): re.compile(r"'map' (object is not subscr|object does not supp|has no len)"),
    (Fault.UNSIZED, True): re.compile(r"list assignment index out of range"),
    (Fault.JOIN, True): re.compile(r"expected str instance, int found"),
    (Fault.END, True): re.compile(
        r"EOFError|NoSuchElementException|StopIteration|pop from empty|panic: EOF|ReadAfterEOF"
        r"|unpack \(expected \d+, got 0\)"  # not enough values to unpack (expected 4, got 0)
        r"|(reading|property) .(split|trim)\b"  # ... of undefined (reading 'split')
        r"|method .(split|chomp|strip). for nil"  # undefined method `split' for nil
        r"|NullPointerException.*(String\.(split|trim)|readLine)"
        r"|NumberFormatException: (null|Cannot parse null)"
    ),
    # Java never reads an empty string after the last line, but does after `nextInt()`.
    (Fault.BLANK, True): re.compile(r'input string: ""$'),
    # An empty string or nothing is what most languages read after the last line.
    (Fault.END, False): re.compile(
        r"base 10: ''$|kind: Empty|parsing \"\":|unwrap\(\).? on a .?None"
    ),
    (Fault.LINE, True): re.compile(r"values to unpack"),
    (Fault.NUMBER, True): re.compile(
        r"invalid literal for|could not convert string|FormatException|InputMismatchException"
        r"|ParseIntError|strconv\.|std::invalid_argument|invalid value for Integer"
        r"|TypeError.*('str'|not str\b|concatenate str)"  # unsupported operand type(s) for -: 'str'
        r"|String can't be coerced|conversion of (String into Integer|Integer into String)"
        r"|undefined method .[-+]. for .*String|Unsupported operand types: string"
    ),
    # JavaScript gets these from a line that is too short, or that was never split.
    (Fault.LINE, False): re.compile(r"\(reading '(NaN|undefined)'\)"),
    (Fault.CARD, True): re.compile(r"KeyError: \(\d+, \d+\)"),
    (Fault.KEY, True): re.compile(
        r"KeyError|KeyNotFoundException|no entry found for key|map::at|_Map_base::at"
        r"|NullPointerException.*Map\.get"
    ),
    (Fault.INDEX, True): re.compile(
        r"(?i)IndexError|IndexOutOf(Bounds|Range)|ArgumentOutOfRange|index out of (range|bounds)"
        r"|out_of_range|Undefined (offset|array key)|buffer-overflow|out of bounds for"
        r"|method .(\[\]=?|\+). for nil"  # undefined method `[]' for nil
        r"|of undefined \((reading|setting) '-?\d+'"  # ... of undefined (reading '1')
        r"|property .-?\d+.( of|,)|is not an object \(evaluating '.*\]'"
    ),
    (Fault.INDEX, False): re.compile(
        r"(?i)segmentation fault|セグメンテーション|SEGV|bus error|stack smashing"
        r"|subtract with overflow|code[ =]*(139|-1073741819|3221225477)\b"
    ),
    (Fault.SOURCE, True): re.compile(
        r"(Syntax|Indentation|Tab|Name|UnboundLocal|Reference|Import|ModuleNotFound)Error"
        r"|AttributeError: (?!'NoneType)|is not (a function|callable)|Assignment to constant"
        r"|Parse error|syntax error|Call to undefined|undefined reference|error(\[E| CS)\d"
        r"|\.\w+:\d+(:\d+)?: (fatal )?(error|エラー)|\.go:\d+:\d+: "  # Main.java:5: error: ...
        r"|^error: (expected|unexpected|cannot find|could not compile|this file)"
    ),
}

# File "main.py", line 9    (Main.java:9)    main.c:9:5: error    main.php on line 9
_LOCATION = re.compile(
    r"""(?P<file>[^\s"'(/\\]+\.(?:py|java|kt|c|cc|cpp|cxx|[cm]?js|rb|php|go|rs))"""
    r"""(?:",\ line\ |:|\ on\ line\ |\()(?P<number>\d{1,6})"""
)
_LIBRARY = re.compile(r"java\.base/|at (java|kotlin)\.|(?i:[/\\](lib|library|include)[/\\])")


class Crash(NamedTuple):
    """An error report found in a program's output."""

    fault: Fault
    is_certain: bool  # False if the message only suggests the fault, as a segmentation fault does.
    message: str
    start: int  # The index of the first line of the report.

    @property
    def culprit(self) -> str | None:
        """The missing key, or the text that was taken for a number, if the error names it."""
        found = _CULPRIT.search(self.message)
        return found[1].strip() if found else None


class Quote(NamedTuple):
    number: int
    text: str


def find_crash(lines: Sequence[str]) -> Crash | None:
    """Find and classify the first error report in these lines."""
    lines = [line[:_MAX_LINE_LENGTH].rstrip() for line in lines]
    reported = [number for number, line in enumerate(lines) if _is_report(line)]
    if not reported:
        return None
    start = reported[0]
    # Reports quote the source, indented, and that may name errors that did not happen.
    messages = [line for line in lines[start:] if _is_report(line) or not line.startswith("    ")]
    for (fault, is_certain), pattern in _FAULTS.items():
        if message := next(filter(pattern.search, messages), None):
            if fault is Fault.INDEX and message.startswith("IndexError"):
                return Crash(_site(lines[start : lines.index(message)]), True, message, start)
            return Crash(fault, is_certain, message.strip(), start)
    named = (lines[number] for number in reported if re.search("Error|Exception", lines[number]))
    return Crash(Fault.OTHER, True, next(named, lines[start]).strip(), start)


def quote_line(report: str, source: str, name: str) -> Quote | None:
    """Return the source line that a report blames, if it is about the file `name` or one alone."""
    report_lines = [line[:_MAX_LINE_LENGTH] for line in split_lines(report)]
    locations = [(found, line) for line in report_lines if (found := _LOCATION.search(line))]
    own = [found for found, _ in locations if found["file"] == name]
    own = own or [found for found, line in locations if not _LIBRARY.search(line)]
    if len({found["file"] for found in own}) != 1:
        return None
    is_python = own[0]["file"].endswith(".py")  # It alone lists the innermost call last.
    number, lines = int(own[-1 if is_python else 0]["number"]), split_lines(source)
    text = lines[number - 1].strip(" \t") if 0 < number <= len(lines) else ""
    # Python quotes the line too, which shows whether the source has been edited since.
    return Quote(number, text) if text and (text.strip() in report or not is_python) else None


def _site(traceback: Sequence[str]) -> Fault:
    """Return which array the last line of source in a traceback indexes, if that is plain."""
    last = next((line for line in reversed(traceback) if line.strip(" ~^")), "")
    return next((fault for fault, site in _SITES.items() if site.fullmatch(last)), Fault.INDEX)


def _is_report(line: str) -> bool:
    return not line.isdigit() and bool(
        _REPORT.search(line) or _BARE_MESSAGE.match(line) or _UNSTARTED.search(line)
    )
