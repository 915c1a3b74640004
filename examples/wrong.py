"""A solution with a common fault, for `tempter stress` to find: it never marks S as visited."""

import sys


def walk(free: set[complex], at: complex, door: complex, steps: int) -> bool:
    if at == door or abs(at.real - door.real) + abs(at.imag - door.imag) > steps:
        return at == door and steps == 0
    nearby = (at + move for move in (1, -1, 1j, -1j))
    return any(walk(free - {cell}, cell, door, steps - 1) for cell in nearby if cell in free)


words = iter(sys.stdin.read().split())
while rows := int(next(words)):
    _columns, steps = next(words), int(next(words))
    grid = {complex(row, column): symbol for row in range(rows) for column, symbol in enumerate(next(words))}
    place = {symbol: cell for cell, symbol in grid.items()}
    free = {cell for cell, symbol in grid.items() if symbol != "X"}
    gap = place["D"] - place["S"]
    possible = steps < len(free) and (gap.real + gap.imag + steps) % 2 == 0
    print("YES" if possible and walk(free, place["S"], place["D"], steps) else "NO")
