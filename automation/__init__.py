"""meeting-drafts. These modules are internal: docs/interface.md lists what is public."""
