"""Every screen of concentration. Only a card that has been face up has its face in a message."""
