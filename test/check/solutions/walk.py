from collections import deque

print("loading")


def solution(rectangle, characterX, characterY, itemX, itemY):
    field = [[0] * 102 for _ in range(102)]
    for corners in rectangle:
        left, bottom, right, top = [2 * value for value in corners]
        for x in range(left, right + 1):
            for y in range(bottom, top + 1):
                if left < x < right and bottom < y < top:
                    field[x][y] = 2
                elif field[x][y] != 2:
                    field[x][y] = 1
    queue = deque([(2 * characterX, 2 * characterY, 0)])
    while queue:
        x, y, steps = queue.popleft()
        if x == 2 * itemX and y == 2 * itemY:
            print("arrived after", steps)
            return steps / 2
        field[x][y] = 0
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if field[nx][ny] == 1:
                queue.append((nx, ny, steps + 1))


if __name__ == "__main__":
    print(solution(*eval(input())))
