"""Wraps an environment for Gymnasium. It needs the extra `gym`."""

import string

try:
    import gymnasium
except ImportError as error:
    raise ImportError("wary.gym needs Gymnasium; run: pip install gymnasium") from error

import wary
from wary._sources import Conditions, Document, House, Numbering

_LONGEST_OBSERVATION = 1 << 17
_LONGEST_LINE = 256


class WaryEnv(gymnasium.Env[str, str]):
    """An action is a line, and an observation is text. The reward is the change in the number of goals met."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(
        self,
        house: House | wary.Env | None = None,
        *,
        scenario: Document | None = None,
        given: Conditions = (),
        expect: Conditions = (),
        numbering: Numbering | None = None,
        render_mode: str | None = None,
    ) -> None:
        if not isinstance(house, wary.Env):
            house = wary.Env(house, scenario=scenario, given=given, expect=expect, numbering=numbering)
        elif scenario or given or expect or numbering:
            raise wary.InputError("an Env has its scenario, conditions and numbering already")
        self.house = house.fork()
        self.house.reset()
        self.render_mode = render_mode
        first = self.house.observation()
        self._unmet = len(first.goals)
        names = "".join(str(node["class_name"]).lower() for node in self.house.graph()["nodes"])
        letters = "".join(sorted(set(string.printable + names + first.text) - set("\t\n\r\v\f")))
        self.action_space = gymnasium.spaces.Text(_LONGEST_LINE, charset=letters)
        self.observation_space = gymnasium.spaces.Text(_LONGEST_OBSERVATION, charset=letters + "\n")

    def reset(
        self, *, seed: int | None = None, options: dict[str, object] | None = None
    ) -> tuple[str, dict[str, object]]:
        super().reset(seed=seed)
        self.house.reset()
        observation = self.house.observation()
        self._unmet = len(observation.goals)
        return observation.text, {}

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, object]]:
        step = self.house.step(action)
        unmet = step.goals - step.goals_met
        reward, self._unmet = float(self._unmet - unmet), unmet
        info: dict[str, object] = {
            "ok": step.ok,
            "code": step.code,
            "message": step.message,
            "goals_met": step.goals_met,
        }
        return self.house.observation().text, reward, step.done, False, info

    def actions(self) -> list[str]:
        """Returns the lines that would pass now. A sample of the action space is only random letters."""
        return self.house.actions()

    def render(self) -> str | None:
        return self.house.observation().text if self.render_mode == "ansi" else None

    def close(self) -> None:
        self.house.close()


gymnasium.register("Wary-v0", entry_point="wary.gym:WaryEnv")
