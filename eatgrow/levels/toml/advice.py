"""Works out what is wrong with a line that TOML cannot read, and what to write in its place."""

import json
import re

from eatgrow.levels.errors import LONGEST_QUOTE, Code, LevelError, Mistake
from eatgrow.levels.format.keys import HEADERS, KEYS_BY_NAME, entry_of, section_of
from eatgrow.levels.format.kinds import Choice, Flag, ListOf, Text
from eatgrow.levels.toml.lines import (
    ASSIGNMENT,
    HEADER,
    is_toml,
    line_at,
    lines_of,
    open_bracket,
    statement_start,
)
from eatgrow.rules.text import first_unsafe

CURLY = "\u201c\u201d\u201e\u2018\u2019\u201a\u00ab\u00bb\u300c\u300d\uff02\u00b4`"
QUOTES = f"\"'{CURLY}"
FLAGS = dict.fromkeys(("true", "yes", "y", "on"), "true")
FLAGS |= dict.fromkeys(("false", "no", "n", "off"), "false")
MINUS = str.maketrans("\u2212\u2013\u2014", "---")

Mend = tuple[Mistake, str | None]  # what is wrong, and the mended value if that needs no guess

_POSITION = re.compile(r"\(at line (\d+), column (\d+)\)$")
_INVISIBLE = re.compile(r"[^\S \t]|[\u200b-\u200f\u2060\ufeff]")
_STATEMENT = re.compile(r"([\w -]+?) *(:=|=+|[:\uff1a\uff1d]) *(.*)|(\w+)( +)(.*)")
_COMMENT = re.compile(  # but not a # inside a text
    rf"(^|\s)(#|//|;)[^{QUOTES}]*$|(?<=[\w.!?][{QUOTES}]|[{QUOTES}]\])\s+#\s.*"
)
_ENTRY = re.compile(rf"[{QUOTES}].*?[{QUOTES}](?=\s*(?:[,;]|$)|\s+[{QUOTES}])|[^,;\s][^,;]*")
_GROUPED = re.compile(r"\d{1,3}([,'\s]\d{3})+")
_NUMBER = re.compile(r"([-+]?\d{1,9})(?:[,.]0*)?\s*(?:%|s|secs?|seconds|px)?")


def explain(text: str, error: str) -> LevelError:
    """Returns the error for the author, given the file's text and tomli's message."""
    lines = lines_of(text)
    position = _POSITION.search(error)
    index = int(position[1]) - 1 if position else len(lines) - 1
    column = int(position[2]) - 1 if position else 0
    start, line = statement_start(lines, index), lines[index]
    bracket, opened = open_bracket(lines, start, index)
    mistake: Mistake | None
    found = line[column : column + 1]
    if position and found != "\t" and (first_unsafe(found) or _INVISIBLE.match(found)):
        mistake = Mistake(Code.CR_LINE_ENDS if found == "\r" else Code.STRAY_CHARACTER, found=found)
    elif start == index:
        mistake = _conflict(line) if is_toml(line) else _in_statement(line.strip())
    elif bracket == "{":
        mistake = _in_braces(line.strip())
    elif not position or ASSIGNMENT.match(line) or HEADER.match(line):
        index, column = opened, 0
        mistake = _unclosed(lines[index].strip(), lines[index + 1].strip())
    else:
        mistake = _in_list(lines[opened], line.strip())
    fallback = Mistake(Code.NOT_TOML, cause=_POSITION.sub("", error).strip()[:LONGEST_QUOTE])
    return LevelError(mistake or fallback, line=line_at(lines, index, column))


def _conflict(line: str) -> Mistake:
    """Explains a line that would be right on its own, but clashes with one above it."""
    if (typed := HEADER.match(line)) and typed[2] in HEADERS:
        name, header = typed[2], HEADERS[typed[2]]
        if typed[1] != header[: header.index(name)]:
            return Mistake(Code.WRONG_BRACKETS, name=name, header=header)
        code = Code.TABLE_SET_TWO_WAYS if _is_list(name) else Code.TABLE_TWICE
        return Mistake(code, name=name, header=header)
    if (assignment := ASSIGNMENT.match(line)) and (name := assignment[1]) in KEYS_BY_NAME:
        if (section := section_of(name)) and _is_list(section):
            return Mistake(Code.KEY_TWICE_IN_ENTRY, name=name, header=HEADERS[section])
        return Mistake(Code.KEY_TWICE, name=name)
    return Mistake(Code.GIVEN_TWICE)


def _in_statement(line: str) -> Mistake:
    if line.startswith(("//", ";", "/*", "--")):
        return Mistake(Code.WRONG_COMMENT)
    name = _COMMENT.sub("", line).strip("[]{}(): ").lower()
    if name in HEADERS:
        return Mistake(Code.WRONG_BRACKETS, name=name, header=HEADERS[name])
    if line.startswith("["):
        return Mistake(Code.WRONG_HEADER, headers=list(HEADERS.values()))
    statement = _STATEMENT.fullmatch(line.replace("\t", " "))
    typed, sign, value = [p for p in statement.groups() if p is not None] if statement else [""] * 3
    name = re.sub("[ -]+", "_", typed.lower())
    if name not in KEYS_BY_NAME:
        return Mistake(Code.NOT_A_STATEMENT)
    if name in HEADERS:
        return Mistake(Code.TABLE_AS_KEY, header=HEADERS[name])
    if not value.startswith(("[", *QUOTES)):
        value = value.partition(" # ")[0]
    bare = _COMMENT.sub("", value).strip(" ,;")
    if not bare:
        return Mistake(Code.NO_VALUE, name=name)
    mistake, mended = (_mend_list if _is_list(name) else _mend_value)(name, bare)
    if sign != "=":
        mistake = Mistake(Code.WRONG_SIGN)
    elif " " in typed:
        mistake = Mistake(Code.SPACE_IN_KEY)
    elif mended == bare:
        mistake = Mistake(Code.TEXT_AFTER_VALUE)
    example = f"{name} = {mended}"
    if mended and len(example) <= LONGEST_QUOTE and is_toml(example):
        return Mistake(Code.WITH_EXAMPLE, mistake=mistake, example=example)
    return mistake


def _unclosed(line: str, following: str) -> Mistake:
    for quotes in ('"""', "'''"):
        if quotes in line:
            return Mistake(Code.UNCLOSED_TEXT, quotes=quotes)
    if line.endswith("[") or (following and not _STATEMENT.match(following) and line.endswith(",")):
        return Mistake(Code.UNCLOSED_LIST)
    return _in_statement(line)


def _in_braces(line: str) -> Mistake | None:
    if not ASSIGNMENT.match(line) and line[:1] in ("", "[", "]", "{"):
        return Mistake(Code.UNCLOSED_BRACE)
    if any(is_toml(f"x = {{{line}\n{ending}") for ending in ("}", "]}", "")):
        return Mistake(Code.COMMA_OR_BRACE_MISSING)
    return None if line.count("=") > 1 else _in_statement(line.rstrip("},"))


def _in_list(opening: str, line: str) -> Mistake | None:
    name = found[1] if (found := ASSIGNMENT.match(opening)) else ""
    if is_toml(f"x = [{line}\n]") or is_toml(f"x = [{line}"):
        return Mistake(Code.COMMA_MISSING)
    if name in HEADERS or not _is_list(name):
        return None
    mistake, mended = _mend_list(name, f"[{_COMMENT.sub('', line).strip('], ')}]")
    if mended and len(mended) <= LONGEST_QUOTE:
        return Mistake(Code.WITH_EXAMPLE, mistake=mistake, example=f"{mended[1:-1]},")
    return mistake


def _is_list(name: str) -> bool:
    return isinstance(KEYS_BY_NAME.get(name), ListOf)


def _takes_text(name: str) -> bool:
    return isinstance(entry_of(KEYS_BY_NAME[name]), Text | Choice)


def _mend_list(name: str, typed: str) -> Mend:
    inside = typed.strip("[](){} ")
    found = _ENTRY.findall(inside) if _takes_text(name) else re.findall(r"[^,;\s]+", inside)
    entries = [entry.strip() for entry in found]
    mends = [_mend_value(name, entry) for entry in entries]
    bracketed = re.fullmatch(r"\[[^\[].*(?<!\])\]", typed)
    mistake = Mistake(Code.WRONG_SEPARATOR if bracketed else Code.LIST_BRACKETS_MISSING)
    for entry, (its_mistake, mended) in zip(entries, mends, strict=True):
        if mended != entry:
            mistake = Mistake(Code.WRONG_ENTRY, entry=entry[:LONGEST_QUOTE], mistake=its_mistake)
            break
    values = [mended for _, mended in mends if mended]
    return mistake, f"[{', '.join(values)}]" if len(values) == len(mends) else None


def _mend_value(name: str, typed: str) -> Mend:
    if _takes_text(name):
        return _mend_text(typed)
    plain = typed.strip(QUOTES).lower().translate(MINUS)
    if isinstance(KEYS_BY_NAME[name], Flag):
        return Mistake(Code.WRONG_FLAG, name=name), FLAGS.get(plain)
    number = _NUMBER.fullmatch(re.sub(r"\D", "", plain) if _GROUPED.fullmatch(plain) else plain)
    return Mistake(Code.WRONG_NUMBER), str(int(number[1])) if number else None


def _mend_text(typed: str) -> Mend:
    if typed[0] in "\"'" and is_toml(f"x = {typed}"):
        return Mistake(Code.TEXT_AFTER_VALUE), typed  # the text itself is right
    opened, closed = typed[0] in QUOTES, len(typed) > 1 and typed[-1] in QUOTES
    inside = typed[opened : len(typed) - closed]
    code = Code.QUOTE_MISSING
    if typed[0] in CURLY or typed[-1] in CURLY:
        code = Code.CURLY_QUOTES
    elif opened and closed and typed[0] == typed[-1]:
        code = Code.QUOTE_INSIDE
    return Mistake(code), json.dumps(inside, ensure_ascii=False)
