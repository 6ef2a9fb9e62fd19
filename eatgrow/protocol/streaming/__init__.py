"""What a host sends to each computer during an online round."""
