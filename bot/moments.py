"""Times as whole microseconds since 1970, UTC, which is how the ledger orders its entries."""

from datetime import UTC, datetime, timedelta

SECOND = 1_000_000
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)


def moment_of(time: datetime) -> int:
    return (time - _EPOCH) // _TICK


def time_of(moment: int) -> datetime:
    return _EPOCH + moment * _TICK


# The earliest day that a spreadsheet knows. Undated games that go before all else are put here.
BEGINNING = moment_of(datetime(1900, 1, 1, tzinfo=UTC))
