"""The panels round a board, in the modes that pupils and classes see."""

import pytest

import ghostwidgets as gw
from tests.analysis.helpers import last_jewel
from tests.classroom.phones import play_out, short_deal
from tests.languages.pseudo import accented, english_in, pseudo
from tests.play.page import Page, texts_in
from tests.play.test_hints import answer


def board(game=None, **settings):
    return Page(gw.HouseBoard(game or gw.TreasureHunters(seed=7), language=pseudo(), **settings))


def table(game, **settings):
    return Page(gw.CardTable(game, language=pseudo(), **settings))


def test_every_tab_has_a_translated_title():
    page = board(play_out(last_jewel()), hints=True)
    titles = [title for _, slot, title in page.state["layout"] if slot == "tab"]
    assert len(page.tabs) >= 8 and english_in(titles) == []


@pytest.mark.parametrize("show", [lambda: board(mode="play"), lambda: table(gw.Monsters(seed=1))])
def test_a_new_game_is_offered_in_words_and_started_by_keys(show):
    page = show()
    form, options = page.tab("new-game"), page.widget.game.options
    offered = [words for _, words in (*form["variants"], *form["sitters"])]
    assert english_in([*offered, *form["colours"]["3"]]) == []
    other = next(name for name, _ in form["variants"] if name != form["variant"])
    seats = ["person", "greedy", "greedy"]
    refusal = page.ask("new-game", "start", variant=other, seats=seats, names=["Owls"] * 3)["error"]
    assert "Owls" in refusal and english_in([refusal], "Owls") == []
    assert page.ask("new-game", "start", variant=other, seats=seats) == {}
    assert page.widget.game.options != options | {"players": 3}
    assert page.tab("new-game")["variant"] == other


def test_the_curtain_and_the_questions_before_a_spoiler():
    page = table(short_deal(), mode="present", bots={})
    said = [page["status"]["prompt"], page["curtain"]["name"]]
    said += [words for _, words in page["seats"]["choices"]]
    for seat in (1, "all"):
        page.send("seats", "show", seat=seat)
        said.append(page["confirm"]["question"])
        page.send("confirm", "answer", yes=False)
    assert english_in(said) == []


def test_the_log_says_who_chose_a_step():
    page = board(bots={})
    page.type("roll 3")
    page.type("card C")
    page.send("transport", "bot_move")
    first, chosen, by_bot = (page["log"]["rows"][index][0][0][0] for index in "013")
    assert chosen.endswith(accented("(chosen, not left to chance)"))
    assert by_bot.endswith(accented("(by planner bot)"))
    assert english_in([first, chosen, by_bot]) == []


def test_a_result_is_shown_in_words_and_chosen_by_its_text():
    page = board()
    page.tab("chance")
    page.send("chance", "try", times=1)
    shown = page["chance"]
    results = [result for group in shown["groups"] for result in group["results"]]
    assert english_in([shown["latest"], *(words for *_, words in results)]) == []
    page.send("chance", "choose", move=results[0][0])
    assert page.widget.game.played == ["roll 1"]


@pytest.mark.parametrize(
    "show",
    [
        lambda: board(last_jewel(), mode="present", hints=True),
        lambda: table(short_deal(), mode="present", hints=True, seat=0),
    ],
)
def test_hints_are_told_in_words_and_played_by_their_text(show):
    page = show()
    hints = answer(page)
    said = [each[part] for each in hints["moves"] for part in ("label", "reason")]
    said += hints["botLabels"].values()
    tips = [target.get("tip", "") for target in page.targets.values()]
    assert any(accented("Hint") in tip for tip in tips)
    assert english_in([*said, *tips]) == []
    page.send("hints", "play", move=(best := hints["moves"][0]["move"]))
    assert page.widget.game.played[0] == best


def test_a_mark_on_the_board_writes_its_figure_as_the_language_does(tmp_path):
    (spaced := tmp_path / "spaced.po").write_text(
        'msgid ""\nmsgstr "Language: fr\\n"\n\nmsgid "{number}%"\nmsgstr "{number} %"\n'
    )
    page = Page(gw.HouseBoard(last_jewel(), hints=True))
    assert "100%" in texts_in(page.paints[-1])
    page.widget.language = spaced
    assert "100 %" in texts_in(page.paints[-1])


def test_the_review_follows_a_change_of_language():
    def labels():
        return [label for row in answer(page, "review")["review"]["steps"] for label in row[2:4]]

    page = Page(gw.CardTable(play_out(short_deal()), mode="present", hints=True, seat="all"))
    assert english_in(labels())
    page.widget.language = pseudo()
    assert english_in([*labels(), page["review"]["botLabel"]]) == []


def test_a_bots_illegal_move_is_told_without_its_cards():
    game = short_deal()
    page = table(game, mode="present", bots={0: lambda turn: "lay Hydra"})
    page.send("transport", "step")
    assert page["errors"]["bot"] and english_in([page["errors"]["headline"]]) == []
