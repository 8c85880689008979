"""Which format a record is written in, and what each format means."""

import json
from dataclasses import replace
from random import Random

import pytest

from alsos_qt.engine import Reason
from alsos_qt.engine.presets import PRESETS
from alsos_qt.engine.rules import SWITCHES, option_range
from alsos_qt.storage.records.error_log import report
from alsos_qt.storage.records.format import parse_record, write_record
from alsos_qt.storage.sitting import GUEST, Computer, Person
from alsos_qt.ui.text.faults import fault_text
from tests.storage.files import SAMPLES
from tests.storage.sittings import new_sitting
from tests.storage.test_record import changed, refusal

HOUSE_1, CLASSIC_1, HOUSE_2, CLASSIC_2 = (
    (SAMPLES / f"format-{version}-{preset}.alsos").read_text(encoding="utf-8")
    for version in (1, 2)
    for preset in ("house", "classic")
)
TOGETHER_3 = (SAMPLES / "format-3-together.alsos").read_text(encoding="utf-8")
# Each format's presets, as the release that brought it printed them.
USUAL = json.loads((SAMPLES / "format-presets.json").read_text())
NEEDS_2 = '; for its options the record needs "format": 2'


def with_rules(text, **fields):
    return changed(lambda record: record["rules"].update(fields), text)


def as_format(version, text):
    return changed(lambda record: record.update(format=version), text)


def other_values(option, usual):
    if option in SWITCHES:
        return [not usual]
    values = option_range(option)
    return {values[0], values[1], values[-1]} - {usual}


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("version", USUAL)
def test_a_formats_presets_never_change(version, preset):
    assert USUAL[version][preset].items() <= PRESETS[preset].options.items()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_record_is_format_2_exactly_when_release_1_would_not_read_its_rules(preset):
    for option, usual in PRESETS[preset].options.items():
        for value in other_values(option, usual):
            sitting = new_sitting(Random(1), preset, 3, **{option: value})
            known = option in USUAL["1"][preset] and not (option.startswith("stake") and value == 0)
            for text in (write_record(sitting), report(ValueError(), sitting)):
                assert json.loads(text)["format"] == (1 if known else 2), (option, value)
                assert replace(parse_record(text), key=sitting.key) == sitting


@pytest.mark.parametrize(
    "text", [CLASSIC_1, HOUSE_2, CLASSIC_2, TOGETHER_3], ids=["1", "house", "classic", "3"]
)
def test_a_sample_is_written_again_letter_for_letter(text):
    assert write_record(parse_record(text)) == text


def test_format_2_may_hold_what_format_1_could():
    assert write_record(parse_record(as_format(2, CLASSIC_1))) == CLASSIC_1
    spelled_out = with_rules(as_format(2, CLASSIC_1), stake_uhu=0, bela_always_counts=True)
    assert write_record(parse_record(spelled_out)) == CLASSIC_1


@pytest.mark.parametrize("case", [str.upper, str.title])
def test_options_are_read_in_any_letter_case_and_in_quotation_marks(case):
    text = with_rules(HOUSE_2, low_vannak="False", betli_bid=1, stake_uhu="5", points_bela=40.0)
    text = json.dumps(json.loads(text), ensure_ascii=False)
    assert parse_record(case(text)).match == parse_record(HOUSE_2).match


@pytest.mark.parametrize("text", [HOUSE_1, CLASSIC_1], ids=["house", "classic"])
def test_format_1_passes_over_the_later_options_whatever_their_values(text):
    match = parse_record(text).match
    later = USUAL["2"][match.rules.name].keys() - USUAL["1"][match.rules.name].keys()
    for value in (0, 1, "nonsense"):
        assert parse_record(with_rules(text, **dict.fromkeys(later, value))).match == match


def test_format_1_refuses_a_stake_of_0():
    assert str(refusal(with_rules(HOUSE_1, stake_volat=0))) == '"stake_volat" cannot be 0' + NEEDS_2


def test_an_action_that_format_1_makes_illegal_names_that_cause(qapp):
    error = refusal(with_rules(as_format(1, CLASSIC_2), stake_kassza=None, comment="mine"))
    assert error.reason is Reason.SWITCHED_OFF
    assert str(error).startswith('deal 1, action 9: "announce szazhusz" is against the rules here')
    assert str(error).endswith(NEEDS_2)
    assert fault_text(error).endswith('For its options the record needs "format": 2.')


def test_a_fault_that_format_2_would_not_mend_is_not_blamed_on_the_format():
    text = with_rules(HOUSE_1, stake_uhu=5).replace("announce abszolut", "announce szazhusz")
    assert refusal(text).reason is Reason.SWITCHED_OFF
    assert not refusal(text).needs_format_2
    assert not refusal(with_rules(text, stake_szazhusz="many")).needs_format_2
    assert refusal(with_rules(text, stake_szazhusz=8)).needs_format_2


@pytest.mark.parametrize(
    ("text", "key"),
    [(HOUSE_2, "defender_pool"), (HOUSE_2, "stake_kassza"), (CLASSIC_2, "declarer_first")],
    ids=["misspelt", "classic only", "house only"],
)
def test_format_2_passes_over_an_option_that_its_preset_lacks(text, key):
    assert parse_record(with_rules(text, **{key: 1})).match == parse_record(text).match


@pytest.mark.parametrize(
    ("key", "value"),
    [("stake_uhu", 101), ("stake_game", 0), ("points_terc", -1), ("betli_bid", "maybe")],
)
def test_format_2_names_a_bad_value(key, value):
    cause = str(refusal(with_rules(HOUSE_2, **{key: value})))
    assert cause == f'"{key}" cannot be {json.dumps(value)}'


def test_format_2_passes_over_unknown_keys_outside_the_rules():
    def add(record):
        record["comment"] = record["deals"][0]["comment"] = "by a bot"

    match = parse_record(changed(add, CLASSIC_2)).match
    assert match == parse_record(CLASSIC_2).match


def test_only_format_2_refuses_an_option_outside_the_rules():
    text = changed(lambda record: record.update(defenders_pool=True), CLASSIC_1)
    assert parse_record(text).match == parse_record(CLASSIC_1).match
    assert str(refusal(as_format(2, text))) == 'the option "defenders_pool" stands outside "rules"'


def test_format_3_says_which_seats_held_people_and_names_no_profile():
    record = parse_record(TOGETHER_3)
    people = Person("Nagypapa", GUEST), Person("Lili", GUEST)
    assert record.seats == (people[0], Computer("club", "Ilonka"), people[1])
    assert record.open_handed
    in_profiles = tuple(
        replace(each, profile=7) if each in people else each for each in record.seats
    )
    assert write_record(replace(record, seats=in_profiles)) == TOGETHER_3


@pytest.mark.parametrize("version", [1, 2])
def test_earlier_formats_pass_over_the_people(version):
    record = parse_record(as_format(version, TOGETHER_3))
    assert (record.people, record.open_handed) == ((0,), False)


@pytest.mark.parametrize("people", [[], [3], [-1], [True], ["me"], [[0]], "0", None], ids=str)
def test_format_3_refuses_people_who_have_no_seat(people):
    cause = str(refusal(changed(lambda record: record.update(people=people), TOGETHER_3)))
    assert cause == f'"people" cannot be {json.dumps(people)}'


def test_the_people_are_read_as_a_person_might_write_them():
    text = changed(lambda record: record.update(people=["2", 0.0, 2]), TOGETHER_3)
    assert write_record(parse_record(text)) == TOGETHER_3
