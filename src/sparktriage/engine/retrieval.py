"""The one retrieval function: how well some words describe each cause and playbook.

A score is a weighted sum, fitted by tools/fit_retrieval.py as the log of the odds against "none of them".
"""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property

from sparktriage.engine.applicability import Applicability, Applies
from sparktriage.engine.search_text import search_text
from sparktriage.facts import Facts
from sparktriage.matching.language import clauses, stems
from sparktriage.matching.overlap import Overlap
from sparktriage.matching.query import Query

_SCORED = 40
_TURNS = 20
_SHARE_OF_A_TURN = 1 / 3
_SHORT = 2
_SENTENCE = 14
"""Both count stems."""
_FILLERS = frozenset({"spark", "run", "night", "cluster"})


class Retrieval:
    def __init__(self, facts: Facts, query: Query | None = None) -> None:
        """An unknown error alone is not searched for by default: words in common with a known one prove too little."""
        self._facts = facts
        self._index = facts.knowledge.index
        self.applicability = Applicability(facts)
        self.query = query or Query(self._index, search_text(facts) if facts.evidence.symptom else "")
        self._scores: dict[str, float] = {}

    @cached_property
    def _overlap(self) -> Overlap:
        return Overlap(self._index.descriptions, self.query)

    @cached_property
    def _denied(self) -> set[str]:
        return Query(self._index, self._facts.statements.denied).terms - self.query.terms

    def features(self, id: str) -> dict[str, float]:
        description, topics = self._index.descriptions.by_id[id], self._index.topics.by_id
        applies = self.applicability.of(description.applies_to)
        foreign = [
            topic for topic in self._facts.statements.topics - description.topics if not topics[topic].usual
        ]
        return {
            **self._overlap.measures(id),
            **dict.fromkeys(["any", *description.traits], 1),
            "topic-unmentioned": applies <= Applies.UNMENTIONED,
            "topic-suggested": applies is Applies.SUGGESTED,
            "topics-foreign": math.sqrt(sum(not topics[topic].group for topic in foreign)),
            "platform-foreign": any(topics[topic].group for topic in foreign),
        }

    def score(self, id: str) -> float:
        if not self.query.stems:
            return -math.inf
        if id not in self._scores:
            weights = self._index.retrieval_weights
            self._scores[id] = math.fsum(
                weights.get(name, 0) * value for name, value in self.features(id).items()
            )
        return self._scores[id]

    def bears_on(self, id: str) -> bool:
        return self.score(id) >= self._index.retrieval_weights["related-cut-off"]

    def beyond(self, playbook: str) -> "Retrieval":
        """For the words that remain once those of this playbook's symptom are taken out."""
        if not self.query.stems:
            return self
        return Retrieval(self._facts, self.query.without(self._overlap.accounted_for(playbook)))

    def is_vague(self) -> bool:
        """Whether nothing is described, or a couple of words describe several playbooks and no cause better."""
        if not self.described:
            return True
        playbooks, cut_off = self._facts.knowledge.playbooks, self._index.retrieval_weights["cut-off"]
        best = [id for id in self._offerable[:2] if id in playbooks and self.score(id) >= cut_off]
        return len(self.query.stems) <= _SHORT and len(best) == 2

    def is_denied(self, id: str) -> bool:
        """Whether what the user says that it is not is in its id, its title or a third of its phrases."""
        if not self._denied:
            return False
        phrases = self._index.descriptions.by_id[id].phrases
        named = [self._denied <= set(phrase.split()) for phrase in phrases]
        return (
            self._denied <= set(stems(id, self._index.synonyms))
            or any(named[:1])
            or 3 * sum(named) > len(named)
        )

    def among(self, ids: Iterable[str]) -> list[str]:
        """Those of these entries that share a word with the query, and need no topic that goes unmentioned."""
        return list(filter(self._is_offerable, self._ranked(ids)))

    def _ranked(self, ids: Iterable[str]) -> list[str]:
        """Those that share a word with the query and may apply, best first."""
        if not self.query.telling:
            return []
        by_id = self._index.descriptions.by_id
        sharing = self._overlap.nearest(ids, _SCORED)
        open_ = (id for id in sharing if self.applicability.of(by_id[id].applies_to) > Applies.NO)
        return sorted((id for id in open_ if not self.is_denied(id)), key=lambda id: (-self.score(id), id))

    @cached_property
    def nearest(self) -> list[str]:
        return self._ranked(self._facts.knowledge.files)

    @cached_property
    def _offerable(self) -> list[str]:
        return list(filter(self._is_offerable, self.nearest))

    def _is_offerable(self, id: str) -> bool:
        return self.applicability.of(self._index.descriptions.by_id[id].applies_to) > Applies.UNMENTIONED

    @cached_property
    def described(self) -> list[str]:
        """Those that the words describe well enough to be offered, best first."""
        if self.query.says_only_where:
            return list(self._own())
        first = self._offerable[:1]
        # A playbook may outscore the cause of its own whose phrase was said.
        first += [
            id for id in self._offerable[1:2] if first[0] in self._index.descriptions.by_id[id].playbooks
        ]
        is_spelt_out = any(map(self._has_phrase_of, first))
        leading = self._leading(self._offerable, "related-cut-off" if is_spelt_out else "cut-off")
        # A playbook that leads to the best cause knows what to ask, to tell it from its neighbours.
        above = [id for best in leading[:1] for id in self._index.descriptions.by_id[best].playbooks]
        asking = [id for id in self._offerable if id in above and self.bears_on(id)]
        return list(dict.fromkeys([*self._own(), *leading, *asking[:1], *([] if leading else self._named())]))

    def _named(self) -> Iterator[str]:
        """The playbooks whose very phrase is a clause of the user's, which the rest of their words drown."""
        if not self.query.stems:
            return
        index, playbooks = self._index, self._facts.knowledge.playbooks
        said = {each for turn in self._facts.statements.turns[:_TURNS] for each in self._clauses_of(turn)}
        for id in self.among(playbooks) if said else ():
            if any(frozenset(phrase.split()) in said for phrase in index.descriptions.by_id[id].phrases):
                yield id

    def _clauses_of(self, turn: str) -> Iterator[frozenset[str]]:
        """The stems of each main clause, as it was said and without where the job runs."""
        for text in dict.fromkeys([turn, self._index.topics.without_places(turn)]):
            parts = [frozenset(Query(self._index, part).stems) for part in clauses(text)]
            least = max(_SHORT, sum(map(len, parts)) * _SHARE_OF_A_TURN)
            for part in parts:
                # A bare "slow" is said of the job, if a job is mentioned.
                whole = part | {"job"} if part <= self.query.complaints else part
                if len(whole) >= least and whole <= set(self.query.stems):
                    yield from (whole, whole - _FILLERS)

    def _has_phrase_of(self, id: str) -> bool:
        """Whether the query is little else than one of the entry's phrases."""
        said = set(self.query.stems)
        phrases = (set(phrase.split()) for phrase in self._index.descriptions.by_id[id].phrases)
        is_one = any(
            len(said ^ phrase) <= (1 if len(phrase) > _SHORT else 0) or self.query.telling <= phrase <= said
            for phrase in phrases
        )
        return is_one and len(self.query.telling) >= _SHORT

    def _own(self) -> Iterator[str]:
        """The cut-off is fitted to what ships. Users choose their own phrases to be taken at their word."""
        for id in self._facts.knowledge.own if self.query.stems else ():
            description = self._index.descriptions.by_id[id]
            is_said = any(
                self.query.holds(set(phrase.split()), _SENTENCE) for phrase in description.phrases[1:]
            )
            if is_said and self._is_offerable(id):
                yield id

    @cached_property
    def related(self) -> list[str]:
        """Those that are worth reading about, best first."""
        close = self._leading(self.nearest, "related-cut-off")
        return close or [id for id in self.nearest if self._overlap.holds_all(id)]

    @cached_property
    def related_to_fault(self) -> list[str]:
        """The same, for words about a fault. A bare place fits each of its causes alike, so it gets playbooks."""
        if not self.query.says_only_where:
            return self.related
        return [id for id in self.among(self._facts.knowledge.playbooks) if self.bears_on(id)]

    def _leading(self, ids: list[str], cut_off: str) -> list[str]:
        """The first, if it reaches the cut-off, and those that are close behind it."""
        weights = self._index.retrieval_weights
        if not ids or self.score(ids[0]) < weights[cut_off]:
            return []
        best = next(
            (id for id in ids if "consequence" not in self._index.descriptions.by_id[id].traits), ids[0]
        )
        if self.score(best) < weights[cut_off]:
            return ids[: ids.index(best)]
        floor = max(self.score(best) - weights["margin"], weights["related-cut-off"])
        return [id for id in ids if self.score(id) >= floor]
