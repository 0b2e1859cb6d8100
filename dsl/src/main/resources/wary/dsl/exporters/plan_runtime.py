import argparse
import itertools
import json
import logging
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

Facts = dict[str, int]  # A fact is True or False, and a number is an int.
Test = Callable[[Facts], bool]
Guard = Callable[[Facts, Callable[[str], bool], int, int], bool]

SIMULATED_TICKS = 100


class Effect(NamedTuple):
    applies: Test
    sets: Facts
    adds: Sequence[tuple[str, int]] = ()
    sometimes: bool = False


class Action(NamedTuple):
    """A call, a script's step, a path to follow, or the call behind a reading."""

    text: str
    verb: str
    arguments: list[str]
    nevers: Sequence[tuple[str, Test]] = ()
    effects: Sequence[Effect] = ()
    ticks: int = 0
    ids: Sequence[int] = ()  # For a step, the house's id of each argument.
    waypoints: Sequence[tuple[float, float]] = ()  # For a path, all its points, in metres.
    continues: bool = False  # A later segment of a path, which the robot was already given whole.
    modelled: bool | None = None  # For a reading, what the scenario says, if anything.


class State(NamedTuple):
    final: bool
    actions: list[Action]
    transitions: list[tuple[Guard, str]]
    wait: float = 0  # The seconds of a visit, if a timeout counts them and no action takes time.


class Visit(NamedTuple):
    house_after: int
    actions: list[Action] | None = None  # Given if their effects or durations are not the usual ones.


class Event(NamedTuple):
    name: str
    possible: Test
    eventually: bool
    sets: Facts
    adds: Sequence[tuple[str, int]] = ()


class Hazard(NamedTuple):
    name: str
    active: Test
    within: int


class Plan(NamedTuple):
    initial: str
    states: dict[str, State]
    conditions: dict[str, Action]
    facts: dict[str, int | None]
    events: list[Event]
    hazards: list[Hazard]
    goals: dict[str, Test]
    at_end: list[str]
    ranges: dict[str, tuple[int, int]]
    asked_facts: dict[str, Action]
    sensors: dict[str, Test]
    visits: dict[tuple[str, int], Visit]


class Tick(NamedTuple):
    """`facts` and `violated` are worked out from the scenario. They are not measurements."""

    state: str
    actions: list[str]
    event: str | None
    facts: Facts
    violated: list[str]


class ActionFailedError(RuntimeError):
    """Ends a run in which an action failed that has no `sometimes` effect. No such run was verified."""

    def __init__(self, action: Action) -> None:
        super().__init__(f"{action.text} failed, and the plan was not verified for that")
        self.action = action


class Robot:
    """Does nothing, in the world that `wary run` simulates. Override what yours can do and sense."""

    outcomes: Sequence[bool] = ()
    _was_told_to_wait = False

    def __init__(self, events: list[str] | None = None, values: Facts | None = None, outcomes: Sequence[bool] = ()) -> None:
        self.events = events
        self.values = values or {}
        self.outcomes = outcomes

    def perform(self, action: Action) -> bool | None:
        """Does an action, and returns when it is over. Returns False if it failed."""
        return None

    def succeeds(self, action: Action, effect: Effect) -> bool:
        """Decides each `sometimes` effect that applies, unless `perform` returned False."""
        succeeded = all(self.outcomes[:1])
        self.outcomes = self.outcomes[1:]
        return succeeded

    def read(self, condition: str, call: Action) -> bool:
        """Answers a condition, with or without a sensor. It is asked at most once in a tick."""
        return bool(self.values.get(condition, False)) if call.modelled is None else call.modelled

    def read_fact(self, fact: str, call: Action) -> bool:
        """Answers a guard's fact, such as `ringing` or `battery < 10`, by asking `read`.

        A robot that reports the world's events is not asked, since the facts follow from its reports.
        """
        reports_events = type(self).event is not Robot.event or self.events is not None
        return bool(call.modelled) if reports_events else self.read(fact, call)

    def wait_tick(self, seconds: float) -> None:
        """Lets a tick pass in a state that waits for a timeout. A real robot has to sleep here."""
        if type(self).perform is not Robot.perform and not self._was_told_to_wait:
            self._was_told_to_wait = True
            logging.getLogger(__name__).warning("this robot does not override wait_tick, so its timeouts pass at once")

    def initially(self, fact: str) -> bool:
        return bool(self.values.get(fact, False))

    def initial_number(self, fact: str, low: int, high: int) -> int:
        return self.values.get(fact, low)

    def event(self, tick: int, possible: list[Event]) -> Event | None:
        if self.events is None:
            due = [event for event in possible if event.eventually]
            return due[(tick - 1) % len(due)] if due else None
        chosen = next((event for event in possible if [event.name] == self.events[:1]), None)
        if chosen or self.events[:1] == ["-"]:
            self.events = self.events[1:]
        return chosen


class Part(NamedTuple):
    """An action in one tick. A timed action begins in its first tick, and finishes in its last."""

    action: Action
    begins: bool
    finishes: bool


def cut(actions: list[Action]) -> Iterator[tuple[list[Part], bool]]:
    """Cuts a state's actions into ticks, and says of each whether it is the last."""
    parts: list[Part] = []
    timed = False
    for action in actions:
        for tick in range(action.ticks):
            if timed:
                yield parts, False
                parts = []
            timed = True
            parts.append(Part(action, tick == 0 and not action.continues, tick + 1 == action.ticks))
        if not action.ticks:
            parts.append(Part(action, True, True))
    yield parts, True


def change(plan: Plan, facts: Facts, cause: Effect | Event) -> None:
    facts.update(cause.sets)
    for name, amount in cause.adds:
        low, high = plan.ranges[name]
        facts[name] = max(low, min(high, facts[name] + amount))


def enter(plan: Plan, state: str, house: int | None) -> tuple[list[Action], int | None]:
    """Returns a visit's actions, and the simulated house after them, or None once that is not known."""
    usual = plan.states[state].actions
    if house is None or not plan.visits:
        return usual, None
    visit = plan.visits.get((state, house))
    if visit is None:
        logging.getLogger(__name__).warning("no verified run enters %s this way, so the facts may be wrong from here on", state)
        return usual, None
    return visit.actions or usual, visit.house_after


def act(plan: Plan, parts: list[Part], facts: Facts, robot: Robot, failed: bool) -> tuple[list[str], bool]:
    """Returns the rules that are violated, and whether the action that began last has failed."""
    violated = []
    for action, begins, finishes in parts:
        violated += [name for name, forbids in action.nevers if forbids(facts)]
        if begins:
            failed = robot.perform(action) is False
            if failed and not any(effect.sometimes for effect in action.effects):
                raise ActionFailedError(action)
        for effect in [each for each in action.effects if finishes and each.applies(facts)]:
            if not effect.sometimes or (not failed and robot.succeeds(action, effect)):
                change(plan, facts, effect)
    return violated, failed


def move(plan: Plan, state: str, facts: Facts, robot: Robot, tries: int, ticks: int) -> str:
    readings: dict[str, bool] = {}

    def read(name: str) -> bool:
        if name not in readings:
            modelled = bool(plan.sensors[name](facts)) if name in plan.sensors else None
            if name in plan.conditions:
                readings[name] = robot.read(name, plan.conditions[name]._replace(modelled=modelled))
            else:
                readings[name] = robot.read_fact(name, plan.asked_facts[name]._replace(modelled=modelled))
        return readings[name]

    return next((target for guard, target in plan.states[state].transitions if guard(facts, read, tries, ticks)), state)


def start(plan: Plan, robot: Robot) -> Facts:
    def unknown(name: str) -> int:
        return robot.initial_number(name, *plan.ranges[name]) if name in plan.ranges else robot.initially(name)

    return {name: unknown(name) if value is None else value for name, value in plan.facts.items()}


def run(plan: Plan, robot: Robot, ticks: int | None = None) -> Iterator[Tick]:
    """Runs the plan until it ends, or for `ticks`. Only the simulated Robot has a limit by default."""
    if ticks is None and type(robot) is Robot:
        ticks = SIMULATED_TICKS
    facts = start(plan, robot)
    streaks = {hazard.name: 0 for hazard in plan.hazards}
    unmet = list(plan.goals)
    name = plan.initial
    actions, house = enter(plan, name, 0)
    rest = cut(actions)
    tries, entered, failed = 0, 0, False
    for number in itertools.count(1) if ticks is None else range(1, ticks + 1):
        parts, last = next(rest)
        ends = last and plan.states[name].final
        violated, failed = act(plan, parts, facts, robot, failed)
        if plan.states[name].wait:
            robot.wait_tick(plan.states[name].wait)
        for hazard in plan.hazards:
            streaks[hazard.name] = streaks[hazard.name] + 1 if hazard.active(facts) else 0
            if streaks[hazard.name] and (ends or streaks[hazard.name] == hazard.within):
                violated.append(hazard.name)
        unmet = [goal for goal in unmet if (goal in plan.at_end and not ends) or not plan.goals[goal](facts)]
        violated = list(dict.fromkeys(violated + (unmet if ends else [])))
        event = None if ends else robot.event(number, [each for each in plan.events if each.possible(facts)])
        yield Tick(name, [part.action.text for part in parts], event.name if event else None, dict(facts), violated)
        if ends:
            return
        if event:
            change(plan, facts, event)
        if last:
            tries += 1
            target = move(plan, name, facts, robot, tries, number - entered)
            if target != name:
                name, tries, entered = target, 0, number
            actions, house = enter(plan, name, house)
            rest = cut(actions)


def value_of(plan: Plan, name: str, text: str) -> int:
    if (name not in plan.conditions or name in plan.sensors) and plan.facts.get(name, False) is not None:
        raise ValueError(f"there is no unknown fact or free condition named {name}")
    if name not in plan.ranges:
        return text != "false"
    low, high = plan.ranges[name]
    if not text.removeprefix("-").isdecimal() or not low <= int(text) <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}")
    return int(text)


def main(plan: Plan) -> int:
    parser = argparse.ArgumentParser(description="Runs the plan once. The exit status is 1 if it violates a rule.")
    parser.add_argument("--events", help="one a tick, parted by commas; - is a quiet tick, as in --events=-,a")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="an unknown fact or a condition")
    parser.add_argument("--outcomes", default="", help="fail or ok for each `sometimes` effect in turn, parted by commas")
    parser.add_argument("--ticks", type=int, default=SIMULATED_TICKS)
    options = parser.parse_args()
    events = None if options.events is None else [name for name in options.events.split(",") if name]
    for name in set(events or []) - {"-"} - {event.name for event in plan.events}:
        parser.error(f"there is no event named {name}")
    outcomes = [each for each in options.outcomes.split(",") if each]
    if set(outcomes) - {"fail", "ok"}:
        parser.error("--outcomes takes fail and ok")
    try:
        values = {name: value_of(plan, name, text) for name, _, text in (each.partition("=") for each in options.set)}
    except ValueError as error:
        parser.error(str(error))
    status = 0
    for tick in run(plan, Robot(events, values, [each == "ok" for each in outcomes]), options.ticks):
        print(json.dumps(tick._asdict()))
        status |= bool(tick.violated)
    return status
