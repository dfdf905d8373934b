"""The kinds of step that a recipe is made of, each with its rule, worth, words and sign."""
