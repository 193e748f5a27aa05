"""Each check of checks.js fails on a page that has been spoilt in its way."""

import pytest

from browser.pages import address

pytestmark = pytest.mark.slow

RESTYLE = """(rule) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rule);
    document.adoptedStyleSheets = [sheet];
    dispatchEvent(new Event("resize"));
}"""


def faults_after(person, script, argument=None):
    """Returns what the checks find anew, and forgives it."""
    person.check()
    person.page.evaluate(script, argument)
    person.page.evaluate("checks.settled()")
    found = "\n".join(person.faults)
    person.faults.clear()
    return found


def test_text_that_is_cut_off_overlapped_or_outside_the_screen_is_found(seat):
    ann, _ = seat("blink", "Ann")
    ann.until(lambda: ann.things("card", "usable"))
    spoilt = {
        ".badge .score { width: 12px; overflow: hidden; white-space: nowrap }": 'left" is cut off',
        ".badge bdi { width: 12px }": 'the text "Ann" is cut off',
        ".actions .left button { width: 20px; min-width: 0 }": 'the text "Pause" is cut off',
        ".actions { translate: 0 40px }": 'the text "Pause" is outside the screen',
        ".status { translate: -120px 50px }": 'overlaps "Pause"',
        ".badge.placed { margin-top: 70px }": 'the text "Bob" overlaps',
        ".pile { translate: 900px }": 'on top" is outside the screen',
    }
    for rule, fault in spoilt.items():
        assert fault in faults_after(ann, RESTYLE, rule), rule
    assert faults_after(ann, RESTYLE, "") == ""


def test_a_field_that_is_hard_to_read_is_found(server, visit):
    ann = visit(address(server))
    ann.page.get_by_label("Table code").wait_for()
    assert "has text under 16 px" in faults_after(ann, RESTYLE, "#page input { font-size: 14.4px }")
    assert "is cut off in the field" in faults_after(ann, RESTYLE, "#page input.code { max-width: 50px }")


def test_a_page_that_differs_from_a_fresh_drawing_is_found(seat):
    ann, _ = seat("pig", "Ann")
    for spoil in (
        "badge.parentElement.append(badge.cloneNode(true))",
        "badge.querySelector('.score').firstChild.nodeValue = '1 left'",
        "badge.classList.add('won')",
    ):
        script = f"() => {{ const badge = document.querySelector('.badge'); {spoil}; }}"
        assert "differs from a fresh drawing" in faults_after(ann, script), spoil
        ann.page.reload()
        ann.button("Roll").wait_for()


def test_a_control_that_moves_under_the_last_tap_is_found(seat):
    ann, _ = seat("pig", "Ann")
    tap = "([clientX, clientY]) => dispatchEvent(new PointerEvent('pointerdown', {clientX, clientY}))"
    tap_and_swap = (
        f"(place) => {{ ({tap})(place); ({RESTYLE})('.actions .middle {{ flex-direction: row-reverse }}'); }}"
    )
    fault = faults_after(ann, tap_and_swap, ann.middle_of(ann.button("Roll")))
    assert 'Hold" has moved under the last tap' in fault
