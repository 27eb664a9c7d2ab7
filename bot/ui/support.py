"""Where users report a problem."""

from typing import NamedTuple

from bot import ui
from bot.locales import Say


class Support(NamedTuple):
    url: str | None
    owner_id: int
    owner_name: str

    def said(self, say: Say) -> str:
        if self.url:
            return say("help-support", url=self.url)
        # Someone who shares no server with the owner may see the mention as a raw ID.
        return say("help-operator", owner=ui.mention(self.owner_id), name=self.owner_name)
