"""Puts things after what they depend on, and otherwise keeps them in the order given."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def without_cycles(nodes: Sequence[T], *dependencies: Mapping[T, Iterable[T]]) -> dict[T, list[T]]:
    """Combine maps of what each node depends on, given from strongest to weakest, into one that has no cycle.

    Within a cycle, a dependency is kept only if it agrees with the stronger maps and then with the order of `nodes`.
    """
    kept: dict[T, list[T]] = {node: [] for node in nodes}
    for wanted in filter(None, dependencies):
        position = {node: index for index, node in enumerate(in_order(nodes, kept))}
        combined = {node: list(dict.fromkeys([*kept[node], *wanted.get(node, ())])) for node in nodes}
        group = {node: number for number, members in enumerate(mutual_groups(combined)) for node in members}
        kept = {
            node: [other for other in others if group[other] != group[node] or position[other] < position[node]]
            for node, others in combined.items()
        }
    return kept


def in_order(nodes: Sequence[T], needs: Mapping[T, Sequence[T]]) -> list[T]:
    """Return the nodes with each one put off until all that it needs has come. `needs` must have no cycle."""
    position = {node: index for index, node in enumerate(nodes)}
    needed_by = _reversed(needs)
    waiting_for = {node: len(needs[node]) for node in nodes}
    ready = [position[node] for node in nodes if not waiting_for[node]]
    heapify(ready)
    ordered = []
    while ready:
        node = nodes[heappop(ready)]
        ordered.append(node)
        for other in needed_by[node]:
            waiting_for[other] -= 1
            if not waiting_for[other]:
                heappush(ready, position[other])
    return ordered


def depth_first(starts: Iterable[T], onward: Callable[[T], Iterable[T]], seen: set[T]) -> Iterator[T]:
    """Yield all that can be reached from the starts and is not in `seen`, each node after those that it leads to."""
    for start in starts:
        if start in seen:
            continue
        seen.add(start)
        trail = [(start, iter(onward(start)))]
        while trail:
            node, others = trail[-1]
            for other in others:
                if other not in seen:
                    seen.add(other)
                    trail.append((other, iter(onward(other))))
                    break
            else:
                trail.pop()
                yield node


def mutual_groups(needs: Mapping[T, Sequence[T]]) -> Iterator[list[T]]:
    """Yield the groups of nodes that all lead to each other (the strongly connected components, by Kosaraju's method).

    A node that is in no cycle is a group by itself.
    """
    needed_by = _reversed(needs)
    finished = list(depth_first(needs, lambda node: needs.get(node, ()), set()))
    seen: set[T] = set()
    for node in reversed(finished):
        if node not in seen:
            yield list(depth_first([node], needed_by.__getitem__, seen))


def _reversed(needs: Mapping[T, Sequence[T]]) -> defaultdict[T, list[T]]:
    needed_by = defaultdict(list)
    for node, others in needs.items():
        for other in others:
            needed_by[other].append(node)
    return needed_by
