"""One of every screen, with a module for each feature."""

from bot.terminal import samples
from bot.ui.components import rerouted
from tests.support.screens import concentration, help, moderation, puzzle, score, solve


def every_screen(context):
    """By name, with controls that do nothing. The context names two people."""
    drawn = samples.screens(context, next(iter(context.names)))
    for module in concentration, help, moderation, puzzle, score, solve:
        feature = module.__name__.rpartition(".")[2]
        drawn |= {f"{feature}: {name}": each for name, each in module.draw(context).items()}
    return {name: rerouted(each, "sample") for name, each in drawn.items()}
