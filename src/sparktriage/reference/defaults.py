"""What the tables of Spark's and RAPIDS' keys say of one key: its default, unit and restart."""

import re
from collections import defaultdict
from collections.abc import Collection

from msgspec import Struct

from sparktriage.domain.spark.units import size_bytes
from sparktriage.knowledge.base import Knowledge
from sparktriage.knowledge.reference_schema import Restart

SPARK, RAPIDS = "Spark", "the RAPIDS Accelerator"

_Row = dict[str, str]
_Line = tuple[int, ...]
"""A line of releases, such as (3, 5)."""

_NO_VALUE = {"(none)": "not set", "(empty)": "empty"}
_RESTARTS: dict[str, Restart] = {"none": "none", "daemon": "daemon"}
_TYPES = {
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a number, which may have a fraction",
    "list": "a list with commas between the items",
    "regex": "a regular expression",
    "size": "a size with its unit, such as 512m",
}
_BARE_NUMBERS = {
    "size": {"b": "bytes", "k": "KiB", "m": "MiB", "g": "GiB"},
    "time": {
        "ns": "nanoseconds",
        "us": "microseconds",
        "ms": "milliseconds",
        "s": "seconds",
        "min": "minutes",
    },
}
_OPERATOR_TYPE = {"type": "boolean", "restart": "none"}


class KeyFacts(Struct):
    key: str
    product: str
    default: str | None
    """In the version asked, else in the latest."""
    falls_back_to: str | None
    """The key whose value it takes when it is not set."""
    history: list[tuple[str, str]]
    """Each default with its first release, oldest first; empty if it never changed."""
    unit: str
    """Follows "It takes "; empty if it is not known."""
    restart: Restart
    first: str
    last: str
    status: str
    replacement: str
    exists: bool | None
    """In the version asked; None if none was, or the tables do not cover it."""
    is_default_known: bool = True
    """False if the default depends on the machine or could not be told, which is not the same as having none."""


class _Product:
    """The tables of one product, by key."""

    def __init__(self, name: str, keys: list[_Row], types: list[_Row], changes: list[_Row]) -> None:
        self.name = name
        self.keys = {row["key"]: row for row in reversed(keys)}
        self.types, self.changes = _by_key(types), _by_key(changes)
        covered = [line for last in {row.get("last") for row in keys} if (line := _line(last))]
        self.oldest, self.newest = min(covered), max(covered)

    def facts_of(self, key: str, version: _Line | None) -> KeyFacts:
        row, changes = self.keys[key], self.changes.get(key, [])
        default = next(
            (each["before"] for each in changes if _is_before(version, each["release"])), row["default"]
        )
        types = self.types.get(key, [{}])
        taken = next(
            (each for each in types if not each.get("until") or _is_before(version, each["until"])), {}
        )
        kind = taken.get("type", "")
        falls_back = default.startswith("=")
        has_value = default and default not in _NO_VALUE and not falls_back
        releases = [row["first"], *(each["release"] for each in changes)]
        defaults = [*(each["before"] for each in changes), row["default"]]
        return KeyFacts(
            key=key,
            product=self.name,
            default=_as_accepted(default, kind) if has_value else None,
            falls_back_to=default[1:] if falls_back else None,
            history=list(zip(map(_short, releases), map(_in_words, defaults), strict=True))
            if changes
            else [],
            unit=_unit(kind),
            restart=_RESTARTS.get(taken.get("restart", ""), "application"),
            first=_short(row["first"]),
            last=_short(row["last"]),
            status=row["status"],
            replacement=row["replacement"],
            exists=self._exists(row, version),
            is_default_known=bool(default),
        )

    def _exists(self, row: _Row, version: _Line | None) -> bool | None:
        first, last = _line(row["first"]), _line(row["last"])
        if not (version and first and last):
            return None
        if version < first:
            return None if first == self.oldest else False
        return version <= last or (None if last == self.newest else False)


def known_keys(knowledge: Knowledge) -> Collection[str]:
    return knowledge.once(_products_by_key).keys()


def key_facts(
    knowledge: Knowledge, key: str, spark_version: str | None = None, rapids_version: str | None = None
) -> KeyFacts | None:
    if not (product := knowledge.once(_products_by_key).get(key)):
        return None
    return product.facts_of(key, _line(rapids_version if product.name == RAPIDS else spark_version))


def _products_by_key(knowledge: Knowledge) -> dict[str, _Product]:
    table = knowledge.table
    spark = _Product(SPARK, table("spark-keys"), table("spark-key-types"), table("default-changes"))
    return {key: each for each in (spark, _rapids(knowledge)) for key in each.keys}


def _rapids(knowledge: Knowledge) -> _Product:
    operators = knowledge.table("rapids-operator-keys")
    successors = {row["key"]: row["successor"] for row in reversed(knowledge.table("rapids-successors"))}
    keys = [
        {
            "key": row["key"],
            "default": row["default"],
            "first": row["first_release"],
            "last": row["last_release"],
            "status": "removed" if row["status"] == "removed" else "deprecated" * (row["key"] in successors),
            "replacement": successors.get(row["key"], ""),
        }
        for row in knowledge.table("rapids-keys") + operators
    ]
    types = knowledge.table("rapids-key-types") + [{"key": row["key"], **_OPERATOR_TYPE} for row in operators]
    return _Product(RAPIDS, keys, types, knowledge.table("rapids-default-changes"))


def _by_key(rows: list[_Row]) -> dict[str, list[_Row]]:
    by_key = defaultdict(list)
    for row in rows:
        by_key[row["key"]].append(row)
    return by_key


def _line(version: str | None) -> _Line | None:
    found = re.match(r"v?(\d{1,4})\.(\d{1,4})", version or "")
    return (int(found[1]), int(found[2])) if found else None


def _is_before(version: _Line | None, release: str) -> bool:
    return version is not None and version < (_line(release) or ())


def _short(release: str) -> str:
    return ".".join(release.split(".")[:2])


def _in_words(default: str) -> str:
    return f"the value of {default[1:]}" if default.startswith("=") else _NO_VALUE.get(default, default)


def _as_accepted(default: str, kind: str) -> str:
    """A release that took only a whole number refuses `10m` and `5.0`."""
    if kind != "integer":
        return default
    return str(size_bytes(default)) if re.fullmatch(r"\d{1,9}[kmgt]", default) else default.removesuffix(".0")


def _unit(kind: str) -> str:
    family, _, unit = kind.partition(" ")
    if bare := _BARE_NUMBERS.get(family, {}).get(unit):
        return f"a {family}; a bare number is {bare}"
    return _TYPES.get(kind, kind)
