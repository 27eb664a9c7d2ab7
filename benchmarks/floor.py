"""The floor: a bare discord.py bot that redraws 24 buttons on a press and stores nothing."""

import os

import discord
import yarl


def board() -> discord.ui.LayoutView:
    view = discord.ui.LayoutView(timeout=None)
    view.add_item(discord.ui.TextDisplay("Your move"))
    for row in range(1, 7):
        names = (f"{column}{row}" for column in "ABCD")
        view.add_item(
            discord.ui.ActionRow(*(discord.ui.Button(label=n, custom_id=n) for n in names))
        )
    view.stop()
    return view


class Floor(discord.Client):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await interaction.response.edit_message(view=board())
        else:
            await interaction.response.send_message(view=board())


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    Floor(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"])
