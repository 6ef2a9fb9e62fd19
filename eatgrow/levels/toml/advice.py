"""Says what to write in place of a line that TOML cannot read. A mended line is tried first."""

import json
import re

from eatgrow.levels.format.keys import FLAG_KEYS, HEADERS, KEYS, LIST_KEYS, TEXT_KEYS, TOP
from eatgrow.levels.format.quoting import LONGEST_QUOTE, character_name
from eatgrow.levels.toml.lines import (
    ASSIGNMENT,
    HEADER,
    cite,
    is_toml,
    lines_of,
    open_bracket,
    statement_start,
)
from eatgrow.rules.text import first_harmful, harmless

CURLY = "\u201c\u201d\u201e\u2018\u2019\u201a\u00ab\u00bb\u300c\u300d\uff02\u00b4`"
QUOTES = f"\"'{CURLY}"
FLAGS = dict.fromkeys(("true", "yes", "y", "on"), "true")
FLAGS |= dict.fromkeys(("false", "no", "n", "off"), "false")
MINUS = str.maketrans("\u2212\u2013\u2014", "---")
ALL_KEYS = {key for keys in KEYS.values() for key in keys}

_POSITION = re.compile(r"\(at line (\d+), column (\d+)\)$")
_INVISIBLE = re.compile(r"[^\S \t]|[\u200b-\u200f\u2060\ufeff]")
_STATEMENT = re.compile(r"([\w -]+?) *(:=|=+|[:\uff1a\uff1d]) *(.*)|(\w+)( +)(.*)")
_COMMENT = re.compile(  # but not a # inside a text
    rf"(^|\s)(#|//|;)[^{QUOTES}]*$|(?<=[\w.!?][{QUOTES}]|[{QUOTES}]\])\s+#\s.*"
)
_ENTRY = re.compile(rf"[{QUOTES}].*?[{QUOTES}](?=\s*(?:[,;]|$)|\s+[{QUOTES}])|[^,;\s][^,;]*")
_GROUPED = re.compile(r"\d{1,3}([,'\s]\d{3})+")
_NUMBER = re.compile(r"([-+]?\d{1,9})(?:[,.]0*)?\s*(?:%|s|secs?|seconds|px)?")


def explain(text: str, error: str) -> str:
    """One line for the author, from the file's text and tomli's message."""
    lines = lines_of(text)
    position = _POSITION.search(error)
    index = int(position[1]) - 1 if position else len(lines) - 1
    column = int(position[2]) - 1 if position else 0
    start, line = statement_start(lines, index), lines[index]
    bracket, opened = open_bracket(lines, start, index)
    advice: str | None
    odd = line[column : column + 1]
    if position and odd != "\t" and (first_harmful(odd) or _INVISIBLE.match(odd)):
        advice = f"{character_name(odd)} cannot stand here; delete it"
        if odd == "\r":
            advice = "lines end in CR alone; save the file with LF or CRLF"
    elif start == index:
        advice = _conflict(line) if is_toml(line) else _advice(line.strip())
    elif bracket == "{":
        advice = _advice_in_braces(line.strip())
    elif not position or ASSIGNMENT.match(line) or HEADER.match(line):
        index, column = opened, 0
        advice = _unclosed(lines[index].strip(), lines[index + 1].strip())
    else:
        advice = _advice_in_list(lines[opened], line.strip())
    advice = advice or f"is not valid TOML: {_POSITION.sub('', error).strip()[:LONGEST_QUOTE]}"
    return f"{harmless(advice)} {cite(lines, index, column)}"


def _conflict(line: str) -> str | None:
    """For a line that would be right on its own."""
    if (header := HEADER.match(line)) and header[2] in HEADERS:
        name, right = header[2], HEADERS[header[2]]
        if header[1] != right[: right.index(name)]:
            return f"{name} has the wrong brackets; write {right}"
        if right.startswith("[["):
            return f"{name} is set above in another way; write {right} each time"
        return f"{right} is given twice; put all its keys below one"
    if (assignment := ASSIGNMENT.match(line)) and (key := assignment[1]) in ALL_KEYS:
        home = next(section for section, keys in KEYS.items() if key in keys)
        repeats = home not in (TOP, "twists")
        other = f", or start another {HEADERS[home]} above this line" if repeats else ""
        return f"{key} is given twice; keep one{other}"
    return "this is given twice; keep one"


def _advice(line: str) -> str | None:
    if line.startswith(("//", ";", "/*", "--")):
        return "a comment starts with #"
    name = _COMMENT.sub("", line).strip("[]{}(): ").lower()
    if name in HEADERS:
        return f"{name} has the wrong brackets; write {HEADERS[name]}"
    if line.startswith("["):
        return f"a table starts with a line of its own: {', '.join(HEADERS.values())}"
    statement = _STATEMENT.fullmatch(line.replace("\t", " "))
    typed, sign, value = [p for p in statement.groups() if p is not None] if statement else [""] * 3
    key = re.sub("[ -]+", "_", typed.lower())
    if key not in ALL_KEYS:
        return 'write key = value, as in side = 2000 or name = "Pond"; a comment starts with #'
    if key in HEADERS:
        return f"write {HEADERS[key]} on a line of its own, and key = value on each line below"
    if not value.startswith(("[", *QUOTES)):
        value = value.partition(" # ")[0]
    bare = _COMMENT.sub("", value).strip(" ,;")
    if not bare:
        return f"{key} has no value; write one after {key} =, on the same line"
    rule, mended = (_mend_list if key in LIST_KEYS else _mend_value)(key, bare)
    if sign != "=":
        rule = "a key is followed by one ="
    elif " " in typed:
        rule = "a key has no spaces"
    elif mended == bare:
        rule = "only a # comment may follow a value"
    return _with_example(rule, mended and f"{key} = {mended}")


def _unclosed(line: str, following: str) -> str | None:
    for quotes in ('"""', "'''"):
        if quotes in line:
            return f"this text is never closed; end it with {quotes}"
    if line.endswith("[") or (following and not _STATEMENT.match(following) and line.endswith(",")):
        return "this list is never closed; write ] after its last entry"
    return _advice(line)


def _advice_in_braces(line: str) -> str | None:
    if not ASSIGNMENT.match(line) and line[:1] in ("", "[", "]", "{"):
        return "a { above is never closed; write } after its last value"
    if any(is_toml(f"x = {{{line}\n{ending}") for ending in ("}", "]}", "")):
        return "a comma or a } is missing above this line, or its key is given twice"
    return None if line.count("=") > 1 else _advice(line.rstrip("},"))


def _advice_in_list(opening: str, line: str) -> str | None:
    key = found[1] if (found := ASSIGNMENT.match(opening)) else ""
    if is_toml(f"x = [{line}\n]") or is_toml(f"x = [{line}"):
        return "a comma is missing; write one after the entry before this one"
    if key not in LIST_KEYS:
        return None
    rule, mended = _mend_list(key, f"[{_COMMENT.sub('', line).strip('], ')}]")
    return f"{rule}; write {mended[1:-1]}," if mended and len(mended) <= LONGEST_QUOTE else rule


def _with_example(rule: str, line: str | None) -> str:
    usable = line and len(line) <= LONGEST_QUOTE and is_toml(line)
    return f"{rule}; write {line}" if usable else rule


def _mend_list(key: str, typed: str) -> tuple[str, str | None]:
    """The rule that was broken, and the value put right where that needs no guess."""
    inside = typed.strip("[](){} ")
    entries = _ENTRY.findall(inside) if key in TEXT_KEYS else re.findall(r"[^,;\s]+", inside)
    mends = [_mend_value(key, entry.strip()) for entry in entries]
    rule = "entries have one comma between them"
    if not re.fullmatch(r"\[[^\[].*(?<!\])\]", typed):
        rule = "a list needs one [ before it and one ] after it"
    for entry, (broken, mended) in zip(entries, mends, strict=True):
        if mended != entry.strip():
            rule = f"the entry {entry.strip()[:LONGEST_QUOTE]} is wrong: {broken}"
            break
    values = [mended for _, mended in mends if mended]
    return rule, f"[{', '.join(values)}]" if len(values) == len(mends) else None


def _mend_value(key: str, typed: str) -> tuple[str, str | None]:
    if key in TEXT_KEYS:
        return _mend_text(typed)
    plain = typed.strip(QUOTES).lower().translate(MINUS)
    if key in FLAG_KEYS:
        return f"{key} is true or false, in small letters", FLAGS.get(plain)
    number = _NUMBER.fullmatch(re.sub(r"\D", "", plain) if _GROUPED.fullmatch(plain) else plain)
    rule = "a number is whole and in digits alone, with no comma or unit"
    return rule, str(int(number[1])) if number else None


def _mend_text(typed: str) -> tuple[str, str | None]:
    if typed[0] in "\"'" and is_toml(f"x = {typed}"):
        return "", typed
    opened, closed = typed[0] in QUOTES, len(typed) > 1 and typed[-1] in QUOTES
    inside = typed[opened : len(typed) - closed]
    rule = "text needs a quote at each end"
    if typed[0] in CURLY or typed[-1] in CURLY:
        rule = "quotes must be straight, not curly"
    elif opened and closed and typed[0] == typed[-1]:
        rule = 'text goes in "double quotes", with \\ before each " or \\ inside'
    return rule, json.dumps(inside, ensure_ascii=False)
