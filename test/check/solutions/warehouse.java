import java.util.*;

public class Main {
    class Solution {
        int[][] sides = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

        public int solution(String[] storage, String[] requests) {
            int height = storage.length + 2, width = storage[0].length() + 2;
            char[][] grid = new char[height][width];
            for (int r = 1; r < height - 1; r++) storage[r - 1].getChars(0, width - 2, grid[r], 1);
            int left = (height - 2) * (width - 2);
            for (String request : requests) {
                boolean[][] seen = new boolean[height][width];
                Queue<int[]> queue = new ArrayDeque<>(List.of(new int[] {0, 0}));
                while (!queue.isEmpty()) {
                    int[] place = queue.poll();
                    for (int[] side : sides) {
                        int r = place[0] + side[0], c = place[1] + side[1];
                        if (r < 0 || c < 0 || r >= height || c >= width || seen[r][c]) continue;
                        seen[r][c] = true;
                        if (grid[r][c] == 0 || request.length() == 2) queue.add(new int[] {r, c});
                        if (grid[r][c] == request.charAt(0)) {
                            grid[r][c] = 0;
                            left--;
                        }
                    }
                }
                System.out.println(request + " leaves " + left);
            }
            return left;
        }
    }
}
