"""Whatever the reader is given, it gives a sitting that can be kept, or a one-line RecordError."""

import json
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from alsos_qt.storage.records.faults import RecordError
from alsos_qt.storage.records.files import decoded
from alsos_qt.storage.records.format import parse_record, write_record
from tests.storage.files import SAMPLES

samples = st.sampled_from(
    [(SAMPLES / f"format-{version}-classic.alsos").read_bytes() for version in (1, 2)]
)
WORDS = ["pass", "meld bela", "meld terc:", "meld okt:Z7", "kontra ultimo@2", "ZA", "house", "3"]
seeded = settings(max_examples=200, derandomize=True, deadline=None, database=None)
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(exclude_categories=()), max_size=8)
    | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def check(data):
    try:
        sitting = parse_record(decoded(data))
    except RecordError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 250
    else:
        again = parse_record(decoded(write_record(sitting).encode()))
        assert replace(again, key=sitting.key) == sitting


@seeded
@given(st.binary() | values.map(lambda value: json.dumps(value).encode()))
def test_any_bytes(data):
    check(data)


@seeded
@given(st.data(), samples, st.integers(0, 20), st.binary(max_size=4))
def test_a_record_with_some_bytes_replaced(data, sample, length, new):
    start = data.draw(st.integers(0, len(sample)))
    check(sample[:start] + new + sample[start + length :])


@seeded
@given(st.data(), samples, values)
def test_a_record_with_any_value_in_any_place(data, sample, value):
    record = parent = json.loads(sample)
    while True:
        key = data.draw(st.sampled_from([*parent] if type(parent) is dict else range(len(parent))))
        if not isinstance(parent[key], dict | list) or data.draw(st.integers(0, 4)) == 4:
            break
        parent = parent[key]
    parent[key] = value
    check(json.dumps(record).encode())
