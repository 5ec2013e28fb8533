"""Radio groups, one-field forms and a dialog's buttons."""

from __future__ import annotations

from game.ui.markup import Html, html, only_if


def choice(do: str, name: str, label: str, options: list[tuple[str, str]], chosen: str) -> Html:
    """Return radio buttons that send "name=value"."""
    buttons = [
        html(
            '<label><input id="{name}-{value}" type="radio" name="{name}" value="{value}" '
            'data-do="{do}"{checked}><span>{text}</span></label>',
            name=name,
            value=value,
            do=do,
            checked=only_if(value == chosen, " checked"),
            text=text,
        )
        for value, text in options
    ]
    return html('<div class="choice" role="radiogroup" aria-label="{}">{}</div>', label, buttons)


def answer(do: str, label: str, resting: bool, style: str = "") -> Html:
    """Return a dialog's button that is off while it rests, and submits no form."""
    button = '<button type="button" class="button {}" data-do="{}" aria-disabled="{}">{}</button>'
    return html(button, style, do, resting, label)


def text_form(
    do: str, label: str, value: str, refusal: str, buttons: object, keyboard: str = "text"
) -> Html:
    """Return a form that sends its one field's text, and keeps that text when it is refused.

    The field is described by the element with the id "about-" and `do`.
    """
    # In Firefox, Orca does not speak text that is added to an alert.
    return html(
        '<form data-do="{do}"><label for="field-{do}">{label}</label>'
        '<input id="field-{do}" type="text" value="{value}" inputmode="{keyboard}" dir="auto" '
        'autocomplete="off" data-keep="yes" aria-describedby="about-{do} refusal">'
        '<p id="refusal" class="refusal" aria-live="assertive">{refusal}</p>'
        '<div class="buttons">{buttons}</div></form>',
        do=do,
        label=label,
        value=value,
        keyboard=keyboard,
        refusal=refusal,
        buttons=buttons,
    )
