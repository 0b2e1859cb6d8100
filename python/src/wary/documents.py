"""The operations on a whole document, which is a text or a Path. None of them writes a file."""

import dataclasses
import os
from typing import cast

from wary import _server, _sources
from wary._decoding import decode
from wary._server import Fields
from wary._sources import Document, House, Numbering
from wary.results import EditResult, ExportResult, R, Report, Result, RunResult, VerifyResult


def check(
    document: Document, *, only: str | None = None, house: House | None = None, numbering: Numbering | None = None
) -> Report[Result]:
    """Finds a document's diagnostics. `house` and `numbering` are for VirtualHome text."""
    return _report("CHECK", Result, _reading(document, only, house, numbering), {})


def run(
    document: Document,
    *,
    only: str | None = None,
    house: House | None = None,
    numbering: Numbering | None = None,
    keep_going: bool = False,
) -> Report[RunResult]:
    """Runs each script, path and plan that has a body."""
    return _report("RUN", RunResult, _reading(document, only, house, numbering) | {"keepGoing": keep_going}, {})


def verify(document: Document, *, only: str | None = None) -> Report[VerifyResult]:
    """Explores every run of each plan. The report is ok only if there is a plan, and all are safe."""
    return _report("VERIFY", VerifyResult, _reading(document, only, None, None), {})


def fix(
    document: Document,
    *,
    model: str | None = None,
    base_url: str | None = None,
    only: str | None = None,
    house: House | None = None,
    numbering: Numbering | None = None,
) -> Report[EditResult]:
    """Repairs each answer that has an error. The report's `text` is the new document."""
    return _report("FIX", EditResult, _reading(document, only, house, numbering), _model(model, base_url))


def generate(
    document: Document,
    *,
    model: str | None = None,
    base_url: str | None = None,
    only: str | None = None,
    house: House | None = None,
    numbering: Numbering | None = None,
) -> Report[EditResult]:
    """Fills each empty script, path and plan. Without a `model`, nothing uses the network."""
    return _report("GENERATE", EditResult, _reading(document, only, house, numbering), _model(model, base_url))


def export(
    document: Document,
    to: str,
    *,
    only: str | None = None,
    house: House | None = None,
    numbering: Numbering | None = None,
) -> Report[ExportResult]:
    """Writes each answer that fits a format of `wary export`, such as "behaviortree"."""
    return _report("EXPORT", ExportResult, _reading(document, only, house, numbering), {"format": to})


def _reading(document: Document, only: str | None, house: House | None, numbering: Numbering | None) -> Fields:
    named = house is not None or numbering is not None
    return {
        "document": _sources.document(document),
        "only": only,
        "house": _sources.house(house, None, (), (), numbering) if named else None,
    }


def _model(model: str | None, base_url: str | None) -> Fields:
    return {} if model is None else {"model": model, "baseUrl": base_url, "environment": dict(os.environ)}


def _report(operation: str, kind: type[R], reading: Fields, more: Fields) -> Report[R]:
    found = cast(Fields, _server.current().work(operation, reading | more)[0])
    drawing = reading | {"document": cast(Fields, reading["document"]) | {"text": found["text"]}}
    results = [decode(kind, each) for each in cast(list[object], found["results"])]
    return dataclasses.replace(
        decode(Report, found),
        results=[dataclasses.replace(each, _drawing=drawing | {"only": each.name}) for each in results],
        _drawing=drawing,
    )
