import json


def test_the_plan_of_a_forgotten_deck_is_removed_and_the_deck_stays_forgotten(run, tmp_path):
    deck = tmp_path / "rivers.yaml"
    deck.write_text("- {question: Longest river?, answer: Nile}\n")
    assert run("plan", deck, "--date", "in 2 weeks").exit_code == 0
    assert run("decks", "--forget", "rivers").exit_code == 0
    assert "Removed the plan" in run("plan", deck, "--remove").output
    assert "There is no exam plan" in run("plan").output
    assert json.loads(run("cards", "--json").stdout) == []
