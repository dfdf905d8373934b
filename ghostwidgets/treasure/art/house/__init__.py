"""Any house from above, with its garden and the marks that are laid over it."""
