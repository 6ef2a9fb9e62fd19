"""Sees the game as a screen reader does. Run by Debian's own Python, which has pyatspi.

It takes one JSON request a line, and answers each with one line.
"""

import json
import sys
from collections.abc import Iterator
from typing import Any

import pyatspi  # type: ignore[import-not-found]
from gi.repository import GLib  # type: ignore[import-not-found]

heard: list[str] = []


def below(node: Any) -> Iterator[Any]:
    for child in filter(None, node):
        child.clearCache()
        yield child
        yield from below(child)


def showing() -> list[Any]:
    nodes = below(pyatspi.Registry.getDesktop(0))
    return [node for node in nodes if node.getState().contains(pyatspi.STATE_SHOWING)]


def describe(node: Any) -> dict[str, object]:
    states = [pyatspi.stateToString(state) for state in node.getState().getStates()]
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "states": states,
        "parent": node.parent.name,
    }


def named(name: str) -> Any:
    usable = (node for node in showing() if node.getState().contains(pyatspi.STATE_ENABLED))
    return next(node for node in usable if node.name == name and node.getRoleName() != "label")


def answer(request: str, name: str = "", value: Any = None) -> object:
    if request == "press":
        named(name).queryAction().doAction(0)
    elif request == "slide":
        named(name).queryValue().currentValue = value
    elif request == "type":
        named(name).queryEditableText().setTextContents(value)
    return heard if request == "heard" else [describe(node) for node in showing()]


def hear(event: Any) -> None:
    if event.type.startswith("object:announcement"):
        heard.append(event.any_data)
    elif event.detail1:
        heard.append(event.source.name)


def take_request(*_: object) -> bool:
    if line := sys.stdin.readline():
        try:
            reply = answer(*json.loads(line))
        except (GLib.Error, AttributeError, IndexError, StopIteration):  # the tree has changed
            reply = []
        print(json.dumps(reply), flush=True)
    else:
        pyatspi.Registry.stop()
    return bool(line)


if __name__ == "__main__":
    for kind in ("object:state-changed:focused", "object:announcement"):
        pyatspi.Registry.registerEventListener(hear, kind)
    GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, take_request)
    pyatspi.Registry.start()
