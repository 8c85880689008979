"""What is kept between runs: matches, history and records."""
