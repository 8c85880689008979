from dataclasses import replace
from datetime import date
from itertools import product

import pytest

from alsos_qt.ai import REGULARS
from alsos_qt.duplicate.codes import RELEASE, BadCode, CodeFault, RoundCode
from alsos_qt.engine.presets import PRESETS

CODE = RoundCode("house", 3, "club", False, 1)


def fault_of(text):
    with pytest.raises(BadCode) as refusal:
        RoundCode.parse(text)
    return refusal.value.fault


def test_a_code_carries_the_whole_round():
    for table in product(PRESETS, (2, 3), REGULARS):
        code = RoundCode(*table, False, 999_999)
        assert RoundCode.parse(str(code)) == code


def test_the_round_of_the_day_is_fixed_by_its_date():
    code = RoundCode.of_day(date(2026, 12, 31))
    assert str(code) == "1132-0427-3309"
    assert RoundCode.parse(str(code)).day == date(2026, 12, 31)
    assert RoundCode.of_day(date(2027, 1, 1)) != code


@pytest.mark.parametrize(
    "text",
    [
        "1113-0000-0155",
        " 111300000155\n",
        "1113 0000 0155",
        "111 300 000 155",
        "11 13 00 00 01 55",
        "1113 – 0000 – 0155",
        "1113.0000.0155.",
        "1113-OOOO-o155",
        "lll3-0000-0I55",
        "ll1 300 OOO 155",
        "１１１３-００００-０１５５",
        "1113\u00a00000\u200b\u20110155",
        "Kód:1113-0000-0155!",
        "Alsós – 2026. 12. 31.\n3rd of nine, 61 points\n8 + 16 + 9\nCode: 1113-0000-0155\n10:42",
        "Szia! A kód 111 300 000 155 lesz, hívj: 06 30 123 4567",
        "since 2026 1113 0000 0155 is my best",
    ],
)
def test_it_is_read_as_people_type_and_paste_it(text):
    assert RoundCode.parse(text) == CODE


def test_any_wrong_digit_and_any_two_that_changed_places_are_caught():
    digits = str(RoundCode("classic", 2, "master", False, 583_920)).replace("-", "")
    slips = {digits[:at] + new + digits[at + 1 :] for at in range(12) for new in "0123456789"}
    slips |= {digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :] for at in range(11)}
    assert {fault_of(slip) for slip in slips - {digits}} == {CodeFault.MISTYPED}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", CodeFault.NO_CODE),
        ("hello", CodeFault.NO_CODE),
        ("1113-0000-015", CodeFault.WRONG_LENGTH),
        ("1113-0000-01555", CodeFault.WRONG_LENGTH),
        ("1" * 30_000 + "x", CodeFault.WRONG_LENGTH),
        (str(replace(CODE, release=RELEASE - 1)), CodeFault.OLDER),
        (str(replace(CODE, release=RELEASE + 1)), CodeFault.NEWER),
        (f"1299000000{98 - 1299000000 * 100 % 97:02}", CodeFault.NEWER),  # an unknown table
    ],
    ids=lambda value: str(value)[:24],
)
def test_anything_else_is_refused_for_its_reason(text, fault):
    assert fault_of(text) is fault
