"""Puts the program that Maven built into the wheel."""

from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig


class ProgramHook(BuildHookInterface[WheelBuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, dict[str, str]]) -> None:
        project = Path(self.root).parent
        program = project / "cli" / "target" / "wary"
        if not (program / "wary.jar").exists():
            raise FileNotFoundError(f"{program} has no wary.jar; run ./build package first")
        notices = [*program.glob("THIRD-PARTY.txt"), project / "LICENSE", project / "NOTICE"]
        for file in [*program.glob("*.jar"), program / "jvm.options", *notices]:
            build_data["force_include"][str(file)] = f"wary/program/{file.name}"
