import pytest

from quizzer.reports.blocks import Grid, Share
from tests.reports.test_views import drawn


@pytest.mark.parametrize("charts", [True, False])
def test_only_all_is_100_per_cent_and_only_none_is_0(charts):
    grid = Grid((), [("deck", Share(share)) for share in (0, 0.001, 0.999, 1)])
    assert [line.split()[-1] for line in drawn([grid], 80, charts=charts)] == ["0%", "1%", "99%", "100%"]
