"""Table 21: four count-to-21 games."""
