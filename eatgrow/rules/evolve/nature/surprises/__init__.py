"""The surprise of each habitat. Each has a risk and a reward, and none of them kills."""
