"""A loopback stand-in for Discord's gateway and REST API, with faults on demand.

It keeps Discord's rules where the bot could break them unnoticed: the token, one first response
within three seconds, events by shard, rate limits, and the limits on every message.
"""

import asyncio
import io
import itertools
import json
import re
import time
from collections import defaultdict
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from urllib.parse import quote

from aiohttp import web
from discord import Permissions

from tests.support import payloads
from tests.support.limits import Limits
from tests.support.messages import assert_within_limits, text

TOKEN = "stand-in.token"
EPHEMERAL = 64
_SENDS, _THINKS, _UPDATES, _OPENS_FORM = 4, 5, 7, 9


@dataclass
class Exchange:
    """An interaction, and what the bot made of it."""

    id: int
    channel: int
    message: dict | None
    """What the bot's response is, or changes."""
    installer: int | None = None
    sent_at: float = field(default_factory=time.perf_counter)
    delay: float | None = None
    kind: int | None = None
    follow_ups: list = field(default_factory=list)
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    async def answer(self, seconds=20):
        await asyncio.wait_for(self.answered.wait(), seconds)
        return self.follow_ups[-1] if self.follow_ups else self.message


@dataclass
class Fault:
    pattern: str
    status: int | None
    """None drops the connection."""
    code: int
    times: int
    takes_effect: bool


@dataclass
class Session:
    socket: web.WebSocketResponse
    events: list = field(default_factory=list)
    sequence: int = 0


class StandIn:
    def __init__(self, *, guilds=(payloads.GUILD,), shards=1, keeps_history=True):
        self.guilds, self.shards, self._keeps_history = guilds, shards, keeps_history
        self.messages, self.exchanges, self.uploads, self.sessions = {}, {}, {}, {}
        self.requests, self.faults, self.violations, self.registrations = [], [], [], []
        self.commands = []
        self.resumes, self.limits, self.connections_left = 0, Limits(), (1000, 0)
        self.as_sent, self.edited_at = {}, {}
        """By a message's ID: its components before their files were resolved, and when."""
        self.closed_channels = set()
        """Where interactions come from, but the bot has no access."""
        self.upload_seconds, self.uploads_are_limited = 0, False
        self.application = deepcopy(payloads.APPLICATION)
        self.threads, self.denied = {}, defaultdict(int)
        """By a channel's ID: its parent, and the permissions that everyone is denied there."""
        self.have_left, self.member_requests = set(), []
        self.entry_points = []
        """The command that Discord adds when Activities are switched on."""
        self.forces_private = False
        """As for a member who lacks Use External Apps."""
        self.lag = None
        """Gives the seconds to hold a request before it takes effect, and again after."""
        self._ids = itertools.count(1 << 60)
        self._nonces, self._installers = {}, {}
        self._ready = defaultdict(asyncio.Event)

    async def __aenter__(self):
        application = web.Application(client_max_size=25 * 2**20)
        application.add_routes(
            [
                web.get("/", self._gateway),
                web.get("/files/{id}/{name}", self._download),
                web.route("*", "/api/v10/{path:.*}", self._rest),
            ]
        )
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        assert not self.violations

    # What people do

    async def command(self, name, *, locale="en-US", **options):
        who = {
            key: options.pop(key) for key in ("user", "guild", "channel", "guest") if key in options
        }
        files = {key: self.upload(*value) for key, value in options.items() if type(value) is tuple}
        return await self._interact(2, payloads.command(name, options, files), locale=locale, **who)

    async def press(self, message, custom_id, values=None, **who):
        data = {
            "custom_id": custom_id,
            "component_type": 3 if values else 2,
            "values": values or [],
        }
        guild, channel = int(message.get("guild_id", 0)), int(message["channel_id"])
        return await self._interact(3, data, message=message, guild=guild, channel=channel, **who)

    async def message_command(self, name, message):
        resolved = {"messages": {message["id"]: message}}
        data = {"id": "1", "type": 3, "name": name, "target_id": message["id"]}
        return await self._interact(2, data | {"resolved": resolved})

    async def submit(self, custom_id, **fields):
        return await self._interact(
            5, {"custom_id": custom_id, "components": payloads.filled_in(fields)}
        )

    async def submit_file(self, message, custom_id, file, user):
        uploaded = self.upload(*file)
        data = {"custom_id": custom_id, "resolved": {"attachments": {uploaded["id"]: uploaded}}}
        return await self._interact(5, data | {"components": []}, message=message, user=user)

    async def write_directly(self, content, *files, user=payloads.USER):
        message = payloads.message(next(self._ids), user, 0, author=user)
        message |= {"content": content, "attachments": [self.upload(*each) for each in files]}
        await self.dispatch(0, "MESSAGE_CREATE", message)
        return message

    def upload(self, name, content):
        """`content` may be a status to fail with, or None for a download that never ends."""
        file_id = next(self._ids)
        self.uploads[file_id] = content
        size = len(content) if isinstance(content, bytes) else 100
        url = f"http://{self.address}/files/{file_id}/{quote(name)}"
        return payloads.attachment(file_id, name, size, url)

    def in_channel(self, channel):
        shown = (each for each in self.messages.values() if not each["flags"] & EPHEMERAL)
        return [each for each in shown if each["channel_id"] == str(channel)]

    def fail(self, pattern, status, code=0, times=1, *, takes_effect=False):
        self.faults.append(Fault(pattern, status, code, times, takes_effect))

    # The gateway

    async def ready(self, shard=0):
        await asyncio.wait_for(self._ready[shard].wait(), 60)

    def expect_restart(self, shard=0):
        self._ready[shard].clear()

    async def drop(self, shard=0):
        await self.sessions[shard].socket.close(code=4000)

    async def dispatch(self, guild, name, data):
        session = self.sessions[(guild >> 22) % self.shards]
        session.sequence += 1
        frame = json.dumps({"op": 0, "t": name, "s": session.sequence, "d": data})
        if self._keeps_history:
            session.events.append(frame)
        with suppress(ConnectionError):
            await session.socket.send_str(frame)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            match json.loads(frame.data):
                case {"op": 1}:
                    await socket.send_json({"op": 11})
                case {"op": 2, "d": identity}:
                    await self._identify(socket, identity.get("shard", [0])[0])
                case {"op": 8, "d": asked}:
                    await self._list_members(asked)
                case {"op": 6, "d": {"session_id": shard, "seq": seen}}:
                    session = self.sessions[int(shard)]
                    session.socket = socket
                    for missed in session.events[seen:]:
                        await socket.send_str(missed)
                    await self.dispatch(int(shard) << 22, "RESUMED", {})
                    self.resumes += 1
        return socket

    async def _identify(self, socket, shard):
        self.sessions[shard] = Session(socket)
        own = [guild for guild in self.guilds if (guild >> 22) % self.shards == shard]
        await self.dispatch(
            shard << 22, "READY", payloads.ready(shard, self.shards, own, self.address)
        )
        for guild in own:
            await self.dispatch(guild, "GUILD_CREATE", payloads.guild(guild))
        self._ready[shard].set()

    async def _list_members(self, asked):
        self.member_requests.append(asked)
        here = [each for each in map(int, asked["user_ids"]) if each not in self.have_left]
        chunk = {"members": [*map(payloads.member, here)], "chunk_index": 0, "chunk_count": 1}
        chunk |= {"guild_id": str(asked["guild_id"]), "nonce": asked["nonce"]}
        await self.dispatch(int(asked["guild_id"]), "GUILD_MEMBERS_CHUNK", chunk)

    async def _interact(
        self,
        kind,
        data,
        *,
        message=None,
        user=payloads.USER,
        guild=None,
        channel=None,
        locale="en-US",
        guest=False,
    ):
        """As a `guest`, the bot is only the install of whoever asked for the message."""
        guild = self.guilds[0] if guild is None else guild
        channel = channel or (guild + 1 if guild else user)
        installer = self._installers.get(message and message["id"]) or (user if guest else None)
        exchange = Exchange(next(self._ids), channel, message, installer)
        self.exchanges[exchange.id] = exchange, guild
        event = payloads.interaction(exchange.id, kind, data, message, user, guild, channel, locale)
        if installer:
            self.closed_channels.add(channel)
        event |= payloads.install(installer, guild)
        await self.dispatch(guild, "INTERACTION_CREATE", event)
        return exchange

    # The REST API

    async def _download(self, request):
        self.requests.append(f"GET {request.path}")
        content = self.uploads[int(request.match_info["id"])]
        if content is None:
            await asyncio.sleep(60)
        if type(content) is int:
            return web.Response(status=content)
        return web.Response(body=io.BytesIO(content))

    async def _rest(self, request):
        line = f"{request.method} /{request.match_info['path']}"
        try:
            body = await self._body(request)
        except ConnectionError:
            return web.Response(status=400)
        if self._keeps_history:
            self.requests.append(line)
            try:
                assert_within_limits(body)
            except AssertionError as violation:
                self.violations.append((line, violation))
        for fault in self.faults:
            if fault.times and re.search(fault.pattern, line):
                fault.times -= 1
                if fault.takes_effect:
                    self._route(request.method, request.match_info["path"].split("/"), body)
                if fault.status is None:
                    request.transport.abort()
                    return web.Response()
                return _error(fault.status, fault.code)
        has_own_token = re.search("/(interactions|webhooks)/", line)
        if not has_own_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _error(401, 0)
        headers, too_many = self.limits.charge(line)
        if too_many:
            return _json(too_many, status=429, headers=headers)
        if code := self._forbidden(request, line):
            return _error(403, code)
        if self.lag:
            await asyncio.sleep(self.lag())
        response = self._route(request.method, request.match_info["path"].split("/"), body)
        if self.lag:
            await asyncio.sleep(self.lag())
        response = response if isinstance(response, web.Response) else _json(response)
        response.headers.update(headers)
        return response

    def _forbidden(self, request, line):
        """The code with which Discord would forbid this request, if any."""
        has_files = request.content_type == "multipart/form-data"
        if place := re.search(r"/channels/(\d+)", line):
            channel = int(place[1])
            denied = Permissions(self.denied[self.threads.get(channel, channel)])
            if channel in self.closed_channels or denied.view_channel:
                return 50001
            in_thread = channel in self.threads
            is_muted = denied.send_messages_in_threads if in_thread else denied.send_messages
            if (is_muted and request.method == "POST") or (has_files and denied.attach_files):
                return 50013
        return 400001 if has_files and self.uploads_are_limited else None

    async def _body(self, request):
        if request.content_type != "multipart/form-data":
            return await request.json() if request.body_exists else None
        if self.upload_seconds:
            await asyncio.sleep(self.upload_seconds)
            if request.transport is None:
                raise ConnectionError
        form = await request.post()
        files = [
            self.upload(f.filename, f.file.read()) for f in form.values() if hasattr(f, "file")
        ]
        body = json.loads(form["payload_json"])
        body.get("data", body)["attachments"] = files
        return body

    def _route(self, method, path, body):
        match method, *path:
            case "POST", "interactions", exchange_id, _, "callback":
                return self._respond(*self.exchanges[int(exchange_id)], body)
            case "PATCH", "webhooks", _, token, "messages", which:
                exchange, _ = self.exchanges[int(token.removeprefix("secret"))]
                if text(body) != "…":  # The bot fills in a placeholder before it deletes one.
                    exchange.answered.set()
                return self._edit(exchange.message["id"] if which == "@original" else which, body)
            case "POST", "webhooks", _, token:
                exchange, guild = self.exchanges[int(token.removeprefix("secret"))]
                if exchange.kind is None:
                    return _error(404, 10015)
                exchange.follow_ups.append(self._create_for(exchange, guild, body))
                exchange.answered.set()
                return exchange.follow_ups[-1]
            case "POST", "channels", channel, "messages":
                if (nonce := body.get("nonce")) not in self._nonces or "enforce_nonce" not in body:
                    self._nonces[nonce] = self._create(int(channel), self._guild_of(channel), body)
                return self._nonces[nonce]
            case "PATCH", "channels", _, "messages", message_id:
                return self._edit(message_id, body)
            case "DELETE", "webhooks", _, token, "messages", "@original":
                exchange, _ = self.exchanges[int(token.removeprefix("secret"))]
                return self._route("DELETE", ["messages", exchange.message["id"]], None)
            case "DELETE", *_, "messages", message_id:
                self.messages.pop(message_id, None)
                return web.Response(status=204)
            case "GET", "users", "@me":
                return payloads.user(payloads.BOT)
            case "GET", "users", user_id:
                return payloads.user(int(user_id))
            case "GET", "oauth2", "applications", "@me":
                return self.application
            case "GET", "channels", channel:
                return self._channel(int(channel))
            case "GET", "guilds", guild:
                return payloads.guild(int(guild))
            case "GET", "guilds", _, "members", user_id:
                return payloads.member(int(user_id))
            case "GET", "gateway", "bot":
                return payloads.gateway(self.address, self.shards, *self.connections_left)
            case "GET", "applications", _, "commands":
                return self.commands or self.entry_points
            case "PUT", "applications", _, "commands":
                if any(each not in body for each in self.entry_points):
                    return _error(400, 50240)
                self.registrations.append(body)
                self.commands = [payloads.registered(each, next(self._ids)) for each in body]
                return self.commands
        self.violations.append((method, path))
        return _error(404, 0)

    def _respond(self, exchange, guild, body):
        delay, kind = time.perf_counter() - exchange.sent_at, body["type"]
        if exchange.kind:
            return _error(400, 40060)
        if delay > 3:
            return _error(404, 10062)
        if kind in (_SENDS, _THINKS):
            exchange.message = self._create_for(exchange, guild, body.get("data", {}))
        elif kind == _UPDATES:
            if exchange.message["id"] not in self.messages:
                return _error(404, 10008)
            self._edit(exchange.message["id"], body["data"])
        exchange.kind, exchange.delay = kind, delay
        exchange.acknowledged.set()
        if kind in (_SENDS, _UPDATES, _OPENS_FORM):
            exchange.answered.set()
        return payloads.callback(exchange.id, kind, exchange.message)

    def _guild_of(self, channel):
        return max((each for each in self.guilds if each < int(channel)), default=0)

    def _channel(self, channel):
        if not (guild := self._guild_of(channel)):
            return _error(404, 10003)
        if parent := self.threads.get(channel):
            return payloads.thread(channel, parent, guild)
        overwrite = {"id": str(guild), "type": 0, "allow": "0", "deny": str(self.denied[channel])}
        fetched = {"guild_id": str(guild), "permission_overwrites": [overwrite]}
        return payloads.channel(channel, guild) | fetched

    def _create_for(self, exchange, guild, body):
        message = self._create(exchange.channel, guild, body)
        message["flags"] |= EPHEMERAL * self.forces_private
        if exchange.installer:
            self._installers[message["id"]] = exchange.installer
        return message

    def _create(self, channel, guild, body):
        message = payloads.message(next(self._ids), channel, guild)
        self.messages[message["id"]] = message
        return self._edit(message["id"], body)

    def _edit(self, message_id, body):
        if (message := self.messages.get(message_id)) is None:
            return _error(404, 10008)
        message["flags"] |= body.get("flags", 0)
        self.as_sent[message_id] = body.get("components", [])
        self.edited_at[message_id] = time.perf_counter()
        # A file that a component shows is found there, and not among the attachments.
        files = {f"attachment://{each['filename']}": each for each in body.get("attachments", [])}
        components = self.as_sent[message_id]
        message["components"] = payloads.with_files(components, files) if files else components
        return message


def _json(value, **options):
    # discord.py does not parse a content type that has a charset.
    return web.Response(body=json.dumps(value).encode(), content_type="application/json", **options)


def _error(status, code):
    body = {"code": code, "message": "refused", "retry_after": 0.2, "global": False}
    return _json(body, status=status, headers={"Via": "1.1 stand-in"})
