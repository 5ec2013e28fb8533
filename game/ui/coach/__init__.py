"""The coach, as the page sees it: the link to its workers, hints, reviews and drills."""
