"""A level is an arena with a goal, and twists on its rules."""
