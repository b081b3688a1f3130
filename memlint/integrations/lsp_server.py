"""The editor server shows findings in open files, with safe fixes and suppressions as code actions."""

import asyncio
import re
import sys
from datetime import date
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path
from rapidfuzz.distance import Postfix, Prefix

from memlint import __version__
from memlint.api.editing import Action, OpenFile
from memlint.model import Finding, Location, MemlintError

TYPING_PAUSE = 0.3  # seconds without a change, after which the text is checked
LINE_START = re.compile(r"(?<=\n)|(?<=\r)(?!\n)")  # In the protocol a line ends at LF, CRLF or CR, and nowhere else.
BOM = "\ufeff"  # An editor does not count it.
SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "info": types.DiagnosticSeverity.Information,
}


def path_of(uri: str) -> Path:
    return Path(to_fs_path(uri) or "").resolve()


class EditorServer(LanguageServer):
    def __init__(self, today: date | None) -> None:
        # pygls would apply a partial change to the wrong line after a form feed or U+2028, so whole texts are sent.
        super().__init__("memlint", __version__, text_document_sync_kind=types.TextDocumentSyncKind.Full)
        self.today = today
        self.checked: dict[str, OpenFile] = {}  # by URI, for as long as no text changes
        self.pending: asyncio.TimerHandle | None = None
        self.last_error = ""

    def open_texts(self) -> dict[str, str]:
        documents = self.workspace.text_documents.items()
        return {uri: doc.source for uri, doc in documents if uri.startswith("file:") and uri.lower().endswith(".md")}

    def check(self, uri: str) -> OpenFile:
        if uri not in self.checked:
            path = path_of(uri)
            folders = [path_of(folder) for folder in (*self.workspace.folders, self.workspace.root_uri) if folder]
            # Auto memory lies outside every folder, and belongs to the first.
            cwd = next((folder for folder in folders if folder in path.parents), folders[0] if folders else None)
            overlay = {path_of(other): text for other, text in self.open_texts().items()}
            self.checked[uri] = OpenFile(path, overlay, cwd=cwd, today=self.today)
        return self.checked[uri]

    def uri_of(self, path: Path) -> str:
        """An editor knows a file by the way that it opened it, which may lead through a symbolic link."""
        return next((uri for uri in self.open_texts() if path_of(uri) == path), path.as_uri())

    def range_of(self, text: str, start: int, end: int) -> types.Range:
        def position(offset: int) -> types.Position:
            *above, line = LINE_START.split(text[:offset].removeprefix(BOM))
            return types.Position(len(above), self.workspace.position_codec.client_num_units(line))

        return types.Range(position(start), position(end))

    def related_information(self, side: Location) -> types.DiagnosticRelatedInformation:
        lines = types.Range(types.Position(side.line - 1, 0), types.Position(side.end_line, 0))
        where = types.Location(self.uri_of(side.path), lines)
        return types.DiagnosticRelatedInformation(where, f"{side.label or 'the other side'}: {side.text}")

    def diagnostic(self, uri: str, finding: Finding) -> types.Diagnostic:
        own = self.check(uri).side_of(finding)
        others = [side for side in finding.sides if side is not own]
        return types.Diagnostic(
            range=self.range_of(self.workspace.get_text_document(uri).source, own.start, own.end),
            message=finding.message if own is finding.location else f"{finding.path.name}: {finding.message}",
            severity=SEVERITIES[finding.severity],
            code=finding.rule,
            source="memlint",
            related_information=[self.related_information(side) for side in others],
        )

    def publish(self) -> None:
        """Every open file is checked, since a change to one side of a pair may clear the other."""
        error = ""
        for uri in self.open_texts():
            diagnostics = []
            try:
                diagnostics = [self.diagnostic(uri, finding) for finding in self.check(uri).findings]
            except (MemlintError, OSError) as trouble:
                error = f"memlint could not check the memory: {trouble}"
            self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics))
        if error and error != self.last_error:
            self.window_show_message(types.ShowMessageParams(types.MessageType.Error, error))
        self.last_error = error

    def text_edit(self, before: str, after: str) -> types.TextEdit:
        """Only the lines that differ are replaced, so that the cursor and the editor's own marks stay."""
        old, new = (LINE_START.split(text.removeprefix(BOM)) for text in (before, after))
        head = Prefix.similarity(old, new)
        tail = Postfix.similarity(old[head:], new[head:])
        start, end = (len("".join(old[:line])) for line in (head, len(old) - tail))
        return types.TextEdit(self.range_of("".join(old), start, end), "".join(new[head : len(new) - tail]))

    def code_action(self, action: Action, diagnostic: types.Diagnostic) -> types.CodeAction:
        changes = {self.uri_of(path): [self.text_edit(*texts)] for path, texts in action.texts.items()}
        return types.CodeAction(
            title=action.title,
            kind=types.CodeActionKind.QuickFix,
            diagnostics=[diagnostic],
            is_preferred=action.is_fix,
            edit=types.WorkspaceEdit(changes=changes),
        )


def check_after_a_pause(server: EditorServer, params: object) -> None:
    server.checked.clear()
    if server.pending:
        server.pending.cancel()
    server.pending = asyncio.get_running_loop().call_later(TYPING_PAUSE, server.publish)


def clear_closed_file(server: EditorServer, params: types.DidCloseTextDocumentParams) -> None:
    server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(params.text_document.uri, []))
    check_after_a_pause(server, params)


def list_code_actions(server: EditorServer, params: types.CodeActionParams) -> list[types.CodeAction]:
    uri = params.text_document.uri
    if uri not in server.open_texts() or server.last_error:
        return []
    actions = []
    for finding in server.check(uri).findings:
        diagnostic = server.diagnostic(uri, finding)
        found, asked = diagnostic.range, params.range
        if found.start.line <= asked.end.line and asked.start.line <= found.end.line:
            actions += [server.code_action(action, diagnostic) for action in server.check(uri).actions_for(finding)]
    return actions


def serve(today: date | None) -> None:
    server = EditorServer(today)
    for method in (types.TEXT_DOCUMENT_DID_OPEN, types.TEXT_DOCUMENT_DID_CHANGE, types.TEXT_DOCUMENT_DID_SAVE):
        server.feature(method)(check_after_a_pause)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(clear_closed_file)
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION)(list_code_actions)
    # pygls closes its stream at the end, and standard output is still flushed after that.
    with open(sys.stdout.fileno(), "wb", closefd=False) as stream:
        server.start_io(stdout=stream)
