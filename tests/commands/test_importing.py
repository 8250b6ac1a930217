"""An admin corrects how a sheet is read, and sees what it would do to the ladder."""

import asyncio
from unittest.mock import Mock

from bot import progress
from bot.client.progress import showing_progress
from bot.language.catalogue import ENGLISH
from bot.league import imports
from bot.sheets.sheet import Options

FINNISH = "Peli,Pelaaja,Pisteet,Aika\n1,Yul,10,3\n1,Xan,7,9\n2,Yul,9,4\n2,Xan,8,6\n"
OLD = "Date,Winner,Losers\n2025-03-14,Yul,Xan\n"


async def upload(w, text, name="league.csv", **options):
    return await w.run(w.admin, "admin import", file=(name, text.encode()), **options)


async def answer(w, seen, start, menu=0):
    [value] = [x.value for x in seen.controls[menu].options if x.label.startswith(start)]
    return await w.pick(w.admin, seen, value, menu=menu)


async def test_a_question_is_a_menu_and_its_answer_is_remembered(world):
    w = world
    asked = await upload(w, FINNISH)
    await w.restart()
    preview = await answer(w, asked, "lowest in Pisteet, names")
    assert "1 Xan > Yul\n2 Xan > Yul" in preview
    await w.click(w.admin, preview, "Confirm")
    more = await upload(w, FINNISH + "3,Yul,1,2\n3,Xan,4,1\n")
    assert (more.title, "3 Yul > Xan" in more) == ("Import 1 game?", True)


async def test_no_other_reading_takes_a_chosen_ones_place_unasked(world):
    w, header = world, "Home,Home score,Away,Away score\n"
    menus = await w.click(w.admin, await upload(w, header + "Yul,3,Xan,9\n"), "Change columns")
    lowest = next(x.value for x in menus.controls[3].options if x.label.startswith("lowest"))
    await w.click(w.admin, await w.pick(w.admin, menus, lowest, menu=3), "Confirm")
    pairs = header + "Yul/Wyn,1,Xan/Vik,2\nYul/Xan,5,Wyn/Vik,2\n"
    assert (await upload(w, pairs, name="pairs.csv")).title == "One question"


async def test_an_erasure_drops_a_file_whose_players_are_not_known_yet(world):
    w = world
    await w.record(w.ann, w.bob)
    asked = await upload(w, FINNISH.replace("Yul", "Bob"))
    await w.confirmed("privacy delete", by=w.bob)
    assert (await answer(w, asked, "lowest in Pisteet, names")).refuses("expired")


async def test_day_or_month(world):
    asked = await upload(world, "Date,Winner,Losers\n03/04/2025,Yul,Xan\n")
    assert "03 Apr 2025" in asked
    assert "04 Mar 2025 to" in await answer(world, asked, "Month first")


async def test_change_columns_previews_again_without_a_new_upload(world):
    w = world
    preview = await upload(w, "Game,Player,Score,Goals\n1,Yul,10,3\n1,Xan,7,9\n")
    assert "Yul > Xan" in preview
    menus = await w.click(w.admin, preview, "Change columns")
    assert menus.controls[1].options[3].description == "3, 9"
    menus = await answer(w, menus, "Goals", menu=1)
    assert "Xan > Yul" in menus
    assert [each.label for each in menus.controls[1].options if each.default] == ["Goals"]
    await w.click(w.admin, await w.click(w.admin, menus, "Preview"), "Confirm")
    assert await w.ratings() == {"Xan": 1020, "Yul": 980}


async def test_games_from_before_a_reset_can_count_now(world):
    w = world
    await w.record(w.ann, w.bob)
    await w.confirmed("admin reset everyone")
    preview = await upload(w, OLD)
    assert "would not show on the board" in preview
    preview = await w.click(w.admin, preview, "Count them now")
    assert "would not show" not in preview
    await w.click(w.admin, preview, "Confirm")
    assert await w.ratings() == {"Yul": 1020, "Xan": 980}
    assert (await upload(w, OLD)).title == "Nothing new to import"


async def test_the_preview_warns_of_changing_a_closed_season(world):
    await world.record(world.ann, world.bob)
    await world.confirmed("admin season start")
    assert "would change a closed season" in await upload(world, OLD)


async def test_a_game_recorded_in_discord_that_day_is_not_counted_again(world):
    w = world
    day = (await w.record(w.ann, w.bob)).message.created_at.date()
    rows = f"Date,Winner,Losers\n{day},Ann,Bob\n{day},Ann,Bob\n{day},Bob,Ann\n"
    preview = await upload(w, rows)
    assert "2 new, 1 already here" in preview
    await w.click(w.admin, preview, "Confirm")
    assert (await upload(w, rows)).title == "Nothing new to import"


async def test_guests_with_a_members_name_can_be_linked_afterwards(world):
    w = world
    await w.record(w.ann, w.bob)
    preview = await upload(w, "Winner,Losers\nAnn,Yul\nBob,Yul\n")
    assert "Ann and Bob: guests with a member's name" in preview
    done = await w.click(w.admin, preview, "Confirm")
    await w.click(w.admin, await answer(w, done, "Ann (guest)"), "Confirm")
    await w.confirmed("admin link", guest="Bob (guest)", member=w.bob)
    assert (await w.ratings()).keys() == {"Ann", "Bob", "Yul"}


async def test_a_long_read_tells_how_far_it_is(world):
    steps, rows = [], b"Winner,Losers\n" + b"Yul,Xan\n" * 25_000
    progress.watcher.set(steps.append)
    upload = 1, world.admin.id, None, "long.csv", rows, Options(), 25_000
    await world.bot.leagues.in_process(world.guild.id, imports.preview_upload, *upload)
    assert [(step.done, step.total) for step in steps] == [(20_000, 25_001), (20_000, 25_000)]


async def test_progress_is_shown_in_the_waiting_message(monkeypatch):
    monkeypatch.setattr("bot.client.progress._SECONDS", 0.01)
    edits, interaction = asyncio.Queue(), Mock()
    interaction.client.languages.of.return_value = ENGLISH
    interaction.edit_original_response = lambda **parts: edits.put(parts)
    async with showing_progress(interaction):
        progress.reached(progress.Step("Reading rows", 5000, 9000))
        assert "Reading rows: 5,000 of 9,000" in (await edits.get())["embed"].description
    progress.reached(progress.Step("Too late", 1, 2))
    assert edits.empty()
