import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from alsos_qt.engine import Length, Reason
from alsos_qt.storage.records.faults import Fault, RecordError
from alsos_qt.storage.records.files import read_record
from alsos_qt.storage.records.format import MOST_DEALS, parse_record, write_record
from alsos_qt.storage.records.loose_json import MOST_BYTES
from tests.storage.sittings import TABLES, finished, under_way

SAMPLES = Path(__file__).parent / "samples"
VECTORS = Path(__file__).parents[1] / "engine" / "vectors"
CLASSIC = (SAMPLES / "format-1-classic.alsos").read_text(encoding="utf-8")
HOUSE = (SAMPLES / "format-1-house.alsos").read_text(encoding="utf-8")
ENCODINGS = ["utf-8", "utf-8-sig", "cp1250"]
ENCODINGS += [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]


def changed(change, text=HOUSE):
    record = json.loads(text)
    change(record)
    return json.dumps(record)


def refusal(text):
    with pytest.raises(RecordError) as caught:
        parse_record(text)
    return caught.value


@pytest.mark.parametrize("table", TABLES)
def test_a_record_holds_the_whole_sitting(table):
    for sitting in (finished(1, *table), under_way(2, *table, stake_volat=3).with_aid()):
        assert replace(parse_record(write_record(sitting)), key=sitting.key) == sitting


@pytest.mark.parametrize("preset", ["house", "classic"])
def test_the_three_public_keys_are_enough_in_any_letter_case(preset):
    for line in (VECTORS / f"{preset}.jsonl").read_text().splitlines()[::7]:
        vector = json.loads(line)
        deal = {key: vector[key] for key in ("dealer", "pack")}
        deal["actions"] = [action for _, action, _ in vector["steps"]]
        text = json.dumps({"format": 1, "rules": vector["rules"], "deals": [deal]})
        for spelled in (text, text.lower().replace(" ", "  ")):
            scores = parse_record(spelled).match.deal.result.scores
            assert list(scores) == vector["result"]["scores"]


def in_a_reply(text):
    quoted = "".join(f"> > {line}\n" for line in text.replace(", ", ",\n").splitlines())
    return f"Szia! Ezt nézd meg {{:\n\n{quoted}\nÜdv, Ödön"


TRAVELS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "two BOMs": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 BE without BOM": lambda text: text.encode("utf-16-be"),
    "UTF-16 with a line feed added": lambda text: text.encode("utf-16") + b"\n",
    "UTF-32 with a line feed added": lambda text: text.encode("utf-32") + b"\n",
    "signed in Windows-1250": lambda text: text.encode() + "\nÜdv".encode("cp1250"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1250": lambda text: text.encode("cp1250"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "spaces": lambda text: text.replace(" ", " \t ").replace('"', ' " ').encode(),
    "hard spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "wrapped": lambda text: text.replace(" ", "\n").encode(),
    "curly quotes": lambda text: text.replace(' "', " „").replace('"', "”").encode(),
    "a reply": lambda text: in_a_reply(text).encode(),
    "accents": lambda text: text.replace("announce ultimo", "announce Ultimó").encode(),
}


@pytest.mark.parametrize("travel", TRAVELS.values(), ids=TRAVELS)
def test_an_editor_or_an_email_changes_nothing(tmp_path, travel):
    path = tmp_path / "Győző árvíztűrő.ALSOS"
    path.write_bytes(travel(CLASSIC))
    assert replace(read_record(path), key="") == replace(parse_record(CLASSIC), key="")


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title, str.swapcase])
def test_letter_case_changes_nothing(case):
    assert parse_record(case(CLASSIC)).match == parse_record(CLASSIC).match


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["Győző", "Ő", "ű", "ÚJ ŰRHAJÓ", "Árvíztűrő tükörfúrógép"])
def test_a_name_keeps_its_letters_in_a_short_or_a_long_record(tmp_path, encoding, name):
    record, path = {**json.loads(HOUSE), "names": [name, "Ödön"]}, tmp_path / "named.alsos"
    for deals in ([{**record["deals"][0], "actions": []}], record["deals"] * 4):
        for end in ("", " "):
            text = json.dumps({**record, "deals": deals}, ensure_ascii=False) + end
            path.write_bytes(text.encode(encoding))
            assert read_record(path).names == (name, "Ödön")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_empty_file_is_called_empty(tmp_path, encoding):
    (tmp_path / "new.alsos").write_bytes("\r\n".encode(encoding))
    with pytest.raises(RecordError, match="it is empty"):
        read_record(tmp_path / "new.alsos")


def test_a_letter_of_an_unknown_encoding_spoils_nothing_else(tmp_path):
    path = tmp_path / "dos.alsos"
    path.write_bytes(CLASSIC.replace("Győző", "Éva").encode("cp852"))
    assert read_record(path).match == parse_record(CLASSIC).match
    assert read_record(path).names[0] == "\ufffdva"


@pytest.mark.parametrize(
    ("name", "spelled"), [("Tried, True, Ltd", "true"), ("True Null", "True"), ("„Öcsi”", "TRUE")]
)
def test_a_switch_is_read_in_any_case_and_names_are_left_alone(name, spelled):
    record = {**json.loads(rules(plain_swap=True)), "names": [name, ""]}
    record["deals"] = [{**record["deals"][0], "actions": []}]
    sitting = parse_record(json.dumps(record, ensure_ascii=False).replace("true", spelled))
    assert (sitting.names[0], sitting.match.rules.options["plain_swap"]) == (name, True)


def test_a_reply_that_lost_the_end_of_its_record_is_cut_short():
    assert refusal(in_a_reply(HOUSE[: len(HOUSE) // 2])).fault is Fault.CUT_SHORT


def test_the_window_starts_without_the_library_of_encodings():
    code = "import sys, alsos_qt.ui.shell.app; sys.exit('charset_normalizer' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)


def test_unknown_keys_are_passed_over():
    def add(record):
        for fields in (record, record["rules"], record["deals"][0]):
            fields["comment"] = {"by": ["a bot", None, 1.5]}
        record.update(names=7, levels=["x", []], match="the final")

    sitting = parse_record(changed(add))
    assert sitting.match.deals == parse_record(HOUSE).match.deals
    assert (sitting.names, sitting.levels, sitting.match.length) == (("", ""), ("", ""), Length())


def test_a_number_that_names_other_cards_is_dropped():
    text = changed(lambda record: record["deals"][0].update(number=2), CLASSIC)
    assert parse_record(text).match.deals[0].number is None


def test_names_are_one_short_printable_line():
    text = changed(lambda record: record.update(names=["\x1b[2J\n\ud800A", "x" * 999]))
    assert parse_record(text).names == ("[2J A", "x" * 24)


def test_an_illegal_action_is_named_with_its_deal_and_reason():
    error = refusal(changed(lambda record: record["deals"][1]["actions"].insert(0, "play MA")))
    assert (error.deal, error.action, error.reason) == (2, 1, Reason.NOT_NOW)
    assert str(error) == 'deal 2, action 1: "play MA" is against the rules here (not now)'


def deal(**fields):
    return changed(lambda record: record["deals"][0].update(fields))


def rules(**fields):
    return changed(lambda record: record["rules"].update(fields))


PACK = json.loads(HOUSE)["deals"][0]["pack"]
BROKEN = {
    "it is empty": " \n",
    "it is not an Alsós record": '{"name": "something else"}',
    "it is cut short: the end is missing": HOUSE[: len(HOUSE) // 2],
    "it is not valid JSON at line 2, column 3": '{"format": 1,\n  rules: {}}',
    "it holds more than one record": HOUSE + HOUSE,
    "it is in format 4, which needs a newer version of Alsós": '{"format": 4}',
    '"format" cannot be true': '{"format": true}',
    '"format" cannot be NaN': '{"format": NaN}',
    '"rules" is missing': '{"format": 1}',
    '"players" is given twice, with different values': rules(x=3).replace('"x"', '"Players"'),
    '"preset" cannot be "ulti"': rules(preset="ulti"),
    '"players" cannot be 4': rules(players=4),
    '"stake_game" cannot be 0': rules(stake_game=0),
    '"plain_swap" cannot be "perhaps"': rules(plain_swap="perhaps"),
    "it has no deals": changed(lambda record: record.update(deals=[])),
    'deal 1: "dealer" cannot be 2': deal(dealer=2),
    'deal 1: the pack holds "Z1", which is not a card': deal(pack=PACK.replace("Z7", "Z1")),
    "deal 1: the pack holds Z8 twice": deal(pack=PACK.replace("Z7", "Z8")),
    "deal 1: the pack lacks Z7": deal(pack=PACK.replace("Z7", "")),
    'deal 1, action 2: "dance" is not an action': deal(actions=["pass", "dance"]),
    "deal 1: it is unfinished, yet another deal follows": deal(actions=["pass"]),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_record_names_the_cause(cause):
    assert str(refusal(BROKEN[cause])) == cause


def test_the_limits(tmp_path):
    assert refusal('{"x": ' + "[" * 1_000_000).fault is Fault.TOO_DEEP
    assert parse_record(HOUSE.replace("{", '{"x": ' + "[" * 31 + "]" * 31 + ",", 1)).match.deals
    assert refusal('{"x": ' + "[" * 32 + "]" * 32 + "}").fault is Fault.TOO_DEEP
    many = changed(lambda record: record.update(deals=[0] * (MOST_DEALS + 1)))
    assert refusal(many).fault is Fault.TOO_MANY_DEALS
    assert refusal('{"format": ' + "9" * 5000 + "}").fault is Fault.BAD_VALUE
    path = tmp_path / "large.alsos"
    path.write_bytes(HOUSE.encode().ljust(MOST_BYTES))
    assert read_record(path).match.deals
    path.write_bytes(HOUSE.encode().ljust(MOST_BYTES + 1))
    with pytest.raises(RecordError, match="larger than the limit of 4 MB"):
        read_record(path)


def test_brackets_in_a_name_are_not_nesting():
    assert parse_record(changed(lambda record: record.update(note='\\"' + "[" * 99))).match.deals
