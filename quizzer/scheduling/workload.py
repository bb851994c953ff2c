"""What a desired retention costs, by the FSRS library's simulator."""

from functools import lru_cache

import fsrs_rs_python as fsrs

_DAYS = 365
_NEW_A_DAY = 10
_UNLIMITED = 1_000_000


@lru_cache(maxsize=64)
def simulated_reviews(parameters: tuple[float, ...], retention: float) -> int:
    """Return the reviews in a simulated year of steady study. Only the ratio of two results means anything."""
    config = fsrs.default_simulator_config()
    config.deck_size = _DAYS * _NEW_A_DAY
    config.learn_span = _DAYS
    config.learn_limit = _NEW_A_DAY
    config.review_limit = _UNLIMITED
    config.max_cost_perday = _UNLIMITED
    return int(sum(fsrs.simulate(parameters, retention, config, seed=1).review_cnt_per_day))
