"""Stands in for starting Python, by forking a process that has imported memlint and has never run it.

The tests hold a `Forker`, and this file is also the program that it starts. Each fork has its own arguments,
environment, folder and pipes, and ends as any process does, so nothing in its memory reaches the next one.
"""

import gc
import json
import os
import pkgutil
import runpy
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from io import BytesIO, TextIOWrapper

TIMEOUT = 300  # seconds; it only keeps a hang from stalling the suite
# The servers' libraries would make every fork slower, and `__main__` runs when it is imported.
NOT_IMPORTED = ("__main__", "lsp_server", "mcp_server")
LAZY_LIBRARIES = ("Stemmer", "difflib", "pickle", "pycld2", "rapidfuzz.fuzz", "yaml")


def pick_start_up_variables(env):
    """These are read while Python starts, so a fork cannot be given others."""
    return {name: value for name, value in env.items() if name.startswith(("PYTHON", "LANG", "LC_", "TZ"))}


def read_to_end(descriptor):
    with open(descriptor, "rb") as pipe:
        return TextIOWrapper(BytesIO(pipe.read()), "utf-8").read()


class Forker:
    def __init__(self, env):
        self.variables = pick_start_up_variables(env)
        self.line, theirs = socket.socketpair()
        # Python sets up its standard streams for what they are at the start, and those of a fork are pipes.
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with theirs:
            command = [sys.executable, __file__, str(theirs.fileno())]
            self.parent = subprocess.Popen(command, env=env, pass_fds=[theirs.fileno()], **pipes)
        self.answers = self.line.makefile()
        assert self.answers.readline(), self.parent.communicate()[1].decode()

    def run(self, args, cwd, env, stdin):
        """The arguments are Python's own: `-m MODULE` or `-c CODE`, and then those of the program."""
        (their_in, our_in), (our_out, their_out), (our_err, their_err) = os.pipe(), os.pipe(), os.pipe()
        socket.send_fds(self.line, [b"."], [their_in, their_out, their_err])
        self.line.sendall(json.dumps([args, cwd, env], default=os.fspath).encode() + b"\n")
        for descriptor in (their_in, their_out, their_err):
            os.close(descriptor)
        with ThreadPoolExecutor() as pool:
            output = pool.map(read_to_end, (our_out, our_err))
            status = pool.submit(self.answers.readline)
            with suppress(BrokenPipeError), open(our_in, "wb") as pipe:
                pipe.write(stdin.encode())
        return subprocess.CompletedProcess(args, int(status.result()), *output)

    def close(self):
        self.answers.close()
        self.line.close()
        self.parent.communicate()


def import_memlint():
    modules = pkgutil.walk_packages(import_module("memlint").__path__, "memlint.")
    for name in (*(one.name for one in modules if not one.name.endswith(NOT_IMPORTED)), *LAZY_LIBRARIES):
        import_module(name)
    gc.freeze()  # Otherwise a fork's first collection would copy every page of memory.


def wait_for(child):
    signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
    signal.alarm(TIMEOUT)
    status = os.waitpid(child, 0)[1]
    signal.alarm(0)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    return os.waitstatus_to_exitcode(status)


def fork_on_request(line):
    """Only a fork returns, with its request. The parent ends when the tests hang up."""
    with line, line.makefile() as requests:
        line.sendall(b"ready\n")
        while pipes := socket.recv_fds(line, 1, 3)[1]:
            request, child = json.loads(requests.readline()), os.fork()
            for number, pipe in enumerate(pipes):
                if not child:
                    os.dup2(pipe, number)
                os.close(pipe)
            if not child:
                return request
            line.sendall(b"%d\n" % wait_for(child))
    sys.exit()


def run_as_python(args, cwd, env):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    flag, program, *rest = args
    sys.argv[:], sys.path[0] = [flag, *rest], os.getcwd()
    if flag == "-m":
        runpy.run_module(program, run_name="__main__", alter_sys=True)
    else:
        exec(program, {"__name__": "__main__"})


if __name__ == "__main__":
    import_memlint()
    run_as_python(*fork_on_request(socket.socket(fileno=int(sys.argv[1]))))
