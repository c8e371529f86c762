from xml.etree import ElementTree

import pytest
from django.template.loader import render_to_string
from django.urls import reverse

from nutty.maths.typed import explain_typed
from tests.web.cast import signed_in


@pytest.fixture
def ask(cast):
    client = signed_in(cast.teacher)
    return lambda **query: client.get(reverse("show-me-how"), query).text


def test_a_typed_sum_is_explained_a_step_at_a_time_with_pictures(ask):
    page = ask(sum="(6+4):2")
    assert page.index("6 + 4 = 10") < page.index("Next step") < page.index("10 ÷ 2 = 5")
    assert page.count('class="coach-picture"') == 2
    assert "10 divided by 2 equals 5" in page


def test_a_wrong_answer_gets_a_question_about_the_step(ask):
    assert "× and ÷ come before + and −. What is 4 ÷ 2?" in ask(sum="6+4/2=5")


def test_a_hand_lists_its_ways_and_each_links_to_its_explanation(ask):
    assert "sum=%286+%2B+4%29+%C3%B7+2" in ask(cards="6, 4, 2", target="5")
    assert "There is no way to make 5" in ask(cards="6 4 2", target="5", level="simple")


def test_what_cannot_be_read_is_named_and_stays_in_the_box_as_text(ask):
    page = ask(sum="<b>3")
    assert "“&lt;” cannot be part of a sum" in page
    assert 'value="&lt;b&gt;3"' in page
    assert "is not a whole number" in ask(cards="6 four", target="5")


@pytest.mark.parametrize("flag", ["compact", "all_steps", "hold_back"])
@pytest.mark.parametrize("typed", ["5", "7×8", "1+2×(5-1)=3", "8÷(3-8÷3)", "(1+1)÷0", "?+3=10", "3-250"])
def test_every_kind_of_explanation_closes_what_it_opens(db, typed, flag):
    explanation = explain_typed(typed)
    html = render_to_string("coach/explanation.html", {"explanation": explanation, flag: True})
    equations = ElementTree.fromstring(html).findall(".//p[@class='coach-equation']")
    assert [equation[0].text for equation in equations] == [str(line.step) for line in explanation.lines]
