"""The two ways in which a command has an action carried out. A plan gives the action."""

from typing import ParamSpec

from bot.client import reply
from bot.client.interaction import Interaction, acting
from bot.league import moderation
from bot.league.actions import Action, WithNewcomers
from bot.league.servers import Work
from cogs.moderation import views
from cogs.players import people

P = ParamSpec("P")


async def propose(
    interaction: Interaction,
    reason: str | None,
    plan: Work[P, Action | WithNewcomers],
    *args: P.args,
    **kw: P.kwargs,
) -> None:
    """Show what it would do, and wait for Confirm."""
    leagues, guild, draft = interaction.client.leagues, interaction.guild_id, interaction.id
    actor, why = acting(interaction), people.with_names(interaction, reason)
    proposed = await leagues.write(
        guild,
        lambda server: moderation.propose(server, actor, draft, plan(server, *args, **kw), why),
    )
    impacts = await leagues.long_read(guild, moderation.preview, proposed.effect)
    await reply.send(interaction, views.proposal(proposed, impacts, draft))


async def perform(
    interaction: Interaction,
    reason: str | None,
    plan: Work[P, Action],
    *args: P.args,
    **kw: P.kwargs,
) -> None:
    """Carry it out at once."""
    actor, why = acting(interaction), people.with_names(interaction, reason)
    done = await interaction.client.leagues.write(
        interaction.guild_id,
        lambda server: moderation.commit(server, actor, plan(server, *args, **kw), why),
    )
    await reply.send(interaction, views.done(done.entry))
