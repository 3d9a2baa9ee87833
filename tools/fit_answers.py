"""Fit the weights by which the chat chooses among the answers to a question, and write kb/data/answering.tsv.

    python tools/fit_answers.py            fit, and print the cross-validated counts
    python tools/fit_answers.py --unjudged print the answers that have no label yet, to be judged

tools/answer_labels.yaml holds model-written conversations. For each turn, `useful` and `useless` name the answers
that a model judged so. None of them is in benchmarks/followups.yaml. Many of the articles' `asks` were written for
these very turns, so the cross-validated counts are too high, and a new fit would trust word-for-word matches too much.
Add conversations that no article was written for before fitting.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.special import expit

from sparktriage.chat.conversation import Conversation
from sparktriage.chat.dialogue import LIKELY_ENOUGH, Candidate
from sparktriage.knowledge.load import load_knowledge
from sparktriage.session.settings import Settings

LABELS = Path(__file__).with_name("answer_labels.yaml")
WEIGHTS = Path(__file__).parents[1] / "kb" / "data" / "answering.tsv"
PENALTY = 0.3
FOLDS = 5
SHOWN_TO_A_JUDGE = 5


def played() -> Iterator[tuple[int, str, dict, list[Candidate]]]:
    """Each turn that has candidates, with its conversation's number and the finding under discussion."""
    knowledge = load_knowledge([])
    for number, script in enumerate(yaml.safe_load(LABELS.read_text(encoding="utf-8"))["conversations"]):
        conversation = Conversation(knowledge, Settings())
        dialogue = conversation.listener.dialogue
        for text in script["opening"]:
            conversation.hear(text)
        for turn in script["turns"]:
            finding, dialogue.considered = dialogue.subject.finding, []
            conversation.hear(turn["says"])
            if dialogue.considered:
                yield number, finding.title if finding else "", turn, dialogue.considered


def fitted(rows: list[dict[str, float]], labels: list[bool], terms: list[str]) -> np.ndarray:
    """Logistic regression, with a penalty on large weights."""
    x, y = matrix(rows, terms), np.array(labels, float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = x @ weights
        value = np.logaddexp(0, odds).sum() - y @ odds + PENALTY * weights @ weights
        return value, x.T @ (expit(odds) - y) + 2 * PENALTY * weights

    return minimize(loss, np.zeros(len(terms)), jac=True, method="L-BFGS-B").x


def matrix(rows: list[dict[str, float]], terms: list[str]) -> np.ndarray:
    return np.array([[row.get(term, 0) for term in terms] for row in rows], float)


def judged(turn: dict, candidates: list[Candidate]) -> list[tuple[dict[str, float], bool]]:
    useful, useless = turn.get("useful", []), turn.get("useless", [])
    return [
        (c.features, c.reading.name in useful) for c in candidates if c.reading.name in (*useful, *useless)
    ]


def print_unjudged() -> None:
    for number, finding, turn, candidates in played():
        best = {c.reading.name: c.reading.answer for c in sorted(candidates, key=lambda c: -c.chance)}
        known = (*turn.get("useful", []), *turn.get("useless", []))
        if new := [(name, a) for name, a in list(best.items())[:SHOWN_TO_A_JUDGE] if a and name not in known]:
            print(f"\n#{number} [{finding}] > {turn['says']}")
            for name, answer in new:
                print(
                    f"  <{name}> {' '.join(' '.join([answer.title, '|', *answer.paragraphs]).split())[:330]}"
                )


def fit() -> None:
    turns = [(number, pairs) for number, _, turn, found in played() if (pairs := judged(turn, found))]
    terms = sorted({term for _, pairs in turns for features, _ in pairs for term in features})
    counts: Counter[str] = Counter()
    for fold in range(FOLDS):
        rows, labels = zip(*(pair for n, pairs in turns if n % FOLDS != fold for pair in pairs), strict=True)
        weights = fitted(list(rows), list(labels), terms)
        for pairs in (pairs for number, pairs in turns if number % FOLDS == fold):
            chances = expit(matrix([features for features, _ in pairs], terms) @ weights)
            is_useful = pairs[chances.argmax()][1]
            counts["silent" if chances.max() < LIKELY_ENOUGH else "useful" if is_useful else "useless"] += 1
            counts["had a useful one"] += any(label for _, label in pairs)
    print(f"cross-validated, of {len(turns)} turns: {dict(counts)}")
    rows, labels = zip(*(pair for _, pairs in turns for pair in pairs), strict=True)
    lines = [f"{t}\t{w:.3f}\n" for t, w in zip(terms, fitted(list(rows), list(labels), terms), strict=True)]
    heading = "# Log odds that an answer is of use (chat/ranking.py). Written by tools/fit_answers.py.\n"
    WEIGHTS.write_text("".join([heading, "term\tweight\n", *lines]), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--unjudged", action="store_true")
    print_unjudged() if parser.parse_args().unjudged else fit()
