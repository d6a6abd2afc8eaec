"""Defines what settling needs to know about a piece's part in power and in conditions."""

from typing import ClassVar

from beamwright.pieces.conditions import Condition


class Wiring:
    """Says how a piece takes part in signals. By default it takes no part."""

    is_wired: ClassVar[bool] = False  # whether it can give power to a neighbour, or take it
    takes_power: ClassVar[bool] = False
    conducts: ClassVar[bool] = False  # whether it passes on the power that it takes
    shows_power: ClassVar[bool] = False  # whether it is drawn with leads, and says if it is powered
    is_countable: ClassVar[bool] = False  # whether a condition can count it, by its name
    needs_condition: ClassVar[bool] = False
    gathers_light: ClassVar[bool] = False  # whether all that it shines is light that reached it
    # Whether it goes back to how it was before settling, if the light never comes to rest.
    reverts_if_unsettled: ClassVar[bool] = False
    affects_settling: ClassVar[bool] = False  # set for each subclass that is wired or countable

    # A `Device` makes fields of these.
    when: Condition | None = None
    hold: bool = False
    value: int = 0

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.is_wired or cls.is_countable:
            cls.affects_settling = True

    @property
    def is_reactive(self) -> bool:
        """Whether settling can change it."""
        return False

    @property
    def gives_power(self) -> bool:
        """Whether it is powering its neighbours, whatever the light does."""
        return False

    @property
    def is_always_active(self) -> bool:
        """Whether conditions now count it as active, whatever the light does."""
        return False
