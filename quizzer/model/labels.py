"""The labels that name mistakes. Those that differ only in letter case name one mistake."""

from collections import Counter
from collections.abc import Iterable


def label_key(label: str) -> str:
    """Return what is equal for all the spellings of a label."""
    return label.casefold()


def labels_in(lines: str) -> list[str]:
    """Return the labels in a text that has one on each line, as an answer's or an item's mistakes are stored."""
    return [label for label in lines.split("\n") if label]


def count_labels(groups: Iterable[Iterable[str]]) -> Counter[str]:
    """Return how many of the groups have each mistake, under the spelling that sorts first."""
    counts: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    for group in groups:
        for key, label in {label_key(label): label for label in group}.items():
            counts[key] += 1
            spellings[key] = min(label, spellings.get(key, label))
    return Counter({spellings[key]: count for key, count in counts.items()})


def joined_labels(texts: Iterable[str]) -> str:
    """Return the labels of all the texts as one text, with each label once."""
    labels = {label_key(label): label for text in texts for label in labels_in(text)}
    return "\n".join(labels.values())
