"""The drills, laid out on the baize."""

from alsos_qt.coach.drills import Topic, topics

from ..art.card_art import CardArt
from ..navigation import routes
from ..navigation.host import Host
from ..play.match_setup import chosen_rules
from ..text.coach.judgement import HEADING as JUDGEMENT_HEADING
from ..text.learn import drills as words
from ..widgets.controls import Button, label, scrolled
from ..widgets.entry_tile import EntryTile
from ..widgets.kibic import KibicLine
from ..widgets.page import TitledPage
from ..widgets.spread import Spread
from ..widgets.surfaces import Cloth, on_paper
from .judgement_tiles import judgement_tiles
from .learner import Learner
from .rule_titles import rules_name
from .topics import TOPIC_ENTRIES


class DrillsPage(TitledPage):
    def __init__(self, window: Host, learner: Learner) -> None:
        super().__init__(words.TITLE(), window.way_to(routes.StartScreen()))
        rules, art = chosen_rules(window.prefs), CardArt(window.prefs)
        self.head.addWidget(Button(words.LESSONS(), window.way_to(routes.Course())))
        self.mixed = Button(words.MIXED(), window.way_to(routes.DrillQuestions()), "primary")
        self.setFocusProxy(self.mixed)
        followed = words.RULES_FOLLOWED(rules=rules_name(window.prefs, rules))
        note = label(f"{followed} {words.differences_note(rules)}", "detail")
        kibic = KibicLine(label(words.INTRODUCTION()), note, ems=4)
        kibic.row.addWidget(self.mixed)
        self.tiles: dict[Topic, EntryTile] = {}
        for topic in topics(rules):
            score = learner.progress.drill_score(topic)
            self.tiles[topic] = EntryTile(
                art,
                TOPIC_ENTRIES[topic].emblem,
                words.TOPICS[topic].title(),
                words.about(topic, rules),
                f"{score.right}/{score.asked}" if score.asked else "",
                window.way_to(routes.DrillQuestions(topic)),
            )
        way = window.way_to(routes.Puzzles())
        puzzles = EntryTile(art, ("T9", "T7"), words.PUZZLES(), words.ABOUT_PUZZLES(), "", way)
        groups = {
            words.QUICK_QUESTIONS(): list(self.tiles.values()),
            JUDGEMENT_HEADING(): [*judgement_tiles(window, art, rules), puzzles],
        }
        self.area = scrolled(Spread(groups))
        self.body.addWidget(on_paper(kibic))
        self.body.addWidget(Cloth(window.prefs, self.area), 1)
