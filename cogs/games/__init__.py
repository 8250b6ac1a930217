"""/game, put together from its parts."""

from discord.ext import commands

from cogs.games.correcting import Correcting
from cogs.games.looking import Looking
from cogs.games.recording import Recording


class Games(
    Recording,
    Looking,
    Correcting,
    commands.GroupCog,
    name="game",
    description="Record and review games.",
):
    pass
