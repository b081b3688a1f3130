"""memlint as users get it: from a wheel and from a git URL, installed outside the checkout."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT, TODAY, installer_variables, needed
from test_lsp import editor_on
from test_mcp import agent_on, call

SWEEPING = "Leila always wants blue charts.\n"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """The tests share one environment, so that the large libraries are unpacked once."""
    folder = tmp_path_factory.mktemp("env")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return folder / Path(sys.executable).parent.name / Path(sys.executable).name


@pytest.mark.installs
@pytest.mark.xdist_group("installed")
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_memlint_runs_everything(project, tmp_path, python, source):
    def run(*command, check=True):
        env = os.environ | installer_variables()
        return subprocess.run([*map(str, command)], cwd=tmp_path, env=env, check=check, capture_output=True, text=True)

    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
        url = next(tmp_path.glob("*.whl")).as_uri()
    else:
        needed((ROOT / ".git").exists(), "a git checkout")
        url = f"git+file://localhost{ROOT.as_posix()}"  # an older pip takes no URL without a host

    run(python, "-m", "pip", "uninstall", "--yes", "agent-memlint", "mcp", "pygls")
    run(python, "-m", "pip", "install", f"agent-memlint @ {url}")
    for extra in ("mcp", "lsp"):
        refused = run(python, "-m", "memlint", extra, check=False)
        assert (refused.returncode, f'".[{extra}]"' in refused.stderr) == (2, True)
    run(python, "-m", "pip", "install", f"agent-memlint[mcp,lsp] @ {url}")

    project.notes({"a.md": SWEEPING})
    project.write(project.home / ".codex/memories/memory_summary.md", "- Invoices are numbered by year.\n")
    project.write(project.home / ".qwen/memories/MEMORY.md", "- Refunds go through the ledger.\n")
    copilot = ".config/Code/User/globalStorage/github.copilot-chat/memory-tool/memories/style.md"
    project.write(project.home / copilot, "- Tables are sorted by name.\n")
    project.python = python
    assert {store["agent"] for store in project.report()["stores"]} == {"claude", "codex", "qwen", "copilot"}
    assert project.run("audit", "--today", TODAY, "--html", "audit.html").returncode == 1
    assert "sweeping-claim" in (project.root / "audit.html").read_text(encoding="utf-8")

    async def use_both_servers():
        async with agent_on(project, python) as agent:
            assert (await call(agent, "list_findings"))["total"] == 1
        async with editor_on(project, python) as editor:
            assert len(await editor.open(project.store / "a.md", SWEEPING)) == 1

    asyncio.run(use_both_servers())
