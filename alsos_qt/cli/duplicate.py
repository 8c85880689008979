"""`alsos round`: plays a duplicate round's field, and prints the scores and a digest of it."""

import sys
from argparse import ArgumentParser, Namespace

from alsos_qt.ai import REGULARS
from alsos_qt.duplicate.codes import DIGITS, BadCode, CodeFault, RoundCode
from alsos_qt.duplicate.field import NoSolver, digest, play_field
from alsos_qt.duplicate.packs import DEALS, margin

_FAULTS = {
    CodeFault.NO_CODE: f"a round's code has {DIGITS} digits",
    CodeFault.WRONG_LENGTH: f"a round's code has {DIGITS} digits",
    CodeFault.MISTYPED: "a digit of the code is wrong",
    CodeFault.OLDER: "the code is from an older release",
    CodeFault.NEWER: "the code is from a newer release",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("code", metavar="CODE", nargs="+", help="the round's twelve digits")


def run(args: Namespace) -> int:
    try:
        code = RoundCode.parse(" ".join(args.code))
        fields = [play_field(code, place) for place in range(DEALS)]
    except BadCode as error:
        print(f"alsos: {_FAULTS[error.fault]}", file=sys.stderr)
        return 2
    except NoSolver as error:
        print(f"alsos: cannot play the round: {error}", file=sys.stderr)
        return 1
    print(f"round {code}: {code.preset}, {code.players} players, against {code.opponent}")
    for level, deals in zip(REGULARS, zip(*fields, strict=True), strict=True):
        print(f"{level:<9}" + "".join(f"{margin(deal):+6}" for deal in deals))
    print(f"digest {digest(deal for field in fields for deal in field)}")
    return 0
