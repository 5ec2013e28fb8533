from tests.portable import filled

CASES = [
    ("<br>", [], {}, "<br>"),
    ("{}{}·{}", [1, None, [True, 2.5]], {}, "1·true2.5"),
    ("{1}{0}{1}", ["a", "b"], {}, "bab"),
    ("{name}: {} {name} {}", [0, False], {"name": "Zoë"}, "Zoë: 0 Zoë false"),
    (
        "<p>{}{}</p>",
        ["{} {name}", "<i a='&\"'>"],
        {},
        "<p>{} {name}&lt;i a=&#39;&amp;&quot;&#39;&gt;</p>",
    ),
]


def test_fields_are_filled_by_order_number_or_name_and_text_stays_text(call_each):
    made = call_each(filled, [case[:3] for case in CASES])
    assert made == [[case[3]] * 2 for case in CASES]
