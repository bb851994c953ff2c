"""Reading and writing YAML as text, with the position of every value."""
