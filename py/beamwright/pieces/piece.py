"""Defines what every piece can say about itself. The defaults suit a piece that only absorbs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple, Self

from beamwright.optics.colors import COLOR_NAMES, Color
from beamwright.optics.geometry import Direction, opposite
from beamwright.optics.optic import Optic
from beamwright.pieces.appearance import Traits, describe_color
from beamwright.pieces.mechanics import Hit
from beamwright.pieces.properties import Property
from beamwright.pieces.wiring import Wiring
from beamwright.pieces.wording import (
    LETS_LIGHT_THROUGH,
    LETS_THROUGH,
    REFLECTS,
    REFLECTS_BACK,
    STOPS,
    STOPS_LIGHT,
    Effect,
    join_words,
)

Properties = Mapping[str, Property]

_PARTICIPLES = {
    "turn": "turned",
    "tilt": "tilted",
    "resize": "resized",
    "use": "switched",
    "place": "filled",
    "take": "taken out",
}


class Change(NamedTuple):
    """Names what the player or a schedule does to a piece, such as `turn back` or `color red`."""

    verb: str
    option: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.option}".rstrip()

    @property
    def way(self) -> int:
        return -1 if self.option == "back" else 1


@dataclass(frozen=True, kw_only=True)
class Piece(Wiring, Optic):
    kind: ClassVar[str]  # its word in a level file; like `properties`, part of the file format
    noun: ClassVar[str]  # the player's word for it
    description: ClassVar[str]  # true of every piece of the kind; `describe` is about this one
    properties: ClassVar[Properties] = {}
    level_format: ClassVar[int] = 1  # the lowest format of level file that can have it
    is_building_block: ClassVar[bool] = False  # whether rooms are built of it, many to a wall
    is_classic: ClassVar[bool] = False  # whether a Classic board may have it
    is_obstacle: ClassVar[bool] = False  # whether an author puts it there to be in the way
    is_gate: ClassVar[bool] = False  # whether it bars a walker's way until something opens it
    is_terminal: ClassVar[bool] = False  # whether light starts or is wanted here
    two_sided: ClassVar[bool] = False  # whether it is a flat mirror, the same from either side

    # Walkers
    feels_walkers: ClassVar[bool] = False  # whether `with_walker` can change it
    is_platform: ClassVar[bool] = False  # whether a walker stands on it, and works it, in its cell
    may_be_footing: ClassVar[bool] = False  # whether a walker might ever stand on top of it
    use_options: ClassVar[tuple[str, ...]] = ("",)  # the ways to `use` it, if it is `usable`

    # Drawing and picking
    symbol: ClassVar[str] = ""  # the characters that `glyph` uses for it, if not its kind's first
    has_mount: ClassVar[bool] = True
    # Whether it is still drawn on a dial once used up, since a flat board paints mounts only once.
    keeps_dial: ClassVar[bool] = False
    is_afloat: ClassVar[bool] = False  # on a board with height, it stands on no post
    is_backdrop: ClassVar[bool] = False  # a click near it is meant for its neighbours
    lies_flat: ClassVar[bool] = True  # whether it is picked by its floor while it is walkable
    moves_on_click: ClassVar[bool] = False  # whether a plain click changes it, with no selecting

    # Words
    use_label: ClassVar[str] = "Use"  # on the button that uses it
    use_report: ClassVar[str] = "Used."  # what is said once it has been used
    active_word: ClassVar[str] = "on"  # what it is while a condition counts it as active

    schedule = tuple[Change, ...]()  # `Scheduled` makes a field of it
    stops = tuple[int, ...]()  # the layers that it can travel to

    name: str = ""

    # What it is and holds

    @property
    def label(self) -> str:
        """The words that a player would use for this piece as it is now."""
        return self.noun

    @property
    def is_walkable(self) -> bool:
        """Whether a walker can be in its cell."""
        return False

    @property
    def form(self) -> Literal["block", "ball", "open"]:
        """The shape at which a beam's drawing stops: the cell's side, a ball, or the middle."""
        return "block" if self.opaque else "open" if self.is_walkable else "ball"

    @property
    def climbable(self) -> bool:
        return self.opaque

    @property
    def blocks_sight(self) -> bool:
        return self.opaque

    @property
    def usable(self) -> bool:
        """Whether a walker can `use` it, in a way that changes more than the piece itself."""
        return False

    @property
    def item(self) -> str | None:
        """The tray item that it holds."""
        return None

    @property
    def matters_when_unlit(self) -> bool:
        """Whether its setting can matter while no light reaches it."""
        return False

    @property
    def has_memory(self) -> bool:
        """Whether light can leave a mark on it that outlasts the tick."""
        return False

    @property
    def canonical_form(self) -> "Piece":
        """The one piece that searches use in place of all that are equivalent to this one.

        Pieces are equivalent if they act alike, and need equally many moves to reach any setting.
        """
        return self

    @property
    def facing(self) -> Direction | None:
        return None

    @property
    def occupant(self) -> "Piece":
        """The piece that light and the eye meet in its cell: itself, or one that it holds."""
        return self

    @property
    def contents(self) -> tuple[tuple[str, int], ...]:
        """The items that a walker can get from it, each with its count."""
        return ()

    @property
    def needed_keys(self) -> tuple[Color, ...]:
        """The keys without which a walker cannot use it."""
        return ()

    def validate(self) -> None:
        """Raise `BeamwrightError` if its properties do not go together."""

    # What it becomes

    def changes(self) -> Mapping[Change, "Piece"]:
        """Return each change that the player can make to it, with the piece that results."""
        return _changes(self)

    def _list_changes(self) -> Mapping[Change, "Piece"]:
        return {}

    def after(self, change: Change) -> Self:
        """Return the piece after a change, whether or not the player may make that change."""
        return self

    def upcoming(self, tick: int) -> tuple[int, Change] | None:
        """Return in how many ticks its schedule next changes it, and the change."""
        return None

    def at_tick(self, tick: int) -> "Piece":
        """Return the piece once its schedule has acted in this tick."""
        return self

    def after_use(self) -> Self:
        """Return the piece after a walker has used it."""
        return self

    def after_visit(self) -> Self:
        """Return the piece after a walker has passed through its cell, or itself if unchanged."""
        return self

    def with_walker(self, present: bool) -> Self:
        """Return the piece with or without a walker in its cell, or itself if unchanged."""
        return self

    def with_value(self, value: int) -> "Piece":
        """Return the piece with the value that settling has worked out, if it keeps one."""
        return self

    def moved_by_layers(self, layers: int) -> Self:
        """Return the piece as it must be when an author moves it up by so many layers."""
        return self

    def fitted_to_layer(self, layer: int) -> Self:
        """Return the piece as it must be when an author paints it in this layer."""
        return self

    def after_editor_aim(self, change: Change) -> "Piece":
        """Return the piece after an author has pressed a key that turns or tilts."""
        return self.after(change)

    # How it looks

    @property
    def glyph(self) -> str:
        """Its two characters in a terminal, or none if it leaves its cell looking empty."""
        return self.symbol or self.kind[:2].capitalize()

    @property
    def file_symbol(self) -> str:
        """The character that it would best have in a level file's grid, if any."""
        return ""

    def describe_look(self) -> Traits:
        """Return what its drawing needs to know, besides its kind, form, mount and facing."""
        return describe_color(color) if (color := getattr(self, "color", None)) else {}

    def describe_stance(self) -> Traits:
        """Return the traits that only a board with height needs."""
        if self.is_building_block and self.opaque:
            return {"plain": True}
        return {"afloat": True} if self.is_afloat else {}

    def list_other_states(self) -> Iterable["Piece"]:
        """Return what light, power or a walker can turn it into, to be drawn ahead of need."""
        return ()

    # What is said of it

    def describe(self) -> str:
        """Return one short sentence on what this very piece does, as it is now."""
        return self.description

    def list_details(self) -> list[str]:
        """Return any further sentences about this very piece, as it is now."""
        return []

    def describe_passage(self) -> str:
        """Return whether light gets past, for a piece that treats every beam alike."""
        return LETS_LIGHT_THROUGH if self.transparent or self.is_walkable else STOPS_LIGHT

    def list_effects(self, heading: Direction, color: Color) -> list[Effect]:
        """Return what it does to this beam, such as reflect its red and let its green through."""
        beams = ((heading, color),) if self.transparent else self.redirect(heading, color)
        effects, lost = [], color
        for way, part in sorted(beams, key=lambda beam: beam[0] == heading):
            if self.recolors and part != color:
                return [Effect(f"changes {{}} to {COLOR_NAMES[part]}", color)]
            phrase = {heading: LETS_THROUGH, opposite(heading): REFLECTS_BACK}.get(way, REFLECTS)
            effects.append(Effect(phrase, part))
            lost &= ~part
        return [*effects, Effect(STOPS, lost)] if lost else effects

    def describe_freedom(self) -> str:
        """Return what the player can do to it, such as `turned or tilted`, if anything."""
        done = dict.fromkeys(_PARTICIPLES[change.verb] for change in self.changes())
        return join_words(done, "or") if done else ""

    def explain_refusal(self, change: Change) -> str:
        """Return why the player cannot make a change, as the rest of a sentence about the piece."""
        if self.usable:
            return "can only be used, by a walker"
        if freedom := self.describe_freedom():
            return f"can only be {freedom}"
        return "changes only by itself" if self.schedule or self.when else "is bolted down"

    def explain_obstruction(self) -> str:
        """Return why nothing else can be put in its cell of an open board."""
        return f"the {self.noun} there is in the way"

    @property
    def state_note(self) -> str:
        """A few words for its state that its label leaves out, such as `off`."""
        return ""

    @property
    def condition_verb(self) -> str:
        """What it does while its condition holds, as the first word of a sentence."""
        return "Works"

    def describe_change(self, change: Change) -> str:
        """Return what it does when its schedule makes this change, such as `turns back`."""
        if change.verb == "color":
            return f"changes to {'any colour' if change.option == 'any' else change.option}"
        return f"{change.verb}s {change.option}".rstrip()

    def name_last_change(self, change: Change) -> str:
        """Return a word or two for a scheduled change that this piece has just undergone."""
        return str(change).removeprefix("color ")

    def label_move(self, change: Change) -> str:
        """Return the words on the button that makes this change."""
        if self.usable:
            return f"{self.use_label} {change.option}".rstrip()
        return "Take out" if change.verb == "take" else str(change).capitalize()

    def list_standing_offers(self) -> list[Change]:
        """Return the changes whose buttons are shown even while the changes cannot be made."""
        return []

    # Which mechanics it shows

    @property
    def takes_light(self) -> bool:
        """Whether light that ends here can do some good."""
        return False

    def list_mechanics(self) -> list[str]:
        """Return the mechanics that it shows by its properties, whether or not it is lit."""
        return [f"{self.kind}.scheduled"] if self.schedule else []

    def list_source_mechanics(self) -> list[str]:
        """Return the mechanics that it shows as a source of light."""
        return []

    def list_active_mechanics(self) -> list[str]:
        """Return the mechanics that it shows by becoming active."""
        return []

    def list_bend_mechanics(self) -> list[str]:
        """Return the mechanics that it shows when its field bends a beam."""
        return []

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        """Return the mechanics that it shows when these beams meet it."""
        return []


# Pieces are immutable, and a game asks for the changes of the same few again and again.
@lru_cache(maxsize=2048)
def _changes(piece: Piece) -> Mapping[Change, Piece]:
    return piece._list_changes()
