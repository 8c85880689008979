"""Single values of a JSON object, as a person or another program may have spelled them."""

import json
import re
from typing import Any

from .faults import Fault, RecordError
from .loose_json import Repeated


def required(fields: dict[str, Any], key: str, kind: type = object) -> Any:
    """The key's one value, which is of that kind. Raises RecordError."""
    if key not in fields:
        raise RecordError(Fault.MISSING, key)
    if isinstance(fields[key], Repeated):
        raise RecordError(Fault.REPEATED, key)
    if not isinstance(fields[key], kind):
        raise bad_value(key, fields[key])
    return fields[key]


def bad_value(key: str, value: object) -> RecordError:
    return RecordError(Fault.BAD_VALUE, key, as_json(value))


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=lambda _: "?")


def as_whole(value: Any) -> Any:
    """2 for 2.0 and for "2"; anything else as it is."""
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,12}", value.strip()):
        return int(value.strip())
    return int(value) if isinstance(value, float) and value.is_integer() else value


def as_switch(value: Any) -> Any:
    """True for 1 and for "True", and likewise False; anything else as it is."""
    spelled = str(value).strip().lower() if isinstance(value, str | int) else ""
    return {"true": True, "1": True, "false": False, "0": False}.get(spelled, value)
