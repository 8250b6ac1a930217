"""The one error that users are meant to see."""


class Refusal(Exception):
    """A request that cannot be met. Its text is plain, and says what to do instead."""
