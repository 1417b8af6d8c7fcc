#include <bits/stdc++.h>
using namespace std;

char grid[52][52];
bool seen[52][52];
int height, width, removed;

void forklift(int r, int c, char letter) {
    if (r < 0 || c < 0 || r > height + 1 || c > width + 1 || seen[r][c]) return;
    seen[r][c] = true;
    if (grid[r][c] == 0) {
        for (auto [down, across] : {pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) forklift(r + down, c + across, letter);
    } else if (grid[r][c] == letter) {
        grid[r][c] = 0;
        removed++;
    }
}

int solution(const vector<string>& storage, vector<string>& requests) {
    height = storage.size();
    width = storage[0].size();
    for (int r = 0; r < height; r++) storage[r].copy(grid[r + 1] + 1, width);
    for (auto& request : requests) {
        memset(seen, 0, sizeof seen);
        if (request.size() == 1) {
            forklift(0, 0, request[0]);
            continue;
        }
        for (int r = 1; r <= height; r++) {
            removed += count(grid[r], grid[r] + width + 1, request[0]);
            replace(grid[r], grid[r] + width + 1, request[0], '\0');
        }
    }
    return height * width - removed;
}

int main() {
    vector<string> requests = {"A"};
    cout << solution({"AB", "BA"}, requests) << endl;
}
