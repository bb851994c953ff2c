"""Progress figures as plain data."""
