"""How a table is run, as opposed to the rules of its game."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Speed = Literal["normal", "slow", "fast"]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    speed: Speed = "normal"
    signs: bool = True
    catch_chance: float = Field(default=1 / 3, ge=0, le=1)
    counting_help: bool = False
    hints: bool = False
    umschlag: bool = False

    def updated(self, changes: "Settings") -> "Settings":
        """These settings, with those that `changes` names replaced."""
        return self.model_copy(update=changes.model_dump(exclude_unset=True))
