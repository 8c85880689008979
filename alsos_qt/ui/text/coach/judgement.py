"""The judgement drills and the player's own mistakes: their tiles, titles and questions."""

from typing import NamedTuple

from alsos_qt.coach.judgement_kinds import Judgement

from ..message import Message


class JudgementWords(NamedTuple):
    question: Message
    about: Message


JUDGEMENTS = {
    Judgement.TAKE: JudgementWords(
        Message("CoachJudgement", "Take or pass?"),
        Message("CoachJudgement", "Is the hand good enough?"),
    ),
    Judgement.FIGURES: JudgementWords(
        Message("CoachJudgement", "Which figures, if any?"),
        Message("CoachJudgement", "Announce what pays, and no more."),
    ),
    Judgement.KONTRA: JudgementWords(
        Message("CoachJudgement", "Kontra or not?"),
        Message("CoachJudgement", "When doubling is worth the risk."),
    ),
    Judgement.LEAD: JudgementWords(
        Message("CoachJudgement", "What do you lead?"),
        Message("CoachJudgement", "One card is clearly best."),
    ),
}

JUDGEMENT = Message("CoachJudgement", "Judgement")
HEADING = Message("CoachJudgement", "What would you do?")
MIXED = Message("CoachJudgement", "Mixed judgement")
ABOUT_MIXED = Message("CoachJudgement", "Every kind by turns.")
OWN_MISTAKES = Message("CoachJudgement", "Your own mistakes")
ABOUT_MISTAKES = Message("CoachJudgement", "What your reviews found comes back, in other suits.")
DUE = Message("CoachJudgement", "{count} due")
