"""A text as it is searched for: its stems, with typos corrected and synonyms replaced."""

import math
from collections.abc import Collection
from functools import cached_property
from itertools import pairwise

from sparktriage.base.lazy import regex
from sparktriage.matching.index import Index
from sparktriage.matching.language import stems, with_camel_case_parts, with_synonyms

_READ_CHARS = 4000
_TRUE_OF_EVERY_FAULT = (
    "spark pyspark job code run fail not work help problem trouble issue wrong fix always cluster "
    "having facing experiencing"
)
_KINDS_OF_TROUBLE = "slow hang oom duplicate null wrong denied"
_CAMEL_CASE = regex(r"\b\w{0,60}[a-z][A-Z]\w*")
_NAME_CHARS = 10
_FEW_ENTRIES = 10
_FEW_WORDS = 3
_SAID_SHARE = 0.75
_WORDS_BETWEEN = 3


class Query:
    def __init__(self, index: Index, text: str) -> None:
        self._index = index
        self._text = text[:_READ_CHARS]

    @cached_property
    def stems(self) -> list[str]:
        """In order."""
        if not self._text:
            return []
        known, synonyms = self._index.descriptions.usage, self._index.synonyms
        spelt_right = {*" ".join(synonyms).split(), *self._index.condition_stems}
        corrected = [
            stem
            if stem in known or stem in spelt_right
            else _correct_typo(stem, [*known, *sorted(spelt_right)])
            for stem in stems(self._text, {})
        ]
        return with_synonyms(corrected, synonyms)

    @cached_property
    def terms(self) -> set[str]:
        """The stems, and those of the parts of any CamelCase name that is not known whole."""
        if not self._text:
            return set()
        known = self._index.descriptions.usage
        names = " ".join(
            name for name in _CAMEL_CASE.findall(self._text) if known.keys().isdisjoint(stems(name, {}))
        )
        parts = with_camel_case_parts(names).removeprefix(names)
        return {*self.stems, *(stems(parts, self._index.synonyms) if parts else ())}

    @cached_property
    def telling(self) -> set[str]:
        """The stems that say more than that a job does not work."""
        return (
            set(self.stems) - set(stems(_TRUE_OF_EVERY_FAULT, self._index.synonyms)) if self.stems else set()
        )

    @cached_property
    def says_only_where(self) -> bool:
        """As "my Fabric notebook fails" does. "It works on EMR and fails on Glue" says more."""
        if not self.telling or {"work", "run"}.intersection(self.stems) - self.negated:
            return False
        return self.telling <= set(stems(self._index.topics.names_of_places(), self._index.synonyms))

    @cached_property
    def _particular(self) -> set[str]:
        """Its names, such as that of a class or a key, and its words that few entries use."""
        usage = self._index.descriptions.usage
        return {
            stem
            for stem in self.telling
            if len(stem) >= _NAME_CHARS or 0 < usage.get(stem, 0) <= _FEW_ENTRIES
        }

    def is_plain(self, shared: set[str]) -> bool:
        """Whether it has no particular word. In "something is odd on EMR", one counts only if an entry shares it."""
        is_short = len(self.telling) <= _FEW_WORDS
        return self._particular.isdisjoint(shared) if is_short else not self._particular

    @cached_property
    def complaints(self) -> set[str]:
        """The kinds of trouble that it names."""
        return set(stems(_KINDS_OF_TROUBLE, self._index.synonyms)).intersection(self.stems) - self.negated

    @cached_property
    def pairs(self) -> set[tuple[str, str]]:
        """Stems that stand side by side or one apart, in either order."""
        near = {*pairwise(self.stems), *zip(self.stems, self.stems[2:], strict=False)}
        return near | {(second, first) for first, second in near}

    @cached_property
    def negated(self) -> set[str]:
        places = (place for place, stem in enumerate(self.stems) if stem == "not")
        return {stem for place in places for stem in self.stems[place + 1 : place + 1 + _WORDS_BETWEEN]}

    def without(self, unwanted: set[str]) -> "Query":
        rest = Query(self._index, self._text)
        rest.stems, rest.terms = [stem for stem in self.stems if stem not in unwanted], self.terms - unwanted
        return rest

    def says(self, phrase: str) -> bool:
        """A number in the phrase must be there: "3 workers alive" does not say `alive workers 0`."""
        wanted = set(stems(phrase, self._index.synonyms)) if self._text else set()
        return all(stem in self.stems for stem in wanted if stem.isdigit()) and self.holds(wanted)

    def holds(self, wanted: set[str], words_between: int = _WORDS_BETWEEN) -> bool:
        """Whether nearly all of these stems stand in one place, negated if `not` is among them."""
        if wanted.isdisjoint(self.stems) or ("not" in wanted and self.negated.isdisjoint(wanted)):
            return False
        span = len(wanted) + words_between
        starts = (place for place, stem in enumerate(self.stems) if stem in wanted)
        found = max(self.weight(wanted.intersection(self.stems[start : start + span])) for start in starts)
        return found >= _SAID_SHARE * self.weight(wanted)

    def weight(self, some: Collection[str]) -> float:
        """Rare stems weigh more."""
        return math.fsum(map(self._index.descriptions.rarity, some))


def _correct_typo(stem: str, known: list[str]) -> str:
    """The known stem that this one is a typo or a prefix of: ImagePull gives ImagePullBackOff."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    if len(stem) < 4 or not stem.isalpha():
        return stem
    near = process.extract(stem, known, scorer=OSA.distance, score_cutoff=1 if len(stem) < 9 else 2)
    # Replacing a letter of a short word often gives another word, so allow only a swap, insertion or deletion.
    typo_fixes = (
        word
        for word, *_ in near
        if word[0] == stem[0] and (len(stem) > 5 or set(word) <= set(stem) or set(stem) <= set(word))
    )
    longer = (word for word in known if word.startswith(stem)) if len(stem) > 7 else iter(())
    return next(typo_fixes, None) or min(longer, key=len, default=stem)
