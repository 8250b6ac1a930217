"""A report's buttons, and the menus that lead to one."""

from bot.client.clicks import Click
from bot.league.reports import Tap


class ReportClick(Click):
    report: int


class ConfirmReport(ReportClick, tag="confirm"): ...


class DisputeReport(ReportClick, tag="dispute"): ...


class GaveReason(ReportClick, tag="disputed"): ...


class TakeBack(ReportClick, tag="undispute"): ...


class WithdrawReport(ReportClick, tag="withdraw"): ...


class UpholdReport(ReportClick, tag="uphold"): ...


class PickedLosers(Click, tag="losers"):
    draft: int
    in_order: bool = False  # their places are asked for next


class AskForPlaces(Click, tag="places"):
    draft: int
    in_order: bool


class TapPlayer(Click, tag="order.tap"):
    draft: int
    tap: Tap
    index: int  # of a menu, its first player's


class Untap(Click, tag="order.back"):
    draft: int


class ChooseTap(Click, tag="order.kind"):
    draft: int
    tap: Tap


class SendOrder(Click, tag="order.send"):
    draft: int


class TurnPending(Click, tag="pending"):
    page: int


class OpenPending(Click, tag="reopen"): ...
