#include <queue>
#include <vector>
#define x first
#define y second
using namespace std;
typedef vector<vector<int>> Rectangles;

int map[102][102];
int steps[102][102];

int solution(Rectangles rectangle, int characterX, int characterY, int itemX, int itemY) {
    for (int inset = 0; inset <= 1; inset++) {
        for (auto& r : rectangle) {
            for (int i = 2 * r[0] + inset; i <= 2 * r[2] - inset; i++) {
                for (int j = 2 * r[1] + inset; j <= 2 * r[3] - inset; j++) map[i][j] = 1 - inset;
            }
        }
    }
    const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
    queue<pair<int, int>> pending;
    pending.push({2 * characterX, 2 * characterY});
    while (!pending.empty()) {
        auto at = pending.front();
        pending.pop();
        map[at.x][at.y] = 0;
        for (int side = 0; side < 4; side++) {
            int i = at.x + dx[side], j = at.y + dy[side];
            if (map[i][j] == 0) continue;
            steps[i][j] = steps[at.x][at.y] + 1;
            pending.push({i, j});
        }
    }
    return steps[2 * itemX][2 * itemY] / 2;
}
