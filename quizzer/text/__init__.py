"""Card text and typed answers."""
