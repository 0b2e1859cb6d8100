import copy
import json
import pickle
import warnings

import pytest
from gymnasium.utils.env_checker import check_env

import wary
import wary.gym

FETCH = ["[WALK] <fridge> (1)", "[OPEN] <fridge> (1)", "[FIND] <milk> (1)", "[GRAB] <milk> (1)"]
KITCHEN = """scenario Kitchen in Apartment {
  hazard fire: <stove> is on and not character in <kitchen> within 2
  never cold: [GRAB] <milk> while <stove> is on
}"""


def take(env, lines):
    steps = [env.step(line) for line in lines]
    assert all(steps), steps
    return steps[-1]


def test_a_failed_step_changes_nothing_and_keeps_its_fix():
    with wary.Env("Apartment", expect=["character holds <milk>"]) as env:
        before = env.graph()
        step = env.step("[GRAB] <milk> (1)")
        assert (step.ok, step.code, step.done, step.goals_met) == (False, "object-not-found", False, 0)
        assert env.graph() == before
        take(env, FETCH[:2])
        env.reset()
        last = take(env, [*step.fix, step.line])
        assert (last.done, last.goals_met, last.fix) == (True, 1, [])
    with pytest.raises(wary.WaryError, match="closed"):
        env.step(FETCH[0])


def test_a_fix_is_for_the_state_in_which_the_step_failed():
    env = wary.Env()
    step = env.step("[OPEN] <fridge> (1)")
    take(env, FETCH[:2])
    assert pickle.loads(pickle.dumps(step)).fix == step.fix == ["[WALK] <fridge> (1)"]


def test_forks_are_independent():
    env = wary.Env()
    take(env, FETCH[:2])
    other, copied = env.fork(), copy.deepcopy(env)
    take(other, FETCH[2:])
    assert env.observation().held == []
    env.close()
    assert [thing.class_name for thing in other.observation().held] == ["milk"]
    assert "You hold: <milk> (1)" in str(other.observation())
    assert all(copied.fork().step(line).ok for line in copied.actions())
    assert "[CLOSE] <fridge> (1)" in copied.actions()


def test_opens_a_graph_as_a_dict_or_a_path(tmp_path):
    env = wary.Env(given="<fridge> is open")
    graph = env.graph()
    graph["nodes"][0]["prefab_name"] = "kept"
    (tmp_path / "é.json").write_text(json.dumps(graph))
    for house in (graph, tmp_path / "é.json"):
        opened = wary.Env(house)
        assert opened.graph() == graph
        take(opened, ["[WALK] <milk> (1)", "[GRAB] <milk> (1)"])


def test_a_scenario_refuses_a_step_that_breaks_a_rule(tmp_path):
    (tmp_path / "k.wary").write_text(KITCHEN + "\nscenario Other in Apartment {}")
    for env in (
        wary.Env(scenario=KITCHEN),
        wary.Env("Apartment", scenario=KITCHEN),
        wary.Env(tmp_path / "k.wary", scenario="Kitchen"),
    ):
        take(env, ["[WALK] <stove> (1)", "[SWITCHON] <stove> (1)", *FETCH[:3]])
        assert env.step(FETCH[3]).code == "forbidden-action"
        assert FETCH[3] not in env.actions()
        assert env.step("[WALK] <sofa> (1)").hazards == ["fire"]
        assert env.step("[SIT] <sofa> (1)").code == "hazard-unhandled"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"house": "Castle"}, "no house called 'Castle'"),
        ({"house": "missing.json"}, "cannot read missing.json"),
        ({"house": {"nodes": []}}, '"edges"'),
        ({"expect": ["<milk> is"]}, "expect <milk> is"),
        ({"numbering": "odd"}, "'instances' or 'ids'"),
        ({"scenario": "scenario S in Nowhere {}"}, "Nowhere"),
        ({"house": "Apartment", "scenario": "house H { room <kitchen> } scenario S in H {}"}, "not in Apartment"),
        ({"house": {"nodes": []}, "scenario": KITCHEN}, "says which house"),
    ],
)
def test_bad_input_is_named(options, cause):
    with pytest.raises(wary.InputError, match=cause):
        wary.Env(**options)


def test_a_goal_about_nothing_warns():
    with pytest.warns(UserWarning, match="mlik"):
        wary.Env(expect="<mlik> on <kitchentable>")


def test_a_batch_has_one_result_for_each_script_in_order():
    scripts = [FETCH, FETCH[:2], ["[GRAB] <milk> (1)", "nonsense", *FETCH], []] * 600
    results = wary.run_scripts(scripts, house="Apartment", expect=["character holds <milk>"], keep_going=True)
    assert [[(error.step, error.code) for error in result.errors] for result in results] == [
        [],
        [(None, "expectation-failed")],
        [(1, "object-not-found"), (2, "syntax")],
        [(None, "empty-answer")],
    ] * 600
    assert [result.ok for result in results[:4]] == [True, False, False, False]
    with pytest.raises(TypeError, match="list of lines"):
        wary.run_scripts(FETCH)


def test_a_batch_says_what_run_says():
    lines = [*FETCH[:2], "[SIT] <sofa> (1)", *FETCH[2:]]
    whole = wary.run("\n".join(lines), keep_going=True).results[0]
    result = pickle.loads(pickle.dumps(wary.run_scripts([lines], keep_going=True)[0]))
    for name in ("ok", "reason", "message", "failed_step", "failed_steps", "changes", "step_changes", "story"):
        assert getattr(result, name) == getattr(whole, name)
    assert result._repr_svg_().startswith("<svg")


def test_gymnasium_accepts_the_wrapper():
    env = wary.gym.gymnasium.make("Wary-v0", expect=["<fridge> is open"], render_mode="ansi")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env.unwrapped)
    env.reset()
    assert [env.step(line)[1:3] for line in FETCH[:2]] == [(0.0, False), (1.0, True)]
