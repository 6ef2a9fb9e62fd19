"""The lives widget and its popup."""
