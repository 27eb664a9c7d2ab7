"""What the bot sends by itself: the queue, its pace, and the two ways to reach a channel."""
