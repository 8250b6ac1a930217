"""What all cogs share."""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import Generic, ParamSpec, TypeVar

from discord import app_commands
from discord.ext import commands

from bot.client.bot import Furball
from bot.client.clicks import Click
from bot.client.interaction import Interaction
from bot.league import players
from bot.league.servers import Server, Work
from cogs.players import names

P = ParamSpec("P")
T = TypeVar("T")
F = TypeVar("F")
C = TypeVar("C", bound=Click)
Self_ = TypeVar("Self_", bound="Cog")
ClickHandler = Callable[[Self_, Interaction, C], Awaitable[None]]

# For a command whose answer is private, so that a slow one is deferred privately too.
PRIVATE = {"private": True}


@dataclass(frozen=True, slots=True)
class Marked(Generic[T]):
    """A cog's method, with the kind of request that it is for."""

    kind: type[T]
    method: Callable[..., Awaitable[None]]


def marking(kind: type) -> Callable[[F], F]:
    def mark(method: F) -> F:
        vars(method)["kind"] = kind
        return method

    return mark


def marked(cog: commands.Cog, family: type[T]) -> Iterator[Marked[T]]:
    for name, function in inspect.getmembers(type(cog), inspect.isfunction):
        if issubclass(kind := vars(function).get("kind", object), family):
            yield Marked(kind, getattr(cog, name))


def on_click(kind: type[C]) -> Callable[[ClickHandler[Self_, C]], ClickHandler[Self_, C]]:
    """Mark the method that answers a button, a menu or a form."""
    return marking(kind)


def anywhere(command: F) -> F:
    """Offer a command in DMs and as a user-installed app too."""
    app_commands.allowed_installs(guilds=True, users=True)(command)
    return app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)


class Cog(commands.Cog):
    def __init__(self, bot: Furball) -> None:
        self.bot, self.leagues = bot, bot.leagues
        for handler in marked(self, Click):
            bot.router.add(handler.kind, handler.method)

    async def read(
        self, interaction: Interaction, work: Work[P, T], *args: P.args, **kw: P.kwargs
    ) -> T:
        """Names that have changed are stored first. Looking for those takes no hop of its own."""
        guild, members = interaction.guild_id, names.take_unchecked(interaction)
        found = await self.leagues.read(
            guild, lambda s: [] if players.with_new_names(s, members) else [work(s, *args, **kw)]
        )
        if found:
            return found[0]
        await names.store(interaction, members)
        return await self.leagues.read(guild, work, *args, **kw)

    async def work_out(self, interaction: Interaction, work: Callable[[], T]) -> T:
        """For reading typed vehicles, which a long list makes slow."""
        return await self.leagues.long_thought(interaction.guild_id, work)

    async def write(
        self, interaction: Interaction, work: Work[P, T], *args: P.args, **kw: P.kwargs
    ) -> T:
        members = names.take_unchecked(interaction)

        def run(server: Server) -> T:
            players.refresh_names(server, members)
            return work(server, *args, **kw)

        return await self.leagues.write(interaction.guild_id, run)
