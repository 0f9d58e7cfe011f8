"""The racks that a level may be built on."""

from dataclasses import dataclass

from .level import rack_of
from .vocabulary import NOTICED_INSIDE, Vocabulary


@dataclass(frozen=True)
class Rack:
    dealt: str
    # The other words that its grid may hold.
    fair: tuple[str, ...]
    # Easy words that it may not hold. A player will try them, and get only a bonus.
    barred: tuple[str, ...]
    # How many blocked words a player is likely to see in it.
    rude: int


def racks(vocabulary: Vocabulary) -> dict[str, Rack]:
    """By their sorted letters, each built on its best-known word."""
    found: dict[str, Rack] = {}
    for dealt in sorted(vocabulary.dealable, key=vocabulary.rarity.__getitem__):
        if rack_of(dealt) not in found and (rack := rack_for(dealt, vocabulary)):
            found[rack_of(dealt)] = rack
    return found


def rack_for(dealt: str, vocabulary: Vocabulary) -> Rack | None:
    """None if it would make no fair level."""
    easy, blocked = vocabulary.easy_words(dealt), vocabulary.blocked_words(dealt)
    plurals = {word for word in easy if vocabulary.singulars(word) & easy}
    fair = (easy & vocabulary.rarity.keys()) - plurals - vocabulary.spelled_two_ways(dealt)
    is_rude_anagram = any(len(word) == len(dealt) for word in blocked)
    if dealt not in fair or len(fair) < 2 or is_rude_anagram or not vocabulary.can_scramble(dealt):
        return None
    rude = sum(len(word) >= NOTICED_INSIDE for word in blocked)
    return Rack(dealt, tuple(sorted(fair - {dealt})), tuple(sorted(easy - fair)), rude)
