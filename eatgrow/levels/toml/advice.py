"""Works out what is wrong with a line that TOML cannot read, and what to write in its place."""

import json
import re

from eatgrow.levels.errors import LONGEST_QUOTE, Code, LevelError, Problem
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
from eatgrow.rules.text import first_harmful

CURLY = "\u201c\u201d\u201e\u2018\u2019\u201a\u00ab\u00bb\u300c\u300d\uff02\u00b4`"
QUOTES = f"\"'{CURLY}"
FLAGS = dict.fromkeys(("true", "yes", "y", "on"), "true")
FLAGS |= dict.fromkeys(("false", "no", "n", "off"), "false")
MINUS = str.maketrans("\u2212\u2013\u2014", "---")

Mend = tuple[Problem, str | None]  # what is wrong, and the mended value if that needs no guess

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
    problem: Problem | None
    found = line[column : column + 1]
    if position and found != "\t" and (first_harmful(found) or _INVISIBLE.match(found)):
        problem = Problem(Code.CR_LINE_ENDS if found == "\r" else Code.STRAY_CHARACTER, found=found)
    elif start == index:
        problem = _conflict(line) if is_toml(line) else _in_statement(line.strip())
    elif bracket == "{":
        problem = _in_braces(line.strip())
    elif not position or ASSIGNMENT.match(line) or HEADER.match(line):
        index, column = opened, 0
        problem = _unclosed(lines[index].strip(), lines[index + 1].strip())
    else:
        problem = _in_list(lines[opened], line.strip())
    fallback = Problem(Code.NOT_TOML, cause=_POSITION.sub("", error).strip()[:LONGEST_QUOTE])
    return LevelError(problem or fallback, line=line_at(lines, index, column))


def _conflict(line: str) -> Problem:
    """Explains a line that would be right on its own, but clashes with one above it."""
    if (typed := HEADER.match(line)) and typed[2] in HEADERS:
        name, header = typed[2], HEADERS[typed[2]]
        if typed[1] != header[: header.index(name)]:
            return Problem(Code.WRONG_BRACKETS, name=name, header=header)
        code = Code.TABLE_SET_TWO_WAYS if _is_list(name) else Code.TABLE_TWICE
        return Problem(code, name=name, header=header)
    if (assignment := ASSIGNMENT.match(line)) and (name := assignment[1]) in KEYS_BY_NAME:
        if (section := section_of(name)) and _is_list(section):
            return Problem(Code.KEY_TWICE_IN_ENTRY, name=name, header=HEADERS[section])
        return Problem(Code.KEY_TWICE, name=name)
    return Problem(Code.GIVEN_TWICE)


def _in_statement(line: str) -> Problem:
    if line.startswith(("//", ";", "/*", "--")):
        return Problem(Code.WRONG_COMMENT)
    name = _COMMENT.sub("", line).strip("[]{}(): ").lower()
    if name in HEADERS:
        return Problem(Code.WRONG_BRACKETS, name=name, header=HEADERS[name])
    if line.startswith("["):
        return Problem(Code.WRONG_HEADER, headers=list(HEADERS.values()))
    statement = _STATEMENT.fullmatch(line.replace("\t", " "))
    typed, sign, value = [p for p in statement.groups() if p is not None] if statement else [""] * 3
    name = re.sub("[ -]+", "_", typed.lower())
    if name not in KEYS_BY_NAME:
        return Problem(Code.NOT_A_STATEMENT)
    if name in HEADERS:
        return Problem(Code.TABLE_AS_KEY, header=HEADERS[name])
    if not value.startswith(("[", *QUOTES)):
        value = value.partition(" # ")[0]
    bare = _COMMENT.sub("", value).strip(" ,;")
    if not bare:
        return Problem(Code.NO_VALUE, name=name)
    problem, mended = (_mend_list if _is_list(name) else _mend_value)(name, bare)
    if sign != "=":
        problem = Problem(Code.WRONG_SIGN)
    elif " " in typed:
        problem = Problem(Code.SPACE_IN_KEY)
    elif mended == bare:
        problem = Problem(Code.TEXT_AFTER_VALUE)
    example = f"{name} = {mended}"
    if mended and len(example) <= LONGEST_QUOTE and is_toml(example):
        return Problem(Code.WITH_EXAMPLE, problem=problem, example=example)
    return problem


def _unclosed(line: str, following: str) -> Problem:
    for quotes in ('"""', "'''"):
        if quotes in line:
            return Problem(Code.UNCLOSED_TEXT, quotes=quotes)
    if line.endswith("[") or (following and not _STATEMENT.match(following) and line.endswith(",")):
        return Problem(Code.UNCLOSED_LIST)
    return _in_statement(line)


def _in_braces(line: str) -> Problem | None:
    if not ASSIGNMENT.match(line) and line[:1] in ("", "[", "]", "{"):
        return Problem(Code.UNCLOSED_BRACE)
    if any(is_toml(f"x = {{{line}\n{ending}") for ending in ("}", "]}", "")):
        return Problem(Code.COMMA_OR_BRACE_MISSING)
    return None if line.count("=") > 1 else _in_statement(line.rstrip("},"))


def _in_list(opening: str, line: str) -> Problem | None:
    name = found[1] if (found := ASSIGNMENT.match(opening)) else ""
    if is_toml(f"x = [{line}\n]") or is_toml(f"x = [{line}"):
        return Problem(Code.COMMA_MISSING)
    if name in HEADERS or not _is_list(name):
        return None
    problem, mended = _mend_list(name, f"[{_COMMENT.sub('', line).strip('], ')}]")
    if mended and len(mended) <= LONGEST_QUOTE:
        return Problem(Code.WITH_EXAMPLE, problem=problem, example=f"{mended[1:-1]},")
    return problem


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
    problem = Problem(Code.WRONG_SEPARATOR if bracketed else Code.LIST_BRACKETS_MISSING)
    for entry, (its_problem, mended) in zip(entries, mends, strict=True):
        if mended != entry:
            problem = Problem(Code.WRONG_ENTRY, entry=entry[:LONGEST_QUOTE], problem=its_problem)
            break
    values = [mended for _, mended in mends if mended]
    return problem, f"[{', '.join(values)}]" if len(values) == len(mends) else None


def _mend_value(name: str, typed: str) -> Mend:
    if _takes_text(name):
        return _mend_text(typed)
    plain = typed.strip(QUOTES).lower().translate(MINUS)
    if isinstance(KEYS_BY_NAME[name], Flag):
        return Problem(Code.WRONG_FLAG, name=name), FLAGS.get(plain)
    number = _NUMBER.fullmatch(re.sub(r"\D", "", plain) if _GROUPED.fullmatch(plain) else plain)
    return Problem(Code.WRONG_NUMBER), str(int(number[1])) if number else None


def _mend_text(typed: str) -> Mend:
    if typed[0] in "\"'" and is_toml(f"x = {typed}"):
        return Problem(Code.TEXT_AFTER_VALUE), typed  # the text itself is right
    opened, closed = typed[0] in QUOTES, len(typed) > 1 and typed[-1] in QUOTES
    inside = typed[opened : len(typed) - closed]
    code = Code.QUOTE_MISSING
    if typed[0] in CURLY or typed[-1] in CURLY:
        code = Code.CURLY_QUOTES
    elif opened and closed and typed[0] == typed[-1]:
        code = Code.QUOTE_INSIDE
    return Problem(code), json.dumps(inside, ensure_ascii=False)
