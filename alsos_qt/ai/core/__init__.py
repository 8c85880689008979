"""The compiled part of club and master: rules, search, sampling and networks.

A `.pxd` file is a module's header, and holds the helpers that its users inline. A `.pyi` file tells
what Python sees. Cards, moves and bets are the numbers of `encoding`. Long calls release the GIL.
"""
