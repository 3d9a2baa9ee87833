"""What people call a setting: the end of its key, or a name that the reference lists."""

from collections.abc import Iterator

import msgspec

from sparktriage.base.lazy import regex
from sparktriage.knowledge.base import Knowledge

_NOT_A_LETTER = regex(r"[^a-z0-9]+")
_LAST_WORD = regex(r"[A-Z]?[a-z]+$")
_AMOUNT_KEY = regex(
    r"(?i)(?:memory|overhead|cores|amount|instances|executors|size|bytes|max|timeout|threshold|parallelism|tasks)$"
)
_SWITCH = ("true", "false")
_ROLES = ("executor", "driver")


class Named(msgspec.Struct):
    key: str
    """Empty if the name fits several keys, and none is the usual one."""
    is_clear: bool


def squeezed(name: str) -> str:
    """ "memory overhead", "memoryOverhead" and "memory-overhead" are one name."""
    return _NOT_A_LETTER.sub("", name.lower())


class SettingNames:
    def __init__(self, knowledge: Knowledge) -> None:
        notes = {key: note for key, note in knowledge.reference.settings.items() if "*" not in key}
        rows = [*knowledge.table("spark-keys"), *knowledge.table("rapids-keys")]
        self.defaults = {row["key"]: row["default"] for row in rows if row["status"] in ("", "current")}
        self.defaults |= {key: note.default for key, note in notes.items() if key not in self.defaults}
        self.renamed = {row["key"]: row["replacement"] for row in rows if row["status"] == "renamed"}
        self.last_words = {word[0].lower() for key in notes if (word := _LAST_WORD.search(key))}
        self._explained = notes.keys()
        self._listed: dict[str, list[str]] = {}
        for key, note in notes.items():
            for name in set(map(squeezed, note.names)):
                self._listed.setdefault(name, []).append(key)
        self._endings: dict[str, list[str]] = {}
        for key, default in self.defaults.items():
            for name in _endings(key, default in _SWITCH):
                self._endings.setdefault(name, []).append(key)

    def find(self, name: str, role: str = "") -> Named | None:
        """`name` is squeezed. With `driver` as the role, "overhead" is the driver's."""
        keys = list(dict.fromkeys([*self._listed.get(name, ()), *self._endings.get(name, ())]))
        if not keys:
            return None
        usual = self._listed.get(name) or [key for key in keys if key in self._explained] or keys
        fewest = min(key.count(".") for key in usual)
        usual = [key for key in usual if key.count(".") == fewest]
        if len(usual) > 1:
            usual = [key for key in usual if f".{_ROLES[0]}." in key]
        if len(usual) != 1:
            return Named("", False)
        key = usual[0]
        twins = [key.replace(f".{_ROLES[0]}.", f".{other}.") for other in _ROLES]
        if any(word in name for word in _ROLES) or twins[0] == twins[1] or twins[1] not in self.defaults:
            return Named(key, True)
        return Named(twins[_ROLES.index(role)], True) if role else Named(key, False)

    def takes(self, key: str, value: str) -> bool:
        """Whether a switch is given a switch's value, and an amount an amount."""
        default = self.defaults.get(key, "")
        is_switch = default in _SWITCH or key.endswith(".enabled")
        if is_switch or value in _SWITCH:
            return is_switch and value in _SWITCH
        return default.lstrip("-")[:1].isdigit() or bool(_AMOUNT_KEY.search(key))


def _endings(key: str, is_switch: bool) -> Iterator[str]:
    """One plain word, such as `size`, is no name, unless it is all there is to a switch: `speculation`."""
    whole = key.split(".")[1:]
    for parts in (whole, whole[:-1]) if whole[-1:] == ["enabled"] else (whole,):
        for start in range(len(parts)):
            ending = parts[start:]
            if len(ending) > 1 or not ending[0].islower() or (is_switch and len(whole) == 1):
                yield "".join(ending).lower()


def names_in(knowledge: Knowledge) -> SettingNames:
    """Built once, since a chat reads its words again at each turn."""
    return knowledge.once(SettingNames)
