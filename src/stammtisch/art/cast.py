"""Who stands on which card."""

from functools import partial

from stammtisch.art.figure import Figure
from stammtisch.art.library import BLACK, BLOND, BLUE, BROWN, CHESTNUT, GOLD, GREEN, GREY, PAPER, RED, WINE

_rider = partial(Figure, grip="shoulder")
_unter = partial(Figure, grip="raised")
_lady = partial(Figure, "gown", face="lady")

# Kings in ermine, officers on horseback, and country people in Swabian dress.
_WUERTTEMBERG = {
    "EK": Figure("robe", (GREEN, RED), "crown", "long", GREY, "sceptre", "long", "stern"),
    "LK": Figure("mantle", (BLUE, GREEN), "spikes", "curls", BROWN, "sword", "full", looks_left=True),
    "HK": Figure("robe", (RED, BLUE), "arches", "curls", BLOND, "orb", "full"),
    "SK": Figure("mantle", (WINE, GOLD), "crown", "long", BLACK, "sceptre", "pointed", looks_left=True),
    "EO": _rider(
        "uniform", (GREEN, RED), "shako", "short", BLACK, "sabre", "moustache", "stern", horse=CHESTNUT
    ),
    "LO": _rider("tailcoat", (GREEN, GOLD), "top", "short", CHESTNUT, "crop", "whiskers", horse=GREY),
    "HO": _rider("uniform", (RED, BLUE), "busby", "curls", BLOND, "sabre", "moustache", horse=PAPER),
    "SO": _rider("tailcoat", (BLUE, RED), "bicorne", "curls", GREY, "baton", None, "stern", horse=BROWN),
    "EU": _unter("waistcoat", (BROWN, RED), "nightcap", "short", BLOND, "tankard", None, "merry"),
    "LU": _unter("tunic", (GREEN, BROWN), "hunter", "short", BROWN, "horn", "moustache"),
    "HU": _unter("waistcoat", (BLUE, RED), "tricorne", "long", CHESTNUT, "glass", None, "merry"),
    "SU": _unter("doublet", (GOLD, RED), "jester", "curls", BLACK, "balls", None, "merry", looks_left=True),
}

# Kings on horseback, and the people of Schiller's play: the Eichel Ober is Tell, the Herz Ober Geßler.
_TELL = {
    "EK": _rider("mantle", (RED, GREEN), "spikes", "long", BROWN, "sceptre", "full", horse=GREY),
    "LK": _rider("armour", (GREEN, RED), "crown", "long", GREY, "sword", "long", "stern", horse=CHESTNUT),
    "HK": _rider("mantle", (BLUE, RED), "arches", "curls", CHESTNUT, "sceptre", "pointed", horse=PAPER),
    "SK": _rider("robe", (RED, GOLD), "spikes", "curls", BLOND, "sword", "moustache", horse=BROWN),
    "EO": Figure("tunic", (RED, GREEN), "hunter", "curls", BROWN, "crossbow", "full"),
    "LO": Figure("doublet", (GREEN, GOLD), "beret", "long", BLOND, "sword", looks_left=True),
    "HO": Figure("doublet", (WINE, GOLD), "plumed", "short", BLACK, "baton", "pointed", "stern"),
    "SO": Figure("tunic", (BLUE, GOLD), "brimmed", "short", CHESTNUT, "spear", "moustache", looks_left=True),
    "EU": _unter("armour", (BLUE, GOLD), "helmet", "short", BLACK, "halberd", "moustache", "stern"),
    "LU": _unter("tunic", (BROWN, GREEN), "beret", "long", GREY, "flag", "long"),
    "HU": _unter("tunic", (PAPER, RED), "straw", "curls", BLOND, "crook", None, "merry"),
    "SU": _unter("doublet", (RED, BLUE), "plumed", "long", CHESTNUT, "horn", "full", looks_left=True),
}

_FRENCH = {
    "EK": Figure("robe", (BLUE, RED), "arches", "long", GREY, "orb", "long", "stern"),
    "LK": Figure("armour", (BLUE, GOLD), "spikes", "curls", BLACK, "sword", "full", "stern"),
    "HK": Figure("robe", (RED, GOLD), "crown", "curls", GREY, "sceptre", "full", looks_left=True),
    "SK": Figure("mantle", (RED, BLUE), "crown", "long", CHESTNUT, "sceptre", "pointed"),
    "EO": _lady((GREEN, GOLD), "tiara", "tresses", CHESTNUT, "fan"),
    "LO": _lady((BLUE, PAPER), "coronet", "tresses", BLACK, "sceptre", looks_left=True),
    "HO": _lady((RED, GOLD), "coronet", "tresses", BLOND, "rose"),
    "SO": _lady((GOLD, RED), "tiara", "tresses", BROWN, "rose", looks_left=True),
    "EU": Figure("doublet", (GREEN, RED), "beret", "long", BROWN, "halberd"),
    "LU": Figure("armour", (BLUE, RED), "helmet", "short", BLACK, "spear", "moustache", looks_left=True),
    "HU": Figure("doublet", (RED, BLUE), "plumed", "curls", BLOND, "sword", None, "merry"),
    "SU": Figure("doublet", (BLUE, GOLD), "beret", "curls", CHESTNUT, "horn", "moustache", looks_left=True),
}

COURTS = {"wuerttemberg": _WUERTTEMBERG, "tell": _TELL, "french": _FRENCH}

# The aces of the Tell pattern: Herz is spring, Schellen summer, Laub autumn and Eichel winter.
SEASONS = {
    "H": _lady((RED, PAPER), "wreath", "tresses", BLOND, "rose"),
    "S": _lady((BLUE, PAPER), "straw", "tresses", BROWN, "sickle"),
    "L": Figure("waistcoat", (GREEN, RED), "hunter", "curls", CHESTNUT, "glass", None, "merry"),
    "E": Figure("tunic", (BROWN, BLUE), "brimmed", "long", GREY, "crook", "long"),
}
