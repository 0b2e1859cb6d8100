"""Checks the four built packages' sizes, versions and licence texts, and prints the sizes.

Usage: python3 tools/packages.py, after ./build package.
"""

import io
import json
import re
import sys
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "cli/target/wary"
VERSION = re.findall("<revision>(.+)</revision>", (ROOT / "pom.xml").read_text())[0]
MOST_BYTES = 100_000_000


def faults_of_program(package: ZipFile, notices: str, jars: str) -> list[str]:
    """Checks the program in a package. Its notices and its jars have these prefixes there."""
    names = package.namelist()
    index = package.read(notices + "THIRD-PARTY.txt").decode()
    texts = [notices + text for text in re.findall(r"(?m)^  text +(.+)$", index)]
    faults = [f"lacks {text}" for text in texts if text not in names or not package.read(text)]
    if not index.startswith((PROGRAM / "THIRD-PARTY.txt").read_text()):
        faults.append("does not list the libraries of the last build")
    for wanted in ["WORDNET-LICENSE", "MODEL.txt", "ThirdPartyNotices", "EPL-2.0.txt", ":jar:sources"]:
        if wanted not in index:
            faults.append(f"does not list {wanted}")
    for own in ["LICENSE", "NOTICE"]:
        candidates = [name for name in names if Path(name).stem == own and "licences/" not in name]
        if (ROOT / own).read_bytes() not in map(package.read, candidates):
            faults.append(f"lacks Wary's {own}")
    with ZipFile(io.BytesIO(package.read(jars + "wary.jar"))) as jar:
        manifest = jar.read("META-INF/MANIFEST.MF").decode().replace("\r\n ", "")
    fields = dict(re.findall(r"(?m)^([\w-]+): (.*)\r$", manifest))
    if fields["Implementation-Version"] != VERSION:
        faults.append(f"holds a program of another version than {VERSION}")
    return faults + [f"lacks {name}" for name in fields["Class-Path"].split() if jars + name not in names]


def faults_of_zip(package: ZipFile) -> list[str]:
    return faults_of_program(package, "wary/", "wary/lib/")


def faults_of_wheel(package: ZipFile) -> list[str]:
    return faults_of_program(package, "wary/program/", "wary/program/")


def faults_of_vsix(package: ZipFile) -> list[str]:
    faults = faults_of_program(package, "extension/server/", "extension/server/")
    manifest = json.loads(package.read("extension/package.json"))
    if manifest["version"] != VERSION:
        faults.append(f"is of version {manifest['version']}, not {VERSION}")
    index = package.read("extension/server/THIRD-PARTY.txt").decode()
    return faults + [f"does not list {name}" for name in manifest["dependencies"] if f"\n{name}@" not in index]


def faults_of_site(package: ZipFile) -> list[str]:
    with ZipFile(io.BytesIO(package.read(f"plugins/wary.program_{VERSION}.jar"))) as bundle:
        return faults_of_program(bundle, "program/", "program/")


def main() -> int:
    faults = []
    for pattern, check in [
        ("cli/target/wary.zip", faults_of_zip),
        (f"python/target/wary-{VERSION}-*.whl", faults_of_wheel),
        ("dsl.vscode/target/wary.vsix", faults_of_vsix),
        ("dsl.ui/site/target/wary-eclipse.zip", faults_of_site),
    ]:
        file = next(ROOT.glob(pattern), None)
        if file is None:
            faults.append(f"{pattern} is not built")
            continue
        size = file.stat().st_size
        print(f"{size / 1e6:5.1f} MB  {file.relative_to(ROOT)}")
        with ZipFile(file) as package:
            faults += [f"{file.name} {fault}" for fault in check(package)]
        if size >= MOST_BYTES:
            faults.append(f"{file.name} is not under {MOST_BYTES // 10**6} MB")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
