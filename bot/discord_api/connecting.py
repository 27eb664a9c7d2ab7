"""Connect to Discord with the operator's settings, and say why that failed."""

import re
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
import yarl

from bot.runtime.settings import Settings
from core.errors import InputError

_UNREACHABLE = aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound, TimeoutError


def token_of(settings: Settings) -> str:
    """Return the bot's token, or raise `InputError` if it is missing or malformed."""
    if settings.discord_token is None:
        raise InputError("cli-no-token")
    token = settings.discord_token.get_secret_value()
    if not re.fullmatch(r"[!-~]+", token):  # ASCII with no spaces, such as `MTA.G1_x.y-z`
        raise InputError("cli-bad-token")
    return token


@contextmanager
def reaching_discord(settings: Settings) -> Iterator[None]:
    """Use the proxies, if there are any, and turn a failure into advice."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # discord.py has no public way to be pointed at a proxy.
    if settings.discord_api_url:
        discord.http.Route.BASE = settings.discord_api_url.rstrip("/")
    if settings.discord_gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)
    try:
        yield
    except discord.LoginFailure:
        raise InputError("cli-bad-token") from None
    except discord.PrivilegedIntentsRequired:
        raise InputError("cli-needs-intent") from None
    except discord.ConnectionClosed as error:
        kind = "cli-bad-token" if error.code == 4004 else "cli-gateway-closed"
        raise InputError(kind, code=error.code) from None
    except aiohttp.ClientConnectorCertificateError as error:
        arguments = {"platform": sys.platform, "version": sysconfig.get_python_version()}
        reason = str(error.certificate_error)
        raise InputError("cli-certificate", reason=reason, **arguments) from None
    except _UNREACHABLE as error:
        raise InputError("cli-unreachable", reason=str(error) or type(error).__name__) from None
