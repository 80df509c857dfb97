"""Self-play training by PPO. Needs the extra `train`."""

from stammtisch.lab.extras import require

require("torch", "train")
