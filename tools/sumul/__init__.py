"""Offline work for the Sumul coach: generate its table and measure its play."""
