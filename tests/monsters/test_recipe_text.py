"""Recipes as people type them, in Python and in a spreadsheet's cell."""

import pickle

import pytest

import ghostwidgets as gw
from tests.monsters.random_decks import random_deck


def effect_of(text):
    return gw.Deck([("Imp", 3, 4, text)]).card("Imp").effect


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  Next  DRAWS 1 ;Skip; ", "next draws 1; skip"),
        ("next\u00a0draws1;\nskip", "next draws 1; skip"),
        ("ＩＦ ｓｅｔ： burn；again", "if set: burn; again"),
        ("if stack has 05 :score – 2", "if stack has 5: score -2"),
        ("score +3", "score 3"),
        ("others draw 2; others show hands", "others draws 2; others shows hand"),
        (" ; ", None),
    ],
)
def test_case_and_spacing_make_no_difference(typed, clean):
    assert effect_of(typed) == clean
    assert gw.Deck([("Imp", 3, 1, typed), ("imp", 3, 1, clean)]).card("Imp").copies == 2


@pytest.mark.parametrize(
    ("typed", "word", "nearest"),
    [
        ("skip; next drawz 2", "The word 'drawz'", "next draws 2"),
        ("swap hand with previous", "The word 'hand'", "swap hands with previous"),
        ("next lay prime", "The word 'prime'", "next lay"),
        ("everybody draws 1", "The word 'everybody'", "draws 1"),
        ("next draws two", "The word 'two'", "next draws 1"),
        ("next draws", "missing after 'draws'", "next draws 1"),
        ("draws 3", "missing before 'draws'", "draws 3"),
        ("if set burn", "missing after 'set'", "if set: burn"),
        ("if pair: burn", "The word 'pair'", ": burn"),
        ("if set: if run: burn", "The word", "burn"),
        ("next draws 1, skip", "joined by a semicolon", "next draws 1"),
        ("next draws 0", "The number 0 must be from 1 to 20", "next draws 1"),
        ("if stack has 600: skip", "The number 600", "if stack has 512: skip"),
        ("give 1 to player", "The word 'player' means whoever lays", "give 1 to next"),
        ("__import__('os')", "The word", ""),
    ],
)
def test_a_refusal_has_the_word_and_a_valid_step(typed, word, nearest):
    with pytest.raises(gw.GhostError, match="Imp has the unknown effect") as refusal:
        effect_of(typed)
    message = str(refusal.value)
    offered = message.replace("The nearest step is", "Did you mean").split("Did you mean '")[1]
    offered = offered.partition("'")[0]
    assert word in message and nearest in offered and effect_of(offered) == offered


def test_a_recipe_has_at_most_four_steps():
    assert effect_of("skip;" * 4) == "skip; skip; skip; skip"
    with pytest.raises(gw.GhostError, match="It has 5 steps, and the limit is 4"):
        effect_of("skip;" * 5)


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_recipes_survive_files_and_pickles(tmp_path, ending):
    for seed in range(5):
        deck = random_deck(seed, share=1)
        deck.write(tmp_path / f"deck.{ending}")
        assert gw.Deck.read(tmp_path / f"deck.{ending}") == pickle.loads(pickle.dumps(deck)) == deck


def read(tmp_path, text):
    (tmp_path / "deck.csv").write_text(text, encoding="utf-8")
    return gw.Deck.read(tmp_path / "deck.csv")


@pytest.mark.parametrize(
    "text",
    [
        "title,value,copies,effect\nImp,3,4,next draws 1; skip; burn; again\n",
        'title;value;copies;effect\nImp;3;4;"next draws 1; skip;\nburn; again"\n',
        "title\tvalue\tcopies\teffect\nImp\t3\t4\tnext draws 1;skip;burn;again\n",
    ],
)
def test_the_semicolons_of_a_recipe_are_no_columns(tmp_path, text):
    assert read(tmp_path, text).card("Imp").effect == "next draws 1; skip; burn; again"


@pytest.mark.parametrize(
    "text",
    [
        "title;value;copies;effect\nImp;3;4;next draws 1; skip\n",
        "title;value;copies;effect;points\nImp;3;4;next draws 1; skip\n",
        "title;value;copies;effect;notes\nImp;3;4;next draws 1; skip\n",
    ],
)
def test_a_recipe_that_semicolons_have_split_loses_no_step(tmp_path, text):
    with pytest.raises(gw.GhostError, match=r"Row 2: .*[Pp]ut quotes round"):
        read(tmp_path, text)


def test_a_file_names_the_row_and_a_column_of_recipes_is_not_passed_over(tmp_path):
    with pytest.raises(gw.GhostError, match=r"Row 3: Elf .* 'tayk' .* 'take 2 from next'"):
        read(tmp_path, "title,value,copies,effect\nImp,3,4,\nElf,4,4,tayk 2 from next\n")
    with pytest.raises(gw.GhostError, match="magic"):
        read(tmp_path, "title,value,copies,magic\nImp,3,4,next draws 1; skip\n")


@pytest.mark.parametrize("typed", ["next draws 1, skip", "next draws 1 and skip"])
def test_steps_that_are_joined_wrongly_are_all_in_the_advice(typed):
    with pytest.raises(gw.GhostError, match="Did you mean 'next draws 1; skip'"):
        gw.Deck([("Imp", 3, 4, typed)])


@pytest.mark.parametrize("typed", ["score -1,000", "score -1.000", "score -1 000"])
def test_a_thousand_may_have_its_mark(typed):
    assert gw.Deck([("Imp", 3, 4, typed)]).cards[0].effect == "score -1000"
