"""The course, the drills and the rule book."""
