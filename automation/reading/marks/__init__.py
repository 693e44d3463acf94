"""Which phrases say when: the built-in marker, and the checks on the marks that a model gives."""
