"""The core's messages and errors: a catalogue key and its arguments, never a sentence."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

Argument = int | str


@dataclass(frozen=True)
class Message:
    """Something to tell a user. `kind` is the catalogue key, and `arguments` fill it in.

    The arguments `found` and `name` hold the user's own text, which must be quoted when shown.
    """

    kind: str
    line: int | None = None
    arguments: Mapping[str, Argument] = field(default_factory=dict)


class InputError(ValueError):
    """The input or the action was refused. Any other exception from the core is a bug."""

    def __init__(self, kind: str, line: int | None = None, /, **arguments: Argument) -> None:
        super().__init__(kind, line)
        self.kind = kind
        self.line = line
        self.arguments = arguments

    @classmethod
    def of(cls, message: Message) -> "InputError":
        return cls(message.kind, message.line, **message.arguments)

    @property
    def message(self) -> Message:
        return Message(self.kind, self.line, self.arguments)

    def __str__(self) -> str:
        where = f" at line {self.line}" if self.line else ""
        return f"{self.kind}{where} {self.arguments or ''}".rstrip()


class Refusals(list[tuple[str | None, Message]]):
    """The errors of several files, each with its name, to be reported in one message."""

    @contextmanager
    def about(self, name: str | None) -> Iterator[None]:
        """Catch an `InputError` in the block, and record it under this file name."""
        try:
            yield
        except InputError as error:
            self.append((name, error.message))
