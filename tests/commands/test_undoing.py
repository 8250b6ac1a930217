"""What may be undone and redone, and what follows from it."""

import re

from tests.released.conftest import RELEASE, WRITTEN_BY_MEMBERS


async def undo(w, entry):
    preview = await w.run(w.admin, "admin undo", entry=entry)
    return await w.click(w.admin, preview, "Confirm") if preview.buttons else preview


async def reported_lobby(w):
    lobby = await w.run(w.ann, "lobby open")
    await w.click(w.bob, lobby, "Join")
    await w.click(w.ann, lobby, "Start")
    return lobby, await report(w, lobby, 0)


async def report(w, lobby, seat):
    return await w.tap(w.ann, w.now_showing(lobby), "Report", ("Ann", "Bob")[seat], "Send")


async def test_an_earlier_void_cannot_be_undone_while_a_later_one_stands(world):
    w = world
    await w.record(w.ann, w.bob)
    for command in ("game void", "game restore", "game void"):
        await w.confirmed(command, number=1)
    assert (await undo(w, 1)).refuses("changed since")
    assert await w.ratings() == {}
    for entry in (3, 2, 1):
        assert f"undid entry {entry}" in await undo(w, entry)
    assert await w.ratings() == {"Ann": 1020, "Bob": 980}


async def test_nothing_is_taken_back_twice_by_way_of_an_old_redo(world):
    await world.run(world.admin, "admin set-rating", member=world.ann, rating=1200)
    for entry in (1, 2, 1):
        await undo(world, entry)
    assert (await undo(world, 3)).refuses("changed since")


async def test_a_void_game_is_not_flagged_again(world):
    w = world
    flagged = await w.dispute(w.bob, await w.record(w.ann, w.bob))
    await w.click(w.admin, flagged, "Let it stand")
    await w.confirmed("game void", number=1)
    assert (await undo(w, 2)).refuses("changed since")


async def test_undoing_a_dismissal_makes_its_lobby_reported_again(world):
    w = world
    lobby, filed = await reported_lobby(w)
    await w.click(w.admin, filed, "Withdraw")
    await w.tick()
    assert "Playing" in w.now_showing(lobby)
    await undo(w, 1)
    await w.tick()
    assert "Reported ·" in w.now_showing(lobby)
    await undo(w, 2)
    await w.tick()
    assert "Playing" in w.now_showing(lobby)


async def test_a_lobby_never_counts_twice(world):
    w = world
    lobby, first = await reported_lobby(w)
    await w.click(w.admin, first, "Withdraw")
    await w.tick()
    await w.click(w.bob, await report(w, lobby, 1), "Confirm")
    await undo(w, 1)
    await w.tick()
    assert (await w.click(w.admin, w.now_showing(first), "Confirm")).refuses("recorded already")
    assert await w.ratings() == {"Bob": 1020, "Ann": 980}


async def test_an_import_that_came_again_cannot_be_redone(world):
    w = world
    await w.upload("Winner,Losers\nZed,Yul\n")
    await undo(w, 1)
    await w.upload("Winner,Losers\nZed,Yul\n")
    assert (await undo(w, 2)).refuses("imported again")
    assert await w.ratings() == {"Zed": 1020, "Yul": 980}


async def test_players_who_met_are_not_linked_by_any_route(world):
    w = world
    await w.upload("Winner,Losers\nZed,Yul\n")
    preview = await w.run(w.admin, "admin link", guest="Zed", member=w.ann)
    await w.run(w.admin, "game record", winner=w.ann, losers="Zed")
    assert (await w.click(w.admin, preview, "Confirm")).refuses("cannot be one player")
    assert (await w.run(w.admin, "admin link", guest="Zed", member=w.ann)).refuses("game 2")


async def test_an_import_is_not_redone_if_a_link_would_make_a_player_meet_themself(world):
    w = world
    await w.upload("Winner,Losers\nZed,Yul\n")
    await w.upload(f"game,player,discord id,place\n1,Zed,,1\n1,Ann,id:{w.ann.id},2\n", name="b.csv")
    await undo(w, 2)
    await w.confirmed("admin link", guest="Zed", member=w.ann)
    assert (await undo(w, 3)).refuses("cannot be one player")


async def test_a_rename_can_be_undone_in_a_copy_under_another_id(world, furball, tmp_path):
    w, other = world, world.another_server()
    await w.run(w.admin, "admin ladder rename", ladder="Main", name="Channel Front")
    (tmp_path / "a.json").write_text(furball("export", "--server", w.guild.id, "all")[1])
    furball("import", "--server", other.guild.id, "--yes", "a.json")
    assert "undid entry 1" in await undo(other, 1)
    assert await other.suggest(other.ann, "leaderboard", "ladder", "") == ["Main"]


async def test_a_rename_that_the_first_release_made_final_is_recovered(world, furball, tmp_path):
    dump = (RELEASE / "server.json").read_text("utf-8")
    wiped, found = re.subn(r'"\[\{[^\n]*Channel Front[^\n]*\}\]"', '"[]"', dump)
    (tmp_path / "a.json").write_text(wiped, "utf-8")
    furball("import", "--server", world.guild.id, "--yes", "a.json")
    world.env.typed.append(WRITTEN_BY_MEMBERS)
    assert found == 1
    await undo(world, 10)
    assert "Tanks" in await world.suggest(world.ann, "leaderboard", "ladder", "")
