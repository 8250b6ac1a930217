"""Erasure reaches every name, every file and every restore, and disturbs nobody else."""

import json
import random
from contextlib import closing
from pathlib import Path

import pytest

from bot.db import homes, residue
from bot.db.connections import connect
from bot.league import players, privacy
from tests.support.direct import writing_to


def on_disk(*paths):
    return b"".join(path.read_bytes() for path in paths).lower()


async def test_every_name_goes_from_every_game_they_were_ever_in(world, data_dir):
    w, zed = world, world.member("zed_user", nick="Zebedee")
    await w.record(w.ann, zed, note="Zebedee crashed")
    await w.record(w.ann, zed, note="zebedee again")
    await w.confirmed("game edit", number=2, losers=w.bob.mention, reason="it was not Zebedee")
    await w.confirmed("game void", number=2, reason="ask Zebedee")
    await w.run(w.admin, "admin set-rating", member=zed, rating=5)
    await w.confirmed("admin undo", reason="sorry Zebedee")
    await w.dispute(w.bob, await w.record(zed, w.bob, w.cat, by=w.cat), "Zebedee left early")
    w.rename(zed, "Zorro")
    exported = json.loads(await (await w.run(zed, "privacy export")).file("furball-data.json"))
    assert len([each for each in exported["notes_and_reasons"] if "ebedee" in each["text"]]) == 5
    assert "left early" not in str(exported)  # a dispute's reason is for moderators
    await w.confirmed("privacy delete", by=zed)
    await w.tick()
    assert b"zebedee" not in on_disk(*data_dir.glob("furball.db*"))
    assert "… crashed" in await w.run(w.ann, "game show", number=1)


@pytest.mark.parametrize(
    ("nick", "note", "left"),
    [
        ("田中太郎", "田中太郎が墜落した", "…が墜落した"),
        ("[ABC] Yorick", "Yorick rammed", "… rammed"),
        ("=ABC= Yorick", "Yoricks tank", "…s tank"),
        ("Yor", "Yorick rammed Yor", "Yorick rammed …"),
    ],
)
async def test_a_name_goes_however_it_is_written(world, nick, note, left):
    w, zed = world, world.member("zed_user", nick=nick)
    await w.record(w.ann, zed, note=note)
    await w.confirmed("privacy delete", by=zed)
    assert left in await w.run(w.ann, "game show", number=1)


async def test_a_dismissed_report_concerns_all_its_players(world):
    w, zed = world, world.member("zebedee")
    await w.click(w.admin, await w.record(w.ann, zed, by=w.ann), "Withdraw")
    await w.confirmed("admin undo", reason="zebedee asked")
    await w.confirmed("privacy delete", by=zed)
    assert "… asked" in await w.run(w.admin, "admin log")


async def test_an_open_read_delays_only_the_clearing(world, database):
    w, zed = world, world.member("zebedee")
    await w.record(w.ann, zed)
    with closing(connect(database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM players").fetchall()
        await w.confirmed("privacy delete", by=zed)
        await w.tick()
        assert (await w.record(w.ann, w.bob)).title == "Game 2"
        assert b"zebedee" in on_disk(
            *database.parent.glob("furball.db*"), *database.parent.glob("furball.servers/*")
        )
    await w.env.advance_time(601)
    assert b"zebedee" not in on_disk(
        *database.parent.glob("furball.db*"), *database.parent.glob("furball.servers/*")
    )


def test_no_copy_stays_in_unused_space_or_reaches_a_backup(furball, database):
    dice = random.Random(1)
    names = [f"q{dice.getrandbits(48):x}z" for _ in range(3000)]
    Path("a.csv").write_text(
        "Winner,Losers\n" + "".join(map("{},{}\n".format, names[::2], names[1::2]))
    )
    furball("import", "--server", 1, "--yes", "a.csv")
    stored = on_disk(homes.locate(database, 1, 0))  # a live row has its name three times
    erased = [name for name in names if stored.count(name.encode()) > 3]
    with writing_to(database, 1, 2**60) as server:
        for name in erased:
            privacy.erase_guest(server, name)

    def left_in(*paths):
        content = on_disk(*paths)
        return [name for name in erased if name.encode() in content]

    assert left_in(*database.parent.glob("furball.db*"), *database.parent.glob("furball.servers/*"))
    assert not left_in(Path(furball("backup")[1].strip()))
    homes.finish(database, 1, 0)
    assert all(map(residue.clear, homes.every_file(database)))
    assert not left_in(
        *database.parent.glob("furball.db*"), *database.parent.glob("furball.servers/*")
    )


def test_a_restore_erases_again_but_spares_those_who_came_back(furball, database):
    def play(server, winner):
        Path("a.csv").write_text(f"Winner,Losers\n{winner},Bob\n")
        furball("import", "--server", server, "--yes", "--separate", "a.csv")

    def board(server):
        return furball("export", "--server", server, "standings")[1]

    for server, winner in (
        (1, "Zebedee"),
        (1, "<@123456789012345678>"),
        (2, "Zebedee"),
        (3, "Yul"),
    ):
        play(server, winner)
    before = furball("backup")[1].strip()
    Path("all.json").write_text(furball("export", "--server", 1, "all")[1])
    furball("erase", "--server", 1, "--yes", "--guest", "zebedee")
    furball("erase", "--server", 1, "--yes", "--member", 123456789012345678)
    furball("erase", "--server", 3, "--yes", "--everything")
    play(1, "Zebedee")
    play(3, "Yul")
    after = furball("backup")[1].strip()

    database.write_bytes(b"damaged")
    assert furball("restore", before)[0] == 0
    assert ("Zebedee" in board(1), "Zebedee" in board(2), board(3)) == (False, True, "")
    assert b"yul" not in on_disk(database)
    furball("import", "--server", 9, "--yes", "all.json")
    assert [len(board(server).splitlines()) for server in (1, 9)] == [2, 2]
    furball("restore", after)
    assert ("Zebedee" in board(1), "Yul" in board(3)) == (True, True)


async def test_a_cancelled_preview_stores_nobody(world, data_dir):
    w, zed = world, world.member("zebedee")
    await w.upload("Winner,Losers\nYul,Xan\n")
    for preview in (
        await w.run(w.admin, "game edit", number=1, winner=zed),
        await w.run(w.admin, "admin link", guest="Yul", member=zed),
    ):
        assert "zebedee" in preview
        await w.click(w.admin, preview, "Cancel")
    assert await w.bot.leagues.read(w.guild.id, players.find, zed.id) is None


async def test_only_the_previews_that_name_them_go(world):
    w, prankster = world, world.member("prankster", nick="ladder")
    await w.record(w.ann, prankster)
    await w.upload("Winner,Losers\nYul,Xan\n")
    link = await w.run(w.admin, "admin link", guest="Yul", member=prankster)
    theirs = f"game,player,discord id,place\n1,P,id:{prankster.id},1\n1,Q,,2\n"
    with_them = await w.run(w.admin, "admin import", file=("b.csv", theirs.encode()))
    without = await w.run(w.admin, "admin import", file=("c.csv", b"Winner,Losers\nR,S\n"))
    await w.confirmed("privacy delete", by=prankster)
    for preview in (link, with_them):
        assert (await w.click(w.admin, preview, "Confirm")).refuses("expired")
    assert "Imported 1 game" in await w.click(w.admin, without, "Confirm")


async def test_waiting_reports_lose_the_name(world):
    w = world
    own, other = await w.record(w.bob, w.cat, by=w.bob), await w.record(w.ann, w.bob, by=w.ann)
    await w.confirmed("privacy delete", by=w.bob)
    await w.tick()
    own, other = w.now_showing(own), w.now_showing(other)
    assert "Bob" not in own.text + other.text
    assert own.buttons == []
    assert "A moderator must confirm" in other


def test_a_deleted_player_stays_one_player_across_imports(furball):
    Path("a.csv").write_text("Winner,Losers\nAnn,Bob\nCat,Bob\nBob,Ann\nCat,Bob\n")
    furball("import", "--server", 1, "--yes", "a.csv")
    furball("erase", "--server", 1, "--yes", "--guest", "Bob")
    rows = furball("export", "--server", 1, "games")[1].splitlines(keepends=True)
    Path("b.csv").write_text("Winner,Losers\nPad,Ding\n")
    furball("import", "--server", 2, "--ladder", "Other", "--yes", "b.csv")
    for part in (rows[:5], rows):
        Path("games.csv").write_text("".join(part), "utf-8")
        furball("import", "--server", 2, "--yes", "games.csv")
    assert furball("export", "--server", 2, "standings") == furball(
        "export", "--server", 1, "standings"
    )
    assert "Nothing new" in furball("import", "--server", 1, "--yes", "games.csv")[1]
