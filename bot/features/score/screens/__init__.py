"""The screens of `/score` and `/make-tests`. The names here are those that the help page uses."""

from bot.features.score.screens.forms import EXAMPLE
from bot.features.score.screens.forms import paste as form

__all__ = ["EXAMPLE", "form"]
