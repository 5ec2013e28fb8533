"""The screens of the three games that have a dealer."""
