"""Puzzles and contest files of our own."""

import io
import zipfile

ORIGINAL = ("##.##.##", "##.##.##", "........") * 2 + ("##.##.##", "##.##.##")

GRID = ("3.3...", "3...31", "4..7..", "4.7..5", "..6...")
GRID_SOLUTION = ("#.....", "####..", "...##.", "######", "######")

WORKED_EXAMPLE = "2 3 2\n1 2 3\n2 1 3\n5\n1 1 2 1\n1 1 1 2\n1 1 2 2\n1 3 2 3\n1 2 2 1\n"
"""Player 1 takes all six cards."""

THREE_PLAYERS = (
    "2 4 3\n1 12 5 7\n7 5 12 1\n8\n"
    "1 1 1 2\n1 3 2 2\n1 1 1 4\n1 4 2 1\n1 2 2 4\n2 3 1 1\n1 1 2 4\n1 2 2 3\n"
)
THREE_PLAYERS_COUNTS = (0, 6, 2)


def zipped(files, **options):
    buffer = io.BytesIO()
    with zipfile.ZipFile(
        buffer, "w", **({"compression": zipfile.ZIP_DEFLATED} | options)
    ) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}
