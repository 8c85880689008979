"""The list of drills."""

from alsos_qt.coach.drills import Topic, topics

from ..navigation import routes
from ..navigation.host import Host
from ..play.match_setup import chosen_rules
from ..text.coach.judgement import HEADING as JUDGEMENT_HEADING
from ..text.learn import drills as words
from ..widgets.controls import Button, label
from .entry_tile import EntryTile
from .judgement_tiles import judgement_tiles
from .learner import Learner
from .rule_titles import rules_name
from .sheet import SheetPage
from .topics import TOPIC_ENTRIES

_EMBLEM_LINES = 4.0


class DrillsPage(SheetPage):
    def __init__(self, window: Host, learner: Learner) -> None:
        title, back = words.TITLE(), words.START_SCREEN()
        super().__init__(window.prefs, title, back, window.way_to(routes.StartScreen()))
        self.header.addWidget(Button(words.LESSONS(), window.way_to(routes.Course())))
        self.mixed = Button(words.MIXED(), window.way_to(routes.DrillQuestions()))
        self.mixed.setProperty("role", "primary")
        self.header.addWidget(self.mixed)
        self.setFocusProxy(self.mixed)
        self.body.addWidget(label(words.INTRODUCTION()))
        self.tiles: dict[Topic, EntryTile] = {}
        rules = chosen_rules(window.prefs)
        if differences := words.differences_note(rules):
            self.body.addWidget(label(differences, "note"))
        for topic in topics(rules):
            score = learner.progress.drill_score(topic)
            self.tiles[topic] = EntryTile(
                self.art,
                TOPIC_ENTRIES[topic].emblem,
                words.TOPICS[topic].title(),
                words.about(topic, rules),
                f"{score.right}/{score.asked}" if score.asked else "",
                window.way_to(routes.DrillQuestions(topic)),
                _EMBLEM_LINES,
            )
        self.add_tiles(list(self.tiles.values()))
        self.body.addWidget(label(JUDGEMENT_HEADING(), "heading"))
        self.add_tiles(judgement_tiles(window, self.art, rules, _EMBLEM_LINES))
        title, about = words.PUZZLES(), words.ABOUT_PUZZLES()
        puzzles = window.way_to(routes.Puzzles())
        self.body.addWidget(label(words.FOR_THE_PRACTISED(), "heading"))
        self.add_tiles(
            [EntryTile(self.art, ("T9", "T7"), title, about, "", puzzles, _EMBLEM_LINES)]
        )
        self.body.addStretch()
        note = words.RULES_FOLLOWED(rules=rules_name(window.prefs, rules))
        self.footer.addWidget(label(note, "note"))
