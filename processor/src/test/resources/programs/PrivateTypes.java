import dev.tine.Spawnable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

public class PrivateTypes {
  sealed interface Shape {
    int sides();
  }

  private record Square(int... lengths) implements Shape {
    Square() {
      this(1, 1);
    }

    @Override
    public int sides() {
      return 4 + lengths.length;
    }
  }

  enum Round implements Shape {
    CIRCLE;

    @Override
    public int sides() {
      return 0;
    }
  }

  private enum Colour {
    RED {
      @Override
      int code() {
        return 7;
      }
    },
    GREEN;

    int code() {
      return ordinal();
    }
  }

  private interface Scorer {
    int BONUS = Integer.parseInt("5");

    long score(Node node);

    private static long twice(long x) {
      return 2 * x;
    }
  }

  private static final class Odd extends Exception {
    private static final long serialVersionUID = 1;

    Odd(int n) {
      super("odd " + n);
    }
  }

  abstract static class Base {
    final int id;

    private Base(int id) {
      this.id = id;
    }
  }

  private static final class Node extends Base implements Iterable<Node>, Comparable<Node> {
    private final List<Node> children = new ArrayList<>();

    Node(int id) {
      super(id);
      for (int i = 0; i < id - 1; i++) children.add(new Node(i));
    }

    @Override
    public Iterator<Node> iterator() {
      return children.iterator();
    }

    @Override
    public int compareTo(Node other) {
      return id - other.id;
    }
  }

  static Node first(List<Node> nodes, Node fallback) {
    return nodes.isEmpty() ? fallback : nodes.get(0);
  }

  @Spawnable
  static long total(Node node, Scorer scorer) {
    Node[][] grid = new Node[node.id + 1][];
    grid[0] = new Node[] {first(node.children, node)};
    Shape shape = node.id % 2 == 0 ? new Square() : Round.CIRCLE;
    Colour colour = Colour.values()[node.id % 2];
    long total = scorer.score(grid[0][0]) + shape.sides() + colour.code() + Node.class.getName().length();
    switch (colour) {
      case RED -> total += Scorer.BONUS;
      case GREEN -> total = Scorer.twice(total);
    }
    try {
      if (shape instanceof Square square && square.lengths().length == node.id) throw new Odd(node.id);
    } catch (Odd odd) {
      total += odd.getMessage().length();
    }
    for (var child : node) total = total * 3 + total(child, other -> other.compareTo(node));
    return total;
  }

  public static Object run() {
    return total(new Node(13), node -> node.id);
  }
}
