"""Limits of a deck that the import readers keep to as well."""

MAX_DEPTH = 32  # of nested YAML or JSON
MAX_ALIAS_EXPANSION = 5_000_000  # characters
MAX_DEFINITION_WORDS = 50  # lint warns of more
