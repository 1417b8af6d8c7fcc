def solution(board, moves):
    basket = []
    vanished = 0
    for move in moves:
        for row in range(0, len(board)):
            doll = board[row][move - 1]
            if doll != 0:
                board[row][move - 1] = 0
                if len(basket) > 0 and basket[-1] == doll:
                    basket.pop()
                    vanished += 2
                else:
                    basket.append(doll)
                break
    return vanished
