"""Measures the built program from outside, as editors and shells meet it.

Usage: python3 tools/speed.py [launch] [edits] [workspace] [oracle] [scale]. With no argument, all. $WARY names another launcher.
It needs Linux, for a process's memory, and a JDK's jcmd. `oracle` needs the shared data.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WARY = os.environ.get("WARY", str(ROOT / "wary"))
# Otherwise a collection leaves dead objects in place, and they count as live.
ENVIRONMENT = {**os.environ, "WARY_JAVA_OPTS": os.environ.get("WARY_JAVA_OPTS", "") + " -XX:MarkSweepDeadRatio=0"}
SHARED = ROOT.parent / "shared" / "virtualhome"
STEPS = "  [WALK] <fridge> (1)\n  [OPEN] <fridge> (1)\n  [FIND] <milk> (1)\n  [GRAB] <milk> (1)\n  [CLOSE] <fridge> (1)\n"
TASK = """  given <lightswitch> of <bedroom> is off
  expect character holds <milk> of <fridge> and at least 2 _ in <kitchen>
  expect did [OPEN] <fridge> then [CLOSE] <fridge>
  expect all <fridge> is closed and not did [SWITCHON] <stove>
"""


class Server:
    """A language server with one open document."""

    def __init__(self, text: str, folder: Path) -> None:
        began = time.perf_counter()
        self.process = subprocess.Popen([WARY, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=ENVIRONMENT)
        self.uri = (folder / "open.wary").as_uri()
        self.version = 1
        self.send({"id": 1, "method": "initialize", "params": {"capabilities": {}, "rootUri": folder.as_uri()}})
        self.wait_for('"id":1,')
        document = {"uri": self.uri, "languageId": "wary", "version": 1, "text": text}
        self.send({"method": "textDocument/didOpen", "params": {"textDocument": document}})
        self.wait_for("publishDiagnostics")
        self.start_seconds = time.perf_counter() - began

    def cpu_seconds(self) -> float:
        """Gives the processor time of all its threads, which other programs disturb less than they do the clock."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def send(self, message: dict[str, object]) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def wait_for(self, part: str) -> None:
        assert self.process.stdout
        while True:
            length = int(self.process.stdout.readline().split()[1])
            if part in self.process.stdout.read(length + 2).decode():
                return

    def edit(self, line: int = 1, texts: str = "12") -> float:
        """Writes each of two characters in turn for a step's number, and gives the milliseconds to the diagnostics."""
        self.version += 1
        span = {"start": {"line": line, "character": 19}, "end": {"line": line, "character": 20}}
        change = {"range": span, "text": texts[self.version % 2]}
        params = {"textDocument": {"uri": self.uri, "version": self.version}, "contentChanges": [change]}
        began = time.perf_counter()
        self.send({"method": "textDocument/didChange", "params": params})
        self.wait_for("publishDiagnostics")
        return 1000 * (time.perf_counter() - began)

    def live_heap_megabytes(self) -> float:
        histogram = subprocess.check_output(["jcmd", str(self.process.pid), "GC.class_histogram"], text=True)
        return int(histogram.split()[-1]) / 1e6

    def close(self) -> None:
        self.process.communicate()


def scripts(count: int, clauses: str = "") -> str:
    return "".join(f"script S{n} in Apartment {{\n{STEPS}{clauses}}}\n" for n in range(count))


def states(count: int) -> str:
    chain = "".join(f"  state S{n} {{ wiping() when wet -> S0 else -> S{n + 1} }}\n" for n in range(count))
    scenario = "scenario W { fact wet = true event drip sets wet effect wiping() sets not wet hazard h: wet }\n"
    return f"{scenario}plan P for W {{\n  initial{chain}  final state S{count} {{ wiping() }}\n}}\n"


def obstacles(count: int) -> str:
    circles = "".join(f"  obstacle o{n} circle ({n}, 2) radius 0.3\n" for n in range(count))
    points = " ".join(f"({n * count // 500}, 0)" for n in range(501))
    return f"problem Q {{ start (0, 0) goal ({count}, 0)\n{circles}}}\npath R for Q {{ {points} }}\n"


def thousand_lines() -> str:
    """Mixes timed scenarios and their plans, a plan that runs scripts and follows a path, and scripts with conditions."""
    examples = [path.read_text() for path in sorted((ROOT / "examples" / "hazards").glob("*.wary"))]
    mixed = re.sub(r"(?m)^action (\w+)$", "", "".join(examples))
    mixed += "".join((ROOT / "examples" / name).read_text() for name in ("corridor.wary", "supper.wary"))
    mixed += "".join(f"action {verb}\n" for verb in sorted(set(re.findall(r"(?m)^action (\w+)$", "".join(examples)))))
    return scripts((1010 - mixed.count("\n")) // 11, TASK) + mixed


def starts(folder: Path) -> str:
    times, cpu = [], []
    for _ in range(7):
        server = Server(scripts(1, TASK).replace("OPEN", "CLOSE"), folder)
        times.append(server.start_seconds)
        cpu.append(server.cpu_seconds())
        heap = server.live_heap_megabytes()
        server.close()
    clock = f"median {statistics.median(times):.2f} s to the first diagnostic"
    return f"{clock} ({statistics.median(cpu):.2f} s of processor time), {heap:.0f} MB of live heap"


def launch(folder: Path) -> None:
    print("launch:", starts(folder))


def workspace(folder: Path) -> None:
    for number in range(60_000):
        file = folder / f"data{number // 500}" / f"{number}.{'wary' if number % 10 == 0 else 'txt'}"
        file.parent.mkdir(exist_ok=True)
        file.write_text(STEPS)
    print("among 60,000 files:", starts(folder))


def timed(server: Server, edit: Callable[[], float], count: int) -> str:
    before = server.cpu_seconds()
    median = statistics.median(edit() for _ in range(count))
    return f"median {median:.0f} ms of {count:,} ({1000 * (server.cpu_seconds() - before) / count:.0f} ms of processor time)"


def edits(folder: Path) -> None:
    server = Server(thousand_lines(), folder)
    for _ in range(200):
        server.edit()
    before = server.live_heap_megabytes()
    print("edits of 1,000 lines:", timed(server, server.edit, 5000), end="; ")
    print(f"live heap {before:.1f} MB before them, {server.live_heap_megabytes():.1f} MB after")
    print("edits that leave a syntax error in the middle:", timed(server, lambda: server.edit(496, "xy"), 500))
    server.close()


def check(path: Path) -> str:
    began = time.perf_counter()
    process = subprocess.Popen([WARY, "check", str(path)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    assert process.stderr
    said = process.stderr.read().strip()
    usage = os.wait4(process.pid, 0)[2]
    return f"{time.perf_counter() - began:.1f} s, {usage.ru_maxrss // 1024} MB ({said})"


def oracle(folder: Path) -> None:
    (folder / "scenes").symlink_to(SHARED / "scenes")
    for file in sorted((SHARED / "oracle").glob("*.jsonl")):
        cases = [json.loads(line) for line in file.read_text().splitlines()]
        scenes = sorted({case["scene"] for case in cases})
        text = "".join(f'house H_{scene} from "scenes/{scene}.json"\n' for scene in scenes)
        for number, case in enumerate(cases):
            steps = "\n".join(case["script"])
            text += f"script S{number} in H_{case['scene']} {{\nnumbering {'ids' if case['kind'] == 'bound' else 'instances'}\n{steps}\n}}\n"
        (folder / f"{file.stem}.wary").write_text(text)
    for _ in range(5):
        print("oracle scripts:", check(folder))


def scale(folder: Path) -> None:
    for write in (scripts, states, obstacles):
        for count in (1000, 10_000):
            (folder / "big.wary").write_text(write(count))
            print(f"{count:,} {write.__name__}:", check(folder / "big.wary"))


MEASURES: list[Callable[[Path], None]] = [launch, workspace, edits, oracle, scale]

if __name__ == "__main__":
    subprocess.run([WARY, "--version"], check=True)
    for measure in MEASURES:
        if measure.__name__ in sys.argv or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as scratch:
                measure(Path(scratch))
