import pytest

from quizzer.app.config import read_settings
from quizzer.model.errors import QuizzerError
from quizzer.model.settings import Settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_load_as_people_write_them(tmp_path, encoding):
    path = tmp_path / "config.toml"
    path.write_bytes('New-Per-Day = 5\r\nlearning_steps = ["30s", 5, "1h"]\r\ntheme = "Light"\r\n'.encode(encoding))
    assert read_settings(path) == Settings(new_per_day=5, learning_steps=(0.5, 5, 60), theme="light")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("desired_retention = 90", ":2: 'desired_retention' must be a number from 0.7 to 0.99, not 90"),
        ("desired_retention = nan", "must be a number"),
        ("new_per_day = true", "'new_per_day' must be a whole number from 0 to 100,000"),
        ("learning_steps = [1, -1]", "'learning_steps' must be a list of minutes"),
        ("theme = 3", "'theme' must be 'dark' or 'light'"),
        ("new_pre_day = 5", "Did you mean 'new_per_day'"),
        ("theme = light", "line 2"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, line, message):
    path = tmp_path / "config.toml"
    path.write_text(f"# mine\n{line}\n")
    with pytest.raises(QuizzerError, match=message):
        read_settings(path)
