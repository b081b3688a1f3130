"""The user's own scheduler runs the audit at noon on the first of each month."""

import os
import plistlib
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import list2cmdline

from memlint.agents.known import AGENTS
from memlint.integrations.install.plan import (
    SIGNATURE,
    Setup,
    SetupFile,
    call,
    crontab,
    is_ours,
    join_plans,
    read_file,
    template,
)
from memlint.judge.command import find_program
from memlint.model import Environment, MemlintError
from memlint.programs import program_path
from memlint.storage.state import xdg_folder

NAME = "memlint-audit"
SYSTEMCTL = ("systemctl", "--user")
MARK = f"{SIGNATURE} schedule`"
CRON_MARK = f" # {NAME}"
# A scheduler starts with a bare environment, and must still find the same stores and the same history.
OWN_VARIABLES = ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME")
CARRIED = (*OWN_VARIABLES, *(name for agent in AGENTS.values() for name in agent.variables))
NO_PATHS = ("OPENCLAW_PROFILE", "CLAUDE_CODE_PROJECT_DIR_NAME")

Words = Sequence[str] | None  # the command to run; None takes the schedule away


def own_file(path: Path, text: str | None) -> SetupFile:
    file = read_file(path)
    if file.old is None or is_ours(file.old):
        return file._replace(new=text)
    if text is None:
        return file
    raise MemlintError(f"{path} exists and memlint did not write it, so it was left alone")


def unit_word(word: str) -> str:
    escaped = word.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%").replace("$", "$$")
    return f'"{escaped}"'


def systemd(words: Words, env: Environment) -> Setup:
    folder, timer = xdg_folder(env, "XDG_CONFIG_HOME", ".config").parent / "systemd/user", f"{NAME}.timer"
    line = " ".join(map(unit_word, words or ()))
    names = f"{NAME}.service", timer
    files = tuple(own_file(folder / name, template(name, COMMAND=line) if words else None) for name in names)
    if words:
        return Setup(files, after=((*SYSTEMCTL, "daemon-reload"), (*SYSTEMCTL, "enable", "--now", timer)))
    is_there = any(file.old != file.new for file in files)
    return Setup(files, before=((*SYSTEMCTL, "disable", "--now", timer),)) if is_there else Setup()


def launchd(words: Words, env: Environment) -> Setup:
    path, domain = env.home / f"Library/LaunchAgents/{NAME}.plist", f"gui/{os.getuid()}"
    when = {"Day": 1, "Hour": 12, "Minute": 0}
    job = {"Label": NAME, "ProgramArguments": list(words or ()), "StartCalendarInterval": when}
    text = plistlib.dumps(job).decode().replace("<plist", f"<!-- {MARK} -->\n<plist", 1)
    file = own_file(path, text if words else None)
    stop = ("launchctl", "bootout", f"{domain}/{NAME}")
    if words:
        return Setup((file,), before=(stop,), after=(("launchctl", "bootstrap", domain, str(path)),))
    return Setup() if file.old == file.new else Setup((file,), before=(stop,))


def cron(words: Words, env: Environment) -> Setup:
    old = crontab(env)
    lines = old.removesuffix("\n").split("\n") if old else []
    ours = [line for line in lines if line.endswith(CRON_MARK)]
    # Cron takes a bare % for a line break, and mails whatever a job prints.
    wanted = ["0 12 1 * * " + shlex.join(words).replace("%", r"\%") + f" >/dev/null{CRON_MARK}"] if words else []
    new = old if ours == wanted else "".join(f"{line}\n" for line in (*(x for x in lines if x not in ours), *wanted))
    notes = ("Cron skips a month if the machine is off at that hour.",) if words else ()
    return Setup((SetupFile(None, old, new, shown=("\n".join(ours), "\n".join(wanted))),), notes=notes)


def windows(words: Words) -> Setup:
    create = ["/Create", "/F", "/SC", "MONTHLY", "/D", "1", "/ST", "12:00", "/TR", list2cmdline(words or ())]
    line = list2cmdline(["schtasks", *(create if words else ["/Delete", "/F"]), "/TN", NAME])
    return Setup(notes=("memlint does not change the Task Scheduler. Run this in a Command Prompt:", line))


SCHEDULERS = {"systemd": systemd, "cron": cron, "launchd": launchd}


def usual_scheduler(env: Environment) -> str:
    if sys.platform == "darwin":
        return "launchd"
    with suppress(MemlintError):
        call((*SYSTEMCTL, "show-environment"), env)
        return "systemd"
    if program_path("crontab", env.variables):
        return "cron"
    raise MemlintError("found neither a systemd user session nor cron; have `memlint audit --scheduled` run monthly")


def carried_variables(env: Environment) -> dict[str, str]:
    """The job starts in another folder, so a relative path is made absolute."""
    given = {name: value for name in CARRIED if (value := env.variables.get(name))}
    paths = {name: str(env.cwd / value) for name, value in given.items() if name not in NO_PATHS and value[0] != "~"}
    return given | paths


def plan(scheduler: str | None, launcher: Sequence[str], judge: str | None, env: Environment, remove: bool) -> Setup:
    words = [*launcher, "audit", "--scheduled"]
    variables = carried_variables(env)
    notes = ["With the Claude Code hook, the next session mentions its new findings."]
    if judge:
        find_program(judge).locate(env)  # A job that can only fail is better refused now.
        words += ["--judge", judge]
        variables["PATH"] = env.variables.get("PATH", os.defpath)
        if host := env.variables.get("OLLAMA_HOST"):
            variables["OLLAMA_HOST"] = host
        notes.append("It sends the judge what has changed. The job gets today's PATH, but no key from this shell.")
    if scheduler == "windows" or sys.platform == "win32":
        return windows(None if remove else words)
    words = ["/usr/bin/env", *(f"{name}={value}" for name, value in variables.items()), *words]
    if not all(word.replace("\u200c", "").isprintable() for word in words):
        raise MemlintError("a path in the command holds a control character, which a scheduler cannot take")
    if remove:
        present = [name for name in SCHEDULERS if name != "cron" or program_path("crontab", env.variables)]
        names = [scheduler] if scheduler else present
        return join_plans(*(SCHEDULERS[name](None, env) for name in names))
    chosen = scheduler or usual_scheduler(env)
    plans = [SCHEDULERS[chosen](words, env)]
    # Of two audits in a row, the second would find nothing new.
    for name in SCHEDULERS:
        if name != chosen:
            with suppress(MemlintError):
                plans.append(SCHEDULERS[name](None, env))
    said = f"{chosen} runs `memlint audit --scheduled` at noon on the first of each month. It changes no note."
    return join_plans(Setup(notes=(said, *notes)), *plans)
