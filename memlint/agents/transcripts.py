"""Claude Code's transcripts tell which prompt led to a write.

Their format is not documented, so a record that is not understood is passed over. Prompts are private: nothing that is
read here may be stored, published or sent to a judge.
"""

import json
import mmap
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from memlint.agents.claude import config_folder
from memlint.model import Environment, Turn, text_at, value_at
from memlint.storage.files import MIB, real

MOST_BYTES, MOST_LINES = 8 * MIB, 500  # A search goes back so far from the end, and decodes so many lines.
LONGEST_PROMPT = 5_000  # A prompt with more characters is mostly pasted text.
NOT_TYPED = ("isMeta", "isSidechain", "isCompactSummary")


def find_records(transcript: Path, word: str) -> Iterator[Any]:
    """These records of the user's side hold the word, and the latest comes first."""
    if not (word and os.path.isfile(transcript)):
        return
    # Only the pages that the search passes are read. An empty file cannot be mapped, and has no record.
    with suppress(OSError, ValueError), open(transcript, "rb") as file:
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        start, floor = len(data), max(0, len(data) - MOST_BYTES)
        for _ in range(MOST_LINES):
            if (at := data.rfind(word.encode(), floor, start)) < 0:
                return
            start = max(floor, data.rfind(b"\n", floor, at) + 1)
            with suppress(ValueError, RecursionError):  # The first line may be cut, and the last not yet finished.
                if text_at(record := json.loads(data[start : data.find(b"\n", at)]), "type") == "user":
                    yield record


def read_prompt(turn: Turn) -> str:
    """The result is what the user typed. The client wraps commands, notices and an editor's selection in tags."""
    for record in find_records(turn.transcript, turn.prompt_id):
        content = value_at(record, "message", "content")
        parts = content if isinstance(content, list) else [{"text": content}]
        typed = "\n\n".join(text for part in parts if (text := text_at(part, "text")) and not text.startswith("<"))
        if typed and record.get("promptId") == turn.prompt_id and not any(map(record.get, NOT_TYPED)):
            # JSON can spell half of a character, which no text can hold.
            return typed.encode(errors="replace").decode() if len(typed) <= LONGEST_PROMPT else ""
    return ""


def list_turns(note: Path, session: str, env: Environment) -> Iterator[Turn]:
    """These turns of a session wrote to the note. A worktree shares the store, but logs under a name of its own."""
    is_name = re.fullmatch(r"[\w-]{1,64}", session)
    for transcript in config_folder(env).glob(f"projects/*/{session}.jsonl") if is_name else ():
        for record in find_records(transcript, note.name):
            write = record.get("toolUseResult")
            if real(text_at(write, "filePath")) == note:
                written = text_at(write, "content") or text_at(write, "newString")
                yield Turn(transcript, text_at(record, "promptId"), text_at(write, "originalFile"), written)
