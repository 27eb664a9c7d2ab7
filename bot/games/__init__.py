"""What every stored game shares: its kind, its row, presses, its board and deadlines."""
