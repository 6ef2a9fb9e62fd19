"""A level as a person might type it."""

HAND_WRITTEN = """\
# My pond
name   = 'Pond'  # for Ann
goal = "size"
target = 60
seconds = 120
stars = [
  60,  # two
  40,
]
side = 2000
pellets = 300
twists.sight = 300

# The bully
[[rivals]]
personality = "hunter"

# The river
[[currents]]
box = [0, 0, 900, 400]
flow = [100, 0]

# The snack
[[rivals]]
personality = "grazer"
"""

# TOML 1.1, with a comment wherever one can stand.
COMMENTED = """\
name = "Pond #1"  # 1
goal = "size"  # 2
target = 60  # 3
seconds = 120
stars = [60,  # 4
         40]  # 5
hints = [  # 6
  "Eat",  # 7
  # 8
  'Run, # or ]',  # 9
  "Hide"  # 10
]  # 11
side = 2000
pellets = 300
mines = 3
start = [
  500  # 12
  , 500  # 13
]
twists = {  # 14
  sight = 300,  # 15
  power_ups = [
    "speed",  # 16
    "Magnet",  # 17
    "speed",  # 18
  ],
}
rivals = [
  {personality = "coward", size = 50,},  # 19
  {  # 20
    "personality" = "hunter",  # 21
    marked = true,  # 22
    at = [900,  # 23
          900]  # 24
  },
]

[[ currents ]]  # 25
# 26
box = [  # 27
  0, 0,  # 28
  900, 400,  # 29
]
flow = [100, 0]  # 30
# 31"""
