"""From a fresh clone to a running Masume, with nothing but Python.

python start.py demo    install into .venv, and open the demo
python start.py test    install into .venv, and run the tests
python start.py run     install into .venv, and run this or any other `masume` command
"""

from __future__ import annotations  # So that an old Python gets as far as being told so.

import hashlib
import os
import signal
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NEEDED = {"demo": ".[demo]", "test": ".[test]"}
OPTIONAL = {
    ".[images]": "NumPy or OpenCV did not install, so Masume cannot read pictures of grids.",
    ".[postgres]": "psycopg did not install, so Masume cannot use PostgreSQL.",
}


def make_venv() -> None:
    if any(PYTHON.parent.glob("pip*")):
        return
    if not find_spec("ensurepip"):  # Debian and Ubuntu ship it apart from Python.
        package = "python{}.{}-venv".format(*sys.version_info)
        sys.exit(
            "This Python cannot make a virtual environment. On Debian or Ubuntu, run this and\n"
            f"start again:  sudo apt install {package}"
        )
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")


def install(target: str) -> None:
    """Once, and again whenever the dependencies change. Nothing is ever compiled."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = VENV / f"tried-{hashlib.sha256(target.encode() + pins).hexdigest()[:12]}"
    if stamp.exists():
        return
    make_venv()
    print(f"Installing {target} into {VENV} ...", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--only-binary=:all:"]
    if subprocess.call([*pip, "--constraint", "constraints.txt", "--editable", target], cwd=ROOT):
        if target not in OPTIONAL:
            sys.exit("The installation failed; pip's reason is above.")
        advice = f"pip's reason is above. All else works. To try again, delete {VENV}."
        print(OPTIONAL[target], advice, sep="\n", file=sys.stderr)
    stamp.touch()


def needs_postgres(command: str) -> bool:
    """Masume itself is asked, since only it can read `.env`. If it cannot, it says why later."""
    if command not in ("run", "check"):
        return command in ("test", "copy-to-postgres")
    ask = (
        "import bot.runtime.settings as s; print(s.load_settings().database_url.get_secret_value())"
    )
    url = subprocess.run([PYTHON, "-c", ask], capture_output=True).stdout
    return url.startswith(b"postgres")


def wait_for(line: list[str]) -> int:
    """Ctrl-C reaches the bot as well. If it interrupted us, Python would kill the bot at once."""
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(line)


def main(command: str = "--help", *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Masume needs Python 3.11 or newer.")
    install(NEEDED.get(command, "."))
    install(".[images]")
    if needs_postgres(command):
        install(".[postgres]")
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
