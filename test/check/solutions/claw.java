package lessons.level1;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.*;
import org.junit.jupiter.api.Test;

public class 인형뽑기 {
    static Deque<Integer> basket = new ArrayDeque<>();
    static int vanished;

    public static int solution(int[][] board, int[] moves) {
        for (int move : moves) {
            for (int row = 0; row < board.length; row++) {
                int doll = board[row][move - 1];
                if (doll == 0) continue;
                board[row][move - 1] = 0;
                if (!basket.isEmpty() && basket.peek() == doll) {
                    basket.pop();
                    vanished += 2;
                } else {
                    basket.push(doll);
                }
                break;
            }
        }
        return vanished;
    }

    public static void main(String[] args) {
        System.out.println(solution(new int[][] {{1}}, new int[] {1}));
    }
}
