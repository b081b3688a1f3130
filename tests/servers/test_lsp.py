"""The editor server, driven by the client of pygls."""

import asyncio
import json
import re
import sys
from contextlib import asynccontextmanager

import pytest
from conftest import TODAY, note
from lsprotocol import types
from pygls.lsp.client import LanguageClient

TIMEOUT = note("🙂 Keep the upload timeout at 90 seconds.", "upload-timeout", "feedback")


class Editor:
    def __init__(self):
        self.client, self.events = LanguageClient("editor", "1"), asyncio.Queue()
        for method in (types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, types.WINDOW_SHOW_MESSAGE):
            self.client.feature(method)(lambda params: self.events.put_nowait(params))

    async def diagnostics(self, path):
        while getattr(event := await asyncio.wait_for(self.events.get(), 120), "uri", None) != path.as_uri():
            pass
        return list(event.diagnostics)

    async def open(self, path, text):
        item = types.TextDocumentItem(path.as_uri(), "markdown", 1, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return await self.diagnostics(path)

    async def change(self, path, text):
        document = types.VersionedTextDocumentIdentifier(2, path.as_uri())
        changes = [types.TextDocumentContentChangeWholeDocument(text)]
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, changes))
        return await self.diagnostics(path)

    async def type(self, path, text, edit):
        """Like a real editor, it sends only the edit to a server that asks for that."""
        if self.sync.change == types.TextDocumentSyncKind.Full:
            return await self.change(path, edited(text, edit))
        document = types.VersionedTextDocumentIdentifier(2, path.as_uri())
        changes = [types.TextDocumentContentChangePartial(edit.range, edit.new_text)]
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, changes))
        return await self.diagnostics(path)

    async def actions(self, path, diagnostic):
        document, context = types.TextDocumentIdentifier(path.as_uri()), types.CodeActionContext([diagnostic])
        return await self.client.text_document_code_action_async(
            types.CodeActionParams(document, diagnostic.range, context)
        )


@asynccontextmanager
async def editor_on(project, python=sys.executable):
    editor = Editor()
    await editor.client.start_io(
        str(python), "-m", "memlint", "lsp", "--today", TODAY, env=project.env, cwd=project.home
    )
    started = await editor.client.initialize_async(
        types.InitializeParams(types.ClientCapabilities(), root_uri=project.root.as_uri())
    )
    editor.sync = started.capabilities.text_document_sync
    editor.client.initialized(types.InitializedParams())
    try:
        yield editor
    finally:
        await editor.client.shutdown_async(None)
        editor.client.exit(None)
        await editor.client.stop()


def edited(text, edit):
    """In the protocol a line ends at LF, CRLF or CR, and nowhere else."""
    starts = [0, *(match.end() for match in re.finditer("\r\n|\r|\n", text))]
    start, end = (starts[place.line] + place.character for place in (edit.range.start, edit.range.end))
    return text[:start] + edit.new_text + text[end:]


def applied(action, path, text):
    [edit] = action.edit.changes[path.as_uri()]
    return edited(text, edit)


@pytest.fixture
def shop(project):
    project.write("CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
    project.notes({"a.md": "Carts.\n"})
    return project


def test_unsaved_text_is_checked_and_both_sides_are_shown(shop):
    async def session():
        async with editor_on(shop) as editor:
            [found] = await editor.open(shop.store / "a.md", TIMEOUT)
            assert (found.code, found.range.start.line, found.range.end.character) == ("different-value", 5, 41)
            assert found.related_information[0].location.uri == (shop.root / "CLAUDE.md").as_uri()
            [other] = await editor.open(shop.root / "CLAUDE.md", "- Keep the upload timeout at 45 seconds.\n")
            assert "45 seconds" in other.message
            assert await editor.change(shop.store / "a.md", "Carts.\n") == []
            assert await editor.open(shop.write("README.md", ""), "Leila always wants blue charts.\n") == []

    asyncio.run(session())
    assert shop.read("a.md") == "Carts.\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_each_code_action_clears_its_finding(shop, newline):
    path = shop.store / "a.md"
    text = "---\ndescription: Closes bug #12 for good\n---\n\nLeila always wants blue charts.\n".replace("\n", newline)

    async def session():
        async with editor_on(shop) as editor:
            found = await editor.open(path, text)
            offers = [(one.code, action) for one in found for action in await editor.actions(path, one)]
            assert [action.is_preferred for _, action in offers].count(True) == 1
            assert len(offers) == 4
            for code, action in offers:
                left = await editor.change(path, applied(action, path, text))
                assert {one.code for one in left} == {"frontmatter-cut", "sweeping-claim"} - {code}

    asyncio.run(session())


@pytest.mark.parametrize("sign", ["\u2028", "\x0c", "\x85", "\r"])
def test_a_code_action_edits_the_right_line_after_any_sign_that_might_end_one(shop, sign):
    path, claim = shop.store / "a.md", "Leila always wants blue charts."
    text = f"Carts{sign}and baskets.\n\nGlue is on shelf nine.\n\nNails are in the shed.\n"
    start = types.Position(3 if sign == "\r" else 2, 0)
    typed = types.TextEdit(types.Range(start, start), f"{claim} ")

    async def session():
        async with editor_on(shop) as editor:
            await editor.open(path, text)
            [found] = [one for one in await editor.type(path, text, typed) if one.code == "sweeping-claim"]
            return found, (await editor.actions(path, found))[0]

    found, action = asyncio.run(session())
    silenced = edited(text, typed).replace("nine.", "nine. <!-- memlint-disable-line sweeping-claim -->")
    assert applied(action, path, edited(text, typed)) == silenced
    assert found.range.start == start


def test_a_clean_exit_is_silent(shop):
    calls = [
        {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
        {"id": 2, "method": "shutdown"},
        {"method": "exit"},
    ]
    bodies = [json.dumps({"jsonrpc": "2.0"} | call) for call in calls]
    done = shop.run("lsp", stdin="".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies))
    assert (done.returncode, done.stderr, done.stdout.count("Content-Length")) == (0, "", 2)


def test_broken_settings_are_named(shop):
    shop.write(".memlint.yaml", "selct: []\n")

    async def session():
        async with editor_on(shop) as editor:
            assert await editor.open(shop.store / "a.md", TIMEOUT) == []
            assert "selct" in (await editor.events.get()).message

    asyncio.run(session())
