import json
from pathlib import Path

import pytest

from alsos_qt.engine import Rules
from alsos_qt.storage.records.faults import RecordError
from alsos_qt.storage.records.files import decoded
from alsos_qt.storage.records.format import parse_record, write_record
from alsos_qt.storage.rule_set_file import NamedRules, parse_either, parse_rule_set, write_rule_set
from tests.storage.sittings import under_way

SAMPLE = (Path(__file__).parent / "samples" / "rule-set-2.alsos").read_text("utf-8")
RULES = Rules.preset("house", 3, defenders_pool=True, points_terc=30, stake_uhu=5, stake_volat=0)
NAMED = NamedRules("Győző bácsi szabályai", RULES)


def altered(**fields):
    return json.dumps(json.loads(SAMPLE) | fields)


def test_the_sample_is_read_and_written_as_it_stands():
    assert parse_rule_set(SAMPLE) == parse_either(SAMPLE) == NAMED
    assert write_rule_set(NAMED) == SAMPLE


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-16"),
        SAMPLE.encode("cp1250"),
        SAMPLE.replace("true", "True").replace("30", '"30"').encode("utf-8-sig"),
        "".join(f"> {line}\n" for line in f"Szia!\n{SAMPLE}Puszi".splitlines()).encode(),
    ],
)
def test_it_reads_the_same_after_notepad_or_an_e_mail(data):
    assert parse_rule_set(decoded(data)) == NAMED


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (SAMPLE[:80], "it is cut short: the end is missing"),
        ('{"colour": 1}', "it is not an Alsós rule set"),
        (write_record(under_way(1)), "it is the record of a match, not a rule set"),
        (altered(format=9), "it is in format 9, which needs a newer version of Alsós"),
        (SAMPLE.replace("rule_set", "title"), '"rule_set" is missing'),
        (altered(rule_set=" \t"), r'"rule_set" cannot be " \t"'),
        (SAMPLE.replace("house", "tarokk"), '"preset" cannot be "tarokk"'),
        (SAMPLE.replace("stake_uhu", "stake_uhuu"), 'its rule set has no option "stake_uhuu"'),
        (SAMPLE.replace("30", "-30"), '"points_terc" cannot be -30'),
        (altered(betli_bid=True), 'the option "betli_bid" stands outside "rules"'),
    ],
)
def test_a_bad_file_names_its_fault(text, fault):
    with pytest.raises(RecordError) as refused:
        parse_rule_set(text)
    assert str(refused.value) == fault


def test_a_rule_set_and_a_record_are_told_apart():
    record = write_record(under_way(1))
    for text in (record, record.replace("{", '{"rule_set": "x", ', 1)):
        assert parse_either(text).match == parse_record(record).match
    with pytest.raises(RecordError, match="it is a rule set"):
        parse_record(SAMPLE)
    with pytest.raises(RecordError, match='"rule_set" is missing'):
        parse_either(SAMPLE.replace("rule_set", "title"))


def test_a_name_is_one_short_line():
    assert parse_rule_set(altered(rule_set="a\n\x1b b" + "c" * 99)).name == "a b" + "c" * 37
