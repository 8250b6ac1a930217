"""Looking after the database's files: moves, expiry, erasure and backups."""

import logging
from functools import partial

import discord
from discord.ext import commands, tasks

from bot.db import files, homes, residue
from bot.db.homes import Stage
from bot.db.threads import patiently
from bot.league import drafts, ladders, privacy, servers, suspensions, upkeep
from cogs.base import Cog

log = logging.getLogger(__name__)


class Housekeeping(Cog):
    """It covers only this process's own servers. A `guild` of None stands for the shared file."""

    async def cog_unload(self) -> None:
        self.seldom.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self.seldom.is_running():  # it comes again after a reconnect
            self.seldom.start()

    @tasks.loop(minutes=10)
    async def seldom(self) -> None:
        self.bot.jobs.start(("clean-up", 0), partial(self._clean_up, None))
        self.bot.jobs.start(("own files", 0), self._clean_own_files)
        self.bot.jobs.start(("backup", 0), self._back_up)

    @commands.Cog.listener()
    async def on_erasure(self, guild: int | None) -> None:
        self.bot.jobs.start(("residue", guild or 0), partial(self._clear_residue, guild))

    async def _clear_residue(self, guild: int | None) -> None:
        db, now = self.bot.db, self.leagues.now()
        if db.file_of(guild) != db.path:
            await patiently(homes.finish, db.path, guild or 0, now)
            await self._clear_residue(None)
        if await db.read(residue.may_hold_any, guild):
            await patiently(residue.clear, db.file_of(guild), now)

    async def _clean_own_files(self) -> None:
        db = self.bot.db
        for guild in filter(self.bot.owns, await db.read(ladders.large_servers)):
            await db.move_out(guild)
        for home in await db.homes():
            if self.bot.owns(home.guild) and home.stage is Stage.SETTLED:
                await self.bot.jobs.run(
                    ("clean-up", home.guild), partial(self._clean_up, home.guild)
                )
        await db.close_idle()

    async def _clean_up(self, guild: int | None) -> None:
        if not self.bot.is_ready():
            return
        db, now, present = self.bot.db, self.leagues.now(), {each.id for each in self.bot.guilds}
        await self._clear_residue(guild)
        for expiring in await db.read(partial(upkeep.with_something_expired, now=now), guild):
            if expiring in present:
                await self.leagues.write(expiring, upkeep.expire)
        for expiring in await db.read(partial(upkeep.with_old_drafts, now=now), guild):
            await self.leagues.write(expiring, drafts.expire)
        for behind in await db.read(partial(upkeep.with_boards_behind_time, now=now), guild):
            if self.bot.owns(behind):
                await self.leagues.write(behind, suspensions.follow_time)
        known = [x for x in await db.read(servers.presences, guild) if self.bot.owns(x.discord_id)]
        for each in known:
            is_present = each.discord_id in present
            if not is_present and each.is_due(now):
                await patiently(privacy.erase_server, db.path, each.discord_id, now)
                log.info(
                    "Erased server %d, which removed Furball or has long been idle.",
                    each.discord_id,
                )
                await self._clear_residue(None)
            elif is_present != each.has_the_bot:
                await self.leagues.write(each.discord_id, servers.set_present, is_present)

    async def _back_up(self) -> None:
        keep, now = self.bot.settings.backups_kept, discord.utils.utcnow()
        if made := await patiently(files.back_up_daily, self.bot.db.path, keep, now):
            log.info("Backed up to %s.", made)
