from collections import deque

removed = 0


def reachable(grid, letter):
    height, width = len(grid), len(grid[0])
    seen = [[False] * width for _ in range(height)]
    queue = deque([(0, 0)])
    found = []
    while queue:
        row, column = queue.popleft()
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= r < height and 0 <= c < width and not seen[r][c]:
                seen[r][c] = True
                if grid[r][c] == ".":
                    queue.append((r, c))
                elif grid[r][c] == letter:
                    found.append((r, c))
    return found


def solution(storage, requests):
    global removed
    height, width = len(storage), len(storage[0])
    grid = [["."] * (width + 2)] + [list("." + row + ".") for row in storage] + [["."] * (width + 2)]
    for request in requests:
        if len(request) == 1:
            taken = reachable(grid, request)
        else:
            taken = [(r, c) for r in range(1, height + 1) for c in range(1, width + 1) if grid[r][c] == request[0]]
        for r, c in taken:
            grid[r][c] = "."
            removed += 1
    return height * width - removed
