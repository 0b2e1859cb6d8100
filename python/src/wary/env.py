"""A house in which a program takes one line at a time."""

import copy
import functools
import threading
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypedDict, cast

from wary import _sources
from wary._decoding import decode
from wary._server import Handle
from wary._sources import Conditions, Document, House, Numbering, OpenedHouse
from wary.errors import ProcessError, WaryError
from wary.scripts import ScriptResult, run_in


class _StepFields(TypedDict):
    ok: bool
    code: str | None
    message: str
    done: bool
    goalsMet: int
    goals: int
    hazards: list[str]


class Graph(TypedDict):
    nodes: list[dict[str, object]]
    edges: list[dict[str, object]]


@dataclass(frozen=True)
class _Fix:
    lines: list[str]
    replaces: bool


@dataclass
class Step:
    """What came of one line. `done` says that there is a goal, all are met, and no hazard can be active."""

    line: str
    ok: bool
    code: str | None
    message: str
    done: bool
    goals_met: int
    goals: int
    hazards: list[str]
    _failed_in: Handle | None = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.ok

    @property
    def fix(self) -> list[str]:
        """The lines to take before this one is tried again. It is empty if the step passed, or none were found."""
        return self._fix.lines

    @property
    def fix_replaces(self) -> bool:
        """Whether the last line of `fix` stands in for this one, as when this one is misspelt."""
        return self._fix.replaces

    @functools.cached_property
    def _fix(self) -> _Fix:
        if self._failed_in is None:
            return _Fix([], False)
        return decode(_Fix, _sources.ask(self._failed_in, "FIX_STEP", line=self.line))

    def __getstate__(self) -> dict[str, object]:
        # The state stays in this process, so the fix cannot wait.
        return {"_fix": self._fix, **vars(self), "_failed_in": None}


@dataclass(frozen=True)
class Seen:
    """A thing in sight. The next step can call it by `name`."""

    name: str
    id: int
    class_name: str
    states: list[str]
    place: str | None
    near: bool


@dataclass(frozen=True)
class Observation:
    """What the character holds and sees, and the goals that are not met yet. `text` has it all, for a prompt."""

    room: str | None
    posture: str
    held: list[Seen]
    visible: list[Seen]
    rooms: list[str]
    goals: list[str]
    hazards: list[str]
    text: str

    def __str__(self) -> str:
        return self.text


class Env:
    """A house and a character in it. A step that fails, or that breaks a scenario's rule, changes nothing."""

    def __init__(
        self,
        house: House | None = None,
        *,
        scenario: Document | None = None,
        given: Conditions = (),
        expect: Conditions = (),
        numbering: Numbering | None = None,
    ) -> None:
        opened = OpenedHouse(_sources.house(house, scenario, given, expect, numbering))
        for warning in opened.warnings:
            warnings.warn(f"a goal names a thing that the house lacks: {warning}", stacklevel=2)
        self._house: OpenedHouse | None = opened
        # Java's states never change, so forks share them. None stands for the start.
        self._moved_to: Handle | None = None
        self._lock = threading.Lock()

    def reset(self) -> None:
        """Goes back to the state before step 1."""
        self._opened()
        with self._lock:
            self._moved_to = None

    def step(self, line: str) -> Step:
        """Takes one line, such as "[WALK] <fridge> (1)"."""
        if not isinstance(line, str):
            raise TypeError(f"a line is a str, not {type(line).__name__}")
        with self._lock:
            before = self._state()
            assert before.server
            fields, after = before.server.step(before, line)
            found = cast(_StepFields, fields)
            if found["ok"]:
                self._moved_to = after
        return Step(
            line,
            found["ok"],
            found["code"],
            found["message"],
            found["done"],
            found["goalsMet"],
            found["goals"],
            found["hazards"],
            None if found["ok"] else before,
        )

    def observation(self) -> Observation:
        return decode(Observation, _sources.ask(self._state(), "OBSERVE"))

    def actions(self) -> list[str]:
        """Returns the lines that would pass now."""
        return cast(list[str], _sources.ask(self._state(), "ACTIONS"))

    def graph(self) -> Graph:
        """Returns the house as it is now, in VirtualHome's form."""
        return cast(Graph, _sources.ask(self._state(), "GRAPH"))

    def fork(self) -> "Env":
        """Returns an independent environment in the same state."""
        self._opened()
        return copy.copy(self)

    def run_scripts(self, scripts: Iterable[Iterable[str]], *, keep_going: bool = False) -> list[ScriptResult]:
        """Runs whole scripts from the state before step 1, without opening the house again."""
        return run_in(self._opened(), scripts, keep_going)

    def close(self) -> None:
        """Lets go of the house. Dropping the environment does the same."""
        self._house = self._moved_to = None

    def __enter__(self) -> "Env":  # noqa: PYI034 (Python 3.10 has no Self)
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __deepcopy__(self, memo: dict[int, object]) -> "Env":
        return copy.copy(self)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_lock"}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state, _lock=threading.Lock())

    def _opened(self) -> OpenedHouse:
        if self._house is None:
            raise WaryError("this environment is closed")
        return self._house

    def _state(self) -> Handle:
        state = self._moved_to
        if state is None:
            return self._opened().start()
        if not state.alive:
            cause = state.server.ended if state.server else "it was pickled"
            raise ProcessError(f"this environment's steps are lost, since {cause}; reset() starts it again")
        return state
