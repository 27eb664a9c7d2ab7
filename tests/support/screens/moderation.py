from bot.features.moderation import screens
from bot.runtime.preferences import Sanction


def draw(context):
    person = next(iter(context.names))
    return {
        "board": screens.board(context.tr, context.key, person, None),
        "removed": screens.removed(context.tr, person),
        "overview": screens.overview(context.tr, {Sanction.BLOCKED: [person]}),
        "member": screens.member(context.tr, person, [Sanction.UNLISTED]),
        "block": screens.block_question(context.tr, person, 2, 1),
        "blocked": screens.blocked(context.tr, person, 2, 1),
    }
