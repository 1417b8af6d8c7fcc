"""Runs a Python solution for `check`. The requests and replies are described in ../harness.ts.

Each request is served by a fork of this process, which has never loaded the solution.
"""

import gc
import inspect
import json
import mmap
import numbers
import os
import sys
import traceback
import types

# Solutions often import these. Importing them here saves doing so for each case.
import bisect, collections, copy, functools, heapq, itertools, math, queue, re, typing

CHANNEL = 3
# A fork exits with this status once it has replied. Any other means that the solution ended it.
REPLIED = 57
LONGEST_TEXT = 200

# This memory is freed when the solution fails, so that there is room to report a MemoryError.
spare_memory = [mmap.mmap(-1, 16 << 20, mmap.MAP_PRIVATE)]

copy_path, path = sys.argv[1:]
# The solution's folder comes last, so that a neighbour called queue.py does not hide the standard module.
sys.path = sys.path[1:] + [os.path.dirname(path)]
sys.argv = [path]


def load(code):
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    exec(code, vars(module))
    return getattr(module, "solution", None)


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
    return {"error": text[:LONGEST_TEXT], "line": lines[-1] if lines else None}


def serve(code, request):
    try:
        solution = load(code)
        if request == "describe":
            return describe(solution)
        return returned(solution(*json.loads(request.split(" ", 1)[1])))
    except BaseException as error:
        return failed(error)


def send(reply):
    os.write(CHANNEL, json.dumps(reply).encode() + b"\n")


def main():
    requests = os.fdopen(CHANNEL)
    try:
        with open(copy_path, encoding="utf-8") as file:
            code = compile(file.read(), path, "exec")
    except (SyntaxError, ValueError) as error:
        for _ in requests:
            send({"error": f"{type(error).__name__}: {error.args[0]}", "line": getattr(error, "lineno", None)})
        return

    # Otherwise the collector in each fork would touch, and so copy, all of this process's memory.
    gc.freeze()
    for request in requests:
        child = os.fork()
        if child == 0:
            send(serve(code, request.strip()))
            os._exit(REPLIED)
        status = os.waitpid(child, 0)[1]
        if os.WIFSIGNALED(status):
            send({"signal": os.WTERMSIG(status)})
        elif os.WEXITSTATUS(status) != REPLIED:
            send({"status": os.WEXITSTATUS(status)})


main()
