"""Translation: gettext's catalogues, and the languages that are made of them."""
