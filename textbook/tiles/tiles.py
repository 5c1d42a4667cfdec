# Sliding tiles: the fewest moves from the first line to the second, or -1.
from collections import deque

# The cells beside each cell, counted row by row from 0.
ADJACENT = [[1, 3], [0, 2, 4], [1, 5], [0, 4, 6], [1, 3, 5, 7], [2, 4, 8], [3, 7], [4, 6, 8], [5, 7]]


def fewest_moves(start, goal):
    if start == goal:
        return 0
    waiting = deque([(start, 0)])  # a position, and the moves that it took
    seen = {start}

    while waiting:
        position, moves = waiting.popleft()

        gap = position.index(".")
        for cell in ADJACENT[gap]:
            cells = list(position)
            cells[gap], cells[cell] = cells[cell], cells[gap]
            after = "".join(cells)
            if after == goal:
                return moves + 1
            # Mark a position as it joins the queue, so that it joins only once.
            if after not in seen:
                seen.add(after)
                waiting.append((after, moves + 1))
    return -1  # Half of all arrangements cannot be reached.


start = input().strip()
goal = input().strip()
print(fewest_moves(start, goal))
