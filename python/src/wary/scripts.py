"""Runs many whole scripts in one house."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypedDict, cast

from wary import _sources
from wary._decoding import decode
from wary._sources import Conditions, Document, House, Numbering, OpenedHouse
from wary.results import FailedStep, GraphChanges, RunResult

# A request stays short, so that other threads get their turns.
_SCRIPTS_PER_REQUEST = 2000


class _Fault(TypedDict):
    step: int | None
    code: str
    message: str


class _Verdict(TypedDict):
    ok: bool
    reason: str | None
    message: str
    failedStep: int | None
    errors: list[_Fault]


@dataclass
class ScriptError:
    """One reason why a script is not ok. `step` counts from 1, and is None for a goal that is not met."""

    step: int | None
    code: str
    message: str


@dataclass
class ScriptResult:
    """What came of one script. What each step changed is worked out when it is first asked for."""

    ok: bool
    reason: str | None
    message: str
    failed_step: int | None
    errors: list[ScriptError]
    _lines: list[str] = field(repr=False, compare=False)
    _house: OpenedHouse = field(repr=False, compare=False)
    _keep_going: bool = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.ok

    @property
    def failed_steps(self) -> list[FailedStep]:
        if self.failed_step is None:
            return []
        return [FailedStep(error.step, error.code, error.message) for error in self.errors if error.step]

    @property
    def changes(self) -> GraphChanges:
        return (self._details.changes if self._details is not None else None) or GraphChanges()

    @property
    def step_changes(self) -> list[list[str]]:
        return [] if self._details is None else self._details.step_changes

    @property
    def story(self) -> list[str]:
        return [] if self._details is None else self._details.story

    def picture(self) -> str | None:
        """Draws the run as SVG. Returns None if a line is not a step."""
        return cast(str | None, self._ask("DRAW_SCRIPT"))

    def _repr_svg_(self) -> str | None:
        return self.picture()

    @functools.cached_property
    def _details(self) -> RunResult | None:
        found = self._ask("DETAIL_SCRIPT")
        return None if found is None else decode(RunResult, found)

    def _ask(self, operation: str) -> object:
        return _sources.ask(self._house.start(), operation, scripts=[self._lines], keepGoing=self._keep_going)


def run_scripts(
    scripts: Iterable[Iterable[str]],
    house: House | None = None,
    *,
    scenario: Document | None = None,
    given: Conditions = (),
    expect: Conditions = (),
    numbering: Numbering | None = None,
    keep_going: bool = False,
) -> list[ScriptResult]:
    """Runs each list of lines from the house's start, and returns one result for each, in order."""
    return run_in(OpenedHouse(_sources.house(house, scenario, given, expect, numbering)), scripts, keep_going)


def run_in(house: OpenedHouse, scripts: Iterable[Iterable[str]], keep_going: bool) -> list[ScriptResult]:
    listed = [_lines(script) for script in scripts]
    results = []
    for first in range(0, len(listed), _SCRIPTS_PER_REQUEST):
        part = listed[first : first + _SCRIPTS_PER_REQUEST]
        verdicts = cast(list[_Verdict], _sources.ask(house.start(), "RUN_SCRIPTS", scripts=part, keepGoing=keep_going))
        for lines, found in zip(part, verdicts, strict=True):
            errors = [ScriptError(**error) for error in found["errors"]]
            results.append(
                ScriptResult(
                    found["ok"],
                    found["reason"],
                    found["message"],
                    found["failedStep"],
                    errors,
                    lines,
                    house,
                    keep_going,
                )
            )
    return results


def _lines(script: Iterable[str]) -> list[str]:
    if isinstance(script, str):
        raise TypeError("each script is a list of lines, not a str")
    return _sources.strings(script, "a line")
