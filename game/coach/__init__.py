"""Solvers and reviews. They see only what the player sees, except for hindsight after a run."""
