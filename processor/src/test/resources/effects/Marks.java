// visited-marks: a search marks what it has seen
class Seen {
  @Spawnable static int f(int v, boolean[] seen) {
    if (seen[v]) return 0;
    seen[v] = true; // here
    return 1 + f(v * 2 % seen.length, seen) + f((v + 9) % seen.length, seen);
  }
}

// visited-marks: a flood fill
class Flood {
  @Spawnable static void f(int[][] image, int x, int y, int from, int to) {
    if (x < 0 || y < 0 || x >= image.length || y >= image[0].length || image[x][y] != from) return;
    image[x][y] = to; // here
    f(image, x + 1, y, from, to);
    f(image, x - 1, y, from, to);
    f(image, x, y + 1, from, to);
    f(image, x, y - 1, from, to);
  }
}

// visited-marks: a flood fill steps by a table of directions
class Islands {
  static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  @Spawnable static int f(char[][] grid, int x, int y) {
    if (grid[x][y] == '0') return 0;
    grid[x][y] = '0'; // here
    int area = 1;
    for (int[] step : STEPS) area += f(grid, x + step[0], y + step[1]);
    return area;
  }
}

// visited-marks: the mark is a field of the node
class MarkedNodes {
  static class Node { boolean marked; List<Node> next; }
  @Spawnable static void f(Node node) {
    if (node.marked) return;
    node.marked = true; // here
    for (Node next : node.next) f(next);
  }
}

// visited-marks: helpers test and set the mark
class MarkedByHelpers {
  static class Node {
    private int colour;
    Node left, right;
    boolean isVisited() { return colour != 0; }
    void setVisited() { colour = 1; } // here
  }
  @Spawnable static int f(Node node) {
    if (node == null || node.isVisited()) return 0;
    node.setVisited();
    return 1 + f(node.left) + f(node.right);
  }
}

// visited-marks: one helper both tests and sets the mark
class Claims {
  long[] words;
  boolean claim(int v) {
    boolean free = (words[v >> 6] & 1L << v) == 0;
    words[v >> 6] |= 1L << v; // here
    return free;
  }
  @Spawnable int f(int v, int[][] next) {
    if (!claim(v)) return 0;
    int total = 1;
    for (int w : next[v]) total += f(w, next);
    return total;
  }
}

// serial: the caller tests a mark that an earlier call may set
class TestedByCaller {
  @Spawnable static void f(int v, int[][] next, boolean[] seen) {
    seen[v] = true;
    for (int w : next[v]) if (!seen[w]) f(w, next, seen);
  }
}

// visited-marks: the caller tests a field that an earlier call may set
class FieldTestedByCaller {
  static class Node { boolean seen; List<Node> next; }
  @Spawnable static void f(Node node) {
    node.seen = true;
    for (Node next : node.next) if (!next.seen) f(next);
  }
}

// visited-marks: a distance is lowered only if the new one is better
class Relaxes {
  @Spawnable static void f(int v, int d, int[][] next, int[] distance) {
    if (distance[v] <= d) return;
    distance[v] = d; // here
    for (int w : next[v]) f(w, d + 1, next, distance);
  }
}

// memo: each node keeps its value once it is known
class CachedInNode {
  static class Node { Node left, right; Long value; }
  @Spawnable static long f(Node node) {
    if (node == null) return 1;
    if (node.value == null) node.value = f(node.left) + f(node.right); // here
    return node.value;
  }
}

// visited-marks: a node goes on only at its last visit
class InDegree {
  static class Node { int waiting; List<Node> next; }
  @Spawnable static void f(Node node) {
    if (--node.waiting > 0) return; // here
    for (Node next : node.next) f(next);
  }
}

// parallel: a quicksort compares the elements that it moves
class Partition {
  @Spawnable static void sort(int[] v, int lo, int hi) {
    if (lo >= hi) return;
    if (hi - lo == 1) { if (v[lo] > v[hi]) { v[lo] ^= v[hi]; v[hi] ^= v[lo]; v[lo] ^= v[hi]; } return; }
    int pivot = v[hi], at = lo;
    for (int i = lo; i < hi; i++) if (v[i] < pivot) { int held = v[i]; v[i] = v[at]; v[at++] = held; }
    v[hi] = v[at];
    v[at] = pivot;
    sort(v, lo, at - 1);
    sort(v, at + 1, hi);
  }
}

// parallel: a three-way quicksort of strings stops at their end
class ThreeWay {
  static int at(String s, int d) { return d < s.length() ? s.charAt(d) : -1; }
  static void swap(String[] v, int i, int j) { String held = v[i]; v[i] = v[j]; v[j] = held; }
  @Spawnable static void sort(String[] v, int lo, int hi, int d) {
    if (hi <= lo) return;
    int lt = lo, gt = hi, pivot = at(v[lo], d);
    for (int i = lo + 1; i <= gt; ) {
      int c = at(v[i], d);
      if (c < pivot) swap(v, lt++, i++); else if (c > pivot) swap(v, i, gt--); else i++;
    }
    sort(v, lo, lt - 1, d);
    if (pivot >= 0) sort(v, lt, gt, d + 1);
    sort(v, gt + 1, hi, d);
  }
}

// parallel: a tree is pruned where its leaves are empty
class Prunes {
  static class Node { Node left, right; int value; }
  @Spawnable static Node f(Node node) {
    if (node == null) return null;
    node.left = f(node.left);
    node.right = f(node.right);
    return node.left == null && node.right == null && node.value == 0 ? null : node;
  }
}

// parallel: a node splits itself if it has no children yet
class Splits {
  Splits[] children;
  int size;
  @Spawnable void refine(int depth) {
    if (depth == 0) return;
    if (children == null) {
      children = new Splits[4];
      for (int i = 0; i < 4; i++) children[i] = new Splits();
    }
    for (Splits child : children) child.refine(depth - 1);
  }
}

// parallel: a range of a sorted array is left as it is
class SkipsSorted {
  @Spawnable static void sort(int[] v, int[] temp, int lo, int hi) {
    if (hi - lo < 8) { Arrays.sort(v, lo, hi); return; }
    int mid = (lo + hi) >>> 1;
    sort(v, temp, lo, mid);
    sort(v, temp, mid, hi);
    if (v[mid - 1] <= v[mid]) return;
    System.arraycopy(v, lo, temp, lo, hi - lo);
    for (int i = lo, j = mid, k = lo; k < hi; k++) v[k] = j == hi || i < mid && temp[i] <= temp[j] ? temp[i++] : temp[j++];
  }
}

// parallel: a tile is filled at once if its corners agree
class Tiles {
  @Spawnable static void f(int[][] image, int x, int y, int n) {
    image[x][y] = x * y % 7;
    if (n == 1 || image[x][y] == 0) return;
    int h = n / 2;
    f(image, x, y, h);
    f(image, x + h, y, h);
    f(image, x, y + h, h);
    f(image, x + h, y + h, h);
  }
}

// visited-marks: a flood fill of a picture
class FloodsPicture {
  @Spawnable static void f(java.awt.image.BufferedImage image, int x, int y) {
    if (image.getRGB(x, y) != 0) return;
    image.setRGB(x, y, 1); // here
    f(image, x + 1, y);
    f(image, x, y + 1);
  }
}

// visited-marks: a flood fill through a grid's getter and setter, by points
class FloodsByPoints {
  record Point(int x, int y) { List<Point> around() { return List.of(new Point(x + 1, y), new Point(x, y + 1)); } }
  enum Cell { OPEN, WALL, SEEN }
  static class Grid { Cell[][] cells; Cell get(Point p) { return cells[p.x()][p.y()]; } void set(Point p, Cell c) { cells[p.x()][p.y()] = c; } }
  @Spawnable static int f(Grid grid, Point at) {
    if (!grid.get(at).equals(Cell.OPEN)) return 0;
    grid.set(at, Cell.SEEN);
    int area = 1;
    for (Point next : at.around()) area += f(grid, next);
    return area;
  }
}

// visited-marks: a node's state is tested by a switch
class Colours {
  enum Colour { WHITE, GREY, BLACK }
  static class Node { Colour colour; Node[] next; }
  @Spawnable static int f(Node node) {
    switch (node.colour) { case GREY, BLACK: return 0; default: }
    node.colour = Colour.GREY; // here
    int total = 1;
    for (Node next : node.next) total += f(next);
    return total;
  }
}

// visited-marks: a mark is a list of booleans
class MarksInList {
  @Spawnable static int f(int v, List<Boolean> seen, int[][] next) {
    if (seen.set(v, true)) return 0; // here
    return 1 + f(next[v][0], seen, next) + f(next[v][1], seen, next);
  }
}

// visited-marks: a visit takes a node's prize away
class Prizes {
  static class Node { String prize; Node left, right; }
  @Spawnable static int f(Node node) {
    if (node.prize == null) return 0;
    node.prize = null; // here
    return 1 + f(node.left) + f(node.right);
  }
}

// visited-marks: a mark is an atomic in the node
class AtomicMarks {
  static class Node { final AtomicBoolean seen = new AtomicBoolean(); int id; List<Node> next; }
  @Spawnable static long f(Node node, int depth) {
    if (!node.seen.compareAndSet(false, true)) return 0; // here
    long total = depth;
    for (Node next : node.next) total += f(next, depth + 1);
    return total;
  }
}

// visited-marks: a mark is a set in the node
class SetMarks {
  static class Node { final Set<String> labels = new HashSet<>(); List<Node> next; }
  @Spawnable static void f(Node node, String label) {
    if (node.labels.contains(label)) return;
    node.labels.add(label); // here
    for (Node next : node.next) f(next, label);
  }
}

// visited-marks: the leaves share a table through a plain recursive helper
class LeavesShareTable {
  static int[] steps = new int[9999];
  static int collatz(int n) {
    if (n == 1) return 0;
    if (steps[n] != 0) return steps[n];
    return steps[n] = 1 + collatz(n % 2 == 0 ? n / 2 : 3 * n + 1); // here
  }
  @Spawnable static int f(int lo, int hi) { return hi - lo == 1 ? collatz(lo) : f(lo, (lo + hi) / 2) + f((lo + hi) / 2, hi); }
}
