"""The buttons and the modal of Test my program."""

import json

from bot.features.score.screens import verdict
from bot.interactions import attachments
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, route, typed
from bot.runtime import randomness
from bot.storage.uploads import UploadKind
from core.contest.contents import expand_slashes
from core.contest.diagnosis.probes import probes
from core.contest.files import write_case


@route("score-test", Responds.PRIVATELY)
async def show_probe(reply: InteractionReply, probe: str, earlier: str) -> None:
    await reply.ask(verdict.probe(reply.tr, int(probe) % len(probes()), earlier))


@route("score-tested", Responds.PRIVATELY)
async def judge_probe(reply: InteractionReply, probe: str, earlier: str) -> None:
    """Judge a round of Test my program. `earlier` is the key of the rounds before it, if any."""
    fields, key = typed(reply), randomness.new_key()
    before = await attachments.find(reply, UploadKind.TRIALS, earlier) if earlier else "[]"
    # On a phone, the case is easily cut instead of copied.
    given = fields.get("input") or write_case(probes()[int(probe) % len(probes())])
    rounds = [*json.loads(before), (given, expand_slashes(fields.get("answer", "")))]
    screen, shown = await reply.in_worker(verdict.on_rounds, reply.tr, key, rounds)
    await attachments.keep(reply, UploadKind.CONTEST_INPUT, key, shown.encode())
    await attachments.keep(reply, UploadKind.TRIALS, key, json.dumps(rounds).encode())
    await reply.send(screen)


@route("score-example", Responds.PRIVATELY)
async def show_example(reply: InteractionReply, mistake: str) -> None:
    await reply.send(await reply.in_worker(verdict.example, reply.tr, mistake))
