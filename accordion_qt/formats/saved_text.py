"""From the bytes of a saved file to its text, and to the JSON object in that text."""

import codecs
import json
import re
from typing import NamedTuple

from accordion_qt.formats import MOST_BYTES
from accordion_qt.formats.input_faults import Place, Problem, Unreadable, excerpt

MOST_DEPTH = 64

# The mark of UTF-32 begins like that of UTF-16, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_OBJECT_START = re.compile(r'#[^\r\n]*|(\{\s*["“”][^"“”\r\n]{0,200}["“”]\s*:)')
_NO_BRACKET = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[^"\[\]{}]+', re.DOTALL)
# What word processors and mail programs do to pasted JSON. Each keeps the text's length.
_UNTYPESET = str.maketrans("“”\xa0\u2028\u2029\x85", '""    ')


def sniff_encoding(head: bytes) -> str:
    """The codec for a file that starts with these bytes."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # Half of a plain letter in UTF-16 is zero. A Unicode playing card starts with D83C.
    little = head[1::2].count(0) + len(head) * head.startswith(b"\x3c\xd8")
    big = head[::2].count(0) + len(head) * head.startswith(b"\xd8\x3c")
    if abs(little - big) * 32 <= len(head):  # a stray zero makes no UTF-16
        return "utf-8-sig"
    return "utf-16-le" if little > big else "utf-16-be"


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise Unreadable(Problem.TOO_BIG)
    encoding = sniff_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8-sig":
            raise Unreadable(Problem.NOT_TEXT) from None
        # An older Windows program. Cards are ASCII there, so a wrong guess only spoils a title.
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    if _CONTROL.search(text):
        raise Unreadable(Problem.NOT_TEXT)
    return text


def with_newlines(text: str) -> str:
    """With each line end as a line feed, and every word where it was."""
    text = text.replace("\r\n", " \n")
    for end in "\r\v\f\x85\u2028\u2029":
        text = text.replace(end, "\n")
    return text


def check_size(text: str) -> None:
    """Refuse at once what could only be slow, or overflow the stack of the JSON reader."""
    if len(text) > MOST_BYTES:
        raise Unreadable(Problem.TOO_BIG)
    if text.count("[") + text.count("{") <= MOST_DEPTH:
        return
    depth = 0
    for bracket in _NO_BRACKET.sub("", text):
        depth = depth + 1 if bracket in "[{" else depth and depth - 1
        if depth > MOST_DEPTH:
            raise Unreadable(Problem.TOO_DEEP)


class JsonObject(NamedTuple):
    fields: dict[str, object]
    """With the keys in lower case."""
    around: str
    """The text with the object blanked out: a title, say."""


def find_object(text: str) -> JsonObject | None:
    """The JSON object in a text; None if nothing starts like one."""
    check_size(text)
    if "{" not in text:
        return None
    start = next((found.start() for found in _OBJECT_START.finditer(text) if found[1]), None)
    if start is None:
        return None
    if start:
        check_size(text[start:])
    # Pairs, so that a repeated key is seen. Not strict, as mail wraps the long line of cards.
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=_whole_number, strict=False)
    try:
        try:
            pairs, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError:
            pairs, end = decoder.raw_decode(text.translate(_UNTYPESET), start)
    except json.JSONDecodeError as error:
        before = with_newlines(text[: error.pos])
        place = Place(before.count("\n") + 1, len(before) - before.rfind("\n"))
        raise Unreadable(Problem.BROKEN_JSON, place=place) from None
    except RecursionError:
        raise Unreadable(Problem.TOO_DEEP) from None
    fields: dict[str, object] = {}
    for key, value in pairs:
        if fields.setdefault(key.strip().lower(), value) not in (value,):
            raise Unreadable(Problem.REPEATED_KEY, key=excerpt(key))
    blanked = "\n".join(" " * len(row) for row in with_newlines(text[start:end]).split("\n"))
    return JsonObject(fields, text[:start] + blanked + text[end:])


def _whole_number(digits: str) -> int | float:
    # Python refuses to make an int of thousands of digits.
    return int(digits) if len(digits) < 100 else float(digits)


def bad_value(key: str, value: object) -> Unreadable:
    shown = "{…}" if isinstance(value, tuple) else json.dumps(value, ensure_ascii=False)
    return Unreadable(Problem.BAD_VALUE, excerpt(shown), key=key)
