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
            faults = [fault, fault | {"quote": "the closing party"}]
            answered = await call(agent, "answer_question", id=question["id"], answer={"faults": faults})
            assert answered["dropped"] == len(answered["reasons"]) == 1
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


def test_a_note_may_be_named_by_its_file_alone_and_is_not_unlisted_before_it_is_saved(project):
    project.notes({"a.md": "Leila always wants blue charts.\n"})
    project.write(f"{STORE}/loose.md", "Trays.\n")

    async def session():
        async with agent_on(project) as agent:
            for arguments, rules in (
                ({"path": "a.md"}, ["sweeping-claim"]),
                ({"path": "loose.md"}, ["unlisted-note"]),
                ({"path": "new.md", "text": "Jars.\n"}, []),
            ):
                result = await call(agent, "check_note", **arguments)
                assert result["path"] == f"{STORE}/{arguments['path']}"
                assert [finding["rule"] for finding in result["findings"]] == rules

    asyncio.run(session())


def test_an_agent_sees_a_diff_applies_keeps_and_takes_back_only_its_own_changes(project):
    index = "- [A](a.md) — password: Quince!4417\n- [C](c.md)\n"
    project.notes(
        {"MEMORY.md": index, "a.md": "Leila always wants blue charts.\n", "b.md": "Taxes.\n", "c.md": "Jars."}
    )
    project.run("forget", "c")
    before = project.snapshot()

    async def session():
        async with agent_on(project) as agent:
            tools = {tool.name: tool.annotations.read_only_hint for tool in (await agent.list_tools()).tools}
            assert [tools[name] for name in ("show_diff", "apply", "keep", "undo")] == [True, False, False, False]
            found = {one["rule"]: [one["fingerprint"]] for one in (await call(agent, "list_findings"))["findings"]}
            shown = await call(agent, "show_diff", fingerprints=found["unlisted-note"])
            assert "+- [b](b.md)" in shown["diff"] and "Quince" not in shown["diff"]
            assert (await agent.call_tool("apply", {"fingerprints": ["0123456789"]})).is_error
            assert project.snapshot() == before
            assert await call(agent, "apply", fingerprints=found["unlisted-note"]) == shown | {"written": True}
            await call(agent, "keep", fingerprints=found["sweeping-claim"])
            assert project.rules() == ["exposed-secret"]
            await call(agent, "undo")
            await call(agent, "undo")
            assert (await agent.call_tool("undo", {})).is_error
            assert (await call(agent, "list_findings"))["total"] == 3

    asyncio.run(session())
    assert project.snapshot() == before
