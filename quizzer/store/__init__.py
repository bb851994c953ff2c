"""The progress database."""
