class Solution {
    static int[][] field = new int[102][102];
    int around, toItem;

    public int solution(int[][] rectangle, int characterX, int characterY, int itemX, int itemY) {
        for (int[] r : rectangle) fill(2 * r[0], 2 * r[1], 2 * r[2], 2 * r[3], 1);
        for (int[] r : rectangle) fill(2 * r[0] + 1, 2 * r[1] + 1, 2 * r[2] - 1, 2 * r[3] - 1, 0);
        follow(2 * characterX, 2 * characterY, 2 * itemX, 2 * itemY);
        return Math.min(toItem, around - toItem) / 2;
    }

    void fill(int left, int bottom, int right, int top, int value) {
        for (int x = left; x <= right; x++) {
            for (int y = bottom; y <= top; y++) field[x][y] = value;
        }
    }

    void follow(int x, int y, int itemX, int itemY) {
        if (field[x][y] == 0) return;
        field[x][y] = 0;
        if (x == itemX && y == itemY) toItem = around;
        around++;
        follow(x + 1, y, itemX, itemY);
        follow(x - 1, y, itemX, itemY);
        follow(x, y + 1, itemX, itemY);
        follow(x, y - 1, itemX, itemY);
    }
}
