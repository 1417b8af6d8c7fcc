"""Runs a Python solution for `check`. The requests and replies are described in ../harness.ts.

Windows cannot fork, and a new process for each case would be slow. So each request is served by a new module in this
process, and what a solution may have changed outside that module is then put back.
"""

import contextlib
import gc
import inspect
import io
import json
import numbers
import os
import socket
import sys
import threading
import traceback
import types

# Solutions often import these. Importing them here has them put back too.
import bisect, collections, copy, functools, heapq, itertools, math, queue, re, typing

LONGEST_TEXT = 200
# The harness's own calls do not count against the solution's recursion limit.
HARNESS_FRAMES = 20
# This is more than any system gives a plain run. Windows would give much less than the judge.
STACK_BYTES = 16 << 20

# This memory is freed when the solution fails, so that there is room to report a MemoryError.
spare_memory = []
SPARE_BYTES = 16 << 20

copy_path, path, stack_scale = sys.argv[1], sys.argv[2], float(sys.argv[3])
library_folders = tuple(os.path.join(folder, "") for folder in sys.path[1:])
# The solution's folder comes last, so that a neighbour called queue.py does not hide the standard module.
sys.path = sys.path[1:] + [os.path.dirname(path)]
sys.argv = [path]
key = os.environ["CHECK_KEY"].encode()
# These copies work whatever a solution does to its own outputs.
outputs = [os.dup(1), os.dup(2)]


def set_recursion_limit(limit, set_plainly=sys.setrecursionlimit):
    set_plainly(min(int(limit * stack_scale) + HARNESS_FRAMES, 2**31 - 1))


class FreshState:
    """Remembers the interpreter as it is before any solution has run."""

    def __init__(self):
        self.recursion_limit = sys.getrecursionlimit()
        self.descriptors = [os.dup(number) for number in range(3)]
        self.names = set(sys.modules)
        modules = filter(inspect.ismodule, sys.modules.values())
        self.members = [(vars(module), dict(vars(module))) for module in modules]
        # The collector then looks only at what solutions have made.
        gc.freeze()

    def restore(self):
        for members, saved in self.members:
            members.update(saved)
        # The solution and its neighbours are loaded anew. Libraries stay, because some can be loaded only once.
        for name in sys.modules.keys() - self.names:
            file = getattr(sys.modules[name], "__file__", None)
            if file and not file.startswith(library_folders):
                del sys.modules[name]
        sys.setrecursionlimit(self.recursion_limit)
        gc.collect()
        if not spare_memory:
            spare_memory.append(bytes(SPARE_BYTES))

        # A solution may have closed or detached the standard streams.
        for number, descriptor in enumerate(self.descriptors):
            os.dup2(descriptor, number)
        sys.stdin = open(0, closefd=False)
        sys.stdout, sys.stderr = (
            io.TextIOWrapper(io.FileIO(number, "w", closefd=False), errors="backslashreplace", write_through=True)
            for number in (1, 2)
        )


def load(code):
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    exec(code, vars(module))
    return getattr(module, "solution", None)


def mark_start_of_call():
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()
    for descriptor in outputs:
        os.write(descriptor, key)


def describe(solution):
    if not callable(solution):
        return {"solutions": []}
    parameters = inspect.signature(solution).parameters.values()
    return {"solutions": [{"parameters": [
        {"name": p.name, "optional": p.default is not p.empty, "rest": p.kind == p.VAR_POSITIONAL}
        for p in parameters
        if p.kind not in (p.KEYWORD_ONLY, p.VAR_KEYWORD)
    ]}]}


def returned(value):
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool) and abs(value) < 2**53
    return {"returned": float(value) if is_number else repr(value)[:LONGEST_TEXT]}


def failed(error):
    spare_memory.clear()
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == path]
    text = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    where = {"line": lines[-1], "outermostLine": lines[0]} if lines else {}
    return {"error": text[:LONGEST_TEXT], **where}


def serve(code, request):
    try:
        solution = load(code)
        if request == "describe":
            return describe(solution)
        mark_start_of_call()
        return returned(solution(*json.loads(request.split(" ", 1)[1])))
    except BaseException as error:
        return failed(error)


def main():
    channel = socket.create_connection(("127.0.0.1", int(os.environ["CHECK_PORT"])))
    requests = channel.makefile()
    channel.sendall(key + b"\n")

    def send(reply):
        channel.sendall(json.dumps(reply).encode() + b"\n")

    try:
        with open(copy_path, encoding="utf-8") as file:
            code = compile(file.read(), path, "exec")
    except (SyntaxError, ValueError) as error:
        for _ in requests:
            send({"error": f"{type(error).__name__}: {error.args[0]}", "line": getattr(error, "lineno", None)})
        return

    sys.setrecursionlimit = set_recursion_limit
    fresh_state = FreshState()
    fresh_state.restore()
    for request in requests:
        reply = serve(code, request.strip())
        fresh_state.restore()
        send(reply)


threading.stack_size(int(STACK_BYTES * stack_scale))
harness = threading.Thread(target=main)
harness.start()
# Once the main thread has ended, a solution could start no threads of its own.
harness.join()
