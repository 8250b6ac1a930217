"""Tapping in a finishing order."""

from bot.client import style
from bot.client.cards import Card
from bot.client.controls import (
    MENU_SIZE,
    PRIMARY,
    SECONDARY,
    SUCCESS,
    Button,
    Control,
    Menu,
    Option,
)
from bot.client.reply import Reply
from bot.client.style import name
from bot.language.arranging import composed, layout, listed
from bot.language.messages import Phrase, Text, msg, msg_for
from bot.league.players import told_apart
from bot.league.reports import Ordering, Tap
from bot.rules.rating.places import UNPLACED, all_places
from bot.text import shorten
from cogs.games import views as games_views
from cogs.reports.clicks import ChooseTap, SendOrder, TapPlayer, Untap

_MOST_BUTTONS = 20
_KINDS = {Tap.TIE: msg("Tie"), Tap.QUIT: msg("Left early"), Tap.ABSENT: msg("No-show")}


def picker(shown: Ordering, draft: int, tap: Tap = Tap.NEXT) -> Reply:
    order, labels = shown.order, told_apart(shown.people)
    has_winner = any(each in (Tap.NEXT, Tap.TIE) for _, each in shown.taps)
    places = all_places(len(order.players), order.winners, order.places)
    room = style.room_for_names(len(places) + 10, 10)
    lines: list[Text] = [
        layout("{} {}", games_views.mark(place), name(labels[shown.people.index(who)], room))
        for who, place in zip(order.players, places, strict=True)
        if place != UNPLACED
    ]
    if absent := shown.marked(Tap.ABSENT):
        lines.append(msg("No-shows: {names}", names=listed(name(x.label) for x in absent)))
    can_send, is_whole = bool(order.tiers), not order.unplaced
    footer: Text = ""
    if can_send and not is_whole:
        footer = msg("You can send it now. The others then lose without a place.")
    kinds = [kind for kind in _KINDS if kind is not Tap.ABSENT or shown.terms.origin]
    controls: list[Control] = [
        *_players(shown, labels, draft, tap),
        Button(
            msg("↩ Back"), Untap(draft), disabled=len(shown.taps) == shown.given, starts_row=True
        ),
        *(
            Button(
                _KINDS[kind],
                ChooseTap(draft, Tap.NEXT if kind is tap else kind),
                PRIMARY if kind is tap else SECONDARY,
                disabled=not shown.left or (kind is Tap.TIE and not has_winner),
            )
            for kind in kinds
        ),
        Button(msg_for("a result", "Send"), SendOrder(draft), SUCCESS, disabled=not can_send),
    ]
    title = (
        _question(tap, has_winner) if tap is not Tap.NEXT or not is_whole else msg("Is this right?")
    )
    card = Card(
        title, lines or [msg("Tap the players in the order that they finished.")], footer=footer
    )
    return Reply(card, controls, private=True)


def _question(tap: Tap, has_winner: bool) -> Phrase:
    return {
        Tap.NEXT: msg("Who came next?") if has_winner else msg("Who won?"),
        Tap.TIE: msg("Who tied for that place?"),
        Tap.QUIT: msg("Who left early?"),
        Tap.ABSENT: msg("Who did not play?"),
    }[tap]


def _players(shown: Ordering, labels: list[Text], draft: int, tap: Tap) -> list[Control]:
    """Buttons keep their places, so that a quick second tap cannot land on somebody else."""
    left = shown.left
    tappable = sorted({*left, *(index for index, _ in shown.taps[shown.given :])})
    if len(tappable) <= _MOST_BUTTONS:
        return [
            Button(
                composed(lambda label: shorten(label, 24), labels[index]),
                TapPlayer(draft, tap, index),
                disabled=index not in left,
            )
            for index in tappable
        ]
    parts = (left[start : start + MENU_SIZE] for start in range(0, len(left), MENU_SIZE))
    return [
        Menu(
            layout("{} … {}", labels[part[0]], labels[part[-1]]),
            TapPlayer(draft, tap, part[0]).custom_id,
            [Option(index, labels[index]) for index in part],
        )
        for part in parts
    ]
