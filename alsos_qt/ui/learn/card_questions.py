"""The wording of questions on single cards and tricks."""

from alsos_qt.coach.drills import questions as q
from alsos_qt.engine.cards import LAST_TRICK_POINTS, RANKS, points, strength
from alsos_qt.engine.events import Trick

from ..text.cards import capital, card_name, card_title, points_text
from ..text.language import translate
from ..text.reasons import refusal_text
from .exhibits import Exhibit, Use, Wording, asked, hand_of, numbers, played_by, worth_of


def name_the_card(question: q.NameTheCard) -> Wording:
    card = question.answer
    mark = {
        "U": translate("Drill", "The alsó has his suit sign down by his waist."),
        "O": translate("Drill", "The felső has his suit sign up by his head."),
        "K": translate("Drill", "Only the király rides a horse."),
        "A": translate("Drill", "The ász shows a season of the year."),
    }.get(card[1], translate("Drill", "A number card carries its Roman numeral."))
    sign = {
        "Z": translate("Drill", "The sign of zöld is a leaf."),
        "T": translate("Drill", "The sign of tök is a round bell."),
        "P": translate("Drill", "The sign of piros is a heart."),
        "M": translate("Drill", "The sign of makk is a long acorn in its cup."),
    }[card[0]]
    others = [each for each in question.choices if each != card]
    return Wording(
        "**" + translate("Drill", "Which card is this?") + "**",
        [[Exhibit("", [card], Use.GUESS)]],
        f"{card_title(card)}. {sign} {mark}",
        {each: card_title(each) for each in question.choices},
        [Exhibit(capital(card_name(each)), [each]) for each in others],
    )


def playable_cards(question: q.PlayableCards) -> Wording:
    view, table = question.view, question.view.table
    ultimo = ""
    if table.bet("ultimo@0"):
        ultimo = translate("Drill", "You have announced ultimó: the last trick with the trump VII.")
    task = translate("Drill", "Select every card that you may play.")
    players = played_by(table, table.leader, table.trick)
    trick = Exhibit(translate("Drill", "On the table"), table.trick, captions=players)
    why = " ".join(refusal_text(reason, table) for reason in question.reasons)
    if len({card[0] for card in view.hand}) == 1:
        why = why or translate("Drill", "You hold only one suit, so any of your cards will do.")
    why = why or translate("Drill", "You can neither follow suit nor trump, so any card will do.")
    return Wording(asked(table, ultimo, task), [[trick], [hand_of(view, Use.TICK)]], why)


def trick_winner(question: q.TrickWinner) -> Wording:
    table, best = question.table, question.answer
    trick: Trick = table.tricks[-1]
    led = trick.cards[0]
    why = translate("Drill", "There is no trump, and the {card} is the highest of the suit led.")
    if best[0] == table.trump:
        why = translate("Drill", "The {card} is the highest trump in the trick.")
    elif not table.trump:
        why = translate("Drill", "The {card} is the highest card of the suit led.")
    suit = sorted(
        (best[0] + rank for rank in RANKS),
        key=lambda card: -strength(card, table.trump, table.plain_order),
    )
    lead = translate("Drill", "The {card} was led.").format(card=card_name(led))
    return Wording(
        asked(table, lead, translate("Drill", "Click the card that takes the trick.")),
        [[Exhibit("", trick.cards, Use.CLICK, played_by(table, trick.leader, trick.cards))]],
        why.format(card=card_name(best)),
        proof=[Exhibit(translate("Drill", "Its suit, from high to low"), suit, lit=[best])],
    )


def count_points(question: q.CountPoints) -> Wording:
    table, worth = question.table, worth_of(question.cards, question.table)
    last = translate("Drill", "One of these was the last trick of the deal.") * question.last_trick
    terms = [each for each in worth.values() if each != "0"] or ["0"]
    if question.last_trick:
        terms.append(translate("Drill", "{points} (last trick)").format(points=LAST_TRICK_POINTS))
    why = f"{' + '.join(terms)} = {points_text(question.answer)}."
    if any(points(card, table.trump) != points(card, None) for card in question.cards):
        why += " " + translate("Drill", "The alsó and the IX are worth more in trumps.")
    return Wording(
        asked(table, last, translate("Drill", "How many points do these tricks bring?")),
        [[Exhibit("", question.cards, later=worth)]],
        why,
        numbers(question.choices),
    )
