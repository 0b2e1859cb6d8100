"""Puts the program that Maven built into the wheel."""

from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig

# The oldest systems on which both ONNX Runtime and the tokenizer load.
TAGS = {
    "linux-x64": "manylinux_2_27_x86_64",
    "linux-arm64": "manylinux_2_27_aarch64",
    "darwin-arm64": "macosx_14_0_arm64",
    "win32-x64": "win_amd64",
}


class ProgramHook(BuildHookInterface[WheelBuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        project = Path(self.root).parent
        program = project / "cli" / "target" / "wary"
        if not (program / "wary.jar").exists():
            raise FileNotFoundError(f"{program} has no wary.jar; run ./build package first")
        files = [*program.glob("*.jar"), program / "jvm.options", program / "THIRD-PARTY.txt", program / "licences"]
        files += [project / "LICENSE", project / "NOTICE"]

        # Wary writes these two on first use, and pip uninstalls only what the wheel held.
        for name in ["wary.jsa", "wary.warmed"]:
            empty = Path(self.root) / "target" / name
            empty.parent.mkdir(exist_ok=True)
            empty.write_bytes(b"")
            files.append(empty)
        build_data["force_include"] = {str(file): f"wary/program/{file.name}" for file in files}

        platform = program / "platform.txt"
        if platform.exists():
            build_data["tag"] = f"py3-none-{TAGS[platform.read_text()]}"
            build_data["pure_python"] = False
