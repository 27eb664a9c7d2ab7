"""The `masume` command. Each subcommand imports what it needs, so the small ones start fast."""

import io
import sys
from collections.abc import Callable

import typer

from bot.cli import hosting, judging, making, scoring, solving
from bot.cli.terminal import Version, note, say
from core.errors import InputError

app = typer.Typer(
    help=say("cli-about"),
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_COMMANDS: dict[str, Callable[..., None]] = {
    "run": hosting.run,
    "check": hosting.check,
    "demo": hosting.demo,
    "solve-grid": solving.solve_grid,
    "make-puzzle": making.make_puzzle,
    "score": scoring.score,
    "judge": judging.judge,
    "make-tests": scoring.make_tests,
    "backup": hosting.backup,
    "copy-to-postgres": hosting.copy_to_postgres,
}
for name, command in _COMMANDS.items():
    app.command(name, help=say(f"cli-{name}"))(command)


@app.callback()
def options(version: Version = False) -> None:
    pass


def main() -> None:
    # A Windows pipe is not UTF-8 and turns LF into CRLF, and the output must be exact.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        app(prog_name="masume")
    except InputError as error:
        note(say.remark(error.remark))
        sys.exit(1)
