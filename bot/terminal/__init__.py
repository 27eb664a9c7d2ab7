"""The `masume` command. It imports only the subcommand that is asked for, to start fast."""

import atexit
import gc
import io
import pkgutil
import sys

import click

from bot.terminal.options import note, tr, version_option
from core.errors import InputError

_COMMANDS = {
    "run": "hosting:run",
    "check": "hosting:check",
    "demo": "hosting:demo",
    "solve-grid": "puzzles:solve_grid",
    "make-puzzle": "puzzles:make_puzzle",
    "score": "scoring:score",
    "judge": "judge.command:judge",
    "make-tests": "scoring:make_tests",
    "backup": "hosting:backup",
    "copy-to-postgres": "hosting:copy_to_postgres",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = pkgutil.resolve_name(f"{__name__}.{_COMMANDS[cmd_name]}")
        return command


_SETTINGS = {"help_option_names": ["-h", "--help"], "show_default": True}
app = version_option(_LazyGroup(help=tr("cli-about"), context_settings=_SETTINGS))


def main() -> None:
    # Most objects are modules' and live to the end, so looking for garbage among them wastes time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # A Windows pipe is not UTF-8 and turns LF into CRLF, and the output must be exact.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        app(prog_name="masume")
    except InputError as error:
        note(tr.message(error.message))
        sys.exit(1)
