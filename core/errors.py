"""What the core says when it will not do something: a kind and facts, never a sentence."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

Argument = int | str


@dataclass(frozen=True)
class Message:
    """Something to tell a person. `kind` names the message and `facts` fill it in.

    The facts `found` and `name` hold the person's own text, which must be quoted when shown.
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

    @property
    def message(self) -> Message:
        return Message(self.kind, self.line, self.arguments)

    def __str__(self) -> str:
        where = f" at line {self.line}" if self.line else ""
        return f"{self.kind}{where} {self.arguments or ''}".rstrip()


class Refusals:
    """Files of one message that were refused. They are told together, in a single message."""

    def __init__(self) -> None:
        self.found: list[tuple[str | None, Message]] = []

    @contextmanager
    def about(self, name: str | None) -> Iterator[None]:
        """If this file is refused, go on to the others."""
        try:
            yield
        except InputError as error:
            self.found.append((name, error.message))
