"""Lessons, hints and the review in JupyterLab."""

from tests.browser.playing import SHORT_DEAL, button, expect

BLUNDER = """
from tests.analysis.helpers import last_jewel
game = last_jewel()
gw.simulate(game, games=1)
gw.HouseBoard(game, hints=True, delay=0)
"""


def test_from_the_menu_through_a_wrong_and_a_right_answer_to_the_next_lesson(lab):
    lab.replace("gw.lessons()")
    lab.page.get_by_role("button", name="Three of a kind").click()
    lesson = lab.page.locator(".gw-lesson")
    button(lab, "Hint").click()
    expect(lesson.locator(".gw-lesson-hint")).to_contain_text("Hint: ")

    def lay_yetis(count):
        for _ in range(count):
            lab.stage().locator('[aria-pressed=false][aria-label*="Yeti"]').last.click()
            lab.settle()
        lab.click("lay")

    lay_yetis(2)
    expect(lesson).to_contain_text("A pair")
    button(lab, "Try again").click()
    expect(lesson).not_to_contain_text("Not quite")
    lay_yetis(3)
    expect(lesson).to_contain_text("Well done")
    button(lab, "Next").click()
    expect(lesson.get_by_role("heading")).to_have_text("A rising run")

    button(lab, "All lessons").click()
    expect(lesson.locator(".gw-lesson-number[data-result=passed]")).to_have_count(1)
    lab.page.get_by_role("button", name="Doors are free").click()
    lab.click("place:outside")
    expect(lesson).to_contain_text("Well done")
    assert lab.errors == []


def test_the_review_of_several_seats_names_each_line_outside_the_graph(lab):
    lab.replace(
        f"game = {SHORT_DEAL}\nwhile not game.outcome: game.step('greedy')\n"
        "gw.CardTable(game, hints=True)"
    )
    expect(lab.page.locator(".gw-keys .gw-series")).to_have_text(["Red", "Blue"])
    lines = lab.page.locator(".gw-graph .gw-curve")
    assert len(set(lines.evaluate_all("(all) => all.map((x) => getComputedStyle(x).stroke)"))) == 2


def test_the_review_lists_costly_moves_that_are_no_clear_mistake(lab):
    lab.replace(
        "from tests.analysis.helpers import worst_play\ngame = worst_play(0, steps=2)\n"
        "while not game.outcome: game.step('expert')\ngw.CardTable(game, seat=0, hints=True)"
    )
    doubtful = lab.page.get_by_role("button", name="Uncertain. Maybe better: ")
    expect(doubtful.first).to_contain_text("1? Step 1")
    doubtful.first.click()
    lab.wait_for("not game.played")
    assert lab.errors == []


def test_the_review_leads_to_the_blunder_and_the_hint_mends_it(lab):
    lab.replace(BLUNDER)
    best = lab.page.get_by_role("group", name="Best moves").get_by_role("button").first
    expect(best).to_contain_text("move outside 100%")
    lab.run("for move in ('move 1', 'roll 6', 'stay', 'roll 1', 'card F'): game.play(move)")
    review = lab.page.locator(".gw-review")
    expect(review).to_contain_text("Luck and decisions")

    graph = review.get_by_role("slider")
    graph.click(position={"x": graph.bounding_box()["width"] * 3 / 5, "y": 20})
    lab.wait_for("len(game.played) == 3")
    review.get_by_role("button", name="Better: move outside").first.click()
    lab.wait_for("not game.played")
    expect(best).to_contain_text("move outside 100%")
    best.click()
    lab.wait_for("game.outcome and game.outcome.winners")
    assert lab.errors == []
