"""`masume demo`: the unchanged bot on a simulated Discord, in a local browser."""

from importlib.resources import files


def screenshot() -> bytes:
    """Return a PNG of a made-up puzzle app, which shows the solver's sample position."""
    return (files(__package__) / "screenshot.png").read_bytes()
