"""Regenerates the README's screenshots by driving the real app on the bundled course: python -m docs.screenshots"""

import asyncio
import re
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from quizzer.app.home import Home, bundled_decks
from quizzer.app.library import Library
from quizzer.app.plans.saved import save_plan
from quizzer.scheduling.plans import Plan
from quizzer.tui.screens.home import HomeScreen
from quizzer.tui.screens.report import ReportScreen
from quizzer.tui.screens.study import first_screen
from tests.support import Clock, running, session_on, study

IMAGES = Path(__file__).with_name("images")


async def shoot(name, library, screen, *keys):
    async with running(library, screen) as pilot:
        await pilot.press(*keys)
        await pilot.pause()
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        svg = pilot.app.export_screenshot(title="quizzer", simplify=True)
    svg = re.sub(r"@font-face \{.*?\}|<!--.*?-->", "", svg, flags=re.DOTALL)  # the fonts would be fetched
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)  # or some viewers drop leading spaces
    (IMAGES / f"{name}.svg").write_text(re.sub(r"(?m)[ \t]+$", "", svg), encoding="utf-8")


async def shoot_a_wrong_answer(library):
    def precision_at(question):
        numbered = enumerate(question.options, 1)
        return [at for at, option in numbered if option.explanation.startswith(f"{option.text} is the precision")]

    session = session_at(library, lambda each: each.table and "**recall**?" in each.prompt and precision_at(each))
    [key] = precision_at(session.turn.question)
    await shoot("mistake", library, lambda: first_screen(session, library.select()), str(key))


async def shoot_a_plot(library):
    session = session_at(library, lambda each: "does this ROC curve show" in each.prompt)
    await shoot("plot", library, lambda: first_screen(session, library.select()))


def session_at(library, is_wanted):
    """Return a practice session on the drills that has reached a wanted question."""
    for seed in range(30):
        session = session_on(library, "metric-drills", practice=True, seed=seed)
        while session.turn:
            if session.turn.page:
                session.skip_pages()
            elif is_wanted(session.turn.question):
                return session
            else:
                session.advance()
    raise LookupError("The drills have no such question.")


async def main(folder):
    clock = Clock(datetime(2030, 3, 4, 9, tzinfo=UTC).timestamp())
    for name, shoot_question in {"mistake": shoot_a_wrong_answer, "plot": shoot_a_plot}.items():
        with Library(Home(folder / name), clock, UTC) as library:
            await shoot_question(library)
    library = Library(Home(folder / "learner"), clock, UTC)
    scope, rng = library.select(list(bundled_decks())), Random(1)
    for _ in range(18):
        study(library, right=lambda turn: rng.random() < (0.92 if turn.item.schedule.reviews else 0.7), seed=1)
        library.clock.advance(days=1)
    save_plan(library, Plan("Evaluation exam", library.today + 21, 20))
    await shoot("home", library, HomeScreen)
    await shoot("report", library, lambda: ReportScreen(scope))
    library.db.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch).resolve()))
