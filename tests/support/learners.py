"""Wrong programs that are really run, and share no code with the diagnosis."""

import linecache
import traceback

from core.contest.cases import make_files
from core.contest.files import read_case
from core.contest.judge import read_run

PROGRAM = """
H, W, N = map(int, input().split())
t = [list(map(int, input().split())) for _ in range(H)]
L = int(input())
counts, p = [0] * N, 0
for i in range(L):
    a, b, A, B = [int(x) - 1 for x in input().split()]
    if t[a][b] == t[A][B]:
        counts[p] += 2
    else:
        p = (p + 1) % N
for count in counts:
    print(count)
"""
ROW = "list(map(int, input().split()))"
EDITS = {
    "sizes-swapped": [("H, W, N", "W, H, N")],
    "characters": [(ROW, "input()")],
    "keeps-newline": [(ROW, "(input() + '\\n').split(' ')")],
    "one-row": [("L = int", "t = [t[-1]] * H; L = int")],
    "order": [("a, b, A, B =", "a, A, b, B =")],
    "swaps": [("t[a][b] == t[A][B]", "t[b][a] == t[B][A]")],
    "from-zero": [(" - 1 for", " for")],
    "wrong-offset": [(" - 1 for", " - 2 for")],
    "wrong-variable": [("t[A][B]", "t[a][B]")],
    "never-matches": [("== t[A][B]", "== str(t[A][B])")],
    "always-matches": [("t[A][B]", "t[a][b]")],
    "inverted": [("==", "!=")],
    "first-digit": [("t[a][b] == t[A][B]", "str(t[a][b])[0] == str(t[A][B])[0]")],
    "two-digits": [("t[a][b] == t[A][B]", "f' {t[a][b]}'[1:] is f' {t[A][B]}'[1:]")],
    "rank-once": [
        ("L = int", "seen = set(); L = int"),
        ("== t[A][B]", "== t[A][B] not in seen"),
        ("+= 2", "+= 2; seen.add(t[a][b])"),
    ],
    "resets-counts": [("    if t[a]", "    counts = [0] * N\n    if t[a]")],
    "clears-wrong-card": [("+= 2", "+= 2; t[a][b] = t[A][b] = 0")],
    "pairs": [("+= 2", "+= 1")],
    "adds-rank": [("+= 2", "+= t[a][b]")],
    "sets": [("+= 2", "= 2")],
    "joins-text": [("[0] * N", "['0'] * N"), ("+= 2", "+= '2'")],
    "scores-misses": [("else:", "else:\n        counts[p] += 2")],
    "one-ahead": [("N, 0", "N, 1")],
    "one-behind": [("counts[p]", "counts[p - 1]")],
    "counts-sized-wrong": [("[0] * N", "[0] * H")],
    "always-passes": [("else:", "if True:")],
    "restarts-turn": [("+= 2", "+= 2; p = 0")],
    "never-passes": [("(p + 1) % N", "p")],
    "modulo-from-one": [("[0] * N, 0", "[0] * (N + 1), 1"), ("in counts:", "in counts[1:]:")],
    "wraps-to-second": [("(p + 1) % N", "p + 1 if p + 1 < N else 1")],
    "wraps-early": [("% N", "% (N - 1)")],
    "wraps-late": [("% N", "% (N + 1)")],
    "never-wraps": [("(p + 1) % N", "p + 1 % N")],
    "backwards": [("p + 1", "p - 1")],
    "two-players": [("% N", "% 2")],
    "wraps-at-other": [("% N", "% W")],
    "drops-last": [("range(L)", "range(1, L)")],
    "wrong-length": [("range(L)", "range(N)")],
    "stops-early": [("p = (p + 1) % N", "break")],
    "missing-first": [("in counts:", "in counts[1:]:")],
    "shifted-up": [("for count in counts", "for i in range(N)"), ("(count)", "(counts[i + 1])")],
    "sorted": [("in counts:", "in sorted(counts):")],
    "skips-zeros": [("in counts:", "in filter(None, counts):")],
    "prints-players": [("in counts:", "in dict(enumerate(counts)):")],
}
INPUTS = {name: text for name, text in make_files(20, 3).items() if name.endswith(".in")}


def edited(edits):
    """The program with these edits, or with the named mistake."""
    source = PROGRAM
    for old, new in EDITS[edits] if isinstance(edits, str) else edits:
        assert old in source
        source = source.replace(old, new)
    return source


def printed_by(edits, text):
    """What the edited program prints, its error included."""
    source, lines, printed = edited(edits), text.splitlines(), []

    def read():
        if not lines:
            raise EOFError("EOF when reading a line")
        return lines.pop(0)

    def write(*values):
        printed.append(" ".join(map(str, values)))

    # So that a traceback quotes the line, as it does for a file.
    linecache.cache["main.py"] = len(source), None, source.splitlines(keepends=True), "main.py"
    try:
        exec(compile(source, "main.py", "exec"), {"input": read, "print": write})
    except Exception:
        printed.append(traceback.format_exc())
    return "".join(f"{line}\n" for line in printed)


def runs_of(edits, texts=None):
    return [read_run(read_case(each), printed_by(edits, each)) for each in texts or INPUTS.values()]


def outputs_of(edits, folder, ending=".out"):
    return {
        f"{folder}/{name.removesuffix('.in')}{ending}": printed_by(edits, text)
        for name, text in INPUTS.items()
    }
