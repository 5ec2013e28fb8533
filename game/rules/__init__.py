"""One module a game, with no DOM, clock, storage or randomness of its own."""
