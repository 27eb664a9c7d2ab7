"""Many outputs in one text file, each under a line such as `== 001-smallest.in`.

A shell writes one with no tool at all, and it is a single upload.
"""

import re

from core.text import to_text

NAME = "outputs.txt"
# Standard error is kept only after a failure, since a right program may log there.
POSIX_LINE = (
    f'for f in *.in; do echo "== $f"; python3 main.py <"$f" 2>.err || cat .err; done >{NAME}'
)
POWERSHELL_LINE = (
    'gci *.in | % { "== $($_.Name)"; gc $_ | python main.py 2>.err;'
    f" if ($LASTEXITCODE) {{ gc .err }} }} >{NAME}"
)

# An output may lack its last newline, so a heading need not start a line.
_HEADING = re.compile(r"== ([\w.-]{1,60})\.in[ \t]*(?:\r\n?|\n|\Z)")
_LOOKED_AT = 200


def unbundle(data: bytes) -> dict[str, bytes]:
    """Empty if it is no such file."""
    if b"=" not in data[:_LOOKED_AT] or not _HEADING.match(text := to_text(data).lstrip()):
        return {}
    _, *parts = _HEADING.split(text)
    outputs = zip(parts[::2], parts[1::2], strict=True)
    return {f"{name}.out": output.encode(errors="replace") for name, output in outputs}
