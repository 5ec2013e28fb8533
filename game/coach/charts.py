"""Best play on a fresh deck. Written by `python -m tools.charts`: do not edit.

A chart is a tuple of rows, and a row is (label, letters). The label is a total, a range of totals
that are played alike, or a pair. There is a letter for each of UP_CARDS, and MOVES names them.
A cell is the best move on average over its hands, or "-" if it has none: four 2s cannot face a 2.
Totals that never arise have no row.

TWENTY_ONE_HARD, TWENTY_ONE_SOFT: a chart each.
SUPER_FUN_HARD, SUPER_FUN_SOFT: (number of cards held, chart), for 2 to 5 cards, pairs apart.
SUPER_FUN_PAIRS: a chart of the pairs, before any split.
SUPER_FUN_DOUBLED: a chart of the totals after a double, hard or soft: stand or surrender.
"""

UP_CARDS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "A")

MOVES = (
    ("H", "hit"),
    ("S", "stand"),
    ("D", "double"),
    ("R", "surrender"),
    ("P", "split"),
)

TWENTY_ONE_HARD = (
    ("4–11", "HHHHHHHHHH"),
    ("12", "HHSSSHHHHH"),
    ("13–16", "SSSSSHHHHH"),
    ("17–20", "SSSSSSSSSS"),
)

TWENTY_ONE_SOFT = (
    ("12–17", "HHHHHHHHHH"),
    ("18", "SSSSSSSHHS"),
    ("19–20", "SSSSSSSSSS"),
)

SUPER_FUN_HARD = (
    (
        "2",
        (
            ("5–8", "HHHHHHHHHH"),
            ("9", "DDDDDHHHHH"),
            ("10–11", "DDDDDDDDDD"),
            ("12", "HHSSSHHHHH"),
            ("13–14", "SSSSSHHHHH"),
            ("15", "SSSSSHHHHR"),
            ("16", "SSSSSHHHRR"),
            ("17", "SSSSSSSSSR"),
            ("18–19", "SSSSSSSSSS"),
        ),
    ),
    (
        "3",
        (
            ("6–8", "HHHHHHHHHH"),
            ("9", "HDDDDHHHHH"),
            ("10", "DDDDDDDDHD"),
            ("11", "DDDDDDDDDD"),
            ("12", "HSSSSHHHHH"),
            ("13–14", "SSSSSHHHHH"),
            ("15", "SSSSSHHHHR"),
            ("16", "SSSSSHHRRR"),
            ("17", "SSSSSSSSSR"),
            ("18–20", "SSSSSSSSSS"),
        ),
    ),
    (
        "4",
        (
            ("8", "-HHHHHHHHH"),
            ("9", "HHHDDHHHHH"),
            ("10", "DDDDDDHHHH"),
            ("11–12", "HHHHHHHHHH"),
            ("13", "HHSSSHHHHH"),
            ("14–16", "SSSSSHHHHH"),
            ("17", "SSSSSSSSSR"),
            ("18–20", "SSSSSSSSSS"),
        ),
    ),
    (
        "5",
        (
            ("11", "-HHHHHHHHH"),
            ("12–14", "HHHHHHHHHH"),
            ("15", "HHHSSHHHHH"),
            ("16", "SSSSSHHHHH"),
            ("17", "SSSSSSSHHH"),
            ("18–20", "SSSSSSSSSS"),
        ),
    ),
)

SUPER_FUN_SOFT = (
    (
        "2",
        (
            ("13", "HHHDDHHHHH"),
            ("14–16", "HHDDDHHHHH"),
            ("17", "DDDDDHHHHH"),
            ("18", "SDDDDSSHHH"),
            ("19", "SSSSDSSSSS"),
            ("20", "SSSSSSSSSS"),
        ),
    ),
    (
        "3",
        (
            ("13", "HHHHHHHHHH"),
            ("14–16", "HHHDDHHHHH"),
            ("17", "HHDDDHHHHH"),
            ("18", "SDDDDSSHHH"),
            ("19", "SSSDDSSSSS"),
            ("20", "SSSSSSSSSS"),
        ),
    ),
    (
        "4",
        (
            ("14", "HHHHHHHHH-"),
            ("15–17", "HHHHHHHHHH"),
            ("18", "HHHHHSHHHH"),
            ("19", "SSSDDSSSHS"),
            ("20", "SSSSDSSSSS"),
        ),
    ),
    (
        "5",
        (
            ("16", "HHHHHHHHH-"),
            ("17–20", "HHHHHHHHHH"),
        ),
    ),
)

SUPER_FUN_PAIRS = (
    ("A-A", "PPPPPPPPPP"),
    ("2-2", "PPPPPPHHHH"),
    ("3-3", "PPPPPPHHHH"),
    ("4-4", "HHHPPHHHHH"),
    ("5-5", "DDDDDDDDDD"),
    ("6-6", "PPPPPPHHHH"),
    ("7-7", "PPPPPPPHRR"),
    ("8-8", "PPPPPPPPPP"),
    ("9-9", "PPPPPSPPSP"),
    ("10-10", "SSSSSSSSSS"),
)

SUPER_FUN_DOUBLED = (
    ("6–16", "SSSSSSRRRR"),
    ("17–20", "SSSSSSSSSS"),
)
