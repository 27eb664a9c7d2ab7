"""The application's own settings, which are made in Discord's Developer Portal."""

from collections.abc import Iterator

import discord

from bot.checking.findings import Finding, fine, noted, wrong
from bot.replying import permissions
from bot.settings import Settings


def findings(application: discord.AppInfo, settings: Settings) -> Iterator[Finding]:
    yield from _faults_of_installs(application) or [fine("check-installs")]
    yield _of_intent(application.flags, is_wanted=settings.message_content)
    if application.interactions_endpoint_url:
        yield wrong("check-endpoint-set")
    else:
        yield fine("check-endpoint")
    invite = permissions.invite(application.id)
    if servers := application.approximate_guild_count:
        yield fine("check-servers", servers=servers, invite=invite)
    else:
        yield noted("check-no-servers", invite=invite)


def _faults_of_installs(application: discord.AppInfo) -> list[Finding]:
    faults = []
    if not (on_servers := application.guild_integration_config):
        faults.append(wrong("check-no-guild-install"))
    elif (link := on_servers.oauth2_install_params) and "bot" not in link.scopes:
        faults.append(wrong("check-no-bot-scope"))
    if not application.user_integration_config:
        faults.append(wrong("check-no-user-install"))
    if application.bot_require_code_grant:
        faults.append(wrong("check-code-grant"))
    return faults


def _of_intent(flags: discord.ApplicationFlags, *, is_wanted: bool) -> Finding:
    """An application that is too small to be reviewed gets the `limited` flag."""
    is_allowed = flags.gateway_message_content or flags.gateway_message_content_limited
    if is_wanted:
        return fine("check-intent-on") if is_allowed else wrong("cli-needs-intent")
    return noted("check-intent-unused") if is_allowed else fine("check-intent-off")
