"""Sumul's screens."""
