// Frogs and cups: the fewest hops from the first line to the second, or -1.
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

public class Main {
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

      int gap = position.indexOf('*');
      // A frog can hop in from up to three cups away, on either side.
      for (int cell = gap - 3; cell <= gap + 3; cell++) {
        if (cell == gap || cell < 0 || cell >= position.length()) continue;
        char[] cells = position.toCharArray();
        cells[gap] = cells[cell];
        cells[cell] = '*';
        String next = new String(cells);
        if (next.equals(goal)) return moves + 1;
        // Mark a position as it joins the queue, so that it joins only once.
        if (!seen.containsKey(next)) {
          seen.put(next, moves + 1);
          waiting.add(next);
        }
      }
    }
    return -1;  // The two rows do not hold the same frogs.
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    String start = in.next().toUpperCase();
    String goal = in.next().toUpperCase();
    System.out.println(fewestMoves(start, goal));
  }
}
