"""The preset for Ollama, against a server that keeps each request and gives a set reply."""

import json
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jsonschema
import pytest
from judging import CONFLICT, POLISH, SPEED, judged

ANSWER = {"response": json.dumps({"faults": [CONFLICT]}), "done": True, "done_reason": "stop"}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.append((self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
        if not self.server.reply:
            self.rfile.read()  # until the client hangs up
            return
        status, body = self.server.reply
        self.send_response(status)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *words):
        pass


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.reply = [], (200, ANSWER)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def ollama(project):
    project.write("CLAUDE.md", f"- {POLISH}\n")
    project.notes({"speed.md": f"{SPEED}\n\nThe mock-up is in ./admin.png\n"})
    with serving() as server:
        project.env["OLLAMA_HOST"] = f"127.0.0.1:{server.server_port}"
        yield server


@pytest.mark.parametrize("host", ["127.0.0.1:{}", "http://127.0.0.1:{}/", ":{}", "0.0.0.0:{}", ' "127.0.0.1:{}"'])
def test_the_whole_question_is_sent_with_no_file_and_may_not_be_cut(project, ollama, host):
    project.write("admin.png", b"\x89PNG")
    project.check("--export-questions", project.home / "questions")
    [question] = (project.home / "questions").iterdir()
    assert judged(project, "--judge", "ollama:qwen3:8b", env={"OLLAMA_HOST": host.format(ollama.server_port)})
    [(path, request)] = ollama.requests
    assert (path, request["model"], request["prompt"]) == ("/api/generate", "qwen3:8b", question.read_text())
    assert (request["truncate"], request["shift"], "images" in request) == (False, False, False)
    jsonschema.validate({"faults": [CONFLICT | {"other_file": ".claude/memory/speed.md"}]}, request["format"])


def test_the_context_grows_with_the_question(project, ollama):
    project.notes({"shelves.md": "".join(f"第{n}号货架上放着胶水、钉子和砂纸。\n\n" for n in range(800))})
    project.check("--judge", "ollama:small", "--select", "judged-stale")
    [(_, request)] = ollama.requests
    assert request["options"]["num_ctx"] > len(request["prompt"]) > 16_384


def test_no_note_goes_through_a_proxy(project, ollama):
    with serving() as proxy:
        names = ("http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY")
        variables = dict.fromkeys(names, f"http://127.0.0.1:{proxy.server_port}")
        assert judged(project, "--judge", "ollama:small", env=variables)
    assert (len(ollama.requests), proxy.requests) == (1, [])


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ((400, {"error": "the input length exceeds the context length"}), "a model with a longer context"),
        ((200, ANSWER | {"done_reason": "length"}), "a model with a longer context"),
        ((404, {"error": "model 'small' not found"}), "model 'small' not found"),
        ((200, "<html>Welcome</html>"), "no answer from Ollama at 127.0.0.1"),
        (None, "no answer in 1 seconds"),
    ],
)
def test_a_cut_or_any_other_failure_is_named_and_nothing_counts_as_read(project, ollama, reply, said):
    ollama.reply = reply
    assert said in project.check("--judge", "ollama:small", "--judge-timeout", "60" if reply else "1").stderr
    ollama.reply = (200, ANSWER)
    assert not judged(project)
    assert judged(project, "--judge", "ollama:small")


def test_a_scheduled_audit_asks_the_same_server(project, ollama):
    crontab = project.write(project.home / "bin/crontab", '#!/bin/sh\n[ "$1" = -l ] || cat > "$HOME/table"\n')
    crontab.chmod(0o755)
    path = {"PATH": f"{crontab.parent}:{project.env['PATH']}"}
    project.run("install", "schedule", "--scheduler", "cron", "--judge", "ollama:small", env=path)
    line = (project.home / "table").read_text().removeprefix("0 12 1 * * ")
    assert f"OLLAMA_HOST={project.env.pop('OLLAMA_HOST')}" in line
    subprocess.run(line, shell=True, cwd=project.root, env=project.env, check=True)
    assert len(ollama.requests) == 1
