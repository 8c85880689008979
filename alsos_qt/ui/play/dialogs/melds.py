"""The round of melds. At a match the same sheet takes the figures and kontras that follow it."""

from collections.abc import Sequence

from alsos_qt.engine import Action, Phase, View
from alsos_qt.engine.actions import PASS
from alsos_qt.engine.melds import BELA

from ...text.play import melds as text
from ...text.play.curtain import NO_MELD
from ...text.reasons import forced_pass_text, refusal_text
from ...text.talk import action_text, phase_name
from ..ahead import foreseen, view_at_lead
from .asking import NO_PROPS, Props
from .meld_ticks import offered_melds
from .talk import TalkSheet


class MeldsDialog(TalkSheet):
    def __init__(self, view: View, names: Sequence[str], props: Props = NO_PROPS) -> None:
        table, melds = view.table, offered_melds(view)
        lead = text.question(table, melds, names)
        if not melds:  # behind a curtain everybody is asked
            outranked = forced_pass_text(view, names)
            lead = outranked or f"{lead} {NO_MELD()}".strip()
        super().__init__(view, props, phase_name(Phase.MELDS), lead, "melds")
        self._hinted, note = False, text.effect(table, melds)
        if props.ahead:
            talk = self._talk()
            self._add_words(talk, names)
            if self._words:
                self.title.setText(text.WITH_FIGURES())
                self.setAccessibleName(text.WITH_FIGURES())
                note = text.ahead_note(leads=bool(view_at_lead(talk, [PASS])))
        self.footnote.setText(note)
        self.setAccessibleDescription(f"{self.accessibleDescription()} {note}".strip())
        self._add_buttons(action_text(PASS, table), [PASS])
        assert self.quiet
        self.controls[PASS] = self.quiet

    def point_at(self, actions: Sequence[Action]) -> None:
        super().point_at(actions)
        self._hinted = True

    def before_card(self) -> tuple[Action, ...]:
        return (self._declaration(), *self.ticked(), PASS)

    def answer(self) -> tuple[Action, ...]:
        return self.before_card() if self.ticked() else (self._declaration(), *self._silence())

    def _keep_quiet(self, words: Sequence[Action]) -> None:
        self.say((*words, *self._silence()))

    def _silence(self) -> tuple[Action, ...]:
        """A hint covers only the melds, so whoever took one is asked about the figures in turn."""
        return (PASS,) if self._props.ahead and not self._hinted else ()

    def _declaration(self) -> Action:
        return next(iter(self.melds.actions()), PASS)

    def _talk(self) -> View:
        declaration = self._declaration()
        return foreseen(self._view, [PASS if self._view.refusal(declaration) else declaration])

    def _check(self) -> None:
        view, declaration = self._view, self._declaration()
        if self._words:
            self._check_words(self._talk())
        reason = view.refusal(declaration)
        bela_alone = view.rules.bela_always_counts and list(declaration.melds) == [BELA]
        beats = view.table.standing and declaration.melds and not bela_alone
        self._offer_confirm(
            text.TOO_LOW() if reason else text.BEAT_IT() if beats else text.DECLARE()
        )
        self.confirm.setEnabled(reason is None)
        self.confirm.setToolTip(refusal_text(reason, view.table) if reason else "")
