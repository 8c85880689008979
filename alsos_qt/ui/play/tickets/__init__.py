"""The live bets as paper tickets."""
