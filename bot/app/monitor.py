"""The optional port: `/health` for a supervisor and `/metrics` for Prometheus."""

import asyncio

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.interactions.services import Services
from bot.storage.database import StorageError, ping
from core.errors import InputError

_PING_SECONDS = 2


async def serve(services: Services, host: str, port: int) -> web.AppRunner:
    """Start serving both paths, and return the runner to clean up afterwards."""

    async def health(_: web.Request) -> web.Response:
        client = services.client
        expected = len(client.shard_ids or range(client.shard_count or 1))
        checks = {"gateway": len(services.deadlines.shards().ids) == expected, "database": True}
        try:
            await asyncio.wait_for(services.database.run(ping), _PING_SECONDS)
        except (StorageError, TimeoutError):
            checks["database"] = False
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        await runner.cleanup()
        raise InputError("cli-port", port=port, reason=error.strerror or "") from None
    return runner
