"""The MCP server, driven by the client of the official SDK."""

import asyncio
import sys

from conftest import STORE, TODAY, note
from mcp import Client, StdioServerParameters


def agent_on(project, python=sys.executable):
    arguments = ["-m", "memlint", "mcp", str(project.root), "--today", TODAY]
    return Client(StdioServerParameters(command=str(python), args=arguments, env=project.env, cwd=project.home))


async def call(agent, tool, **arguments):
    result = await agent.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


def test_a_note_is_checked_before_it_is_saved(project):
    project.write("README.md", "Hello.\n")
    project.write("CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
    project.notes(
        {"a.md": "The upload timeout exists because the proxy drops slow uploads.\n", "k.md": "password: Quince!4417\n"}
    )
    before = project.snapshot()
    text = note("Keep the upload timeout at 90 seconds.", "upload-timeout", "feedback")

    async def session():
        async with agent_on(project) as agent:
            result = await call(agent, "check_note", path=f"{STORE}/new.md", text=text)
            assert "different-value" in [finding["rule"] for finding in result["findings"]]
            assert f"{STORE}/a.md" in [passage["path"] for passage in result["passages"]]
            listed = await call(agent, "list_findings")
            assert [finding["rule"] for finding in listed["findings"]] == ["exposed-secret"]
            assert "Quince" not in str(listed)
            refused = await agent.call_tool("check_note", {"path": "README.md", "text": "Hello."})
            assert refused.is_error
            assert "no part of the memory" in refused.content[0].text

    asyncio.run(session())
    assert project.snapshot() == before


def test_an_agent_answers_the_judges_questions(project):
    project.notes({"a.md": "The lobby screen shows the menu of the opening week.\n"})
    fault = {"kind": "stale", "file": "a.md", "quote": "the menu of the opening week", "reason": "That week is over."}

    async def session():
        async with agent_on(project) as agent:
            question = await call(agent, "take_question")
            assert "lobby screen" in question["prompt"]
            assert await call(agent, "answer_question", id=question["id"], answer={"faults": [fault]}) == {"dropped": 0}
            assert await call(agent, "take_question") == {"left": 0}

    asyncio.run(session())
    assert project.rules() == ["judged-stale"]


def test_findings_are_listed_only_for_the_project_s_own_memory(project):
    project.notes({"a.md": "Leila always wants blue charts.\n", "b.md": "Oskar always wants red tables.\n"})
    diary = project.write(project.home / "private/diary.md", "The spare key is in [the shed](shed.md).\n")
    project.write("plans.md", diary.read_text())
    (project.root / "link.md").symlink_to(diary)

    async def session():
        async with agent_on(project) as agent:
            for path in (diary, diary.parent, "../home/private/diary.md", "link.md", "plans.md"):
                refused = await agent.call_tool("list_findings", {"path": str(path)})
                assert refused.is_error, path
                assert "no part of the memory" in refused.content[0].text
            for path, total in ((f"{STORE}/a.md", 1), (STORE, 2), (".", 2), ("..", 2)):
                assert (await call(agent, "list_findings", path=path))["total"] == total

    asyncio.run(session())
