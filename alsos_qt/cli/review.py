"""`alsos review`: prints each decision of a seat, with its grade and the coach's explanation."""

import sys
from argparse import ArgumentParser, Namespace

from alsos_qt.ai import solver_problem
from alsos_qt.languages import SOURCE_LANGUAGE, language_codes
from alsos_qt.storage.plain_text import one_line
from alsos_qt.storage.records.faults import RecordError
from alsos_qt.storage.records.files import read_record
from alsos_qt.storage.sitting import Sitting


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="an .alsos record")
    parser.add_argument(
        "--seat", metavar="N", type=int, help="whose decisions (the first person's)"
    )
    parser.add_argument("--language", choices=sorted(language_codes()), default=SOURCE_LANGUAGE)


def run(args: Namespace) -> int:
    try:
        sitting = read_record(args.file)
    except RecordError as error:
        return _refuse(f"{one_line(str(args.file))}: {error}", 2)
    seat = sitting.first_person if args.seat is None else args.seat
    if seat not in range(players := sitting.match.rules.players):
        return _refuse(f"no seat {seat}: this record has the seats 0 to {players - 1}", 2)
    if problem := solver_problem():
        return _refuse(f"cannot review: {problem}", 1)
    try:
        from alsos_qt.ui.text.language import use_without_window
    except ImportError as error:
        return _refuse(f"cannot load the texts: {one_line(str(error))}", 1)
    use_without_window(args.language)
    _print_review(sitting, seat)
    return 0


def _refuse(why: str, code: int) -> int:
    print(f"alsos: {why}", file=sys.stderr)
    return code


def _print_review(sitting: Sitting, seat: int) -> None:
    """Prints each decision as soon as it is graded, for a match takes a while."""
    from alsos_qt.coach.review import decisions
    from alsos_qt.ui.text.coach import printed_review as words
    from alsos_qt.ui.text.coach.decisions import tally_text
    from alsos_qt.ui.text.people import with_regulars
    from alsos_qt.ui.text.signs import unsigned

    def say(*lines: str) -> None:
        print(unsigned("\n".join(lines)), flush=True)

    names = words.names_for(
        with_regulars(sitting.names, sitting.levels, sitting.first_person), seat
    )
    for number, deal in enumerate(sitting.match.deals, 1):
        say("\n" * (number > 1) + words.deal_heading(number, deal))
        found = []
        for decision in decisions(deal, seat):
            found.append(decision)
            say(*(f"  {line}" for line in words.decision_lines(decision, names)))
        say(f"  {tally_text(found)}")
