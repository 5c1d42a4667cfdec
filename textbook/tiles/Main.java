// Sliding tiles: the fewest moves from the first line to the second, or -1.
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

public class Main {
  // The cells beside each cell, counted row by row from 0.
  static final int[][] ADJACENT = {
    {1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}
  };

  static int fewestMoves(String start, String goal) {
    if (start.equals(goal)) return 0;
    Queue<String> waiting = new ArrayDeque<String>();
    // Each position that has been seen, and the moves that it took.
    Map<String, Integer> seen = new HashMap<String, Integer>();
    waiting.add(start);
    seen.put(start, 0);

    while (!waiting.isEmpty()) {
      String position = waiting.remove();
      int moves = seen.get(position);

      int gap = position.indexOf('.');
      for (int cell : ADJACENT[gap]) {
        char[] cells = position.toCharArray();
        cells[gap] = cells[cell];
        cells[cell] = '.';
        String next = new String(cells);
        if (next.equals(goal)) return moves + 1;
        // Mark a position as it joins the queue, so that it joins only once.
        if (!seen.containsKey(next)) {
          seen.put(next, moves + 1);
          waiting.add(next);
        }
      }
    }
    return -1;  // Half of all arrangements cannot be reached.
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    String start = in.next();
    String goal = in.next();
    System.out.println(fewestMoves(start, goal));
  }
}
