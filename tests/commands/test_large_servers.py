"""Servers with files of their own, and the limits that keep any server in bounds."""

import random

import pytest

from bot.db import homes
from bot.league import lobbies, reports
from bot.moments import DAY
from tests.support import naive
from tests.support.direct import writing_to


async def moved_out(world):
    await world.record(world.ann, world.bob)
    await world.bot.db.move_out(world.guild.id)
    await world.tick()
    return world


async def test_background_work_follows_a_server_into_its_file(world, database, furball):
    w = await moved_out(world)
    await w.run(w.admin, "admin board", channel=w.channel)
    board = w.channel.last_message
    w.env.typed.append(rows := "Winner,Losers\nOld Timer,Rookie\n")
    (database.parent / "a.csv").write_text(rows)
    furball("import", "--server", w.guild.id, "--yes", database.parent / "a.csv")
    waiting = await w.record(w.cat, w.dan, by=w.cat)
    await w.restart(after_days=4)
    await w.tick()
    assert "Old Timer" in str(
        [m.embeds[0].description for m in w.channel.history() if m.id == board.id]
    )
    assert "Confirm" not in w.now_showing(waiting).buttons
    assert len(homes.every_file(database)) == 2


async def test_a_server_that_the_terminal_erases_starts_afresh(world, furball, data_dir):
    w = await moved_out(world)
    furball("erase", "--server", w.guild.id, "--everything", "--yes")
    assert (await w.record(w.cat, w.dan)).title == "Game 1"
    assert await w.ratings() == {"Cat": 1020, "Dan": 980}


async def test_a_long_lineup_is_read_beside_the_event_loop_or_refused(
    vehicle_list, world, monkeypatch
):
    typed = {"mode": "ground-rb", "lineup": "Tiger H1, Panther D"}
    usual = await world.run(world.ann, "br", **typed)
    monkeypatch.setattr("bot.allowance.AT_ONCE", 1000)
    assert (await world.run(world.ann, "br", **typed)).text == usual.text
    monkeypatch.setattr("bot.league.access._LONGEST_THOUGHT", 1000)
    assert (await world.run(world.ann, "br", **typed)).refuses("too much to work out")


async def test_only_so_many_files_stay_open(world, monkeypatch):
    monkeypatch.setattr("bot.db.databases.MOST_OPEN", 1)
    both = [await moved_out(world), await moved_out(world.another_server())]
    for w in both * 2:
        await w.record(w.ann, w.bob)
    assert [(await w.table())["Ann"][1] for w in both] == [3, 3]
    assert len(world.bot.db._open) == 1


async def test_versus_is_exact_over_a_long_history_and_its_corrections(world):
    w, dice = world, random.Random(5)
    members = [w.ann, w.bob, w.cat, w.dan]
    games = [dice.sample(range(4), 3) for _ in range(1200)]
    rows = ("{},{} {}\n".format(*(members[p].mention for p in game)) for game in games)
    await w.upload("Winner,Losers\n" + "".join(rows))
    for voided in (None, 1195, 700):
        if voided:
            await w.confirmed("game void", number=voided)
            games[voided - 1] = None
        ratings, shared, wins, taken = [1000] * 4, 0, 0, 0
        for game in filter(None, games):
            after = naive.settle([ratings[p] for p in game], 1, "standard")
            shared += {0, 1} <= set(game)
            if game[0] == 1 and 0 in game:
                wins, taken = wins + 1, taken + ratings[0] - after[game.index(0)]
            for player, rating in zip(game, after, strict=True):
                ratings[player] = rating
        shown = await w.run(w.ann, "versus", player=w.bob)
        assert f"{shared} games together" in shown
        assert f"Won {wins} of them\nTook {taken:,} points" in shown.embed.fields[0].value


async def test_a_members_oldest_previews_and_a_servers_oldest_uploads_give_way(world):
    w = world
    sheets = [("a.csv", f"Winner,Losers\nYul,Xan {n}\n".encode()) for n in range(4)]
    uploads = [await w.run(w.admin, "admin import", file=sheet) for sheet in sheets]
    assert (await w.click(w.admin, uploads[0], "Confirm")).refuses("expired")
    assert "Imported 1 game" in await w.click(w.admin, uploads[1], "Confirm")
    previews = [await w.run(w.admin, "game void", number=1) for _ in range(26)]
    assert (await w.click(w.admin, previews[0], "Confirm")).refuses("expired")
    assert "voided" in await w.click(w.admin, previews[1], "Confirm")


@pytest.mark.parametrize(("limit", "others_may"), [("PLAYER", True), ("SERVER", False)])
async def test_waiting_reports_are_limited(world, monkeypatch, limit, others_may):
    monkeypatch.setattr(reports.service, f"MOST_OF_A_{limit}", 1)
    w = world
    await w.record(w.ann, w.bob, by=w.ann)
    assert (await w.record(w.ann, w.cat, by=w.ann)).refuses("Too many reports")
    assert ("Confirm" in (await w.record(w.dan, w.cat, by=w.dan)).buttons) == others_may
    assert (await w.record(w.eve, w.fay)).title == "Game 1"


@pytest.mark.parametrize(("limit", "others_may"), [("HOST", True), ("SERVER", False)])
async def test_open_lobbies_are_limited(world, monkeypatch, limit, others_may):
    monkeypatch.setattr(lobbies.opening, f"MOST_OF_A_{limit}", 1)
    w = world
    await w.run(w.ann, "lobby open")
    assert (await w.run(w.ann, "lobby open")).refuses("Too many lobbies")
    assert ("Join" in (await w.run(w.bob, "lobby open")).buttons) == others_may


async def test_games_imported_through_discord_are_limited(world):
    w = world
    w.bot.settings.import_limit = 2
    sheets = [
        (f"{name}.csv", f"Winner,Losers\nYul,{name}\n{name},Yul\n".encode())
        for name in ("Xan", "Zed")
    ]
    first, second = [await w.run(w.admin, "admin import", file=sheet) for sheet in sheets]
    await w.click(w.admin, first, "Confirm")
    assert (await w.click(w.admin, second, "Confirm")).refuses("would make 4 games")
    assert (await w.run(w.admin, "admin import", file=sheets[1])).refuses("would make 4 games")


async def test_games_get_their_true_date_after_a_run_with_the_clock_ahead(world, database, furball):
    w = world
    await w.record(w.ann, w.bob)
    with writing_to(database, w.guild.id, 0) as server:
        server.run(
            "UPDATE entries SET moment = moment + :year WHERE server = :server", year=365 * DAY
        )
    assert "Game 1" not in await w.record(w.ann, w.bob)  # and is not taken for its twin
    assert f"<t:{int(w.env.now().timestamp()) // 100}" in await w.run(w.ann, "game show", number=2)
    assert f"2,{w.env.now():%Y-%m-%d}" in furball("export", "--server", w.guild.id, "games")[1]
