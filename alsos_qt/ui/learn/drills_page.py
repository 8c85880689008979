"""The list of drills."""

from typing import NamedTuple

from alsos_qt.coach.drills import Topic
from alsos_qt.engine import Rules

from ..navigation import routes
from ..navigation.host import Host
from ..play.match_setup import chosen_rules
from ..text.language import translate
from ..text.people import preset_name
from ..widgets.controls import Button, label
from .learner import Learner
from .sheet import EntryTile, SheetPage

_EMBLEM_LINES = 5.6


class Drill(NamedTuple):
    emblem: str
    section: str
    title: str
    about: str


def drills() -> dict[Topic, Drill]:
    return {
        Topic.NAME: Drill(
            "TU TO",
            "cards",
            translate("Drills", "Name the card"),
            translate("Drills", "Know all 32 at a glance."),
        ),
        Topic.PLAYABLE: Drill(
            "Z8 P9",
            "play",
            translate("Drills", "Which cards may I play?"),
            translate("Drills", "Follow suit, or else trump."),
        ),
        Topic.TRICK: Drill(
            "MA M9",
            "cards",
            translate("Drills", "Who takes the trick?"),
            translate("Drills", "The order of trumps and of plain suits."),
        ),
        Topic.COUNT: Drill(
            "PX PA",
            "cards",
            translate("Drills", "Count the points"),
            translate("Drills", "What a few tricks are worth."),
        ),
        Topic.MELDS: Drill(
            "ZO ZK",
            "melds",
            translate("Drills", "Find the melds"),
            translate("Drills", "Sequences, vannak and the béla."),
        ),
        Topic.CONTEST: Drill(
            "TK PK",
            "melds",
            translate("Drills", "Whose melds stand?"),
            translate("Drills", "Which meld beats which."),
        ),
        Topic.EXCHANGE: Drill(
            "P7 TA",
            "exchange",
            translate("Drills", "May I exchange?"),
            translate("Drills", "The key, the indicator and the top card."),
        ),
        Topic.FIGURE: Drill(
            "M7 MU",
            "figures",
            translate("Drills", "Was the figure made?"),
            translate("Drills", "What each figure asks for."),
        ),
        Topic.SETTLE: Drill(
            "ZX ZA",
            "score",
            translate("Drills", "Settle this deal"),
            translate("Drills", "Stakes, doublings, and who scores them."),
        ),
    }


def rules_title(rules: Rules) -> str:
    pattern = translate("Drills", "{preset} rules, {count} players")
    if rules.changes:
        pattern = translate("Drills", "{preset} rules with your changes, {count} players")
    return pattern.format(preset=preset_name(rules.name), count=rules.players)


class DrillsPage(SheetPage):
    def __init__(self, window: Host, learner: Learner) -> None:
        title, back = translate("Drills", "Drills"), translate("Drills", "Start screen")
        super().__init__(window.prefs, title, back, window.way_to(routes.StartScreen()))
        self.header.addWidget(Button(self.tr("Lessons"), window.way_to(routes.Course())))
        self.mixed = Button(self.tr("A bit of everything"), window.way_to(routes.DrillQuestions()))
        self.mixed.setProperty("role", "primary")
        self.header.addWidget(self.mixed)
        self.setFocusProxy(self.mixed)
        lead = self.tr(
            "Quick questions, for as long as you like. In “A bit of everything”, what you miss "
            "comes back more often."
        )
        self.body.addWidget(label(lead))
        self.tiles: dict[Topic, EntryTile] = {}
        for topic, drill in drills().items():
            tally = learner.progress.drill_score(topic)
            self.tiles[topic] = EntryTile(
                self.art,
                drill.emblem.split(),
                drill.title,
                drill.about,
                f"{tally.right}/{tally.asked}" if tally.asked else "",
                window.way_to(routes.DrillQuestions(topic)),
                _EMBLEM_LINES,
            )
        self.add_tiles(list(self.tiles.values()))
        title, about = self.tr("Endgame puzzles"), self.tr("Find the one card that wins.")
        puzzles = window.way_to(routes.Puzzles())
        self.body.addWidget(label(self.tr("For the practised player"), "heading"))
        self.add_tiles(
            [EntryTile(self.art, ("T9", "T7"), title, about, "", puzzles, _EMBLEM_LINES)]
        )
        self.body.addStretch()
        note = self.tr("The questions follow what is chosen on the start screen: {rules}.")
        self.footer.addWidget(
            label(note.format(rules=rules_title(chosen_rules(window.prefs))), "note")
        )
