"""Against other people's files, and the counts in their manifest."""

import csv
import json

import pytest

from quizzer.app.exchange.importing import read_path
from quizzer.kinds import kind_named

ALL_ENTRIES = {"aiken/extended-dialect.txt": 19}  # the manifest counts only its four in plain Aiken


@pytest.mark.parametrize("folder", ["aiken", "csv", "gift", "json", "markdown", "moodlexml", "text", "yaml"])
def test_every_entry_is_imported_or_reported_and_lints(samples, run, tmp_path, folder):
    with (samples / "MANIFEST.tsv").open(encoding="utf-8") as manifest:
        rows = csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE)
        counts = {row["file"]: int(row["count"]) for row in rows if row["file"].startswith(f"{folder}/")}
    assert counts
    for name, count in counts.items():
        arrival = read_path(samples / name)
        # Matching pairs come from one entry, and Markdown's deletions are counted singly.
        entries = {draft.where: block.card for block, draft in arrival.blocks.items()}
        clozes = [card for card in entries.values() if card.kind == "cloze" and folder == "markdown"]
        read = len(entries) + sum(len(kind_named("cloze").parts(card.fields)) - 1 for card in clozes)
        assert ALL_ENTRIES.get(name, count) in (read, read + len(arrival.reading.skipped)), name
        assert read >= 0.7 * count, name
    imported = run("import", *(samples / name for name in counts), "--output", tmp_path / "decks", "--json")
    assert len(json.loads(imported.stdout)["decks"]) >= len(counts)
    assert run("lint", tmp_path / "decks").exit_code == 0
