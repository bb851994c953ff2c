"""The progress database. The modules here query it through SQLModel; those in `fast` use plain SQL."""
