"""/help, written from the tables that the rules themselves use."""

from bot.battle import steps
from bot.battle.modes import MODES, Mode
from bot.rating.ranks import RANKS, START
from bot.rating.scoring import HIGH_RATING, HIGH_RATING_SPAN
from bot.ui import controls, style
from bot.ui.reply import Reply


def page(topic: str, privacy_url: str) -> Reply:
    pages = {"start": _start, "ranks": _ranks, "br": _battle_ratings}
    title, lines = pages[topic]()
    if topic == "start":
        policy = f" [Privacy policy]({privacy_url})" if privacy_url else ""
        lines += ["", f"`/privacy` exports or deletes your data.{policy}"]
    labels = {"start": "Getting started", "ranks": "Ranks", "br": "Battle ratings"}
    buttons = [controls.button(label, "help", key) for key, label in labels.items() if key != topic]
    return Reply(style.embed(title, lines), buttons, private=True)


def _start() -> tuple[str, list[str]]:
    return "Getting started", [
        "**Play**",
        "`/lobby open` runs a game in one message",
        "`/game record` enters one you have played",
        "",
        "**Compare**",
        "`/leaderboard`, `/profile` and `/versus`",
        f"You start at {START}, and the winner takes what the losers lose. "
        f"Ranks run from {RANKS[0].badge} to {RANKS[-1].badge}, which begins at {RANKS[-1].floor}.",
        "",
        "**War Thunder**",
        "`/br` and `/squad` give a lineup's BR",
        "`/vehicle` looks one up, `/lineup` saves yours",
    ]


def _ranks() -> tuple[str, list[str]]:
    return "Ranks", [
        "Each loser pays their rank's points times the **winner's** multiplier. "
        "The winner gains it all.",
        "",
        *(
            f"{rank.badge} **{rank.span}**"
            f" · pays {rank.base_points} · ×{rank.multiplier_tenths / 10}"
            for rank in reversed(RANKS)
        ),
        "",
        f"Under standard scoring, losses grow from {HIGH_RATING} up, and are double at "
        f"{HIGH_RATING + HIGH_RATING_SPAN}. `/game preview` works out any game.",
    ]


def _battle_ratings() -> tuple[str, list[str]]:
    return "Battle ratings", [
        f"BRs go in steps: {', '.join(map(steps.show, range(5)))} and so on. In Arcade and "
        f"Realistic you meet BRs within {(steps.tenths(steps.SPREAD) - steps.tenths(0)) / 10}.",
        "",
        *(f"**{mode.label}**: {_rule(mode)}" for mode in MODES.values()),
        "",
        "Type BRs or names: `6.0, 5.7, air 5.0` or `Tiger H1, Panther D`.",
    ]


def _rule(mode: Mode) -> str:
    special = {
        "air-ab": "a weighted average of the top three",
        "air-rb": "the first aircraft",
        "ground-sb": "a list of vehicles, and no BR",
    }
    highest = f"highest {' or '.join(mode.takes)}"
    return special.get(
        mode.key, f"the {highest}" if mode.matched_by_br else f"the bracket of the {highest}"
    )
