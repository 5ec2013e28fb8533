"""The list of games. Routes, the switcher, the coach's worker and the build all follow it."""

# (key, name, what it is, the card that stands for it)
GAMES = (
    ("sumul", "Sumul", "The daily puzzle", "7"),
    ("twenty-one", "Twenty-One", "Build a winning streak", "AS"),
    ("super-fun", "Super Fun 21", "Blackjack with bonuses", "AD"),
    ("texas-jack", "Texas Jack", "One board, two hands", "JH"),
)
NAMES = {game[0]: game[1] for game in GAMES}
DEALER_GAMES = [game[0] for game in GAMES[1:]]


def screen_module(game: str) -> str:
    """Return the module whose `SCREEN` is a dealer game's table."""
    return "game.ui.dealer." + game.replace("-", "_")


def solver_module(game: str) -> str:
    """Return a game's solver. A dealer game's has `advise(view)`."""
    return "game.coach." + game.replace("-", "_")
