# Frogs and cups: the fewest hops from the first line to the second, or -1.
from collections import deque


def fewest_moves(start, goal):
    if start == goal:
        return 0
    waiting = deque([(start, 0)])  # a position, and the moves that it took
    seen = {start}

    while waiting:
        position, moves = waiting.popleft()

        gap = position.index("*")
        # A frog can hop in from up to three cups away, on either side.
        for cell in range(max(gap - 3, 0), min(gap + 4, len(position))):
            cells = list(position)
            cells[gap], cells[cell] = cells[cell], cells[gap]
            after = "".join(cells)
            if after == goal:
                return moves + 1
            # Mark a position as it joins the queue, so that it joins only once.
            if after not in seen:
                seen.add(after)
                waiting.append((after, moves + 1))
    return -1  # The two rows do not hold the same frogs.


start = input().strip().upper()
goal = input().strip().upper()
print(fewest_moves(start, goal))
