"""Runs exported controllers on scripted robots, and prints what each one did and asked, as a line of JSON.

A case has the exported text, the answers to its questions in order, whether each action succeeds, and a limit.
"""

import json
import logging
import sys
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

Case = dict[str, Any]


class Script:
    def __init__(self, case: Case) -> None:
        self.answers = iter(case["answers"])
        self.outcomes = iter(case["outcomes"])
        self.log: list[str] = []

    def ask(self, name: str) -> bool:
        self.log.append("? " + name)
        return next(self.answers, False)

    def act(self, name: str) -> bool:
        self.log.append(name)
        return name.startswith("wait ") or next(self.outcomes, True)


def python(case: Case, script: Script) -> str:
    module: dict[str, Any] = {"__name__": "plan"}
    exec(case["text"], module)  # noqa: S102
    methods = {
        "perform": lambda _, action: script.act(action.text),
        "read": lambda _, name, call: script.ask(name),
        "wait_tick": lambda _, seconds: script.act(f"wait {seconds:g} s"),
    }
    robot = type("Scripted", (module["Robot"],), methods)()
    try:
        for count, _ in enumerate(module["run"](module["PLAN"], robot)):
            if count > case["limit"]:
                return "RUNNING"
    except module["ActionFailedError"]:
        return "FAILURE"
    return "SUCCESS"


def behaviortree(case: Case, script: Script) -> str:
    from behaviortreepy import BehaviorTreeFactory, NodeStatus

    def status(success: bool) -> Any:
        return NodeStatus.SUCCESS if success else NodeStatus.FAILURE

    factory = BehaviorTreeFactory()
    for model in ElementTree.fromstring(case["text"]).iterfind("TreeNodesModel/*"):
        if model.tag == "Condition":
            factory.register_simple_condition(model.get("ID"), lambda node: status(script.ask(node.name())))
        else:
            # As on a robot, an action is not over in the engine's tick that starts it.
            factory.register_simple_stateful_action(
                model.get("ID"), lambda _: NodeStatus.RUNNING, lambda node: status(script.act(node.name()))
            )
    tree = factory.create_tree_from_text(case["text"])
    for _ in range(case["limit"]):
        result = tree.tick_exactly_once()
        if result != NodeStatus.RUNNING:
            break
    return str(result.name)


logging.disable()
for each in json.loads(Path("cases.json").read_text(encoding="utf-8")):
    played = Script(each)
    end = {"python": python, "behaviortree": behaviortree}[sys.argv[1]](each, played)
    print(json.dumps([*played.log, end]))
