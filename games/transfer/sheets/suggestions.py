"""Messages speak of a choice in words, and carry it as a fact for a command to add its flag."""

from scoring.phrases import Phrase, Sentences


def suggested_option(message: Phrase | Sentences) -> tuple[str, str] | None:
    """Such as `("split", "blank")`, `("ignore", "Stand")` or `("column", "Pot=scores")`."""
    while isinstance(message, Phrase):
        match message.facts:
            case {"option": (str(name), str(value))}:
                return name, value
            case {"message": Phrase() as placed}:
                message = placed
            case _:
                break
    return None
