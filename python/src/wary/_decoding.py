"""Turns the program's JSON into dataclasses."""

import dataclasses
import functools
import re
import types
import typing
from collections.abc import Callable
from typing import TypeVar, cast

T = TypeVar("T")


def decode(kind: type[T], value: object) -> T:
    return cast(T, _decode(kind, value))


def _decode(kind: object, value: object) -> object:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin is types.UnionType or origin is typing.Union:
        return None if value is None else _decode(arguments[0], value)
    if origin is list:
        return [_decode(arguments[0], item) for item in cast(list[object], value)]
    if isinstance(value, dict) and isinstance(kind, type) and dataclasses.is_dataclass(kind):
        fields = {name: _decode(hint, value[key]) for key, name, hint in _fields(kind) if key in value}
        return cast(Callable[[], object], functools.partial(kind, **fields))()
    return value


@functools.cache
def _fields(kind: type) -> list[tuple[str, str, object]]:
    """Returns each field's key in the JSON, name and type. A name such as `from_` loses its underscore."""
    return [
        (re.sub("_(.?)", lambda found: found[1].upper(), name), name, hint)
        for name, hint in typing.get_type_hints(kind).items()
        if not name.startswith("_")
    ]
