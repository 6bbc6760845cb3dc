"""Cards and packs."""

from enum import StrEnum
from typing import NamedTuple

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANK_LETTERS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class Suit(StrEnum):
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"

    @property
    def symbol(self) -> str:
        return SUIT_SYMBOLS[self]


SUIT_SYMBOLS = dict(zip(Suit, "♠♥♦♣", strict=True))


class Card(NamedTuple):
    rank: int
    suit: Suit

    @property
    def is_picture(self) -> bool:
        return self.rank >= JACK

    @property
    def code(self) -> str:
        """The card in ASCII, such as `10D`: its name in stored entries and in forms."""
        return RANK_LETTERS[self.rank] + self.suit[0].upper()

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + SUIT_SYMBOLS[self.suit]


FULL_PACK = tuple(Card(rank, suit) for suit in Suit for rank in range(ACE, KING + 1))
SHORT_PACK = tuple(card for card in FULL_PACK if card.rank <= JACK)
CARD_BY_CODE = {card.code: card for card in FULL_PACK}
TEN_OF_DIAMONDS = Card(10, Suit.DIAMONDS)
ACES = tuple(Card(ACE, suit) for suit in Suit)


def pack_for(players: int) -> tuple[Card, ...]:
    """Five play without kings and queens, so that the cards deal out evenly."""
    return SHORT_PACK if players == 5 else FULL_PACK
