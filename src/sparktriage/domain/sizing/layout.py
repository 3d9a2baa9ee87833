"""How large an executor should be, and how many the nodes hold beside the driver.

The manager places the driver first, on any node. So every count here is for the worst such node.
"""

from bisect import bisect_left

import msgspec
from msgspec.structs import replace

from sparktriage.base.figures import counted
from sparktriage.domain.sizing.cluster import Cluster, Rules, Shape, gib
from sparktriage.domain.spark.containers import MIN_OVERHEAD_MIB
from sparktriage.domain.yarn_fit import round_up

_GIB = 1024
_FINE_STEP_MIB = 128
_WHOLE_GIB_FROM_MIB = 4096


class TooSmall(Exception):
    """No executor fits. The message says why."""


class Process(msgspec.Struct, frozen=True):
    """An executor or the driver."""

    cores: int
    heap_mib: int
    overhead_mib: int
    """All that lies outside the heap, the pinned pool included."""
    pinned_mib: int = 0

    @property
    def total_mib(self) -> int:
        return self.heap_mib + self.overhead_mib


class Layout(msgspec.Struct, frozen=True):
    executor: Process
    executors: int
    driver: Process | None
    """None in local mode, where the driver is the executor."""
    rooms: list[Shape]
    """What Spark may use of each of the cluster's shapes."""
    per_node: list[int]
    """The executors on a node of each shape that does not hold the driver."""

    @property
    def displaced(self) -> int:
        """Executors whose place the driver takes."""
        places = sum(room.count * each for room, each in zip(self.rooms, self.per_node, strict=True))
        return places - self.executors


def lay_out(cluster: Cluster, rules: Rules) -> Layout:
    """Raises TooSmall."""
    nodes = _Nodes(cluster, rules)
    return nodes.local() if cluster.manager == "local" else nodes.distributed()


class _Nodes:
    def __init__(self, cluster: Cluster, rules: Rules) -> None:
        self._cluster, self._rules = cluster, rules
        self._on_gpus = bool(cluster.gpus)
        self._rooms = [self._room_of(shape) for shape in cluster.shapes]
        self._hosts = [room for room in self._rooms if room.gpus or not self._on_gpus]
        self._step = (cluster.container_step_mib or rules.yarn_step) if cluster.manager == "yarn" else 1

    def local(self) -> Layout:
        rules, room = self._rules, self._rooms[0]
        most = min(room.cores, rules.gpu_executor_cores) if self._cluster.rapids else room.cores
        for cores in range(most, 0, -1):
            sizes = self._sizes(cores, rules.most_local_heap)
            if fitting := [size for size in sizes if size.total_mib <= room.memory_mib]:
                return Layout(fitting[-1], 1, None, [room], [1])
        raise TooSmall(self._shortage(None))

    def distributed(self) -> Layout:
        driver = self._driver()
        cores, count = self._cores_and_count(driver)
        sizes = self._sizes(cores, self._rules.most_heap)
        too_large = bisect_left(sizes, True, key=lambda size: self._count(size, driver) < count)
        executor = sizes[too_large - 1]
        stronger = replace(driver, cores=self._rules.most_driver_cores)
        if self._cluster.manager_places_driver and self._count(executor, stronger) == count:
            driver = stronger
        return Layout(executor, count, driver, self._rooms, [self._fit(executor, r) for r in self._rooms])

    def _room_of(self, shape: Shape) -> Shape:
        cluster, rules = self._cluster, self._rules
        if cluster.offered:
            return shape
        # The system shares a core rather than leave a GPU without one.
        spare = shape.cores - max(shape.gpus, 1) - cluster.manager_places_driver
        kept = rules.system_cores if shape.cores >= rules.system_cores_from else 0
        memory = int(shape.memory_mib * rules.memory_share) // _FINE_STEP_MIB * _FINE_STEP_MIB
        return replace(shape, cores=shape.cores - max(0, min(kept, spare)), memory_mib=memory)

    def _driver(self) -> Process:
        rules = self._rules
        share = min(room.memory_mib for room in self._hosts) * rules.driver_share
        limit = min(rules.most_driver_heap, (self._cluster.largest_container_mib or 2**40) // 2)
        heap = max(rules.least_driver_heap, int(min(share, limit)) // _GIB * _GIB)
        return Process(1, heap, _rounded_up(self._jvm_overhead(heap)))

    def _cores_and_count(self, driver: Process) -> tuple[int, int]:
        rules = self._rules
        most = rules.gpu_executor_cores if self._on_gpus else rules.cpu_executor_cores
        counts = {
            cores: self._count(self._executor(cores, self._least_heap(cores)), driver)
            for cores in range(1, most + 1)
        }
        if not counts[1]:
            raise TooSmall(self._shortage(driver))
        if self._on_gpus:
            return max((cores, count) for cores, count in counts.items() if count == counts[1])
        # Executors of one core pack best, but each keeps its own copy of every broadcast.
        counts = {cores: count for cores, count in counts.items() if cores > 1 and count} or {1: counts[1]}
        enough = rules.core_use * max(cores * count for cores, count in counts.items())
        return max((cores, count) for cores, count in counts.items() if cores * count >= enough)

    def _least_heap(self, cores: int) -> int:
        lone = cores == 1 and not self._cluster.rapids
        return self._rules.least_heap if lone else cores * self._rules.least_heap_per_core

    def _sizes(self, cores: int, most_heap: int) -> list[Process]:
        """Executors with these cores and a round heap, smallest first."""
        least = self._least_heap(cores)
        if self._cluster.rapids:
            most_heap = min(most_heap, cores * self._rules.rapids_heap_per_core)
        fine = range(0, _WHOLE_GIB_FROM_MIB, 2 * _FINE_STEP_MIB)
        heaps = [*fine, *range(_WHOLE_GIB_FROM_MIB, most_heap + 1, _GIB)]
        return [
            self._executor(cores, heap) for heap in [least, *(h for h in heaps if least < h <= most_heap)]
        ]

    def _executor(self, cores: int, heap: int) -> Process:
        rules, pinned = self._rules, 0
        if self._cluster.rapids:
            pinned = min(int(heap * rules.pinned_share), rules.most_pinned)
            step = _GIB if pinned >= 2 * _GIB else _FINE_STEP_MIB
            pinned = pinned // step * step
        # The plugin's pageable buffers and spill take about as much again as its pinned pool.
        return Process(cores, heap, _rounded_up(self._jvm_overhead(heap) + 2 * pinned), pinned)

    def _jvm_overhead(self, heap: int) -> int:
        share = self._rules.python_overhead_share if self._cluster.python else self._rules.overhead_share
        return max(int(heap * share), MIN_OVERHEAD_MIB)

    def _charged(self, process: Process) -> int:
        return round_up(process.total_mib, self._step)

    def _is_allowed(self, process: Process) -> bool:
        most_mib, most_cores = self._cluster.largest_container_mib, self._cluster.largest_container_cores
        mib = self._charged(process)
        return mib <= (most_mib or mib) and process.cores <= (most_cores or process.cores)

    def _fit(self, executor: Process, room: Shape) -> int:
        count = min(room.cores // executor.cores, room.memory_mib // self._charged(executor))
        return max(0, min(count, room.gpus) if self._on_gpus else count)

    def _driver_takes(self, driver: Process) -> tuple[int, int]:
        """Cores and MiB of one node. A lone machine runs the driver even if the manager does not place it."""
        cluster = self._cluster
        if cluster.manager_places_driver:
            return driver.cores, self._charged(driver)
        return 0, driver.total_mib if cluster.nodes == 1 and not cluster.offered else 0

    def _count(self, executor: Process, driver: Process) -> int:
        cores, mib = self._driver_takes(driver)
        left = {
            room: replace(room, cores=room.cores - cores, memory_mib=room.memory_mib - mib)
            for room in self._rooms
        }
        hosts = [room for room, rest in left.items() if min(rest.cores, rest.memory_mib) >= 0]
        if not (hosts and self._is_allowed(executor) and self._is_allowed(driver)):
            return 0
        if self._cluster.manager == "kubernetes":
            # The room kept for the system's pods is an estimate, and may admit the driver.
            hosts = self._rooms
        lost = max(self._fit(executor, room) - self._fit(executor, left[room]) for room in hosts)
        return sum(room.count * self._fit(executor, room) for room in self._rooms) - lost

    def _shortage(self, driver: Process | None) -> str:
        least = self._executor(1, self._least_heap(1))
        room = max(self._hosts, key=lambda room: (bool(room.cores), room.memory_mib))
        needs = f"The smallest useful executor needs 1 core and {gib(self._charged(least))}"
        cores, mib = self._driver_takes(driver) if driver else (0, 0)
        if mib:
            needs += f", and the driver {'1 core and ' * cores}{gib(mib)}"
        if driver and not (self._is_allowed(least) and self._is_allowed(driver)):
            largest = gib(self._cluster.largest_container_mib or 0)
            return f"{needs}, but YARN grants at most {largest}: raise yarn.scheduler.maximum-allocation-mb."
        has = f"{counted(room.cores, 'core')} and {gib(room.memory_mib)}"
        where = "a node" if self._cluster.nodes > 1 else "the node"
        after = "" if self._cluster.offered else " once the system has its part"
        return f"{needs}, but {where} has {has} for Spark{after}."


def _rounded_up(mib: int) -> int:
    return round_up(mib, _GIB if mib > 2 * _GIB else _FINE_STEP_MIB)
