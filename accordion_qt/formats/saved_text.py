"""From the bytes of a saved file to its text, and to the JSON object in that text."""

import json
import re
from itertools import accumulate
from typing import NamedTuple

from accordion_qt.formats import MOST_BYTES
from accordion_qt.formats.input_faults import Place, Problem, Unreadable, excerpt

MOST_DEPTH = 64

_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_LINE_END = re.compile("[\r\v\f\x85\u2028\u2029]")
# With typeset quotes too, so that they are named as broken JSON and not as a wrong card.
_COMMENT_OR_OBJECT = re.compile(r'#[^\r\n]*|(\{\s*["“”][^"“”\r\n]{0,200}["“”]\s*:)')
_NO_BRACKET = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[^"\[\]{}]+', re.DOTALL)


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise Unreadable(Problem.TOO_BIG)
    return data.decode(json.detect_encoding(data), "replace")


def check_text(text: str) -> None:
    if len(text) > MOST_BYTES:
        raise Unreadable(Problem.TOO_BIG)
    if _CONTROL.search(text):
        raise Unreadable(Problem.NOT_TEXT)


def with_newlines(text: str) -> str:
    """With each line end as a line feed, and every word where it was."""
    return _LINE_END.sub("\n", text.replace("\r\n", " \n"))


class JsonObject(NamedTuple):
    fields: dict[str, object]
    """With the keys in lower case."""
    around: str = ""
    """The rest of the text: a title, say."""

    def value(self, key: str) -> object:
        if key not in self.fields:
            raise Unreadable(Problem.MISSING_KEY, key=key)
        return self.fields[key]

    def text(self, key: str) -> str:
        if not isinstance(value := self.value(key), str):
            raise bad_value(key, value)
        return value.strip()

    def whole_number(self, key: str) -> int:
        """Other programs save 2 again as 2.0 or as "2"."""
        if found := re.fullmatch(r"(-?[0-9]{1,99})(\.0+)?", str(self.value(key)).strip()):
            return int(found[1])
        raise bad_value(key, self.value(key))


def find_object(text: str) -> JsonObject | None:
    """The JSON object in a text; None if nothing starts like one. Raises `Unreadable`."""
    check_text(text)
    start = _object_start(text)
    steps = (1 if bracket in "[{" else -1 for bracket in _NO_BRACKET.sub("", text[start:]))
    if any(depth > MOST_DEPTH for depth in accumulate(steps)):
        raise Unreadable(Problem.TOO_DEEP)
    if start is None:
        return None
    # Pairs, so that a repeated key is seen. Not strict, as mail wraps the long line of cards.
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=_number, strict=False)
    try:
        pairs, end = decoder.raw_decode(with_newlines(text), start)
    except json.JSONDecodeError as error:
        raise Unreadable(Problem.BROKEN_JSON, place=Place(error.lineno, error.colno)) from None
    if _object_start(text[end:]) is not None:
        raise Unreadable(Problem.SEVERAL_GAMES)
    fields: dict[str, object] = {}
    for key, value in pairs:
        if fields.setdefault(key.strip().lower(), value) not in (value,):
            raise Unreadable(Problem.REPEATED_KEY, key=excerpt(key))
    return JsonObject(fields, f"{text[:start]}\n{text[end:]}")


def _object_start(text: str) -> int | None:
    return next((found.start() for found in _COMMENT_OR_OBJECT.finditer(text) if found[1]), None)


def _number(digits: str) -> int | float:
    # Python refuses to make an int of thousands of digits.
    return int(digits) if len(digits) < 100 else float(digits)


def bad_value(key: str, value: object) -> Unreadable:
    shown = "{…}" if isinstance(value, tuple) else json.dumps(value, ensure_ascii=False)
    return Unreadable(Problem.BAD_VALUE, excerpt(shown), key=key)
