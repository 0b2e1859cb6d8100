"""Times the Python package beside VirtualHome's Python executor, on the same scripts in one run.

Usage: python3 tools/python_speed.py FOLDER [batch] [step] [command] [memory]. With no part named, all.
FOLDER holds the unpacked wheel of eai-eval 1.0.5, which has a copy of that executor. This needs the wary package,
the shared data, and Linux for a process's memory.
"""

import importlib
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
import types
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import wary
from wary import _server

SHARED = Path(__file__).resolve().parent.parent.parent / "shared" / "virtualhome"
SCRIPTS_IN_A_ROUND = 12_000
ROUNDS = 7

Scripts = dict[Path, list[list[str]]]


def load_scripts() -> Scripts:
    """Returns each scene's scripts with ids, except those that meet a known fault of the published executor."""
    scripts: Scripts = defaultdict(list)
    for file in sorted((SHARED / "oracle").glob("bound_*.jsonl")):
        for case in map(json.loads, file.read_text().splitlines()):
            if not case["needs_repair"]:
                scripts[SHARED / "scenes" / f"{case['scene']}.json"].append(case["script"])
    return scripts


class VirtualHome:
    """The executor, with its scenes loaded beforehand, and keeping no graph for each step."""

    def __init__(self, folder: Path, scenes: list[Path]) -> None:
        # An empty stand-in for each package above it, since those import Unity's client and the planners.
        name = "virtualhome_eval.simulation.evolving_graph"
        for depth in (1, 2, 3):
            parts = name.split(".")[:depth]
            sys.modules[".".join(parts)] = package = types.ModuleType(".".join(parts))
            package.__path__ = [str(folder.joinpath(*parts))]
        self.scripts, self.environment, execution = (
            importlib.import_module(f"{name}.{part}") for part in ("scripts", "environment", "execution")
        )
        self.aliases = json.loads((SHARED / "resources" / "class_name_equivalence.json").read_text())
        self.graphs = {scene: self.environment.EnvironmentGraph(json.loads(scene.read_text())) for scene in scenes}
        self.executor = lambda scene: execution.ScriptExecutor(self.graphs[scene], self.aliases)

    def run(self, scene: Path, lines: list[str]) -> bool:
        try:
            script = self.scripts.read_script_from_list_string(lines)
            return bool(self.executor(scene).execute(script, w_graph_list=False)[0])
        except Exception:  # noqa: BLE001 (it reports some failures by throwing)
            return False

    def step(self, scene: Path, lines: list[str]) -> int:
        executor = self.executor(scene)
        state = self.environment.EnvironmentState(self.graphs[scene], self.aliases, instance_selection=True)
        for passed, line in enumerate(lines):
            try:
                ok, state = executor.execute_one_step(self.scripts.read_script_from_list_string([line]), state)
            except Exception:  # noqa: BLE001
                ok = False
            if not ok:
                return passed
        return len(lines)


def timed(work: Callable[[], list[int]]) -> tuple[float, list[int]]:
    began = time.perf_counter()
    found = work()
    return time.perf_counter() - began, found


def compare(title: str, count: int, theirs: Callable[[], list[int]], ours: Callable[[], list[int]]) -> None:
    """Prints the first round in a new Java process, and the median of the later ones."""
    baseline, expected = timed(theirs)
    _server.current().stop()
    rounds = [timed(ours) for _ in range(ROUNDS)]
    same = sum(one == other for one, other in zip(expected, rounds[-1][1], strict=True))
    print(f"{title}: {count} in a round; {same} of {len(expected)} verdicts agree")
    print(f"  VirtualHome: {count / baseline:,.0f} a second")
    later = statistics.median(seconds for seconds, _ in rounds[1:])
    for name, seconds in (("first round, with Java's start", rounds[0][0]), ("later rounds", later)):
        print(f"  Wary, {name}: {count / seconds:,.0f} a second, {baseline / seconds:.1f} times")


def repeated(scripts: Scripts) -> Scripts:
    copies = -(-SCRIPTS_IN_A_ROUND // sum(map(len, scripts.values())))
    return {scene: listed * copies for scene, listed in scripts.items()}


def run_all(home: VirtualHome, scripts: Scripts) -> list[int]:
    return [home.run(scene, lines) for scene, listed in scripts.items() for lines in listed]


def batch(home: VirtualHome, scripts: Scripts) -> None:
    many = repeated(scripts)
    compare(
        "scripts in batches",
        sum(map(len, many.values())),
        lambda: run_all(home, many),
        lambda: [
            result.ok for scene, listed in many.items() for result in wary.run_scripts(listed, scene, numbering="ids")
        ],
    )


def step(home: VirtualHome, scripts: Scripts) -> None:
    many = repeated(scripts)

    def steps_passed(env: wary.Env, lines: list[str]) -> int:
        env.reset()
        return next((index for index, line in enumerate(lines) if not env.step(line).ok), len(lines))

    def ours() -> list[int]:
        return [
            steps_passed(env, lines)
            for scene in many
            for env in [wary.Env(scene, numbering="ids")]
            for lines in many[scene]
        ]

    lengths = [len(lines) for listed in many.values() for lines in listed]
    count = sum(min(passed + 1, length) for passed, length in zip(ours(), lengths, strict=True))
    compare("steps", count, lambda: [home.step(scene, lines) for scene in many for lines in many[scene]], ours)


def command(home: VirtualHome, scripts: Scripts) -> None:
    many = repeated(scripts)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "scenes").symlink_to(SHARED / "scenes")
        for scene, listed in many.items():
            bodies = ("\n".join(lines) for lines in listed)
            text = "".join(f"script S{at} in H {{\nnumbering ids\n{body}\n}}\n" for at, body in enumerate(bodies))
            (folder / f"{scene.stem}.wary").write_text(f'house H from "scenes/{scene.name}"\n{text}')
        line = [sys.executable, "-m", "wary", "run", "--format", "json", *map(str, sorted(folder.glob("*.wary")))]
        runs = [timed(lambda: [len(subprocess.run(line, capture_output=True, check=False).stdout)]) for _ in range(3)]
    seconds = statistics.median(seconds for seconds, _ in runs)
    baseline, verdicts = timed(lambda: run_all(home, many))
    print(f"wary run: {len(verdicts)} scripts in {seconds:.1f} s, {baseline / seconds:.1f} times")


def memory(home: VirtualHome, scripts: Scripts) -> None:
    def resident(process: int | str) -> int:
        return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[0]) // 1024

    _server.current().stop()
    env = wary.Env(expect=["did [OPEN] <fridge> then [SIT] <sofa>"])
    lines = [
        "[WALK] <fridge> (1)",
        "[OPEN] <fridge> (1)",
        "[CLOSE] <fridge> (1)",
        "[SIT] <sofa> (1)",
        "[WALK] <tv> (1)",
    ]
    for done in range(200_000, 1_000_001, 200_000):
        seconds, _ = timed(lambda: [sum(env.step(line).ok for _ in range(40_000) for line in lines)])
        java = resident(_server.current().process.pid)
        print(f"after {done:,} steps: {seconds * 5:.0f} µs a step, Java {java} MB, Python {resident('self')} MB")


def main() -> None:
    parts = {part.__name__: part for part in (batch, step, command, memory)}
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(parts):
        sys.exit(__doc__)
    scripts = load_scripts()
    home = VirtualHome(Path(sys.argv[1]), list(scripts))
    for name in sys.argv[2:] or parts:
        parts[name](home, scripts)


if __name__ == "__main__":
    main()
