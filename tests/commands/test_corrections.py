import random

import discord
import pytest

from tests.support import naive


def shuffled_games(world, how_many):
    dice, crowd = random.Random(1), [world.ann, world.bob, world.cat, world.dan, world.eve]
    return [dice.sample(crowd, dice.randint(2, 5)) for _ in range(how_many)]


def fresh_replay(games):
    return naive.replay([naive.game([member.name for member in game]) for game in games])[-1]


async def test_recording_then_voiding_leaves_everything_as_it_was(world):
    w = world
    await w.record(w.ann, w.bob)
    before = (
        await w.table(),
        (await w.run(w.ann, "leaderboard")).text,
        (await w.run(w.bob, "profile")).text,
    )
    await w.record(w.bob, w.ann, w.cat)
    preview = await w.run(w.admin, "game void", number=2, reason="a test")
    assert "Bob 1026 → 980 (−46)" in preview
    assert "Admin voided game 2: “a test”" in await w.click(w.admin, preview, "Confirm")
    after = (
        await w.table(),
        (await w.run(w.ann, "leaderboard")).text,
        (await w.run(w.bob, "profile")).text,
    )
    assert after == before
    assert (await w.run(w.admin, "game void", number=2)).refuses("already void")
    await w.confirmed("game restore", number=2)
    assert (await w.ratings())["Bob"] == 1026


async def test_voiding_two_of_nine_makes_every_counter_say_seven(world):
    w = world
    for _ in range(9):
        await w.record(w.ann, w.bob)
    for number in (2, 9):
        await w.confirmed("game void", number=number)
    assert "7W/7G" in await w.run(w.ann, "leaderboard")
    assert "7 games · 7 wins · 100% won" in await w.run(w.ann, "profile")
    assert "Streak: 7 losses" in await w.run(w.bob, "profile")
    assert "7 games together" in await w.run(w.bob, "versus", player=w.ann)
    assert "7 games, and 2 void" in await w.run(w.bob, "game history")
    assert "7 games, and 2 void" in await w.run(w.bob, "game history", member=w.ann)


async def test_editing_game_3_of_50_equals_a_fresh_replay(world):
    w, games = world, shuffled_games(world, 50)
    for game in games[:48]:
        await w.record(*game)
    preview = await w.run(w.admin, "game edit", number=3, winner=w.fay, losers="Ann, Bob")
    assert "👑 Fay beat Ann and Bob" in preview
    for game in games[48:]:
        await w.record(*game)
    await w.restart()
    assert (await w.click(w.admin, preview, "Confirm")).title == "Game 3"
    assert await w.table() == fresh_replay([*games[:2], [w.fay, w.ann, w.bob], *games[3:]])
    assert "#3" in await w.run(w.fay, "game history", member=w.fay)
    await w.confirmed("admin undo")
    assert await w.table() == fresh_replay(games)


async def test_a_game_with_a_member_who_left_can_be_edited(world):
    w = world
    await w.record(w.ann, w.bob)
    w.guild.remove_member(w.bob)
    await w.confirmed("game edit", number=1, winner=w.bob.user, losers="Ann")
    assert await w.ratings() == {"Ann": 980, "Bob": 1020}


async def test_a_forgotten_game_goes_where_it_belongs(world):
    w, games = world, shuffled_games(world, 6)
    for game in games[:4]:
        await w.record(*game)
    assert (await w.record(*games[4], after=1)).title == "Game 5"
    await w.record(*games[5], after=1)
    assert await w.table() == fresh_replay([games[0], games[5], games[4], *games[1:4]])
    await w.confirmed("admin undo")
    assert await w.table() == fresh_replay([games[0], games[4], *games[1:4]])
    assert (await w.record(w.ann, w.bob, by=w.ann, after=1)).refuses("Only a moderator")


async def test_resets_wait_for_confirm_and_can_be_undone_after_more_games(world):
    w = world
    await w.record(w.ann, w.bob, w.cat)
    preview = await w.run(w.admin, "admin reset player", member=w.ann)
    assert "Ann 1040 → 1000" in preview
    assert "Nothing was changed" in await w.click(w.admin, preview, "Cancel")
    await w.confirmed("admin reset player", member=w.ann)
    assert await w.ratings() == {"Bob": 980, "Cat": 980}
    assert "Latest games" not in await w.run(w.ann, "profile")
    assert "Affects 2 players" in await w.run(w.admin, "admin reset everyone")
    await w.confirmed("admin reset everyone", reason="new year")
    assert "A later reset hides" in await w.run(w.admin, "game void", number=1)
    await w.record(w.bob, w.ann)
    await w.confirmed("admin undo")
    await w.confirmed("admin undo")
    assert await w.table() == fresh_replay([[w.ann, w.bob, w.cat], [w.bob, w.ann]])
    log = await w.run(w.admin, "admin log")
    assert "~~Admin reset everyone: “new year”~~ (undone)" in log
    assert (await w.run(w.admin, "admin undo")).refuses("nothing to undo")
    await w.confirmed("admin undo", entry=3)
    assert await w.table() == fresh_replay([[w.bob, w.ann]])


async def test_an_adjustment_stays_absolute_on_replay(world):
    w = world
    await w.record(w.ann, w.bob)
    assert "set Ann from 1020 to 1500" in await w.run(
        w.admin, "admin set-rating", member=w.ann, rating=1500
    )
    await w.confirmed("game void", number=1)
    assert await w.table() == {"Ann": (1500, 0, 0, 1500, 0)}


async def test_an_undo_never_overwrites_a_later_change(world):
    w = world
    await w.record(w.ann, w.bob)
    await w.confirmed("game edit", number=1, winner=w.bob, losers="Ann")
    await w.confirmed("game edit", number=1, winner=w.cat, losers="Ann")
    assert (await w.run(w.admin, "admin undo", entry=1)).refuses("changed since")
    assert await w.ratings() == {"Cat": 1020, "Ann": 980}


async def test_permission_is_checked_in_code_and_on_the_button(world):
    w = world
    await w.record(w.ann, w.bob)
    command = next(c for c in await w.bot.tree.fetch_commands() if c.name == "admin")
    w.guild.set_command_permissions(command, {w.ann: True})
    for name in ("admin reset everyone", "admin settings", "admin export", "admin log"):
        assert (await w.run(w.ann, name)).refuses("Manage Server")
    assert (await w.run(w.ann, "game void", number=1)).refuses("Only a moderator")

    role = w.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    mod = w.member("Mod", roles=[role])
    previews = [await w.run(mod, "admin reset everyone"), await w.run(mod, "game void", number=1)]
    w.env.backend.remove_member_role(w.guild.id, mod.id, role.id)
    assert (await w.click(mod, previews[0], "Confirm")).refuses("Manage Server")
    assert (await w.click(mod, previews[1], "Confirm")).refuses("Only a moderator")
    assert await w.ratings() == {"Ann": 1020, "Bob": 980}


async def test_a_change_of_scoring_applies_to_later_games_only(world):
    w = world
    await w.record(w.ann, w.bob, w.cat)
    assert "Scoring: classic" in await w.run(w.admin, "admin settings", scoring="classic")
    assert "(+39)" in await w.record(w.dan, w.eve, w.fay)
    await w.confirmed("game void", number=1)
    await w.confirmed("game restore", number=1)
    assert (await w.ratings())["Ann"] == 1040


async def test_ladders(world):
    w = world
    assert "Main" not in await w.record(w.ann, w.bob)
    await w.run(w.admin, "admin ladder create", name="Tanks", scoring="classic")
    assert (await w.run(w.admin, "admin ladder create", name=" tanks")).refuses("Another ladder")
    assert await w.suggest(w.ann, "leaderboard", "ladder", "ta") == ["Tanks"]
    assert "Tanks · Classic scoring" in await w.record(w.bob, w.ann, ladder="TANKS")
    assert (await w.ratings(), await w.ratings("Tanks")) == (
        {"Ann": 1020, "Bob": 980},
        {"Ann": 980, "Bob": 1020},
    )
    assert (await w.run(w.ann, "leaderboard", ladder="Jets")).refuses("Main and Tanks")
    assert (await w.run(w.admin, "admin ladder archive", ladder="Main")).refuses("default")
    await w.run(w.admin, "admin ladder default", ladder="Tanks")
    await w.run(w.admin, "admin ladder rename", ladder="Main", name="Props")
    await w.run(w.admin, "admin ladder archive", ladder="Props")
    assert (await w.record(w.ann, w.bob, ladder="Props")).refuses("archived")
    assert "Props · standard · archived" in await w.run(w.admin, "admin settings")
    for _ in range(3):
        await w.confirmed("admin undo")
    assert "Main · standard · default\n" in await w.run(w.admin, "admin settings")


async def test_seasons(world):
    w = world
    await w.record(w.ann, w.bob, w.cat, w.dan)
    podium = await w.confirmed("admin season start", name="Spring", carry_over=50)
    assert not podium.private
    assert "Season 1 is over\n🥇 Ann · 1060 · 1 win\n🥈 Bob" in podium
    assert await w.ratings() == {"Ann": 1030, "Bob": 990, "Cat": 990, "Dan": 990}
    assert "Nobody is on the board" in await w.run(w.ann, "leaderboard")
    assert await w.suggest(w.ann, "profile", "season", "") == ["Spring", "Season 1"]
    assert "The table of Season 1 changes" in await w.run(w.admin, "game void", number=1)
    await w.confirmed("game edit", number=1, winner=w.bob, losers="Ann")
    assert "Bob 1020" in await w.run(w.ann, "leaderboard", season="1")
    assert "980 · Place 2 of 2" in await w.run(w.ann, "profile", season="season 1")
    assert await w.ratings() == {"Ann": 990, "Bob": 1010}
    await w.confirmed("admin undo", entry=1)
    assert await w.ratings() == {"Ann": 980, "Bob": 1020}
    assert (await w.run(w.ann, "leaderboard", season="Spring")).refuses("No season")


async def test_two_previews_start_one_season(world):
    previews = [await world.run(world.admin, "admin season start") for _ in range(2)]
    await world.click(world.admin, previews[0], "Confirm")
    assert (await world.click(world.admin, previews[1], "Confirm")).refuses("changed since")


async def test_the_log_channel_gets_entries_and_disputes(world):
    w, channel = world, world.guild.create_text_channel("log")
    await w.run(w.admin, "admin settings", log_channel=channel)
    await w.dispute(w.bob, await w.record(w.ann, w.bob, by=w.ann))
    await w.tick()
    posted = "\n".join(message.embeds[0].description for message in channel.history())
    assert f"from none to {channel.mention}" in posted
    assert "**Bob** disputed a report by Ann" in posted
    assert "Log channel: none" in await w.run(w.admin, "admin settings", clear="log_channel")


@pytest.mark.parametrize("reason", ["why", "*" * 200])
async def test_the_log_is_paged(world, reason):
    w, odd = world, world.member("odd", nick="_" * 32)
    for rating in range(11):
        await w.run(w.admin, "admin set-rating", member=odd, rating=rating, reason=reason)
    log = await w.run(w.admin, "admin log")
    assert "from 1000 to 0" in await w.click(w.admin, log, "Next ›")


async def test_a_large_server_is_corrected_in_another_process(world, monkeypatch):
    monkeypatch.setattr("bot.allowance.BRIEF", 1)
    w, games = world, shuffled_games(world, 3)
    for game in games[:2]:
        await w.record(*game)
    await w.record(*games[2], after=1)
    await w.confirmed("game void", number=1)
    assert await w.table() == fresh_replay([games[2], games[1]])
    assert (await w.record(w.ann, w.bob, after=9)).refuses("no game 9")
    assert len((await w.run(w.admin, "admin export")).message.attachments) == 3


async def test_clearing_the_log_channel_hides_nothing_from_it(world):
    w, channel = world, world.guild.create_text_channel("log")
    await w.run(w.admin, "admin settings", log_channel=channel)
    await w.run(w.admin, "admin set-rating", member=w.ann, rating=5)
    await w.run(w.admin, "admin settings", clear="log_channel")
    await w.tick()
    posted = channel.last_message.embeds[0].description
    assert "from 1000 to 5" in posted
    assert f"from {channel.mention} to none" in posted


async def test_an_undone_ladder_leaves_no_trace_in_use(world):
    w = world
    await w.run(w.admin, "admin ladder create", name="Tanks")
    await w.confirmed("admin undo")
    assert "Main" not in await w.record(w.ann, w.bob)
    await w.run(w.admin, "admin ladder create", name="Tanks")
    assert (await w.record(w.ann, w.bob, ladder="Tanks")).title == "Game 2"
