"""Gmail and Google Calendar. `account.connect` is the way in."""
