from hypothesis import given
from hypothesis import strategies as st

from quizzer.study.ordering import in_order, without_cycles

NODES = list(range(8))
graphs = st.dictionaries(st.sampled_from(NODES), st.lists(st.sampled_from(NODES), max_size=3))


def leads_to(graph, start, end):
    reached = {start}
    for _ in NODES:
        reached |= {other for node in reached for other in graph.get(node, ())}
    return end in reached


@given(graphs, graphs)
def test_every_node_comes_once_and_only_a_dependency_in_a_cycle_is_broken(strong, weak):
    order = in_order(NODES, without_cycles(NODES, strong, weak))
    both = {node: [*strong.get(node, ()), *weak.get(node, ())] for node in NODES}
    assert sorted(order) == NODES
    for wanted, rivals in ((strong, strong), (weak, both)):
        for node, others in wanted.items():
            for other in others:
                assert order.index(other) < order.index(node) or leads_to(rivals, other, node)


def test_a_long_chain_does_not_overflow_the_stack():
    nodes = list(range(5000))
    assert in_order(nodes, without_cycles(nodes, {node: [node + 1] for node in nodes[:-1]})) == nodes[::-1]
