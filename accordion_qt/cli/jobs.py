"""Sharing searches among the cores, with the answers in the order of the questions."""

import argparse
import math
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from queue import Queue
from typing import TypeVar

from accordion_qt.cli.errors import CommandError
from accordion_qt.cli.parser import counting_number
from accordion_qt.solver.deadline import TIME_LIMIT

Task = TypeVar("Task")
Answer = TypeVar("Answer")

_LARGEST_BUNDLE = 64
_BUNDLES_AHEAD = 32  # for each process, so that the others can work on past one slow search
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
    answer: Callable[[Task], Answer], arrivals: Iterable[Sequence[Task]], jobs: int
) -> Generator[Answer, None, None]:
    """Answer every task. No answer waits for tasks that have yet to arrive.

    Closing the generator ends its processes.
    """
    if jobs == 1:
        for tasks in arrivals:
            yield from map(answer, tasks)
        return

    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    pending: Queue[Future[list[Answer]] | Exception | None] = Queue(_BUNDLES_AHEAD * jobs)
    submitting = threading.Lock()

    def feed() -> None:
        try:
            for bundle in _bundles(arrivals):
                with submitting:
                    future = pool.submit(_answer_all, answer, bundle)
                pending.put(future)
            pending.put(None)
        except Exception as error:
            pending.put(error)

    threading.Thread(target=feed, daemon=True).start()
    try:
        while (future := pending.get()) is not None:
            if isinstance(future, Exception):
                raise future
            yield from future.result()
    except BrokenExecutor:
        raise CommandError("a search was ended from outside: try fewer --jobs") from None
    finally:
        with submitting:
            # The pool would wait for every search that it has begun.
            for process in multiprocessing.active_children():
                process.kill()
            pool.shutdown()


def _bundles(arrivals: Iterable[Sequence[Task]]) -> Iterator[Sequence[Task]]:
    """Single tasks at first, so that a short batch is shared too. Larger bundles cost less."""
    sent = 0
    for tasks in arrivals:
        while tasks:
            size = min(1 + sent // 64, _LARGEST_BUNDLE)
            bundle, tasks = tasks[:size], tasks[size:]
            sent += len(bundle)
            yield bundle


def _answer_all(answer: Callable[[Task], Answer], tasks: Sequence[Task]) -> list[Answer]:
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
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
    else:
        cores = os.cpu_count() or 1
    return min(cores, _MOST_PROCESSES)


def _jobs(text: str) -> int:
    return min(counting_number(text), _cores())


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a number of seconds above 0")
    return seconds
