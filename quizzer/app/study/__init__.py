"""Study sessions, drills and today's queue."""
