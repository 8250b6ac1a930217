"""/admin export."""

from collections.abc import Mapping

from discord import app_commands

from bot.client import reply
from bot.client.cards import Card
from bot.client.interaction import Interaction
from bot.client.reply import Reply
from bot.language.arranging import layout
from bot.language.messages import Phrase, msg
from bot.league import exports
from bot.league.exports import Export
from cogs import options
from cogs.base import PRIVATE, Cog

_MAX_REQUEST = 24 * 2**20
_ABOUT = {
    Export.STANDINGS: msg("the leaderboard"),
    Export.GAMES: msg("every game that counts; it imports back"),
    Export.ALL: msg("the whole server, to move it to another host"),
}


class ExportCommands(Cog):
    @app_commands.command(extras=PRIVATE)
    async def export(
        self,
        interaction: Interaction,
        ladder: options.Ladder | None = None,
        season: options.Season | None = None,
    ) -> None:
        """Get the standings and the games as CSV, and the whole server as JSON.

        Args:
            ladder: The ladder, if the server has several.
            season: Only this season's standings and games.
        """
        guild, limit = interaction.guild_id, min(interaction.filesize_limit, _MAX_REQUEST)
        files = await self.leagues.long_read(guild, exports.export_within, ladder, season, limit)
        await reply.send(interaction, _exported(files, guild, {"ladder": ladder, "season": season}))


def _exported(
    files: Mapping[Export, bytes | None], guild: int | None, given: Mapping[str, str | None]
) -> Reply:
    lines = [
        _too_large(what, guild, given)
        if content is None
        else layout("**{}**: {}", what.file_name, _ABOUT[what])
        for what, content in files.items()
    ]
    attached = {what.file_name: content for what, content in files.items() if content is not None}
    return Reply(Card(msg("Export"), lines), private=True, files=attached)


def _too_large(what: Export, guild: int | None, given: Mapping[str, str | None]) -> Phrase:
    named = {} if what is Export.ALL else given
    option = "".join(f' --{key} "{value}"' for key, value in named.items() if value).replace(
        "`", "'"
    )
    return msg(
        "**{file}** is too large for Discord. Whoever runs the bot can use `{command}`",
        file=what.file_name,
        command=f"furball export --server {guild}{option} {what}",
    )
