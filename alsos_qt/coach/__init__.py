"""Teaching: lessons, drills, hints and reviews, as values that the user interface words."""
