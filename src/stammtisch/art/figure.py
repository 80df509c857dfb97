"""One half of a court card: a person put together from parts."""

from dataclasses import dataclass
from typing import Literal

from stammtisch.art.library import at, group, use

_CENTRE = 98
_HEAD = at(_CENTRE, 65, 1.08)

# Where the hand holds its attribute: beside the body, raised high, or at the shoulder away from the horse.
Grip = Literal["side", "raised", "shoulder"]
_GRIPS = {"side": at(163, 136), "raised": at(165, 76), "shoulder": at(68, 141) + " rotate(-4)"}


@dataclass(frozen=True)
class Figure:
    """Each word names a part: `body="robe"` is `body-robe`. Colours are the garment's, then its trim's."""

    body: str
    colours: tuple[str, str]
    hat: str
    hair: str
    hair_colour: str
    holds: str
    beard: str | None = None
    face: str = "calm"
    grip: Grip = "side"
    horse: str | None = None  # its colour
    looks_left: bool = False

    def draw(self) -> str:
        coat, trim = self.colours
        return group(
            use("neck", transform=_HEAD),
            use(f"body-{self.body}", transform=at(_CENTRE, 0)),
            self._head(),
            use("horse", fill=self.horse) if self.horse else "",
            use(f"arm-{self.grip}"),
            group(use(self.holds), use("hand"), transform=_GRIPS[self.grip]),
            fill=coat,
            color=trim,
        )

    def _head(self) -> str:
        return group(
            use(f"face-{self.face}"),
            use(f"hair-{self.hair}", fill=self.hair_colour),
            use(f"beard-{self.beard}", fill=self.hair_colour) if self.beard else "",
            use(f"hat-{self.hat}"),
            transform=_HEAD + (" scale(-1 1)" if self.looks_left else ""),
        )
