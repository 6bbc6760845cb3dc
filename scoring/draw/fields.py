"""Arithmetic in the finite fields, whose sizes are the powers of primes."""

from itertools import product

Operation = list[list[int]]


def field_of(size: int) -> tuple[Operation, Operation] | None:
    """The tables of sums and of products, if there is a field of that size.

    An element is a polynomial, whose coefficients are the digits of its number.
    """
    prime = next(divisor for divisor in range(2, size + 1) if size % divisor == 0)
    places = [prime**power for power in range(size.bit_length()) if prime**power < size]
    if places[-1] * prime != size:
        return None
    elements = range(size)
    sums = [
        [sum((a // place + b // place) % prime * place for place in places) for b in elements]
        for a in elements
    ]
    for overflow in range(1, size):
        powers = _powers_of_x(sums, prime, overflow)
        if sorted(powers) == list(range(1, size)):
            break
    products = [[0] * size for _ in elements]
    for (i, a), (j, b) in product(enumerate(powers), repeat=2):
        products[a][b] = powers[(i + j) % (size - 1)]
    return sums, products


def _powers_of_x(sums: Operation, prime: int, overflow: int) -> list[int]:
    """From 1 on, where the first power that has too many digits is taken to be `overflow`."""
    size, powers = len(sums), [1]
    while len(powers) < size - 1:
        carried, power = divmod(powers[-1] * prime, size)
        for _ in range(carried):
            power = sums[power][overflow]
        powers.append(power)
    return powers
