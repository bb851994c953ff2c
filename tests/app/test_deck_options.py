from collections import Counter
from datetime import date

import pytest

from quizzer.app.config import read_settings
from quizzer.app.config_edits import save_deck_options, save_settings
from quizzer.app.organising import find_in_tree
from quizzer.app.settings_form import SettingsForm
from quizzer.app.study.today import counts_by_deck, todays_queue
from quizzer.app.study.up_next import what_is_next
from quizzer.model.errors import QuizzerError
from quizzer.store.items import items_in
from tests.support import plain_deck, study


def configure(library, text):
    library.home.config.write_bytes(text.encode())
    library.reload_settings()


def new_by_name(library):
    return {library.decks[deck].name: counts.new for deck, counts in counts_by_deck(library, library.select()).items()}


@pytest.fixture
def decks(write_deck):
    for path in ("spanish/nouns", "spanish/verbs/past", "spanish/verbs/present", "maths"):
        write_deck(plain_deck(path, 40), f"{path}.yaml")


def test_a_folder_shares_its_limit_and_a_deck_with_its_own_is_not_capped(library, decks):
    configure(library, "new_per_day = 3\n[decks.Spanish]\nnew_per_day = 10\n[decks.past]\nnew_per_day = 30\n")
    assert new_by_name(library) == {"maths": 3, "nouns": 5, "present": 5, "past": 30}
    study(library, "nouns")
    assert new_by_name(library) == {"maths": 3, "nouns": 0, "present": 0, "past": 30}
    assert "limit of 10 new items for spanish" in what_is_next(library, library.select(["present"]))
    assert len(todays_queue(library, library.select(), more=True).new) == 43


@pytest.mark.parametrize("heading", ["decks.spanish.verbs", 'decks."spanish/verbs"', 'Decks."Spanish/Verbs/"'])
def test_each_option_is_inherited_from_the_nearest_table_that_sets_it(library, decks, clock, heading):
    configure(library, f"[decks.spanish]\nnew_per_day = 12\n[{heading}]\nreviews_per_day = 2\n")
    assert new_by_name(library) == {"maths": 20, "nouns": 4, "past": 4, "present": 4}
    study(library)
    clock.advance(days=60)
    due = Counter(library.decks[item.deck].name for item in todays_queue(library, library.select()).reviews)
    assert due == {"maths": 20, "nouns": 4, "past": 1, "present": 1}


def test_a_lower_retention_lengthens_only_its_own_decks_intervals(library, decks):
    configure(library, "[decks.spanish]\ndesired_retention = 0.75\n")
    study(library, "maths", "nouns")

    def waits(name):
        schedules = (item.schedule for item in items_in(library.db, library.select([name])))
        return [schedule.due_day - library.today for schedule in schedules if schedule.reviews]

    assert min(waits("nouns")) > 2 * max(waits("maths"))


def test_easy_days_get_about_half_as_many_reviews(library, write_deck, clock):
    write_deck(plain_deck("a", 90))
    configure(library, 'new_per_day = 90\neasy_days = ["Sat", "sunday"]\n')
    study(library)
    clock.advance(days=30)
    study(library)
    load = Counter(item.schedule.due_day for item in items_in(library.db, library.select()))
    weekend = [count for day, count in load.items() if date.fromordinal(day).weekday() >= 5]
    others = [count for day, count in load.items() if date.fromordinal(day).weekday() < 5]
    assert 0.35 < (sum(weekend) / len(weekend)) / (sum(others) / len(others)) < 0.6


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("new_per_day = 1\n[decks.a]\nnew_per_day = 2\n[decks.b]\nnew_per_day = -1", ":5: 'new_per_day' must be"),
        ("[decks.a]\nnew_per_day = 2\ntheme = 'dark'", ":3: 'theme' is for the whole library"),
        ("[decks]\nnew_per_day = 2", ":1: 'decks' needs the name"),
        ("[decks.a/b]", "in quotes, as in"),
        ("easy_days = ['s']", "must be a list of weekdays"),
    ],
)
def test_a_bad_option_is_named_with_its_line(library, text, message):
    with pytest.raises(QuizzerError, match=message):
        configure(library, text)


def test_saving_keeps_comments_spelling_line_ends_and_other_changes(library):
    configure(library, "# Mine\r\nNew-Per-Day = 5  # slow\r\n\r\n[decks.a]\r\nnew_per_day = 1\r\n")
    with library.home.config.open("ab") as file:
        file.write(b"reviews_per_day = 7 # by hand\r\n")
    save_settings(library, {"new_per_day": 6, "theme": "light"})
    save_settings(library, {"desired_retention": 0.8}, "b/d")
    written = library.home.config.read_bytes().decode()
    assert written.startswith("# Mine\r\nNew-Per-Day = 6  # slow\r\n") and "= 7 # by hand\r\n" in written
    assert library.settings == read_settings(library.home.config) and library.settings.theme == "light"
    assert library.settings.decks == {
        "a": {"new_per_day": 1, "reviews_per_day": 7},
        "b/d": {"desired_retention": 0.8},
    }


@pytest.mark.parametrize(
    "text",
    [
        "decks.a.new_per_day = 1\n",
        "decks = {a = {new_per_day = 1}}\n",
        "[decks]\na.new_per_day = 1\n",
        "[decks.a]\nnew_per_day = 1\n[decks.z]\n[decks.a.b]\n",
    ],
)
def test_every_way_of_writing_a_table_can_be_edited(library, text):
    configure(library, text)
    save_settings(library, {"reviews_per_day": 2}, "a")
    save_settings(library, {"new_per_day": 3}, "c")
    save_settings(library, {"new_per_day": 4})
    assert library.settings.decks == {"a": {"new_per_day": 1, "reviews_per_day": 2}, "c": {"new_per_day": 3}}
    save_settings(library, {"new_per_day": None, "reviews_per_day": None}, "a")
    assert library.settings.decks == {"c": {"new_per_day": 3}} and library.settings.new_per_day == 4


def test_a_setting_changed_meanwhile_is_not_overwritten(library):
    library.home.config.write_text("new_per_day = 9\n")
    with pytest.raises(QuizzerError, match="meanwhile"):
        save_settings(library, {"new_per_day": 6, "backups_kept": 3})
    assert library.home.config.read_text() == "new_per_day = 9\n"


def test_imported_options_give_way_to_the_users_own(library, decks):
    configure(library, "[decks.spanish]\nnew_per_day = 1\n[decks.past]\nnew_per_day = 2\n")
    options = {"new_per_day": 9, "reviews_per_day": 90}
    library.refresh()
    save_deck_options(library, {library.home.decks / name: options for name in ("spanish", "spanish/verbs/past.yaml")})
    assert library.settings.decks["spanish"] == {"new_per_day": 1, "reviews_per_day": 90}
    assert new_by_name(library)["past"] == 2


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        *(("desired_retention", typed, 0.85) for typed in ("85%", "85", "0.85", ".85", "0,85", "85 %")),
        ("reviews_per_day", "1,500", 1500),
        ("easy_days", "Sun, Sat", ("saturday", "sunday")),
        ("learning_steps", "30s 10 m, 2h", (0.5, 10, 120)),
        ("learning_steps", "none", ()),
    ],
)
def test_settings_are_read_as_people_type_them_and_shown_so_that_they_read_back(library, name, typed, value):
    form = SettingsForm(library)
    form.save({name: typed})
    assert getattr(library.settings, name) == value
    form.save({field.name: field.own for field in form.fields()})
    assert getattr(library.settings, name) == value


def test_the_form_says_what_a_retention_does_to_the_daily_load(library, decks):
    study(library, "maths")
    form = SettingsForm(library, find_in_tree(library, "maths"))
    assert form.load_at("90") == form.load_at("") == ""
    assert "fewer reviews" in form.load_at("80") and "times as many reviews" in form.load_at("98")
    assert "a day in place of" in form.load_at("80")
    assert "a day" not in SettingsForm(library, find_in_tree(library, "spanish")).load_at("80")
