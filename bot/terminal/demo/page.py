"""simcord's page shows snapshots for tests. This makes it behave like a live client.

It reaches into the page's private parts, which is why simcord's version is pinned.
"""

import asyncio
import time
from collections import deque
from collections.abc import Mapping
from typing import Any

import simcord
from simcord.components import walk_components

_TICK_SECONDS = 0.5
# Countdowns run, a new message scrolls into view, and a tap at the channel's foot stays there.
# simcord loses the foot, because a redrawn message is short until its picture has loaded.
_SCRIPT = """
setInterval(() => {
  const words = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });
  for (const time of document.querySelectorAll("time.discord-timestamp")) {
    if (!/^in |ago$|^now$|^tomorrow$/.test(time.textContent)) continue;
    const seconds = (new Date(time.dateTime) - Date.now()) / 1000;
    const [unit, size] = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]]
      .find(([, size]) => size === 1 || Math.abs(seconds) >= size);
    time.textContent = words.format(Math.round(seconds / size), unit);
  }
}, 500);
const channel = document.getElementById("channel-timeline");
let wasTappedAtFoot = false;
channel.addEventListener("click", () => {
  wasTappedAtFoot = channel.scrollHeight - channel.scrollTop - channel.clientHeight <= 1;
}, true);
for (const kind of ["wheel", "pointerdown", "keydown"])
  addEventListener(kind, () => { wasTappedAtFoot = false; }, true);
channel.addEventListener("load", () => {
  if (!wasTappedAtFoot) return;
  channel.scrollTop = channel.scrollHeight;
  channel.dispatchEvent(new Event("scroll"));  // Before simcord restores the place that it noted.
}, true);
let newest = null;
new MutationObserver(([{ target }]) => {
  const last = target.lastElementChild, id = last?.dataset.messageId;
  if (newest && id > newest) requestAnimationFrame(() => last.scrollIntoView({ block: "nearest" }));
  if (id && !(id < newest)) newest = id;
}).observe(document.getElementById("channel-message-list"), { childList: true });
"""

_Controls = dict[str, tuple[int, str]]
"""By the key that the page sends for it: a control's message, and its label."""


class LivePage:
    """Make one before the page is entered, and run `keep_time` while it is open."""

    def __init__(self, env: simcord.Env, page: Any) -> None:
        self._env, self._page = env, page
        self._turn = asyncio.Lock()
        """simcord does one thing at a time, and fails whatever comes second."""
        self._replaced: deque[tuple[dict[str, int], _Controls]] = deque(maxlen=20)
        """Before each of the last refreshes: every open page's revision, and what it showed."""
        self._act, page._action = page._action, self._act_in_turn
        self._serve, page._server._static = page._server._static, self._serve_with_script

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            async with self._turn:
                requests, controls = len(self._env.http_requests), self._controls()
                await self._env.advance_time(max(0.0, time.time() - self._env.now().timestamp()))
                self._page._advance_presentation_time()
                if len(self._env.http_requests) != requests:
                    revisions = {name: each.revision for name, each in self._page._pages.items()}
                    self._replaced.append((revisions, controls))
                    await self._page.refresh()

    async def _act_in_turn(self, context_id: str | None, body: Mapping[str, Any]) -> Any:
        async with self._turn:
            # Like Discord, take a tap even if the page changed while it was on its way.
            renewed = {**body, "published_revision": self._page._get_page(context_id).revision}
            for revisions, controls in self._replaced:
                if revisions.get(context_id or "") == body.get("published_revision"):
                    key, now = body.get("control_key", ""), self._controls()
                    if controls.get(key) != now.get(key):
                        moved = (each for each in now if now[each] == controls.get(key))
                        renewed["control_key"] = next(moved, "")
            return await self._act(context_id, renewed)

    def _controls(self) -> _Controls:
        """Keys are numbered by position, so a redraw may give one to another control."""
        return {
            f"message:{message.id}:component:{each['id']}": (message.id, name)
            for message in self._env.backend.messages[self._page.channel.id].values()
            for each in walk_components(message.components)
            if (name := each.get("placeholder") or each.get("label"))
        }

    async def _serve_with_script(self, request: Any) -> Any:
        response = await self._serve(request)
        if request.path == "/app.js":
            response.text += _SCRIPT
        return response
