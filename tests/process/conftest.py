import pytest

from tests.support.standin import StandIn, guild_id


@pytest.fixture
async def discord():
    async with StandIn([guild_id(0), guild_id(1)]).serving() as standin:
        yield standin
