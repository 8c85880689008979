"""The live bets, with their stakes and progress."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, Signal

from alsos_qt.engine import Bet, Phase, View
from alsos_qt.engine.progress import Measure

from ...art.portraits import CHARACTERS
from ...preferences import Preferences
from ...text.bets import bet_name, kontra_name, pool_addition
from ...text.cards import capital
from ...text.people import short_name
from ...text.play import side_panel as text
from ...text.talk import NOBODY
from ...widgets.controls import plain_tip
from ...widgets.rows import Index, RowsModel
from ..faces import seat_faces
from .gauges import CardsGauge, ContestGauge, Gauge, bare_gauge, gauge_of
from .standing import standing_of


@dataclass(frozen=True)
class LiveBet:
    """All that is on a bet's ticket. Its str() is the same in words."""

    title: str
    owner: str
    face: str
    own: bool  # the viewer's side announced it
    stake: int
    kontras: tuple[str, ...]
    gauge: Gauge | None
    progress: str
    pool: str  # "30 + 25", where the defenders add up their points
    made: bool | None
    spoken: str
    tip: str

    def __str__(self) -> str:
        return self.spoken


class BetsModel(RowsModel[LiveBet]):
    """The owners wear the faces that `prefs` give them."""

    followed = Signal()  # a `view` has been shown, whether or not a bet has changed

    def __init__(self, parent: QObject | None = None, prefs: Preferences | None = None) -> None:
        super().__init__(parent)
        self.view: View | None = None
        self.faces: Sequence[str] = ()  # by seat, if not the usual ones
        self._names: Sequence[str] = ()
        self._prefs, self._counting = prefs, True

    def show(self, view: View, names: Sequence[str]) -> None:
        self.view, self._names = view, names
        faces = self.faces or self._usual_faces(names, view.seat)
        counted = self._counting or view.table.phase is Phase.OVER
        self.set_rows([_live(view, bet, names, faces, counted) for bet in view.table.bets])
        self.followed.emit()

    def _usual_faces(self, names: Sequence[str], you: int) -> Sequence[str]:
        return seat_faces(self._prefs, names, you) if self._prefs else tuple(CHARACTERS)

    def renew(self, counting: bool) -> None:
        """Unless `counting`, a bet shows only what it asks until the deal is over."""
        self._counting = counting
        if self.view:
            self.show(self.view, self._names)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if index.isValid() and role == Qt.ItemDataRole.ToolTipRole:
            bet = self.rows[index.row()]
            return plain_tip(f"{bet}\n\n{bet.tip}")
        return super().data(index, role)


def _live(
    view: View, bet: Bet, names: Sequence[str], faces: Sequence[str], counted: bool
) -> LiveBet:
    table, pool = view.table, ""
    goal, detail = table.goal_of(bet), tuple[str, ...]()
    if counted:
        standing = standing_of(view, bet)
        if standing.measure is Measure.POINTS_OVER_RIVAL and bet.seat != table.declarer:
            # The engine counts from the declarer's side, and a ticket from its owner's.
            standing = standing._replace(have=standing.need - 1, need=standing.have + 1)
        gauge, made = gauge_of(table, bet, standing), standing.made
        if made is None:
            left = table.tricks_in_deal - len(table.tricks)
            owner = None if bet.seat == view.seat else short_name(names[bet.seat])
            progress = text.bet_progress(standing, goal, left, owner)
        else:
            progress = text.bet_verdict(made, table.phase is Phase.OVER)
        if isinstance(gauge, ContestGauge):
            pool = pool_addition(table) if bet.seat == table.declarer else ""
            detail = text.points_detail(gauge.have, gauge.rival, pool)
        elif isinstance(gauge, CardsGauge) and standing.measure is Measure.CARDS:
            detail = text.cards_detail(gauge.lit, gauge.lost)
    else:
        gauge, made, progress = bare_gauge(table, bet), None, text.bet_aim(goal, table.trump)
    said = (text.bet_heading(bet, table), text.bet_owner(bet, view.seat, names))
    return LiveBet(
        title=capital(bet_name(bet, table)),
        owner=names[bet.seat],
        face=faces[bet.seat],
        own=view.seat != NOBODY and table.same_side(view.seat, bet.seat),
        stake=bet.stake,
        kontras=tuple(kontra_name(level + 1) for level in range(bet.kontras)),
        gauge=gauge,
        progress=progress,
        pool=pool,
        made=made,
        spoken=text.spoken((*said, text.bet_worth(bet), progress, *detail)),
        tip=text.bet_tip(bet, table),
    )
