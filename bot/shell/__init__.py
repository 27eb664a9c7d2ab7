"""What every feature stands on: replies, routing, redraws, deadlines and limits."""
