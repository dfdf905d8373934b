"""The panels in JupyterLab."""

import re
from itertools import pairwise

import pytest
from axe_playwright_python.sync_playwright import Axe

import ghostwidgets as gw
from tests.browser.playing import SHORT_DEAL, SHORT_HUNT, button, expect, open_tab, wait_for_step

pytestmark = pytest.mark.xdist_group("playing")

MARKUP = "<img src=x onerror=alert(1)>"


def show(lab, widget, game, *arguments, then=""):
    call = ", ".join(["game", *arguments])
    lab.replace(f"game = {game}\n{then}\nwidget = gw.{widget}({call})\nwidget")
    wait_for_step(lab, lab.value("widget.index"))
    return lab.page.locator(".gw-board").first


def test_travel_by_buttons_slider_log_and_tree(lab):
    moves = "for move in ('roll 2', 'card C', 'move 2', 'roll 6'): game.play(move)"
    board = show(lab, "HouseBoard", "gw.TreasureHunters(seed=7)", then=moves)
    for name, index in [("First", 0), ("Step", 1), ("Last", 4), ("Take back", 2)]:
        button(lab, name).click()
        wait_for_step(lab, index)
    lab.click("place:1")
    board.get_by_role("slider").press("Home")
    wait_for_step(lab, 0)
    board.get_by_role("button", name="The card is C").click()
    wait_for_step(lab, 2)
    open_tab(lab, "Inspector")
    expect(board.locator(".gw-key.gw-changed")).to_have_text(["phase", "ghosts", "C", "discards"])
    open_tab(lab, "Variations")
    board.get_by_role("button", name="roll 6").click()
    wait_for_step(lab, 4)
    board.get_by_role("textbox", name="Comment").press_sequentially("a bad\nidea")
    button(lab, "Save comment").click()
    expect(board.locator(".gw-aside")).to_have_text("a bad idea")
    assert lab.value("(game.played[2], game.comments)") == ("move 2", {4: "a bad\nidea"})

    # The first click after typing counts, and keeps the comment.
    board.get_by_role("textbox", name="Comment").press_sequentially("!")
    board.get_by_role("button", name="card C").click(delay=300)
    wait_for_step(lab, 2)
    assert lab.value("(game.redo(), game.redo(), game.comments[4].count('!'))[2]") == 1


def test_a_refusal_opens_its_rule_and_a_teacher_picks_the_die(lab):
    board = show(lab, "HouseBoard", "gw.TreasureHunters(seed=7)")
    open_tab(lab, "Chance")
    expect(board.locator(".gw-tally")).to_contain_text("16.7%")
    button(lab, "Try it 1,000 times").click()
    expect(board.get_by_role("tabpanel")).to_contain_text("1,000 tries")
    assert lab.value("game.played") == []
    button(lab, "roll 6 1/6").dblclick()
    wait_for_step(lab, 1)
    lab.click("place:A")
    board.get_by_role("alert").get_by_role("button", name="Rule: move").click()
    expect(board.get_by_role("note")).to_contain_text("Reported")
    lab.page.keyboard.press("Escape")
    expect(board.get_by_role("note")).to_have_count(0)


def test_two_views_play_one_step_at_a_time_until_paused(lab):
    board = show(lab, "HouseBoard", "gw.TreasureHunters(seed=7)", "'greedy'", "delay=0.2")
    lab.replace(
        "import time\ntimes = []\nwidget.observe(lambda _: times.append(time.time()), 'index')",
        "widget",
        "widget",
    )
    button(lab, "Play").click()
    lab.wait_for("widget.index >= 4")
    button(lab, "Pause").click()
    expect(button(lab, "Play")).to_be_visible()
    times = lab.value("times")
    assert min(later - sooner for sooner, later in pairwise(times)) > 0.15
    counters = lab.page.locator(".gw-counter")
    expect(counters).to_have_text([f"{len(times)} / {len(times)}"] * 2)
    expect(board.get_by_role("button", name="Continue")).to_be_visible()


def test_a_bot_that_raises_is_mended_in_a_cell_and_the_game_goes_on(lab):
    bot = "def mine(turn):\n    return turn.moves[99]"
    board = show(lab, "CardTable", SHORT_DEAL, "{0: mine}", "delay=0", then=bot)
    button(lab, "Continue").click()
    expect(board.locator(".gw-errors pre")).to_contain_text("return turn.moves[99]")
    lab.run(bot.replace("99", "0") + "\nwidget.bots = {0: mine}")
    button(lab, "Try again").click()
    wait_for_step(lab, 1)
    expect(board.locator(".gw-errors")).to_have_count(0)


def test_the_page_holds_no_hand_while_the_curtain_is_down(lab):
    board = show(lab, "CardTable", SHORT_DEAL)
    assert "Yeti" not in board.inner_html()
    button(lab, "Lift the curtain").click()
    open_tab(lab, "Inspector")
    expect(board).to_contain_text("Yeti")
    open_tab(lab, "Share")
    button(lab, "Copy as code").click()
    expect(board.get_by_label("The code")).to_have_value(re.compile("gw.CardTable"))
    assert board.get_by_label("The code").input_value().startswith(lab.value("game.to_code()"))
    board.get_by_label("Type a move").fill("lay Yeti")
    lab.run("game.play('lay Selkie')")
    expect(board.locator(".gw-curtain")).to_contain_text("Blue")
    assert "Yeti" not in board.inner_html() and "Minotaur" not in board.inner_html()
    expect(board.get_by_label("The code")).to_have_value("")
    button(lab, "Lift the curtain").click()
    expect(board.get_by_label("Type a move")).to_have_value("")
    board.get_by_label("Show").select_option("All cards")
    button(lab, "Show the cards").click()
    lab.wait_for("widget.view == game.state.to_dict()")


def test_a_move_that_was_looked_up_does_not_wait_for_the_next_person(lab):
    board = show(lab, "CardTable", "gw.Monsters(players=3, seed=3)", "hints=True")
    button(lab, "Lift the curtain").click()
    button(lab, "All moves").click()
    board.get_by_label("Look up a move").fill("lay Sphinx")
    lab.run("game.play('lay Mothman')")
    expect(board.locator(".gw-curtain")).to_be_visible()
    expect(board.get_by_label("Look up a move")).to_have_value("")


def test_a_bar_in_chance_fills_its_track_as_far_as_its_odds(lab):
    fight = {"phase": "battle", "hunters": [{"at": "C"}, {}, {}, {}], "ghosts": {"C": 1}}
    board = show(lab, "HouseBoard", f"gw.TreasureHunters.from_position({fight})")
    open_tab(lab, "Chance")
    expect(board.locator(".gw-tally-bar").first).to_have_css("--gw-filled", "50.0%")


def test_a_clickers_keys_step_and_undo_in_present_mode(lab):
    board = show(lab, "HouseBoard", "gw.TreasureHunters(seed=7)", "mode='present'", "delay=60")
    board.locator(".gw-prompt").click()
    for key, index in [("PageDown", 1), ("PageUp", 0), ("ArrowRight", 1), ("ArrowLeft", 0)]:
        lab.page.keyboard.press(key)
        wait_for_step(lab, index)


def test_the_keyboard_reads_the_rule_of_a_card_that_cannot_be_played(lab):
    seats = [{"hand": ["Sphinx", "Hydra"]}, {"hand": ["Yeti"]}]
    position = {"seats": seats, "stack": ["Hydra"]}
    board = show(lab, "CardTable", f"gw.Monsters.from_position({position})", "seat=0")
    lab.target(lab.ready_targets()[0]).focus()
    lab.page.keyboard.press("ArrowLeft")
    sphinx = board.locator(".gw-target:focus:not([data-ready])")
    expect(sphinx).to_have_accessible_name(re.compile("Sphinx"))
    expect(board.locator(".gw-tip")).to_have_text(sphinx.get_attribute("aria-description"))


def test_a_new_game_from_its_options_and_back(lab):
    board = show(lab, "HouseBoard", SHORT_HUNT, then="game.step()")
    open_tab(lab, "New game")
    board.get_by_label("Players").select_option("2")
    board.get_by_role("combobox", name="Rules").select_option("Advanced")
    board.get_by_label("Who plays Blue").select_option("greedy bot")
    board.get_by_label("Name for Red").fill(MARKUP)
    button(lab, "Start a new game").dblclick()
    wait_for_step(lab, 0)
    expect(board.locator(".gw-prompt")).to_contain_text(MARKUP)
    chosen = lab.value("(widget.game.players, widget.game.options['advanced'], widget.bots)")
    assert chosen == (2, True, {1: "greedy"})
    open_tab(lab, "New game")
    button(lab, "Back to the previous game").click()
    lab.wait_for("widget.game is game and widget.index == 1")


def test_enter_starts_a_new_game_once_the_names_differ(lab):
    board = show(lab, "CardTable", SHORT_DEAL)
    open_tab(lab, "New game")
    for colour in ("Red", "Blue"):
        board.get_by_label(f"Name for {colour}").fill("Sam")
    lab.page.keyboard.press("Enter")
    expect(board.locator(".gw-new-game [role=alert]")).to_contain_text("would be called Sam")
    assert lab.value("widget.game is game")
    lab.page.keyboard.type("my")
    lab.page.keyboard.press("Enter")
    lab.wait_for("widget.game is not game and widget.game.names == ('Sam', 'Sammy')")


def test_download_and_upload(lab, tmp_path):
    board = show(lab, "CardTable", SHORT_DEAL, "seat=0", then="game.play('lay Yeti')")
    open_tab(lab, "Share")
    with lab.page.expect_download() as download:
        button(lab, "Download").click()
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)
    saved = gw.load(path)
    assert saved.played == ["lay Yeti"]

    with lab.page.expect_download() as download:
        button(lab, "Replay").click()
    replay = download.value.path().read_text(encoding="utf-8")
    assert download.value.suggested_filename.endswith(".html")
    assert "Yeti" in replay and "Minotaur" not in replay

    def upload(data, answer):
        path.write_bytes(data)
        with lab.page.expect_file_chooser() as chooser:
            button(lab, "Upload").click()
        chooser.value.set_files(path)
        expect(board.locator(".gw-share [role=status]")).to_contain_text(answer)

    saved.step()
    saved.save(path)
    record = path.read_bytes()
    upload(record[:300], "cut off")
    upload(b" " * (21 * 2**20), "limit of 20 MB")
    assert lab.value("widget.game is game")
    upload(record + b" " * (11 * 2**20), "Opened")  # More than one message may hold.
    assert lab.value("widget.game.played") == saved.played


def test_markup_in_titles_names_and_comments_shows_as_typed(lab):
    setup = f"""
import pathlib, tempfile
sheet = pathlib.Path(tempfile.mkdtemp(), "deck.csv")
sheet.write_text("title,value,copies\\n{MARKUP},3,20\\n__proto__,4,20")
hands = [{{"hand": [{MARKUP!r}] * 2}}, {{"hand": ["__proto__"]}}]
game = gw.Monsters.from_position({{"seats": hands}}, deck=gw.Deck.read(sheet))
def bot(turn): raise ValueError({MARKUP!r})
bot.__name__ = {MARKUP!r}
game.play("lay " + {MARKUP!r})
game.comment({MARKUP!r})"""
    board = show(lab, "CardTable", "None", "{1: bot}", then=setup)
    button(lab, "Continue").click()
    for part in (".gw-errors", ".gw-latest", ".gw-prompt", ".gw-comment.gw-card"):
        expect(board.locator(part)).to_contain_text(MARKUP)
    for tab in ("Variations", "Inspector", "New game", "Log"):
        open_tab(lab, tab)
        expect(board.get_by_role("tabpanel")).to_contain_text(MARKUP)
        assert board.locator("img").count() == 0
    lab.run("game.play('lay __proto__')")
    expect(board.get_by_role("group", name="The result")).to_contain_text(MARKUP)
    assert board.locator("img").count() == 0 and lab.errors == []


@pytest.mark.parametrize(
    ("widget", "game", "theme"),
    [("HouseBoard", SHORT_HUNT, "light"), ("CardTable", SHORT_DEAL, "dark")],
    ids=["hunt", "deal"],
)
def test_axe_finds_nothing_serious(lab, widget, game, theme):
    history = "game.step('greedy'); game.comment('Hm.'); game.undo(); game.comment('Go.')"
    board = show(lab, widget, game, f"theme={theme!r}", then=history)
    Axe().run(lab.page, context=".gw-counter")  # This puts axe into the page.

    def check():
        found = lab.page.evaluate("axe.run('.gw-board', { resultTypes: ['violations'] })")
        serious = [
            (violation["id"], [node["html"] for node in violation["nodes"]])
            for violation in found["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
        assert serious == [] and found["passes"]

    for tab in board.get_by_role("tab").all_inner_texts():
        open_tab(lab, tab)
        check()
    open_tab(lab, "Log")
    lab.run("widget.seat = 0\nwhile not game.outcome: game.step('greedy')")
    board.locator(".gw-ending .gw-rule-button").click()
    board.get_by_label("Type a move").fill("stay")
    board.get_by_label("Type a move").press("Enter")
    expect(board.locator(".gw-notice")).to_contain_text("ended")
    lab.run(f"widget.theme = {'dark' if theme == 'light' else 'light'!r}")
    check()


def test_moves_that_were_taken_back_wait_for_a_yes(lab):
    moves = "game.step(); game.undo()"
    board = show(lab, "CardTable", "gw.Monsters(players=3, seed=3)", then=moves)
    board.get_by_role("button", name="Red’s move").click()
    expect(button(lab, "Keep them hidden")).to_be_focused()
    lab.page.keyboard.press("Escape")
    expect(board.locator(".gw-curtain")).to_be_visible()
    board.get_by_role("slider").press("End")
    expect(board.get_by_role("alertdialog")).to_contain_text("taken back")
    expect(board.get_by_role("slider")).to_have_value("0")
    button(lab, "Show the cards").click()
    wait_for_step(lab, 1)


def test_a_bots_report_is_listed_as_text_and_leads_to_its_step(lab):
    thinks = (
        f"def bot(turn):\n    turn.report({{'stay': {{{MARKUP!r}: 0.25}}}}, note={MARKUP!r})\n"
        "    return 'stay'\ngame.play('roll 6'); game.step(bot)"
    )
    board = show(lab, "HouseBoard", "gw.TreasureHunters(seed=7)", then=thinks)
    report = board.get_by_role("group", name="The report")
    expect(report.locator("p").first).to_have_text(MARKUP)
    expect(report.get_by_role("columnheader")).to_have_text(["Move", MARKUP])
    expect(report.get_by_role("cell")).to_have_text(["0.25"])
    button(lab, "Show on the board").click()
    wait_for_step(lab, 1)
