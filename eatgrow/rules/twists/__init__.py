"""Changes to the rules that go with any mode, and with each other. One small class each."""
