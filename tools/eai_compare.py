"""Compares `wary bench eai` with the benchmark's own evaluator, in one run.

Usage: python3 tools/eai_compare.py FOLDER ANSWERS [SAMPLE]
FOLDER is virtualhome_eval, of the version that reads the form of the answers. ANSWERS is a folder of
MODEL_outputs.json. Wary scores them all. The evaluator scores SAMPLE of them, drawn evenly, or all.
This needs numpy, Linux for a process's memory, and PYTHONHASHSEED=0. WARY may name the command.
"""

import importlib
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
import types
from pathlib import Path
from typing import Any

WARY = os.environ.get("WARY", str(Path(__file__).resolve().parent.parent / "wary"))
ENDING = "_outputs.json"

Json = dict[str, Any]


def run_wary(folder: Path, answers: Path, out: Path) -> tuple[dict[tuple[str, str], Json], float]:
    """Returns Wary's result for each model and task, and the seconds that the whole command took."""
    subprocess.run([WARY, "--version"], check=True, capture_output=True)
    command = [WARY, "bench", "eai", str(folder), "--answers", str(answers), "--out", str(out), "--format", "json"]
    start = time.perf_counter()
    printed = subprocess.run(command, check=True, capture_output=True).stdout
    seconds = time.perf_counter() - start
    return {(result["model"], result["task"]): result for result in json.loads(printed)["results"]}, seconds


def run_official(folder: Path, entries: list[Json], scratch: Path) -> tuple[Json, float]:
    """Returns the evaluator's summary of those answers, and its seconds, without those of importing it."""
    # An empty stand-in for the package, since its own __init__ imports the other tasks' planners.
    sys.modules["virtualhome_eval"] = package = types.ModuleType("virtualhome_eval")
    package.__path__ = [str(folder)]
    evaluator = importlib.import_module("virtualhome_eval.evaluation.action_sequencing.scripts.evaluate_results")
    inputs = scratch / "virtualhome" / "action_sequencing"
    inputs.mkdir(parents=True)
    (inputs / f"sample{ENDING}").write_text(json.dumps(entries))
    arguments = types.SimpleNamespace(
        dataset="virtualhome",
        llm_response_path=scratch,
        resource_dir=folder / "resources",
        dataset_dir=folder / "dataset",
        output_dir=scratch / "official",
    )
    start = time.perf_counter()
    summary = evaluator.evaluate_results(arguments)["sample"][0]
    return summary, time.perf_counter() - start


def main() -> None:
    if len(sys.argv) < 3 or os.environ.get("PYTHONHASHSEED") != "0":
        sys.exit(__doc__)
    folder, answers = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    entries = [
        (file.name.removesuffix(ENDING), entry)
        for file in sorted(answers.glob(f"*{ENDING}"))
        for entry in json.loads(file.read_text())
    ]
    size = int(sys.argv[3]) if len(sys.argv) > 3 else len(entries)
    sample = [entries[index * len(entries) // size] for index in range(size)]
    with tempfile.TemporaryDirectory() as scratch:
        ours, our_seconds = run_wary(folder, answers, Path(scratch) / "wary")
        summary, their_seconds = run_official(folder, [entry for _, entry in sample], Path(scratch))

    results = [ours[model, entry["identifier"]] for model, entry in sample]
    scored = [result for result in results if result["scored"]]
    for field, percent in (
        ("success", summary["goal_evaluation"]["task_success_rate"]),
        ("executable", summary["trajectory_evaluation"]["execution_success_rate"]),
    ):
        by_wary = sum(result[field] for result in scored)
        print(f"{field} of {len(scored)} scored: official {round(percent * len(scored) / 100)}, Wary {by_wary}")
    each = their_seconds / size
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
    print(f"official: {each:.3f} s an answer over {size}, so {each * len(entries):.0f} s for {len(entries)}")
    print(f"Wary: {our_seconds:.2f} s for {len(entries)} in {megabytes} MB, {each * len(entries) / our_seconds:.0f} times")


if __name__ == "__main__":
    main()
