"""Who starts where, who returns, when a round ends and who has won. One small class each."""
