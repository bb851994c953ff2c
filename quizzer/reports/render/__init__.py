"""Drawing a report for a terminal or as a web page."""
