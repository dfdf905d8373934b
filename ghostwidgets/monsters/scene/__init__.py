"""The card table: from the view of one seat to a scene."""
