#include <string>
#include <vector>
using namespace std;

vector<int> stack;
int popped;

int drop(int doll) {
    if (!stack.empty() && stack.back() == doll) {
        stack.pop_back();
        popped += 2;
    } else {
        stack.push_back(doll);
    }
}

int solution(vector<vector<int>> board, vector<int> moves) {
    for (int move : moves) {
        for (int row = 0; row < board.size(); row++) {
            if (board[row][move - 1] == 0) continue;
            drop(board[row][move - 1]);
            board[row][move - 1] = 0;
            break;
        }
    }
    return popped;
}
