"""People who use every feature at random, and who each put a marker in all that they send."""

from contextlib import suppress

from simcord.backend.errors import SetupError

from tests.support.messages import walk
from tests.support.samples import GRID, WORKED_EXAMPLE

ART = "#...#\n.#.#.\n..#..\n.#.#.\n#...#"
_NEVER_PRESSED = "forget", "settings", "moderate"


class RandomUser:
    def __init__(self, world, person, number, rng, uses):
        """`uses` counts everyone's presses by route, so that the rarer controls are preferred."""
        self.world, self.person, self.rng, self.uses = world, person, rng, uses
        self.word, self.row = f"marker{'xyz'[number] * 4}", f"{number}.2..3...4....5.6"
        self.grid = f"{self.row}\n{'.' * len(self.row)}"
        """Too wide to be played, so that it is never in a game with others."""
        self.case = f"{self.word}\n{WORKED_EXAMPLE}"
        self.private_messages = []

    async def act(self, others_messages):
        """Do one thing. `others_messages` are those that the bot may be asked about."""
        with suppress(SetupError):  # What no client would allow, such as a disabled button.
            if self.rng.random() < 0.65 and (controls := self._controls()):
                weights = [0.05 ** self.uses[_route(control)] for _, control in controls]
                await self._use(*self.rng.choices(controls, weights)[0])
            else:
                await self._keep(await self.rng.choice(self._requests(others_messages))())

    def _requests(self, messages):
        world, person, rng = self.world, self.person, self.rng
        file, private = ("a.in", self.case.encode()), rng.random() < 0.3
        about = rng.choice(messages) if messages else None

        def slash(name, **options):
            return lambda: person.slash(world.channel, name, **options)

        def mention(words, **options):
            async def send():
                sent = await person.send(world.channel, f"{world.mention} {words}", **options)
                messages.append(sent)

            return send

        return [
            slash("solve-grid", puzzle=self.grid, private=private),
            slash("solve-grid", puzzle="/".join(GRID), show=rng.choice(["hint", "solution"])),
            slash("solve-grid", puzzle=self.word),
            slash("score", file=file, private=private),
            slash("score", file=file, answer=self.word),
            slash("make-tests", count=1, seed=1),
            slash("puzzle new", rows=5, seed=1, private=private),
            slash("puzzle daily"),
            slash("help"),
            slash("puzzle make", title=self.word),
            slash("puzzle resume"),
            slash("concentration start", cards=4, computers=rng.randrange(2)),
            slash("concentration board"),
            mention(self.grid),
            mention("", attachments=[file]),
            mention("A1=1", reply_to=about),
            mention("6\n0", reply_to=about),
            lambda: person.user.send_dm(rng.choice([self.grid, self.case, "/".join(GRID)])),
            *(
                (lambda name=name: person.context_menu(world.channel, name, about))
                for name in ("Solve grid", "Score file")
                if about
            ),
        ]

    def _controls(self):
        visible = self.world.messages() + self.private_messages
        return [
            (message, control)
            for message in visible
            for control in walk(message.components)
            if not control.get("custom_id", "forget").startswith(_NEVER_PRESSED)
        ]

    async def _use(self, message, control):
        person, custom_id = self.person, control["custom_id"]
        self.uses[_route(control)] += 1
        if options := control.get("options"):
            picked = [self.rng.choice(options)["value"]]
            await self._keep(await person.select(message, picked, custom_id=custom_id))
        else:
            await self._keep(await person.click(message, custom_id=custom_id))

    async def _fill_in(self, result):
        typed = {"art": ART, "puzzle": self.grid, "input": self.case, "cells": "A1=1"}
        typed |= {"red": "A1", "black": "", "erase": "", "cell": "B2", "page": "1", "near": ""}
        boxes = (each["component"] for each in result.modal["components"] if "component" in each)
        values = {
            box["custom_id"]: typed.get(box["custom_id"], self.word)
            for box in boxes
            if "style" in box
        }
        if result.modal["custom_id"].startswith("score-handed-in"):
            values = {"files": [("001-sample.out", b"6\n0\n")]}
        await self._keep(await self.person.submit_modal(result, values))

    async def _keep(self, result):
        if getattr(result, "modal", None):
            await self._fill_in(result)
        elif hasattr(result, "followups"):
            sent = filter(None, [result.response, *result.followups])
            self.private_messages += [each for each in sent if each.ephemeral]


def _route(control):
    return control["custom_id"].partition(":")[0]
