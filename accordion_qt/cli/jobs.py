"""Sharing searches among the cores, with the answers in the order of the questions."""

import argparse
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from itertools import chain
from typing import TypeVar

from accordion_qt.cli.errors import CommandError
from accordion_qt.cli.parser import counting_number
from accordion_qt.solver.deadline import TIME_LIMIT

Task = TypeVar("Task")
Result = TypeVar("Result")

_LARGEST_CHUNK = 64
_CHUNKS_AHEAD = 32  # for each process, so that the others can work on past one slow search
_MOST_PROCESSES = 61  # Windows can wait for no more.


def add_search_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--time-limit",
        metavar="SECONDS",
        type=_seconds,
        default=TIME_LIMIT,
        help=f"for each position (default: {TIME_LIMIT:g})",
    )
    add_output_arguments(parser)


def add_output_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        metavar="N",
        type=_jobs,
        default=_cores(),
        help="how many positions to search at once (default and most: one for each core)",
    )
    parser.add_argument("--json", action="store_true", help="print JSON, one object a line")


def in_order(
    answer: Callable[[Task], Result], arrivals: Iterable[Sequence[Task]], jobs: int
) -> Generator[Result, None, None]:
    """All the tasks that arrive together are answered before more are waited for.

    Closing the generator ends its processes.
    """
    if jobs == 1:
        yield from map(answer, chain.from_iterable(arrivals))
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    pending: deque[Future[list[Result]]] = deque()
    chunks = 0
    try:
        for tasks in arrivals:
            while tasks or pending:
                if tasks and len(pending) < _CHUNKS_AHEAD * jobs:
                    # Single tasks at first, so that a short batch is shared too.
                    size, chunks = min(1 + chunks // 64, _LARGEST_CHUNK), chunks + 1
                    pending.append(pool.submit(_answer_all, answer, tasks[:size]))
                    tasks = tasks[size:]
                else:
                    yield from pending.popleft().result()
    except BrokenExecutor:
        raise CommandError("a search was ended from outside: try fewer --jobs") from None
    finally:
        for process in multiprocessing.active_children():
            process.kill()  # The pool would wait for every search that it has begun.
        pool.shutdown()


def _answer_all(answer: Callable[[Task], Result], tasks: Sequence[Task]) -> list[Result]:
    return [answer(task) for task in tasks]


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and end with it, however it ends."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def _cores() -> int:
    cores = os.cpu_count()
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
    return min(cores or 1, _MOST_PROCESSES)


def _jobs(text: str) -> int:
    return min(counting_number(text), _cores())


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a number of seconds above 0")
