"""The results of whole documents. Their fields are those of the command's JSON, in snake case."""

import html
from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

from wary import _server


@dataclass(frozen=True)
class Diagnostic:
    """Lines and columns count from 1, and the end is exclusive."""

    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    severity: str
    code: str
    message: str
    fix: str | None
    fixes: list[str]
    story: list[str]

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}[{self.code}]: {self.message}"


@dataclass(frozen=True)
class FailedStep:
    step: int
    reason: str
    message: str


@dataclass(frozen=True)
class GraphChanges:
    """States are [id, state], and edges are [from, relation, to]."""

    states_added: list[list[int | str]] = field(default_factory=list)
    states_removed: list[list[int | str]] = field(default_factory=list)
    edges_added: list[list[int | str]] = field(default_factory=list)
    edges_removed: list[list[int | str]] = field(default_factory=list)


@dataclass(frozen=True)
class Tick:
    state: str
    actions: list[str]
    event: str | None
    facts: dict[str, bool | int]
    violated: list[str]
    conditions: dict[str, bool]
    under_way: bool
    failed: list[str]


@dataclass(frozen=True)
class Trace:
    start: dict[str, bool | int]
    ticks: list[Tick]
    loop_from: int | None
    tick_millis: int | None


@dataclass(frozen=True)
class Violation:
    rule: str
    trace: Trace


@dataclass(frozen=True)
class ScriptFailure:
    script: str
    message: str
    trace: Trace


@dataclass(frozen=True)
class Collision:
    segment: int
    obstacle: str
    time: float
    place: list[float]


@dataclass(frozen=True)
class StepEdit:
    kind: str
    at: int
    from_: int
    step: str
    reason: str


@dataclass(frozen=True)
class ModelSettings:
    model: str
    temperature: float
    max_tokens: int
    seed: int | None
    constrained: bool
    token_ceiling: int | None


@dataclass(frozen=True, kw_only=True)
class Result:
    """What came of one script, path or plan. A field of another kind of answer is None or empty."""

    file: str
    name: str
    kind: str
    ok: bool
    reason: str | None
    message: str
    story: list[str] = field(default_factory=list)
    _drawing: dict[str, object] = field(default_factory=dict, repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.ok

    def picture(self) -> str | None:
        """Draws the answer as SVG. Returns None if there is nothing to draw."""
        if not self._drawing:
            return None
        return cast(str | None, _server.current().work("DRAW", self._drawing)[0])

    def _repr_svg_(self) -> str | None:
        return self.picture()


@dataclass(frozen=True, kw_only=True)
class _PathFields:
    problem: str | None = None
    waypoints: list[list[float]] = field(default_factory=list)
    length: float | None = None
    collision: Collision | None = None


@dataclass(frozen=True, kw_only=True)
class _VerdictFields:
    verdict: str | None = None
    violations: list[Violation] = field(default_factory=list)
    failures: list[ScriptFailure] = field(default_factory=list)
    can_return: list[str] = field(default_factory=list)
    explored: int | None = None


@dataclass(frozen=True, kw_only=True)
class RunResult(_PathFields, Result):
    failed_step: int | None = None
    failed_steps: list[FailedStep] = field(default_factory=list)
    changes: GraphChanges | None = None
    step_changes: list[list[str]] = field(default_factory=list)
    ended: bool | None = None
    violated: list[str] = field(default_factory=list)
    trace: Trace | None = None


@dataclass(frozen=True, kw_only=True)
class VerifyResult(_VerdictFields, Result):
    """It is ok only if the plan is safe."""


@dataclass(frozen=True, kw_only=True)
class EditResult(_VerdictFields, _PathFields, Result):
    source: str | None = None
    model: ModelSettings | None = None
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    tokens_estimated: bool = False
    text: str = ""
    notes: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    inserted: int = 0
    moved: int = 0
    dropped: int = 0
    replaced: int = 0
    edits: list[StepEdit] = field(default_factory=list)
    understood: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    iterations: int | None = None
    plot: str | None = None
    rounds: int | None = None
    score: float | None = None


@dataclass(frozen=True, kw_only=True)
class ExportResult(Result):
    """`text` is None if the answer cannot be exported. An unsafe plan has its text, and is not ok."""

    text: str | None = field(default=None, repr=False)
    file_name: str | None = None
    notes: list[str] = field(default_factory=list)


R = TypeVar("R", bound=Result)


@dataclass(frozen=True)
class Report(Generic[R]):
    """All that one call found. `text` is the whole document, with the edits that are ok."""

    version: int
    ok: bool
    diagnostics: list[Diagnostic]
    results: list[R]
    failures: list[str]
    text: str = field(repr=False)
    changed: bool
    _drawing: dict[str, object] = field(default_factory=dict, repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        results = [f"{result.name}: {result.message}" for result in self.results]
        return "\n".join([*map(str, self.diagnostics), *results, *self.failures, "ok" if self.ok else "not ok"])

    def picture(self) -> str | None:
        """Draws the first result, or else the document's first answer, as SVG."""
        if self.results:
            return self.results[0].picture()
        return cast(str | None, _server.current().work("DRAW", self._drawing)[0])

    def _repr_svg_(self) -> str | None:
        return self.picture()

    def _repr_html_(self) -> str:
        pictures = [result.picture() for result in self.results] or [self.picture()]
        return f"<pre>{html.escape(str(self))}</pre>" + "".join(filter(None, pictures))
