"""Reading, checking and editing deck files."""
