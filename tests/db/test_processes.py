import asyncio
import time
from functools import partial
from pathlib import Path

from bot.db import processes
from tests.process.helpers import until


def wait_for(flag: Path, started: Path):
    with started.open("a") as file:
        file.write("x")
    while not flag.exists():
        time.sleep(0.01)
    return started.read_text()


async def test_a_short_job_does_not_wait_for_long_ones(tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "QUICK_SECONDS", 30)
    runner, flag, started = processes.Processes([], 1), tmp_path / "flag", tmp_path / "started"
    long = asyncio.create_task(runner.run(partial(wait_for, flag, started)))
    await until(started.exists)
    assert await runner.run(partial(sum, [1, 2])) == 3
    assert not long.done()

    monkeypatch.setattr(processes, "QUICK_SECONDS", 0)
    another = asyncio.create_task(runner.run(partial(wait_for, flag, tmp_path / "again")))
    await asyncio.sleep(0.3)  # for it to be stopped, and to wait for the slot
    assert not another.done()
    flag.touch()
    assert await long == "x"
    assert (await another).startswith("x")
