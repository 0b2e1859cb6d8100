"""Tests the built `wary mcp` with the protocol's official Python client, which is PyPI's `mcp`."""

import asyncio
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from mcp import Client, StdioServerParameters, types

PROJECT = Path(__file__).resolve().parent.parent
WARY = ["sh", str(PROJECT / "cli/src/main/zip/wary")]
ENVIRONMENT = {"WARY_LIB": str(PROJECT / "cli/target/wary")}


class McpClientTest(unittest.IsolatedAsyncioTestCase):
    def setUp(self) -> None:
        self.top = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("start", "root", "outside"):
            (self.top / name).mkdir()
            shutil.copy(PROJECT / "examples/mistakes/breakfast.wary", self.top / name)

    def command(self, *arguments: str) -> bytes:
        return subprocess.run(
            [*WARY, *arguments], cwd=self.top / "start", env=os.environ | ENVIRONMENT, capture_output=True, check=False
        ).stdout

    async def roots(self, context: object) -> types.ListRootsResult:
        return types.ListRootsResult.model_validate({"roots": [{"uri": (self.top / "root").as_uri()}]})

    async def data(self, client: Client, tool: str, **arguments: object) -> Any:
        result = await client.call_tool(tool, arguments)
        self.assertFalse(result.is_error, result.content)
        return result.structured_content

    async def test_a_session(self) -> None:
        """One server answers it all, since starting Java is what takes the time."""
        server = StdioServerParameters(
            command=WARY[0], args=[*WARY[1:], "mcp"], env=ENVIRONMENT, cwd=self.top / "start"
        )
        async with Client(server, list_roots_callback=self.roots, read_timeout_seconds=60) as client:
            await self.learn_the_language(client)
            await self.check_and_repair(client)
            await self.stay_in_the_roots(client)
            await self.take_steps(client)

    async def learn_the_language(self, client: Client) -> None:
        names = {tool.name for tool in (await client.list_tools()).tools}
        self.assertLessEqual({"check", "run", "verify", "fix", "generate", "describe_house", "reference"}, names)
        (resource,) = (await client.list_resources()).resources
        (reference,) = (await client.read_resource(str(resource.uri))).contents
        assert isinstance(reference, types.TextResourceContents)
        examples = "".join(block.split("```")[0] for block in reference.text.split("```wary")[1:])
        verified = await self.data(client, "verify", text=examples)
        self.assertEqual({result["verdict"] for result in verified["results"]}, {"safe"})
        house = await self.data(client, "describe_house", things=["milk"])
        self.assertEqual(house["results"][0]["things"][0]["place"]["name"], "fridge")

    async def check_and_repair(self, client: Client) -> None:
        printed = await asyncio.to_thread(self.command, "run", "--format", "json", "breakfast.wary")
        self.assertEqual(await self.data(client, "run", path="breakfast.wary"), json.loads(printed))
        await self.data(client, "fix", path="breakfast.wary")
        checked = await self.data(client, "check", path="breakfast.wary")
        self.assertEqual([found["code"] for found in checked["diagnostics"]], ["inside-closed"])
        await self.data(client, "fix", path="breakfast.wary", write=True)
        self.assertEqual((await self.data(client, "check", path="breakfast.wary"))["diagnostics"], [])

    async def stay_in_the_roots(self, client: Client) -> None:
        inside = await self.data(client, "check", path=str(self.top / "root/breakfast.wary"))
        self.assertEqual(len(inside["diagnostics"]), 1)
        outside = await client.call_tool("check", {"path": str(self.top / "outside/breakfast.wary")})
        self.assertTrue(outside.is_error)

    async def take_steps(self, client: Client) -> None:
        name = (await self.data(client, "open_environment", expect=["<tv> is on"]))["environment"]
        failed = await self.data(client, "step", environment=name, line="[SWITCHON] <tv> (1)")
        self.assertFalse(failed["ok"])
        mended = "\n".join([*failed["fix"], failed["line"]])
        self.assertTrue((await self.data(client, "step", environment=name, line=mended))["done"])


if __name__ == "__main__":
    unittest.main()
