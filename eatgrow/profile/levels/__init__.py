"""Level files on disk, and advice on those that TOML cannot read."""
