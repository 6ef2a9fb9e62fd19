"""Each habitat's rule, and the surprise that may happen in it. `system.py` puts them to work."""

SURPRISES = {  # by habitat; each has a picture, `surprise_KEY.svg`
    "drop": "pipette",
    "pond": "hook",
    "garden": "mower",
    "sea": "whale",
    "ice": "blizzard",
    "sky": "tornado",
    "city": "blackout",
    "space": "supernova",
}
