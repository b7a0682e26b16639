import dev.tine.Spawnable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Counted loops, among all that could keep their calls from moving into a method of their own. */
public class Ranges<K extends Comparable<K>> {
  private record Node<T>(T value, Node<T>[] kids) {
    @Spawnable
    private int size() {
      int size = 1;
      for (Node<T> kid : kids) size += kid.size();
      return size;
    }
  }

  interface Shape {
    @Spawnable
    default long area(int depth) {
      long area = 1;
      if (depth > 0)
        for (int i = 0; i < 3; i++) area += area(depth - 1) * (i + 1);
      return area;
    }
  }

  enum Kind implements Shape { ONE, TWO }

  static class Base {
    protected final int offset = "abc".length();

    protected int shifted(int x) {
      return x + offset;
    }
  }

  final class Inner extends Base {
    @Override
    protected int shifted(int x) {
      return 0;
    }

    @Spawnable
    long total(int index, int result, int worker) {
      long total = 0;
      for (int elements = 0; elements < index; elements++) {
        total = 31 * total + mixed(super.shifted(elements) + secret + result, worker, offset);
      }
      return total;
    }
  }

  private int secret = 5;

  @Spawnable
  private static long mixed(int... numbers) {
    long x = numbers[0];
    for (int turn = 0; turn < 2_000; turn++) x = x * 6364136223846793005L + numbers[turn % numbers.length];
    return x;
  }

  @Spawnable
  private <T extends K> T largest(Node<T> node) {
    T best = node.value;
    for (var kid : node.kids) {
      T found = largest(kid);
      if (found.compareTo(best) > 0) best = found;
    }
    return best;
  }

  @Spawnable
  static void fill(char[] text, int at) throws IOException {
    if (at == 90) throw new IOException("at " + at);
    text[at] = (char) ('a' + (mixed(at) & 15));
  }

  @Spawnable
  static String text(Kind kind, int length) {
    char[] text = new char[length];
    try {
      switch (kind) {
        case ONE:
          for (int i = 0; i < text.length; i++) fill(text, i);
          break;
        default:
          for (long i = 1; i <= length; i++) fill(text, (int) i - 1);
      }
    } catch (IOException failure) {
      return failure.getMessage();
    }
    return new String(text);
  }

  @Spawnable
  static long text(Integer[] boxes) {
    long hash = 0;
    for (int unboxed : boxes) hash = 31 * hash + mixed(unboxed);
    for (final Integer box : boxes) hash = 31 * hash + mixed(box, 1);
    return hash;
  }

  @SuppressWarnings("unchecked")
  private static Node<String> tree(int depth, int seed) {
    Node<String>[] kids = (Node<String>[]) new Node<?>[depth];
    for (int i = 0; i < depth; i++) kids[i] = tree(depth - 1, 7 * seed + i);
    return new Node<>(Integer.toHexString(seed * 0x9E3779B1), kids);
  }

  public static Object run() {
    Ranges<String> outer = new Ranges<>();
    Node<String> tree = tree(7, 1);
    List<Object> results = new ArrayList<>();
    results.add(tree.size());
    results.add(outer.largest(tree));
    results.add(Kind.TWO.area(9));
    results.add(outer.new Inner().total(200, 2, 3));
    results.add(text(Kind.ONE, 80) + text(Kind.TWO, 80) + text(Kind.TWO, 200));
    results.add(text(new Integer[] {3, 1, 4, 1, 5}));
    return results;
  }
}
