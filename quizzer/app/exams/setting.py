"""Setting an exam's paper, for the screen or for printing."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count
from random import Random

from quizzer.app.exams.results import scope_title
from quizzer.app.library import Library
from quizzer.app.renamed_decks import anchors_of
from quizzer.generators.stable_random import StableRandom
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.model.progress import Item
from quizzer.model.scope import Scope
from quizzer.store.fast.items import StoredGlossary, item_by_key
from quizzer.study.exam import ExamOptions, Paper
from quizzer.study.exam_definitions import ExamDefinition
from quizzer.study.exam_paper import Task
from quizzer.study.exam_sampling import CALCULATIONS, Topics, by_tag, by_topic, choose, fair_counts, without_siblings
from quizzer.text.typed import folded

MAX_VERSIONS = 26  # one for each letter

_SEEDS = 2**31
_TRIES = 10  # at a draw or an order that no earlier version has


def set_paper(library: Library, scope: Scope, options: ExamOptions, definition: ExamDefinition | None = None) -> Paper:
    """Return a new paper. With a seed, it depends only on the decks and the options."""
    from quizzer.store.exams import candidates  # It loads SQLModel.

    rng = StableRandom(Random(options.seed))
    is_for_everyone = options.seed is not None or definition is not None
    questions = without_siblings(candidates(library.db, scope, with_suspended=is_for_everyone), rng)
    if not questions:
        raise QuizzerError("There is nothing to ask. Name a deck that has cards, as in: quizzer exam ml-glossary")
    if definition and definition.counts:
        counts = definition.counts
        topics = by_tag(questions, counts)
    else:
        topics = by_topic(questions, _titles(library, scope))
        counts = fair_counts(_sizes(topics), _weights(topics, options.weights), options.questions, rng)
    if not counts:
        raise QuizzerError("Every topic has the weight 0, so there is nothing to ask.")
    tasks = []
    for chosen, topic in rng.shuffled(choose(topics, counts, rng).items()):
        if item := item_by_key(library.db, chosen.key):
            tasks.append(_task(library, item, topic, rng.below(_SEEDS)))
    title = definition.title if definition else scope_title(library, scope)
    decks = sorted(scope.decks, key=lambda deck: library.decks[deck].name)
    return Paper(
        title=title,
        decks=[library.decks[deck].name for deck in decks],
        anchors=anchors_of(library, decks),
        tags=scope.tags,
        options=options,
        tasks=tasks,
    )


def versions_of(library: Library, paper: Paper) -> Iterator[Paper]:
    """Yield the paper, and then endless others with the same cards in another order and with other numbers."""
    earlier = [paper]
    shown = {_looks(task) for task in paper.tasks}
    yield paper
    for number in count(1):
        rng = StableRandom(Random(f"{paper.options.seed} version {number}"))
        orders = [[task.key for task in each.tasks] for each in earlier]
        shuffles = [rng.shuffled(paper.tasks) for _ in range(_TRIES)]
        tasks = min(shuffles, key=lambda tasks: [task.key for task in tasks] in orders)
        earlier.append(paper._replace(tasks=[_redrawn(library, task, rng, shown) for task in tasks]))
        yield earlier[-1]


def topic_sizes(library: Library, scope: Scope) -> dict[str, int]:
    """Return how many questions each of the scope's topics can give."""
    from quizzer.store.exams import candidates  # It loads SQLModel.

    questions = without_siblings(candidates(library.db, scope, with_suspended=False), StableRandom(Random(0)))
    return _sizes(by_topic(questions, _titles(library, scope)))


def likely_counts(sizes: Mapping[str, int], options: ExamOptions) -> Counter[str]:
    """Return how many questions each topic gets. On a paper too short for every topic, this is only an example."""
    return fair_counts(sizes, options.weights, options.questions, StableRandom(Random(0)))


def _task(library: Library, item: Item, topic: str, seed: int) -> Task:
    """Ask an item in the same way whatever has been learned: a calculation is typed, and all else is as if new."""
    glossary = StoredGlossary(library.db, item.deck, item.card.line)
    context = AskContext(seed, learned=item.card.kind in CALCULATIONS, glossary=glossary)
    asked = kind_named(item.card.kind).ask(item.card.fields, item.name, context)
    return Task(
        key=item.key,
        deck=item.deck,
        topic=topic,
        card=item.card,
        part=item.name,
        seed=seed,
        mode=asked.mode.value,
        options=asked.options,
    )


def _redrawn(library: Library, task: Task, rng: StableRandom, shown: set[str]) -> Task:
    """Ask a task's item again, if possible in a way that is not yet among those `shown`, and add it to them."""
    item = item_by_key(library.db, task.key)
    assert item is not None
    for _ in range(_TRIES):
        task = _task(library, item, task.topic, rng.below(_SEEDS))
        if _looks(task) not in shown:
            break
    shown.add(_looks(task))
    return task


def _looks(task: Task) -> str:
    """Return a text that is equal for two tasks that are printed alike."""
    whole = task.question()
    return repr([(each.prompt, each.table, each.plot, each.options) for each in (whole, *whole.parts)])


def _titles(library: Library, scope: Scope) -> dict[int, str]:
    return {deck: library.decks[deck].title for deck in scope.decks}


def _sizes(topics: Topics) -> dict[str, int]:
    return {topic: len(questions) for topic, questions in topics.items()}


def _weights(topics: Topics, typed: Mapping[str, float]) -> dict[str, float]:
    """Return the weights under the topics' own spelling, or raise QuizzerError for a topic that is not there."""
    spellings = {folded(topic): topic for topic in topics}
    for name in typed:
        if folded(name) not in spellings:
            raise QuizzerError(f"There is no topic called '{name}'. {did_you_mean(folded(name), spellings)}".strip())
    return {name if name in topics else spellings[folded(name)]: weight for name, weight in typed.items()}
