"""The queries that launch, `due`, completion and answering run, on plain sqlite3."""
