"""The words of the course, the drills and the rule book."""
