"""Training by self-play. Needs the extra `train`."""

from stammtisch.lab.extras import require

require("torch", "train")
