"""From text in any notation to a position."""
