"""One deal, from the pack to the result."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from .actions import Action, IllegalAction, meld
from .cards import Card
from .dealing import deal_out, numbered_pack
from .melds import best_first
from .phases import PHASE_RULES, advanced
from .presets import Phase
from .reasons import Reason
from .rules import Rules
from .scoring import Result, settle
from .table import State, Table
from .view import View


@dataclass(frozen=True)
class Deal:
    """One deal, immutable. The rules, the dealer, the pack and the actions are the whole of it.

    `Deal(state)` goes on from any position, with no past to replay.
    """

    state: State
    pack: tuple[Card, ...] = ()
    actions: tuple[Action, ...] = ()
    number: int | None = None

    @classmethod
    def start(cls, rules: Rules, pack: Sequence[Card], dealer: int = 0) -> "Deal":
        """A deal of this pack, before its first action.

        Raises ValueError unless `pack` is the 32 cards and `dealer` is a seat.
        """
        pack = tuple(pack)
        return cls(PHASE_RULES[Phase.TAKING].begin(deal_out(rules, pack, dealer)), pack)

    @classmethod
    def numbered(cls, rules: Rules, number: int) -> "Deal":
        """The deal with this number.

        The number names the dealer too, so every seat gets the same cards each time.
        """
        deal = cls.start(rules, numbered_pack(number), number % rules.players)
        return replace(deal, number=number)

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def rules(self) -> Rules:
        return self.state.table.rules

    @property
    def dealer(self) -> int:
        return self.state.table.dealer

    @property
    def phase(self) -> Phase:
        return self.state.table.phase

    @property
    def to_act(self) -> int | None:
        return self.state.table.to_act

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(holding.hand for holding in self.state.holdings)

    @cached_property
    def result(self) -> Result | None:
        """The settlement, or None until the deal is over."""
        return settle(self.table) if self.to_act is None else None

    def view(self, seat: int) -> View:
        if not 0 <= seat < len(self.state.holdings):
            raise ValueError(f"no seat {seat}")
        table, holdings = self.state.table, self.state.holdings
        return View(seat, table, holdings[seat], tuple([len(each.hand) for each in holdings]))

    def open_view(self, seat: int) -> View:
        return replace(self.view(seat), open_hands=self.hands)

    def legal_actions(self) -> tuple[Action, ...]:
        table = self.state.table
        if table.to_act is None:
            return ()
        return PHASE_RULES[table.phase].legal(
            table, table.to_act, self.state.holdings[table.to_act]
        )

    def after(self, action: Action | str) -> "Deal":
        if isinstance(action, str):
            action = Action.parse(action)
        state, table = self.state, self.state.table
        seat = table.to_act
        if seat is None:
            raise IllegalAction(action, Reason.DEAL_IS_OVER)
        step = PHASE_RULES[table.phase]
        if reason := step.refusal(table, seat, state.holdings[seat], action):
            raise IllegalAction(action, reason)
        if action.melds:
            action = meld(best_first(action.melds, table.trump, table.rules))
        state = advanced(step.apply(state, seat, action))
        return Deal(state, self.pack, (*self.actions, action), self.number)

    def after_all(self, actions: Iterable[Action | str]) -> "Deal":
        deal = self
        for action in actions:
            deal = deal.after(action)
        return deal

    def rewound(self, count: int = 0) -> "Deal":
        """This deal as it was after its first `count` actions."""
        first = replace(Deal.start(self.rules, self.pack, self.dealer), number=self.number)
        return first.after_all(self.actions[:count])

    def positions(self) -> Iterator["Deal"]:
        """This deal before each of its actions, and as it is now."""
        deal = self.rewound()
        yield deal
        for action in self.actions:
            deal = deal.after(action)
            yield deal
