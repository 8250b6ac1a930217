"""The messages of /privacy."""

from bot.client import style
from bot.client.cards import Card
from bot.client.clicks import Click
from bot.client.reply import Reply, notice
from bot.language.arranging import listed
from bot.language.messages import Phrase, msg
from bot.league.players import DELETED
from bot.league.privacy import Erased
from bot.rules.rating.ranks import START
from cogs.moderation.views import confirm_or_cancel
from cogs.moderation.wording import Names, deed


class ConfirmErasure(Click, tag="erase"):
    draft: int


def export(stored: bytes) -> Reply:
    about = msg("This file has all that Furball stores about you in this server.")
    return Reply(Card(msg("Your data"), [about]), private=True, files={"furball-data.json": stored})


def warning(draft: int) -> Reply:
    lines = [
        msg(
            "Your id, names, notes and lineups are erased from this server. "
            "**This cannot be undone.**"
        ),
        msg(
            "Your games stay under “{name}”, who is on no board, so nobody else's rating moves. "
            "If you play again, you start at {start}.",
            name=DELETED,
            start=START,
        ),
        msg(
            "**What remains:** your name where someone typed it into a ladder's or a season's "
            "name, or into a note or reason that is not about you or a game of yours; "
            "older messages of Furball's; "
            "exports that admins have taken; and earlier backups, until they are deleted."
        ),
        msg(
            "The log will say that a player of your rating was erased. "
            "A digest of your id is kept, "
            "so that a restored backup erases you again. A suspension goes on, by such a digest."
        ),
    ]
    card = Card(msg("Erase your data?"), lines, style.RED)
    return Reply(card, confirm_or_cancel(ConfirmErasure(draft), draft), private=True)


def erased(role_gone: bool) -> Reply:
    more = (
        [] if role_gone else [msg("Your rank role could not be removed. Ask an admin to do that.")]
    )
    return notice(msg("Your data has been erased from this server."), *more)


@deed.register
def _erased(action: Erased, names: Names) -> Phrase:
    rated = (
        msg("{rating} on {ladder}", rating=rating, ladder=style.name(ladder))
        if ladder
        else str(rating)
        for ladder, rating in action.ratings
    )
    return msg("A player rated {ratings} had their data erased", ratings=listed(rated, most=5))
