"""The one error that users are meant to see."""


class Refusal(Exception):
    """A request that cannot be met. Its text is plain, and says what to do instead."""


class Outdated(Refusal):
    """A button was pressed that its message should no longer have. `now` is what it should show."""

    def __init__(self, text: str, now: object) -> None:
        super().__init__(text)
        self.now = now
