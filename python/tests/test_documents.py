import dataclasses
import http.server
import json
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import wary

PROJECT = Path(__file__).parents[2]
EXAMPLES = PROJECT / "examples"
HOLES = """script S in Apartment { description "Switch on the tv." }
problem Q { start (0, 0) goal (4, 0) }
path R for Q {}
scenario W { fact wet = true effect wiping() sets not wet hazard slip: wet }
plan P for W {}"""
BROKEN = "script Fetch in Apartment {\n  [GRAB] <milk> (1)\n}\n"


def test_checks_and_fixes_a_text():
    report = wary.check(BROKEN)
    assert not report.ok
    assert [(found.line, found.code) for found in report.diagnostics] == [(2, "object-not-found")]
    fixed = wary.fix(BROKEN)
    assert fixed.ok and fixed.changed and wary.check(fixed.text).ok
    assert fixed.results[0].edits[0].kind == "insert"


def test_generates_from_a_description():
    result = wary.generate('script S in Apartment { description "Switch on the tv." }').results[0]
    assert result.ok and result.understood == ["<tv> is on"]


def test_exports_for_a_robot():
    path = "problem Q { start (0, 0) goal (1, 0) } path P for Q { (0, 0) (1, 0) }"
    assert "frame_id: map" in (wary.export(path, "ros-path").results[0].text or "")
    assert wary.export(path, "behaviortree").failures == ["found nothing that can be exported as behaviortree"]
    assert wary.export(BROKEN, "python").results[0].text is None


def test_what_was_not_read_is_not_ok():
    assert not any([wary.verify(BROKEN), wary.verify(""), wary.run(""), wary.fix("what"), wary.check("what")])
    assert wary.run(BROKEN, only="Other").failures == ["no declaration is named 'Other'"]
    with pytest.raises(wary.InputError, match="cannot read nothing.wary"):
        wary.check(Path("nothing.wary"))
    with pytest.raises(wary.ModelError, match="nobody"):
        wary.generate(BROKEN, model="nobody:x")


def as_json(value):
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value) if not field.name.startswith("_")]
        return {re.sub("_(.?)", lambda m: m[1].upper(), name): as_json(getattr(value, name)) for name in names}
    return [as_json(item) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize("operation", ["run", "verify", "fix", "generate"])
def test_results_have_all_of_the_commands_json(operation, tmp_path):
    (tmp_path / "holes.wary").write_text(HOLES)
    files = [tmp_path / "holes.wary"] if operation == "generate" else sorted(EXAMPLES.glob("mistakes/*.wary"))
    command = [Path(sys.executable).with_name("wary"), operation, "--format", "json", *files]
    printed = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    reports = [getattr(wary, operation)(file) for file in files]
    results = [as_json(result) for report in reports for result in report.results]
    assert printed["results"]
    for ours, theirs in zip(results, printed["results"], strict=True):
        assert {key: ours[key] for key in theirs} == theirs
    assert [as_json(found) for report in reports for found in report.diagnostics] == printed["diagnostics"]


def test_each_kind_of_answer_has_a_picture():
    report = wary.generate(HOLES)
    assert {result.kind for result in report.results} == {"script", "path", "plan"}
    assert all(result._repr_svg_().startswith("<svg") for result in report.results)
    assert all(result.picture() in report._repr_html_() for result in report.results)
    assert wary.check("what")._repr_svg_() is None


def test_a_key_that_is_set_after_the_start_is_used(monkeypatch):
    keys = []

    class Refusing(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            keys.append(self.headers["Authorization"])
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_error(401)

    wary.check(BROKEN)
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    with http.server.HTTPServer(("127.0.0.1", 0), Refusing) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            text = 'script S in Apartment { description "Switch on the tv." }'
            report = wary.generate(text, model="openai:x", base_url=f"http://127.0.0.1:{server.server_port}/v1")
        finally:
            server.shutdown()
    assert keys == ["Bearer made-up"]
    assert not report.ok and "401" in str(report)


def test_the_example_reaches_its_goals(capsys):
    exec((EXAMPLES / "python" / "closed_loop.py").read_text(), {})  # noqa: S102
    assert capsys.readouterr().out.endswith("2 of 2 goals met\ndone\n")


@pytest.mark.parametrize("page", ["python.md", "how-to/use-python.md"])
def test_the_manual_runs_and_prints_what_it_shows(page, capsys):
    blocks = re.findall(
        r"```python\n(.*?)```(?:\n\n```text\n(.*?)```)?", (PROJECT / "docs" / page).read_text(), re.DOTALL
    )
    assert blocks
    names = {}
    for code, shown in blocks:
        exec(code, names)  # noqa: S102
        assert capsys.readouterr().out == shown
