"""The plan as a small picture for a terminal."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from click import style

from sparktriage.base.terminal import harmless
from sparktriage.domain.spark.plan import NodeFit, Plan, ProfilePlan, Use, WorkerUse
from sparktriage.report.console import wrapped

_BAR = 8
_MEMORY_BAR = 30
_ROWS = 12
_MANAGERS = {"yarn": "YARN", "kubernetes": "Kubernetes", "local": "local mode"}


def render(fields: dict[str, Any], width: int, everything: bool = False) -> str:
    plan = msgspec.convert(fields, Plan)
    where = _MANAGERS.get(plan.manager or "", plan.manager)
    setting = filter(None, [f"Spark {plan.spark_version or '3.0 to 4.3'}", where])
    lines = [f"{style('Plan', bold=True)}  {', '.join(setting)}"]
    if plan.error:
        lines += _wrapped("Refused", plan.error, width)
    lines += _wrapped("Tasks", _tasks(plan), width)
    lines += _container(plan, width)
    for number, profile in enumerate(plan.profiles, 1):
        lines += _wrapped(f"Profile {number}", _profile(profile), width)
    if plan.workers is not None:
        count = len(plan.executors or ())
        total = (
            f", {count * plan.tasks_per_executor} tasks at once" if count and plan.tasks_per_executor else ""
        )
        lines += _wrapped(
            "Executors", f"{count} on {_count(len(plan.workers), 'alive worker')}{total}", width
        )
        lines += _table([_worker(worker) for worker in plan.workers], everything)
    if plan.nodes is not None:
        room = sum(node.executors for node in plan.nodes)
        lines += _wrapped("Executors", f"room for {room} on {_count(len(plan.nodes), 'node')}", width)
        lines += _table([_node(node) for node in plan.nodes], everything)
    for note in plan.notes:
        lines += _wrapped("Note", note, width)
    return "\n".join(lines)


def in_words(fields: dict[str, Any]) -> list[str]:
    """The same without its heading, bars and wrapping."""
    lines = re.sub(r"\n {13}(?=\S)", " ", render(fields, 120)).split("\n")[1:]
    return [" ".join(re.sub("[█░]", "", line).split()) for line in lines]


def _tasks(plan: Plan) -> str:
    if plan.tasks_per_executor is None:
        return "" if plan.error or plan.slots is None else "as many per executor as its cores allow"
    allowed = ", ".join(f"{name} {count}" for name, count in (plan.slots or {}).items())
    detail = f" (slots: {allowed})" if len(plan.slots or ()) > 1 else ""
    if plan.executor_cores is None:
        return (
            f"up to {plan.tasks_per_executor} per executor by {plan.limiting_resource}; its cores are not set"
        )
    return f"{plan.tasks_per_executor} per executor, limited by {plan.limiting_resource}{detail}"


def _container(plan: Plan, width: int) -> Iterator[str]:
    if plan.container_mib is None:
        return
    asked = [f"{plan.container_mib:,} MiB"]
    asked += [_count(plan.executor_cores, "core")] if plan.executor_cores else []
    asked += [f"{amount} {name}" for name, amount in (plan.resources or {}).items()]
    yield from _wrapped("Container", ", ".join(asked), width)
    parts = {
        "heap": plan.heap_mib,
        "overhead": plan.overhead_mib,
        "off-heap": plan.off_heap_mib,
        "PySpark": plan.pyspark_mib,
    }
    for name, mib in parts.items():
        if mib:
            yield f"    {name:<9}{_bar(Use(mib, plan.container_mib), _MEMORY_BAR)} {mib:>9,} MiB"


def _profile(profile: ProfilePlan) -> str:
    if profile.error:
        return f"refused: {profile.error}"
    parts = (
        [f"{_count(profile.tasks_per_executor, 'task')} per executor"] if profile.tasks_per_executor else []
    )
    if profile.container_mib:
        parts.append(f"container of {profile.container_mib:,} MiB ({profile.overhead_mib:,} overhead)")
    parts += [f"{amount} {name}" for name, amount in (profile.resources or {}).items()]
    return ", ".join(parts) or "allowed"


def _worker(worker: WorkerUse) -> list[str]:
    memory = Use(worker.memory_mib.used / 1024, worker.memory_mib.available / 1024)
    uses = {"cores": worker.cores, "GiB": memory, **worker.resources}
    gauges = [
        f"{_bar(use, _BAR)} {round(use.used, 1):g}/{round(use.available, 1):g} {name}"
        for name, use in uses.items()
    ]
    placed = f"lacks {', '.join(worker.lacks)}" if worker.lacks else _count(worker.executors, "executor")
    return [worker.id, placed, *gauges]


def _node(node: NodeFit) -> list[str]:
    return [node.name, node.reason or f"room for {node.executors}"]


def _table(rows: list[list[str]], everything: bool) -> Iterator[str]:
    shown = [
        [harmless(cell).replace("\n", " ") for cell in row] for row in rows[: None if everything else _ROWS]
    ]
    columns = max(map(len, shown), default=0)
    widths = [max(len(row[column]) for row in shown if len(row) > column) for column in range(columns)]
    for row in shown:
        yield "    " + "  ".join(map(str.ljust, row, widths)).rstrip()
    if len(rows) > len(shown):
        yield f"    and {len(rows) - len(shown)} more; --all lists them"


def _bar(use: Use, cells: int) -> str:
    """Anything used fills a cell, and anything idle leaves one."""
    if use.available <= 0:
        return " " * cells
    filled = round(cells * use.used / use.available)
    filled = min(max(filled, use.used > 0), cells - (use.used < use.available))
    return "█" * filled + "░" * (cells - filled)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _wrapped(label: str, text: str, width: int) -> list[str]:
    return wrapped(text, max(40, min(width, 120)), f"  {label:<11}")
