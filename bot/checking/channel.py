"""The bot's permissions in one channel, and whether Discord takes each kind of screen there."""

from collections.abc import AsyncIterator

import discord

from bot import features, ui
from bot.checking.findings import Finding, fine, noted, wrong
from bot.gateway import payloads
from bot.gateway.failures import NETWORK_ERRORS, Failure, classify
from bot.locales import Say
from bot.preferences import Theme
from bot.replying import permissions
from bot.replying.routing import SAMPLE_ROUTE
from bot.ui import Screen
from bot.ui.look import Look
from core.errors import InputError

_Place = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread


async def findings(
    client: discord.Client, say: Say, channel_id: int, *, keep: bool
) -> AsyncIterator[Finding]:
    place = await _fetch(client, channel_id)
    try:
        granted = await _permissions(client, place)
    except (discord.NotFound, discord.Forbidden):
        raise InputError("check-channel-closed") from None
    if lacking := permissions.missing(granted, in_thread=isinstance(place, discord.Thread)):
        yield wrong(
            "check-permissions-missing",
            name=place.name,
            permissions=permissions.named(say, lacking),
        )
        yield noted("check-screens-skipped")
        return
    yield fine("check-permissions", name=place.name)
    assert client.application
    assert client.user
    people = {each.id: ui.mention(each.id) for each in (client.application.owner, client.user)}
    for name, screen in samples(Look(say, Theme.STANDARD, "sample", names=people)).items():
        yield await _try(place, name, screen, keep=keep)


def samples(look: Look) -> dict[str, Screen]:
    """They ping nobody, and their controls do nothing."""
    return {
        f"{feature}: {name}": ui.rerouted(screen, SAMPLE_ROUTE)
        for feature, module in features.modules_named("samples").items()
        for name, screen in module.draw(look).items()
    }


async def _fetch(client: discord.Client, channel_id: int) -> _Place:
    try:
        channel = await client.fetch_channel(channel_id)
    except discord.NotFound:
        raise InputError("check-no-such-channel") from None
    except discord.Forbidden:
        raise InputError("check-channel-closed") from None
    if not isinstance(channel, _Place):
        raise InputError("check-not-for-messages")
    return channel


async def _permissions(client: discord.Client, place: _Place) -> discord.Permissions:
    """With no gateway there is no cache, so the roles are fetched. A thread has its parent's."""
    assert client.user
    guild = await client.fetch_guild(place.guild.id, with_counts=False)
    channel = await guild.fetch_channel(getattr(place, "parent_id", place.id))
    member = await guild.fetch_member(client.user.id)
    assert isinstance(channel, discord.abc.GuildChannel)
    # A text channel's own method drops Attach Files with Send Messages, which a thread does not.
    return discord.abc.GuildChannel.permissions_for(channel, member)


async def _try(place: _Place, name: str, screen: Screen, *, keep: bool) -> Finding:
    step = "post"
    try:
        message = await place.send(**payloads.for_sending(screen))
        try:
            step = "edit"
            await message.edit(**payloads.for_editing(screen))
            step = "delete"
        finally:
            if not keep:
                await message.delete()
    except NETWORK_ERRORS as error:
        if classify(error) is Failure.NO_UPLOADS:
            return wrong("check-uploads-limited", screen=name)
        reason = " ".join(str(error).split()) or type(error).__name__
        return wrong("check-screen-refused", screen=name, step=step, reason=reason)
    return fine("check-screen-kept" if keep else "check-screen", screen=name)
