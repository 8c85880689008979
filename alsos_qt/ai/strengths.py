"""The ladder as it was measured: each regular's payoff a deal, counted from master's."""

# By the number of players. `tests/benchmarks/ai_ladder.py` fits them; docs/computer.md has the run.
STRENGTHS: dict[int, dict[str, float]] = {
    2: {
        "novice": -2.67,
        "timid": -2.38,
        "beginner": -2.12,
        "dreamer": -1.47,
        "doubler": -1.36,
        "club": -0.87,
        "puller": -0.45,
        "master": 0.0,
    },
    3: {
        "novice": -2.09,
        "timid": -2.05,
        "beginner": -1.76,
        "dreamer": -0.94,
        "doubler": -1.18,
        "club": -0.63,
        "puller": -0.28,
        "master": 0.0,
    },
}
