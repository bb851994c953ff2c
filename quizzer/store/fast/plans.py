"""What an exam plan is made from: its items, and the answers given to them."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from quizzer.model.progress import LIBRARY, Action, Phase
from quizzer.model.scope import Scope
from quizzer.scheduling.calibration import Outcomes
from quizzer.scheduling.plans import Tally
from quizzer.store.fast.database import Database
from quizzer.store.fast.scope import sql_of
from quizzer.store.fast.sql import in_json_list, to_json_list
from quizzer.store.status import Status
from quizzer.study.planned import PlanCandidate, Ranked

_RECENT_ENTRIES = 2000
_REVIEWS = f"action = {Action.REVIEW} AND NOT undone"
_FITTED_AT = f"SELECT coalesce(max(at), 0) FROM entry WHERE owner = {LIBRARY} AND action = {Action.PARAMETERS}"
_UPSETS_A_DAY = to_json_list([Action.SUSPEND, Action.RESUME, Action.RESET, Action.SET_DUE, Action.PLAN])


def candidates(db: Database, decks: Sequence[int], today: int) -> list[PlanCandidate]:
    """Return the decks' items in order. One last seen under a clock that ran ahead counts as just due."""
    sql = f"""SELECT key, card.deck, family, phase, stability, difficulty,
            iif(last_day > :today + 1, CAST(stability AS INT) + 1, max(:today - last_day, 0)) * (stability > 0),
            (phase = {Phase.REVIEW} AND due_day <= :today) OR last_day > :today + 1, guess, course,
            item.name = 'definition'
        FROM card CROSS JOIN item ON item.card = card.id
        LEFT JOIN course_deck ON course_deck.deck = card.deck LEFT JOIN course_card ON course_card.card = card.id
        WHERE card.deck {in_json_list(":decks")} AND status = {Status.LIVE} AND +item.deck IS NOT NULL AND NOT suspended
        ORDER BY coalesce(course, card.deck), position, line, card.id, rank"""
    return list(map(PlanCandidate._make, db.iter_rows(sql, {"today": today, "decks": to_json_list(decks)})))


def still_waiting(db: Database, ranking: Sequence[tuple[int, float]], today: int) -> list[Ranked]:
    """Return those of the keys, each given with its recall, that can be started now. The order is kept."""
    sql = f"""SELECT item.key, deck, family, phase = {Phase.NEW} FROM json_each(:keys) AS ranking
        CROSS JOIN item ON item.key = ranking.value
        WHERE deck IS NOT NULL AND NOT suspended AND buried_day != :today
        AND (phase IN ({Phase.NEW}, {Phase.REVIEW}) OR last_day > :today + 1)
        ORDER BY ranking.key"""
    recall = dict(ranking)
    return [
        Ranked._make((*row, recall[row[0]])) for row in db.rows(sql, {"keys": to_json_list(recall), "today": today})
    ]


def keys_within(db: Database, keys: Sequence[int], scope: Scope) -> set[int]:
    """Return those of the keys whose items are in the scope."""
    sql = f"SELECT key FROM item WHERE key {in_json_list(':keys')} AND {sql_of(scope).items}"
    return {key for (key,) in db.rows(sql, {"keys": to_json_list(keys), **sql_of(scope).parameters})}


class TodaysReview(NamedTuple):
    """One of today's reviews, with where its item belongs."""

    key: int
    deck: int
    family: int
    was: int  # the item's phase before the review
    millis: int


def answers_on(db: Database, today: int) -> list[TodaysReview]:
    """Return each of today's reviews."""
    sql = f"""SELECT key, deck, family, was, millis FROM item CROSS JOIN entry ON owner = key
        WHERE last_day >= :today AND last_day > 0 AND day = :today AND {_REVIEWS}"""
    return [TodaysReview(*row) for row in db.rows(sql, {"today": today})]


def tallies(db: Database, decks: Sequence[int]) -> tuple[list[Tally], list[Tally]]:
    """Return sums over the latest timed reviews: first those in other decks, then those in these."""
    recall = f"iif(at > ({_FITTED_AT}), recall, NULL)"
    sql = f"""SELECT coalesce(deck {in_json_list()}, 0) AS inside, was, rating, count(*), sum(millis) / 1000.0,
            count({recall}), total({recall})
        FROM entry CROSS JOIN item ON key = owner
        WHERE id > (SELECT max(id) FROM entry) - {_RECENT_ENTRIES} AND {_REVIEWS} AND millis > 0
        GROUP BY inside, was, rating"""
    found: tuple[list[Tally], list[Tally]] = ([], [])
    for inside, *tally in db.rows(sql, [to_json_list(decks)]):
        found[inside].append(Tally(*tally))
    return found


def predictions_tested(db: Database, decks: Sequence[int]) -> tuple[list[Outcomes], list[Outcomes]]:
    """Return these decks' latest reviews by twentieths of predicted recall: since the last fit, then before it."""
    sql = f"""SELECT at <= ({_FITTED_AT}) AS earlier, count(*), sum(rating > 1), avg(recall), avg(guess)
        FROM entry CROSS JOIN item ON key = owner
        WHERE id > (SELECT max(id) FROM entry) - {_RECENT_ENTRIES} AND {_REVIEWS} AND recall IS NOT NULL
        AND deck {in_json_list()} GROUP BY earlier, CAST(recall * 20 AS INT)"""
    found: tuple[list[Outcomes], list[Outcomes]] = ([], [])
    for earlier, *outcomes in db.rows(sql, [to_json_list(decks)]):
        found[earlier].append(Outcomes(*outcomes))
    return found


def stamps_of(db: Database, decks: Sequence[int]) -> str:
    """Return a text that changes whenever one of the decks does."""
    return str(
        db.value(f"SELECT group_concat(id || ' ' || stamp) FROM deck WHERE id {in_json_list()}", [to_json_list(decks)])
    )


def last_plan_invalidation(db: Database, today: int) -> int | None:
    """Return the uid of the latest entry that calls for planning again, as any of another day does."""
    sql = f"SELECT uid FROM entry WHERE day != ? OR action {in_json_list()} ORDER BY id DESC LIMIT 1"
    uid: int | None = db.value(sql, [today, _UPSETS_A_DAY])
    return uid


class Ranking(NamedTuple):
    """The items that a plan chose for one day, each as its key and its recall."""

    basis: int  # a checksum of all that the choice depended on
    wanted: list[tuple[int, float]]
    spare: list[tuple[int, float]]  # the next best, in case time is left over


def saved_ranking(db: Database, plan: str, day: int) -> Ranking | None:
    """Return the ranking kept for a plan and a day. It may be an older day's, which its basis shows."""
    sql = "SELECT basis, wanted, spare FROM plan_ranking WHERE plan = ? AND day_parity = ?"
    for basis, wanted, spare in db.rows(sql, [plan, day % 2]):
        return Ranking(basis=basis, wanted=json.loads(wanted), spare=json.loads(spare))
    return None


def save_ranking(db: Database, plan: str, day: int, ranking: Ranking) -> None:
    """Keep a ranking. There is room for two days of each plan, today and tomorrow."""
    sql = "REPLACE INTO plan_ranking (plan, day_parity, basis, wanted, spare) VALUES (?, ?, ?, ?, ?)"
    with db.writing():
        db.rows(sql, [plan, day % 2, ranking.basis, json.dumps(ranking.wanted), json.dumps(ranking.spare)])
