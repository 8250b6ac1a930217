"""Made-up leagues, loaded as an operator would load them."""

import asyncio
import os
import sys
import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.support.standin import FIRST_MEMBER

FIRST_PLAYER = FIRST_MEMBER + 100
REGULAR = FIRST_PLAYER  # plays one game in a hundred, so 10,000 of a million


@dataclass(frozen=True)
class League:
    players: int
    games: int

    def __str__(self):
        return f"{self.players:,} players, {self.games:,} games"

    def pick(self, dice, how_many):
        return [FIRST_PLAYER + n for n in dice.sample(range(1, self.players), how_many)]

    def sheet(self, dice, years_ago=1):
        """A row for each player of a six-player game. Some players are better than others."""
        lines, start = ["game,date,player,discord id,place\n"], datetime.now(UTC)
        for game in range(self.games):
            day = start - timedelta(days=365 * (years_ago + 1 - game / self.games))
            seated = self.pick(dice, 6)
            if game % 100 == 0:
                seated[0] = REGULAR
            seated.sort(key=lambda member: dice.gauss(member % 10, 6))
            lead = f"{game},{day:%Y-%m-%d}"
            lines += (f"{lead},P{m - FIRST_MEMBER},{m},{at}\n" for at, m in enumerate(seated, 1))
        return "".join(lines).encode()


async def furball(data_dir, *args, **settings):
    """Run a terminal command, and return its seconds."""
    env = os.environ | {"FURBALL_DATA_DIR": str(data_dir), "FURBALL_VEHICLES_URL": ""} | settings
    program = Path(sys.executable).with_name("furball")
    started = time.perf_counter()
    process = await asyncio.create_subprocess_exec(
        program,
        *map(str, args),
        env=env,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
    )
    _, errors = await process.communicate()
    assert process.returncode == 0, errors.decode()[-2000:]
    return time.perf_counter() - started


async def load(data_dir, guild, league, dice):
    """Import a league at the terminal, and return the seconds that took."""
    data_dir.mkdir(exist_ok=True)
    (sheet := data_dir / "league.csv").write_bytes(league.sheet(dice))
    seconds = await furball(data_dir, "import", "--server", guild, "--yes", sheet)
    sheet.unlink()
    return seconds
