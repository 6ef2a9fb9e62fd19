"""The rule of each habitat, which changes how a player moves or feeds."""
