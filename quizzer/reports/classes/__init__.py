"""A class's results: the file that each learner shares, and the report that combines those files."""
