"""This program is `ollama:MODEL`. It reads a question on standard input, and prints the answer of Ollama's server.

`ollama run` will not do, since it drops the head of a long question in silence and attaches any image that a note
names. This runs as a process of its own, so it is timed and ended like any other judge.
"""

import json
import os
import re
import sys
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from math import ceil
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

DEFAULT_PORT = 11434
BYTES_PER_TOKEN = 3  # This is on the low side, so that the context is rather too long than too short.
ANSWER_TOKENS = 8192
CONTEXT_STEP = 16_384  # The server loads the model anew for each other length of context.


def post(host: str, request: dict[str, Any]) -> dict[str, Any]:
    """The host is read as Ollama reads OLLAMA_HOST. `http.client` uses no proxy, and follows no redirect."""
    url = urlsplit(host if "://" in host else f"//{host}")
    # A server listens on 0.0.0.0, but Windows cannot connect to that.
    name = url.hostname if url.hostname and url.hostname != "0.0.0.0" else "127.0.0.1"
    connect = HTTPSConnection if url.scheme == "https" else HTTPConnection
    connection = connect(name, url.port or (connect.default_port if url.scheme else DEFAULT_PORT))
    body = json.dumps(request)
    connection.request("POST", f"{url.path.rstrip('/')}/api/generate", body, {"Content-Type": "application/json"})
    return dict(json.load(connection.getresponse()))


def main(model: str) -> None:
    question = sys.stdin.buffer.read()
    tokens = len(question) / BYTES_PER_TOKEN + ANSWER_TOKENS
    schema = json.loads(Path(__file__).with_name("answer.schema.json").read_bytes())
    schema["$defs"]["file"]["enum"] = re.findall(r"(?m)^<<<\w+ file: (.*) \| role: ", question.decode())
    request = {
        "model": model,
        "prompt": question.decode(),
        "format": schema,
        "stream": False,
        "truncate": False,  # A question that is too long is refused.
        "shift": False,  # A long answer does not push the head of the question out.
        "options": {"num_ctx": ceil(tokens / CONTEXT_STEP) * CONTEXT_STEP},
    }
    host = os.environ.get("OLLAMA_HOST", "").strip(" \"'") or f"127.0.0.1:{DEFAULT_PORT}"
    try:
        reply = post(host, request)
    except (OSError, HTTPException, ValueError, TypeError) as error:
        sys.exit(f"no answer from Ollama at {host} ({error}); start `ollama serve`, or set OLLAMA_HOST")
    if reply.get("done_reason") == "length" or "context length" in str(reply.get("error")):
        sys.exit(f"the question and its answer do not fit in the context of {model}; use a model with a longer context")
    if "response" not in reply:
        sys.exit(f"Ollama says: {reply.get('error')}")
    sys.stdout.buffer.write(reply["response"].encode())


if __name__ == "__main__":
    main(sys.argv[1])
