"""From a fresh clone to a running Masume, with nothing but Python.

python start.py demo    install into .venv, and open the demo
python start.py test    install into .venv, and run the tests
python start.py run     install into .venv, and run this or any other `masume` command
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {"demo": "demo,images", "test": "test"}


def install(extra: str) -> None:
    """Once for each extra, and again whenever the dependencies change."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = VENV / f"installed-{extra}-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if stamp.exists():
        return
    print(f"Installing into {VENV} ...", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt"]
    if subprocess.call([*pip, "--editable", f".[{extra}]"], cwd=ROOT):
        sys.exit("The installation failed; pip's reason is above.")
    stamp.touch()


def wait_for(line: list[str]) -> int:
    """Ctrl-C reaches the bot as well. If it interrupted us, Python would kill the bot at once."""
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(line)


def main(command: str = "--help", *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Masume needs Python 3.11 or newer.")
    install(EXTRAS.get(command, "images,postgres"))
    if command == "test":
        os.chdir(ROOT)
        # The tests start hundreds of processes, which should not each compile the source again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        line = [str(PYTHON), "-m", "pytest", "--numprocesses=4", "--dist=worksteal", *arguments]
    else:
        line = [str(PYTHON), "-m", "bot", command, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, line)  # So that signals reach the bot itself.
    return wait_for(line)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
