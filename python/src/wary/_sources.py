"""Puts the houses and documents that a caller names into the program's terms."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, cast

from wary import _server
from wary._server import Fields, Handle
from wary.errors import InputError

Document = str | os.PathLike[str]
House = str | os.PathLike[str] | Mapping[str, object]
Conditions = str | Iterable[str]
Numbering = Literal["instances", "ids"]


def document(source: Document) -> Fields:
    """A string is a document's text, whose imports start from the working folder."""
    if isinstance(source, str):
        return {"name": "text", "text": source, "folder": os.getcwd()}
    if not isinstance(source, os.PathLike):
        raise TypeError(f"a document is a str or a Path, not {type(source).__name__}")
    return {"name": os.fspath(source), "path": str(Path(source).absolute())}


def strings(items: Iterable[str], what: str) -> list[str]:
    listed = list(items)
    for item in listed:
        if not isinstance(item, str):
            raise TypeError(f"{what} is a str, not {type(item).__name__}: {item!r}")
    return listed


def _conditions(conditions: Conditions) -> list[str]:
    return [conditions] if isinstance(conditions, str) else strings(conditions, "a condition")


def _place(house: House) -> Fields:
    if isinstance(house, Mapping):
        return {"graph": {"name": "graph", "text": json.dumps(dict(house), separators=(",", ":"))}}
    if isinstance(house, str):
        if house.lstrip().startswith("{"):
            return {"graph": {"name": "graph", "text": house}}
        if "\n" not in house and house.lower().endswith((".json", ".wary")):
            return _place(Path(house))
        return {"document": document(house)} if "{" in house or '"' in house else {"name": house}
    if not isinstance(house, os.PathLike):
        raise TypeError(f"a house is a name, a text, a Path or a dict, not {type(house).__name__}")
    return {"document" if os.fspath(house).lower().endswith(".wary") else "graph": document(house)}


def _place_with(house: House | None, scenario: Document | None) -> Fields:
    if scenario is None:
        return _place("Apartment" if house is None else house)
    declared = _place(scenario)
    if house is None:
        return declared
    place = _place(house)
    if "name" in declared and "document" in place:
        return place | declared
    if "document" in declared and "name" in place:
        return declared | {"inHouse": place["name"]}
    raise InputError(
        "a scenario says which house it is in; give its text or Path alone, or its document as the house and its name"
    )


def house(
    place: House | None, scenario: Document | None, given: Conditions, expect: Conditions, numbering: Numbering | None
) -> Fields:
    if numbering not in (None, "instances", "ids"):
        raise InputError(f"numbering is 'instances' or 'ids', not {numbering!r}")
    return _place_with(place, scenario) | {
        "given": _conditions(given),
        "expect": _conditions(expect),
        "numbering": numbering and numbering.upper(),
    }


class OpenedHouse:
    """A house before step 1. It opens again in another process, or after a crash."""

    def __init__(self, fields: Fields) -> None:
        self._fields = fields
        self._open()

    def _open(self) -> None:
        warnings, self._start = _server.current().work("OPEN", {"house": self._fields})
        self.warnings = cast(list[str], warnings)

    def start(self) -> Handle:
        if not self._start.alive:
            self._open()
        return self._start


def ask(state: Handle, operation: str, **fields: object) -> object:
    assert state.server
    return state.server.work(operation, {"handle": state.id, **fields})[0]
