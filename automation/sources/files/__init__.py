"""Mail and calendars that lie in files."""
