"""Moodle's question banks: GIFT and Moodle XML."""
