// shared-write: both calls add to a static counter
class StaticCounter {
  static int count;
  @Spawnable static void f(int n) {
    count++; // here
    if (n > 0) { f(n - 1); f(n - 2); }
  }
}

// shared-write: both calls add to a field of their one receiver
class InstanceCounter {
  int count;
  @Spawnable void f(int n) {
    if (n == 0) count++; // here
    else { f(n - 1); f(n / 2); }
  }
}

// shared-write: both calls store in a field, and never read it
class LastSeen {
  int last;
  @Spawnable int f(int n) {
    last = n; // here
    return n < 2 ? n : f(n - 1) + f(n - 2);
  }
}

// shared-write: both calls keep a best in one slot
class BestSlot {
  @Spawnable static void f(int n, long score, long[] best) {
    if (n == 0) best[0] = Math.max(best[0], score); // here
    else { f(n - 1, score * 3, best); f(n - 1, score + 7, best); }
  }
}

// shared-write: the calls of a loop write a field of one argument
class StatsInLoop {
  static class Stats { long leaves; }
  @Spawnable static void f(int n, Stats stats) {
    if (n == 0) stats.leaves++; // here
    for (int i = 0; i < n; i++) f(i, stats);
  }
}

// shared-write: a setter two helpers deep
class DeepSetter {
  static class Stats {
    private int max;
    int getMax() { return max; }
    void setMax(int max) { this.max = max; } // here
  }
  record Context(Stats stats) {}
  static void note(Context context, int n) { context.stats().setMax(Math.max(n, context.stats().getMax())); }
  @Spawnable static int f(int n, Context context) {
    note(context, n);
    return n < 2 ? n : f(n - 1, context) + f(n - 2, context);
  }
}

// shared-write: the offender is in another class, so the error is on the call to it
class OtherClass {
  @Spawnable static long f(int n) {
    return n < 2 ? Prices.of(n) : f(n - 1) + f(n - 2); // here
  }
}
class Prices {
  static long sold;
  static long of(int item) { return item + sold++; }
}

// shared-write: each call gets a new wrapper around one counter
class WrappedCounter {
  record Frame(int depth, int[] count) {
    Frame deeper(int by) { return new Frame(depth - by, count); }
  }
  @Spawnable static void f(Frame frame) {
    if (frame.depth() <= 0) frame.count()[0]++; // here
    else { f(frame.deeper(1)); f(frame.deeper(2)); }
  }
}

// shared-write: each call has a new receiver, and they share a counter
class NewReceivers {
  final int n;
  final long[] total;
  NewReceivers(int n, long[] total) { this.n = n; this.total = total; }
  @Spawnable void f() {
    if (n < 2) { total[0] += n; return; } // here
    new NewReceivers(n - 1, total).f();
    new NewReceivers(n - 2, total).f();
  }
}

// shared-write: the method makes one counter and gives it to both calls
class OneFreshCounter {
  @Spawnable static void f(int n, int[] out) {
    if (n < 2) { out[0] += n; return; } // here
    int[] both = new int[1];
    f(n - 1, both);
    f(n - 2, both);
    out[0] = both[0];
  }
}

// parallel: each call gets a holder of its own
class OwnHolders {
  @Spawnable static void f(int n, int[] out) {
    if (n < 2) { out[0] = n; return; }
    int[] a = new int[1], b = new int[1];
    f(n - 1, a);
    f(n - 2, b);
    out[0] = a[0] + b[0];
  }
}

// shared-write: nodes count in their outer instance
class OuterCount {
  int visited;
  class Node {
    Node left, right;
    @Spawnable void visit() {
      visited++; // here
      if (left != null) left.visit();
      if (right != null) right.visit();
    }
  }
}

// shared-write: nodes count in the tree that they point back at
class OwnerCount {
  Node root;
  int visited;
  static class Node { OwnerCount tree; Node left, right; }
  @Spawnable static void visit(Node node) {
    if (node == null) return;
    node.tree.visited++; // here
    visit(node.left);
    visit(node.right);
  }
}

// shared-write: children add to their parent
class ParentTotal {
  static class Node { Node parent; List<Node> children; long size; }
  @Spawnable static void f(Node node) {
    for (Node child : node.children) f(child);
    if (node.parent != null) node.parent.size += node.size; // here
  }
}

// shared-write: children add to a parent that is passed to them
class PassedParent {
  static class Node { Node left, right; long size; }
  @Spawnable static void f(Node node, Node parent) {
    if (node == null) return;
    f(node.left, node);
    f(node.right, node);
    parent.size += node.size; // here
  }
}

// shared-write: a lambda that the method makes writes a field
class ThroughLambda {
  long total;
  @Spawnable void f(int n, List<Integer> items) {
    items.forEach(item -> total += item); // here
    if (n > 0) { f(n - 1, items); f(n - 2, items); }
  }
}

// shared-write: a function that the class passes in writes a field
class PassedFunction {
  static int calls;
  static int run() { return f(9, x -> x + calls++); } // here
  @Spawnable static int f(int n, IntUnaryOperator leaf) {
    return n < 2 ? leaf.applyAsInt(n) : f(n - 1, leaf) + f(n - 2, leaf);
  }
}

// shared-write: one override in a sealed hierarchy writes a static field
class SealedOverride {
  static int reads;
  sealed interface Expr { int eval(); }
  record Num(int n) implements Expr { public int eval() { return n + reads++; } } // here
  record Add(Expr a, Expr b) implements Expr { public int eval() { return a.eval() + b.eval(); } }
  @Spawnable static int f(int n, Expr e) { return n < 2 ? e.eval() : f(n - 1, e) + f(n - 2, e); }
}

// shared-write: a constructor numbers its objects
class Numbered {
  static int next;
  record Node(int id, Node left, Node right) {
    Node(Node left, Node right) { this(next++, left, right); } // here
  }
  @Spawnable static Node f(int n) { return n == 0 ? null : new Node(f(n - 1), f(n - 1)); }
}

// shared-write: a buffer in an ordinary field is replaced
class GrownBuffer {
  static int[] temp = new int[0];
  @Spawnable static void sort(int[] v, int lo, int hi) {
    if (hi - lo < 2) return;
    int mid = (lo + hi) >>> 1;
    sort(v, lo, mid);
    sort(v, mid, hi);
    if (temp.length < mid - lo) temp = new int[mid - lo];
    System.arraycopy(v, lo, temp, 0, mid - lo);
  }
}

// shared-write: every call fills one buffer from its start
class BufferFromZero {
  @Spawnable static void sort(int[] v, int[] temp, int lo, int hi) {
    if (hi - lo < 2) return;
    int mid = (lo + hi) >>> 1;
    sort(v, temp, lo, mid);
    sort(v, temp, mid, hi);
    int k = 0;
    for (int i = lo, j = mid; i < mid || j < hi; ) temp[k++] = j == hi || i < mid && v[i] <= v[j] ? v[i++] : v[j++]; // here
    System.arraycopy(temp, 0, v, lo, k);
  }
}

// shared-write: every call fills one buffer at an offset from its own start
class BufferByOffset {
  @Spawnable static void sort(int[] v, int[] temp, int lo, int hi) {
    if (hi - lo < 2) return;
    int mid = (lo + hi) >>> 1;
    sort(v, temp, lo, mid);
    sort(v, temp, mid, hi);
    for (int i = lo; i < hi; i++) temp[i - lo] = v[i]; // here
    for (int i = lo; i < hi; i++) v[i] = temp[hi - 1 - i];
  }
}

// parallel: every call uses its own range of one buffer
class BufferByRange {
  @Spawnable static void sort(int[] v, int[] temp, int lo, int hi) {
    if (hi - lo < 2) return;
    int mid = (lo + hi) >>> 1;
    sort(v, temp, lo, mid);
    sort(v, temp, mid, hi);
    for (int k = lo; k < hi; k++) temp[k] = v[k];
    for (int i = lo, j = mid, k = lo; k < hi; k++) v[k] = j == hi || i < mid && temp[i] <= temp[j] ? temp[i++] : temp[j++];
  }
}

// shared-write: calls at one depth write the slot for that depth
class SlotPerDepth {
  static class Node { Node left, right; int value; }
  @Spawnable static void f(Node node, int depth, long[] sums) {
    if (node == null) return;
    sums[depth] += node.value; // here
    f(node.left, depth + 1, sums);
    f(node.right, depth + 1, sums);
  }
}

// shared-write: the slot is picked by a cursor that the calls share
class SharedCursor {
  static class Node { Node left, right; int value; }
  int at;
  @Spawnable void f(Node node, int[] out) {
    if (node == null) return;
    out[at++] = node.value;
    f(node.left, out);
    f(node.right, out);
  }
}

// shared-write: two writing calls have the same arguments
class Stooge {
  @Spawnable static void sort(int[] v, int lo, int hi) {
    if (v[lo] > v[hi]) { int held = v[lo]; v[lo] = v[hi]; v[hi] = held; }
    int third = (hi - lo + 1) / 3;
    if (third == 0) return;
    sort(v, lo, hi - third);
    sort(v, lo + third, hi);
    sort(v, lo, hi - third);
  }
}

// shared-write: two calls sort the same range, which one of them names through a local
class StoogeThroughLocals {
  @Spawnable static void sort(List<Integer> v, int lo, int hi) {
    if (v.get(lo) > v.get(hi)) Collections.swap(v, lo, hi);
    if (hi - lo < 2) return;
    int end = hi - (hi - lo + 1) / 3;
    sort(v, lo, end);
    sort(v, lo, hi - (hi - lo + 1) / 3);
  }
}

// shared-write: two calls add to one quadrant
class QuadrantTwice {
  @Spawnable static void f(double[][] a, double[][] b, double[][] c, int i, int j, int k, int n) {
    if (n == 1) { c[i][j] += a[i][k] * b[k][j]; return; } // here
    int h = n / 2;
    f(a, b, c, i, j, k, h);
    f(a, b, c, i, j, k + h, h);
  }
}

// shared-write: two calls add to one quadrant, given as a view
class QuadrantViews {
  record View(double[] data, int offset, int n) {
    View part(int i, int j) { return new View(data, offset + i * 64 * n / 2 + j * n / 2, n / 2); }
  }
  @Spawnable static void f(View a, View b, View c) {
    if (c.n() == 1) { c.data()[c.offset()] += a.data()[a.offset()] * b.data()[b.offset()]; return; } // here
    f(a.part(0, 0), b.part(0, 0), c.part(0, 0));
    f(a.part(0, 1), b.part(1, 0), c.part(0, 0));
  }
}

// parallel: two calls add to different quadrants, given as views
class QuadrantViewsApart {
  record View(double[] data, int offset, int n) {
    View part(int i, int j) { return new View(data, offset + i * 64 * n / 2 + j * n / 2, n / 2); }
  }
  @Spawnable static void f(View a, View b, View c) {
    if (c.n() == 1) { c.data()[c.offset()] += a.data()[a.offset()] * b.data()[b.offset()]; return; }
    f(a.part(0, 0), b.part(0, 0), c.part(0, 0));
    f(a.part(0, 0), b.part(0, 1), c.part(0, 1));
  }
}

// shared-write: a nest of loops gives one quadrant to several calls
class QuadrantLoops {
  @Spawnable static void f(double[][] a, double[][] b, double[][] c, int i, int j, int k, int n) {
    if (n == 1) { c[i][j] += a[i][k] * b[k][j]; return; } // here
    int h = n / 2;
    for (int x = 0; x < n; x += h)
      for (int y = 0; y < n; y += h)
        for (int z = 0; z < n; z += h) f(a, b, c, i + x, j + y, k + z, h);
  }
}

// parallel: a nest of loops gives each call its own quadrant
class QuadrantLoopsApart {
  @Spawnable static void f(double[][] c, int i, int j, int n) {
    if (n == 1) { c[i][j] += 1; return; }
    int h = n / 2;
    for (int x = 0; x < n; x += h)
      for (int y = 0; y < n; y += h) f(c, i + x, j + y, h);
  }
}

// shared-write: both calls set one element of a list
class ListSlot {
  @Spawnable static void f(int n, List<Integer> best) {
    if (n < 2) best.set(0, Math.max(n, best.get(0))); // here
    else { f(n - 1, best); f(n - 2, best); }
  }
}

// parallel: each call sets its own elements of a list
class ListRange {
  @Spawnable static void f(List<Integer> v, int lo, int hi) {
    if (hi - lo == 1) { v.set(lo, v.get(lo) * 2); return; }
    int mid = (lo + hi) >>> 1;
    f(v, lo, mid);
    f(v, mid, hi);
  }
}

// parallel: each call sets the elements of its own sublist
class Sublists {
  @Spawnable static void f(List<Integer> v) {
    if (v.size() == 1) { v.set(0, v.get(0) * 2); return; }
    f(v.subList(0, v.size() / 2));
    f(v.subList(v.size() / 2, v.size()));
  }
}

// shared-write: the calls may be given one counter
class MaybeSame {
  static class Box { int n; }
  @Spawnable static void f(int n, Box box) {
    if (n == 0) { box.n++; return; } // here
    f(n - 1, box);
    f(n - 1, n % 2 == 0 ? box : new Box());
  }
}

// shared-write: the calls swap two counters, so both reach each
class SwappedBoxes {
  static class Box { int n; }
  @Spawnable static void f(int n, Box a, Box b) {
    if (n == 0) { a.n++; return; } // here
    f(n - 1, a, b);
    f(n - 1, b, a);
  }
}

// shared-write: a helper hands one counter to every call
class Singleton {
  static class Stats {
    private static final Stats ONE = new Stats();
    static Stats get() { return ONE; }
    int calls;
  }
  @Spawnable static int f(int n) {
    Stats.get().calls++; // here
    return n < 2 ? n : f(n - 1) + f(n - 2);
  }
}

// shared-write: a lazily set field of a shared object
class LazyTable {
  int[] table;
  int[] table() {
    if (table == null) table = new int[] {1, 2};
    return table;
  }
  @Spawnable int f(int n) { return n < 2 ? table()[n] : f(n - 1) + f(n - 2); }
}

// shared-write: both calls write a field in a finally block
class DepthInFinally {
  int depth;
  @Spawnable int f(int n) {
    depth++;
    try { return n < 2 ? depth : f(n - 1) + f(n - 2); } finally { depth--; }
  }
}

// shared-write: a flag that one call sets stops the other
class FoundFlag {
  volatile boolean found;
  @Spawnable void f(int[] v, int lo, int hi) {
    if (found) return;
    if (hi - lo == 1) { if (v[lo] == 0) found = true; return; } // here
    f(v, lo, (lo + hi) / 2);
    f(v, (lo + hi) / 2, hi);
  }
}

// shared-write: the calls of a mutual recursion write one field
class Mutual {
  static int steps;
  @Spawnable static int even(int n) { return n == 0 ? steps++ : odd(n - 1) + odd(n / 2); } // here
  @Spawnable static int odd(int n) { return n == 0 ? 0 : even(n - 1) + even(n / 2); }
}

// shared-write: an element of a shared table of objects is written through a constant index
class EnumState {
  enum Mode { ONE; int uses; }
  @Spawnable static int f(int n) {
    Mode.values()[0].uses++; // here
    return n < 2 ? n : f(n - 1) + f(n - 2);
  }
}

// parallel: a switch on an enum reads javac's own table
class EnumSwitch {
  enum Op { ADD, MUL }
  @Spawnable static int f(int n, Op op) {
    if (n < 2) return n;
    int a = f(n - 1, op), b = f(n - 2, op);
    switch (op) { case ADD: return a + b; default: return a * b; }
  }
}

// shared-write: an override in another class of the package writes a static field
class OverrideElsewhere implements Part {
  Part left, right;
  @Spawnable @Override public int cost() { return left.cost() + right.cost(); } // here
}
interface Part { @Spawnable int cost(); }
class CountedPart implements Part { static int n; @Override public int cost() { return n++; } }

// shared-write: the implementation that the class makes writes its own field
class MakesImplementation {
  static final Pricer PRICER = new CountingPricer();
  @Spawnable static int f(int n) { return n < 2 ? PRICER.price() : f(n - 1) + f(n - 2); } // here
}
interface Pricer { int price(); }
class FixedPricer implements Pricer { @Override public int price() { return 1; } }
class CountingPricer implements Pricer { int n; @Override public int price() { return n++; } }

// parallel: an implementation that the class does not make is left to the author's promise
class TakesImplementation {
  @Spawnable static int f(int n, Pricer pricer) { return n < 2 ? pricer.price() : f(n - 1, pricer) + f(n - 2, pricer); }
}

// shared-write: the first call's result reaches the second through a holder
class FeedsByHolder {
  static class Holder { long value; }
  @Spawnable static void f(int n, Holder in, Holder out) {
    if (n == 0) { out.value = in.value + 1; return; }
    Holder between = new Holder();
    f(n - 1, in, between);
    f(n - 2, between, out);
  }
}

// shared-write: the second call reads the whole array that the first fills
class FeedsByArray {
  @Spawnable static void f(int n, long[] in, long[] out) {
    if (n <= 0) { for (int i = 0; i < in.length; i++) out[i] = in[in.length - 1 - i] + 1; return; }
    long[] between = new long[in.length];
    f(n - 1, in, between);
    f(n - 2, between, out);
  }
}

// shared-write: every node was built with one counter
class BuiltWithCounter {
  static class Stats { long visits; }
  static class Node { Node left, right; final Stats stats; Node(Stats stats) { this.stats = stats; } }
  static Node build(int depth, Stats stats) {
    Node node = new Node(stats);
    if (depth > 0) { node.left = build(depth - 1, stats); node.right = build(depth - 1, stats); }
    return node;
  }
  @Spawnable static void f(Node node) {
    if (node == null) return;
    node.stats.visits++; // here
    f(node.left);
    f(node.right);
  }
}

// shared-write: each node's constructor hands its counter to its children
class HandsDown {
  final long[] total; HandsDown left, right;
  HandsDown(int depth, long[] total) {
    this.total = total;
    if (depth > 0) { left = new HandsDown(depth - 1, total); right = new HandsDown(depth - 1, total); }
  }
  @Spawnable void f() {
    total[0]++; // here
    if (left != null) { left.f(); right.f(); }
  }
}

// shared-write: a child is given its parent's counter when it is added
class InheritsCounter {
  static class Stats { long visits; }
  Stats stats; List<InheritsCounter> children = new ArrayList<>();
  void add(InheritsCounter child) { child.stats = stats; children.add(child); }
  @Spawnable void f() {
    stats.visits++; // here
    for (InheritsCounter child : children) child.f();
  }
}

// shared-write: a record's method makes the next context around the same counter
class Contexts {
  record Context(int depth, int[] count) { Context deeper(int by) { return new Context(depth + by, count); } }
  @Spawnable static void f(Context context) {
    if (context.depth() > 20) { context.count()[0]++; return; }
    f(context.deeper(1));
    f(context.deeper(2));
  }
}

// shared-write: compareTo counts its calls
class CountsComparisons {
  static long comparisons;
  record Key(int value) implements Comparable<Key> {
    public int compareTo(Key other) { comparisons++; return value - other.value; } // here
  }
  @Spawnable static <T extends Comparable<T>> T f(T[] v, int lo, int hi) {
    if (hi - lo == 1) return v[lo];
    T a = f(v, lo, (lo + hi) / 2), b = f(v, (lo + hi) / 2, hi);
    return a.compareTo(b) < 0 ? a : b;
  }
}

// shared-write: a comparator that the class passes in counts its calls within a library's sort
class CountsInSort {
  static long comparisons;
  @Spawnable static void f(String[] v, int lo, int hi, Comparator<String> order) {
    if (hi - lo < 9) { Arrays.sort(v, lo, hi, order); return; }
    f(v, lo, (lo + hi) / 2, order);
    f(v, (lo + hi) / 2, hi, order);
  }
  static void run(String[] v) { f(v, 0, v.length, (a, b) -> { comparisons++; return a.compareTo(b); }); } // here
}

// shared-write: toString numbers the objects that are joined into text
class NumbersInText {
  static int next;
  static class Label { @Override public String toString() { return "#" + next++; } } // here
  @Spawnable static String f(int n, Label label) {
    if (n == 0) return "<" + label;
    return f(n - 1, label) + f(n - 1, label);
  }
}

// shared-write: the user's own iterator is behind the library's type
class OwnIterable {
  static class Cycle implements Iterable<Integer> {
    int laps;
    public Iterator<Integer> iterator() { laps++; return List.of(laps).iterator(); } // here
  }
  @Spawnable static int f(int n, Iterable<Integer> all) {
    if (n == 0) { int sum = 0; for (int x : all) sum += x; return sum; }
    return f(n - 1, all) + f(n - 1, all);
  }
}

// shared-write: the callee itself places and lifts its queen
class PlacesItself {
  static boolean free(boolean[][] board, int row, int column) { for (int r = 0; r < row; r++) if (board[r][column]) return false; return true; }
  @Spawnable static int f(boolean[][] board, int row, int column) {
    if (!free(board, row, column)) return 0;
    if (row == 7) return 1;
    board[row][column] = true;
    int total = 0;
    for (int c = 0; c < 8; c++) total += f(board, row + 1, c);
    board[row][column] = false;
    return total;
  }
}

// shared-write: the calls write one path, and the leaves read it
class OnePath {
  static class Node { Node left, right; int value; }
  @Spawnable static int f(Node node, int[] path, int depth) {
    if (node == null) return Arrays.hashCode(path);
    path[depth] = node.value; // here
    return f(node.left, path, depth + 1) + f(node.right, path, depth + 1);
  }
}

// shared-write: a multiplication splits the inner dimension
class InnerSplit {
  @Spawnable static void f(double[][] a, double[] x, double[] y, int k0, int k1) {
    if (k1 - k0 < 9) {
      for (int i = 0; i < y.length; i++) for (int k = k0; k < k1; k++) y[i] += a[i][k] * x[k]; // here
      return;
    }
    f(a, x, y, k0, (k0 + k1) / 2);
    f(a, x, y, (k0 + k1) / 2, k1);
  }
}

// shared-write: the quadrants of a product are given as offsets into three matrices
class Offsets {
  @Spawnable static void f(double[][] a, double[][] b, double[][] c, int ar, int ac, int br, int bc, int cr, int cc, int n) {
    if (n <= 8) {
      for (int i = 0; i < n; i++) { double[] row = c[cr + i]; for (int j = 0; j < n; j++) for (int k = 0; k < n; k++) row[cc + j] += a[ar + i][ac + k] * b[br + k][bc + j]; }
      return;
    }
    int h = n / 2;
    f(a, b, c, ar, ac, br, bc, cr, cc + h, h);
    f(a, b, c, ar, ac + h, br + h, bc, cr, h + cc, h);
  }
}

// shared-write: the second call sorts a range that holds the first one's
class Slowsort {
  @Spawnable static void f(int[] v, int lo, int hi) {
    if (lo >= hi) return;
    if (v[lo] > v[hi]) { int held = v[lo]; v[lo] = v[hi]; v[hi] = held; }
    f(v, lo, (lo + hi) / 2);
    f(v, lo, hi - 1);
  }
}

// shared-write: the discs of a tower move between three arrays
class Towers {
  static class Peg { int[] discs = new int[64]; int top; }
  @Spawnable static void f(int n, Peg from, Peg to, Peg spare) {
    if (n == 1) { to.discs[to.top++] = from.discs[--from.top]; return; }
    f(n - 1, from, spare, to);
    f(1, from, to, spare);
  }
}

// shared-write: a parser's position is in a field of a cursor within a record
class Parses {
  static class Cursor { int at; }
  record Input(String text, Cursor cursor) { char next() { return text.charAt(cursor.at++); } }
  @Spawnable static int f(Input in) { return in.next() == '.' ? 1 : f(in) + f(in); }
}

// shared-write: an enum's constant keeps a count
class SingletonAgain {
  enum Counter { INSTANCE; long n; void hit() { n++; } }
  @Spawnable static void f(int n) { if (n < 2) Counter.INSTANCE.hit(); else { f(n - 1); f(n - 2); } }
}

// shared-write: an anonymous class writes a captured array
class Anonymous {
  @Spawnable static void f(int n, long[] total) {
    if (n < 2) { new Runnable() { public void run() { total[0] += n; } }.run(); return; }
    f(n - 1, total);
    f(n - 2, total);
  }
}

// shared-write: the counter is taken out of an Optional, a map and a list
class Unwraps {
  @Spawnable static void f(int n, Optional<Map<String, List<long[]>>> all) {
    if (n < 2) { all.map(map -> map.get("a")).orElseThrow().get(0)[0]++; return; }
    f(n - 1, all);
    f(n - 2, all);
  }
}

// shared-write: a supplier hands every call one buffer
class Supplied {
  static final int[] BUFFER = new int[9];
  static final Supplier<int[]> SOURCE = () -> BUFFER;
  @Spawnable static int f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    int[] buffer = SOURCE.get();
    buffer[0] = n; // here
    return buffer[0];
  }
}

// shared-write: a pool lends out objects from an array
class Pooled {
  static final Object[] FREE = new Object[99]; static int top;
  @Spawnable static int f(int n) { return n < 2 ? FREE[top++].hashCode() : f(n - 1) + f(n - 2); }
}

// shared-write: an exception's constructor counts it
class Counted {
  static class Miss extends RuntimeException { static int made; Miss() { made++; } }
  @Spawnable static int f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    try { throw new Miss(); } catch (Miss miss) { return 1; }
  }
}

// shared-write: the leaves link themselves into one list through its tail
class Links {
  static class Node { Node left, right, next; }
  @Spawnable static void f(Node node, Node head) {
    if (node == null) return;
    node.next = head.next;
    head.next = node; // here
    f(node.left, head);
    f(node.right, head);
  }
}

// shared-write: the leaves insert into one search tree
class InsertsShared {
  static class Node { Node left, right; int key; }
  static void insert(Node node, int key) {
    while (true) {
      Node next = key < node.key ? node.left : node.right;
      if (next == null) { next = new Node(); next.key = key; if (key < node.key) node.left = next; else node.right = next; return; }
      node = next;
    }
  }
  @Spawnable static void f(Node root, int[] keys, int lo, int hi) {
    if (hi - lo == 1) { insert(root, keys[lo]); return; }
    f(root, keys, lo, (lo + hi) / 2);
    f(root, keys, (lo + hi) / 2, hi);
  }
}

// shared-write: a closest pair keeps its strip at the start of one buffer
class Strip {
  @Spawnable static double f(double[] v, double[] strip, int lo, int hi) {
    if (hi - lo < 2) return 1e9;
    double best = Math.min(f(v, strip, lo, (lo + hi) / 2), f(v, strip, (lo + hi) / 2, hi));
    int n = 0;
    for (int i = lo; i < hi; i++) if (v[i] < best) strip[n++] = v[i]; // here
    return n > 1 ? strip[1] - strip[0] : best;
  }
}

// shared-write: two calls of a tree keep the best of each depth
class BestByDepth {
  static class Node { Node left, right; int value; }
  @Spawnable static void f(Node node, int depth, List<Integer> best) {
    if (node == null) return;
    best.set(depth, Math.max(best.get(depth), node.value)); // here
    int below = depth + 1;
    f(node.left, below, best);
    f(node.right, 1 + depth, best);
  }
}

// shared-write: children set a flag in the parent that they point back at
class FlagsParent {
  static class Node { Node parent, left, right; Node last; }
  @Spawnable static void f(Node node) {
    if (node == null) return;
    if (node.parent != null) node.parent.last = node; // here
    f(node.left);
    f(node.right);
  }
}

// shared-write: nodes count in a root that they climb to
class ClimbsToRoot {
  static class Node { Node parent; List<Node> children; int size; Node root() { return parent == null ? this : parent.root(); } }
  @Spawnable static void f(Node node) {
    node.root().size++; // here
    for (Node child : node.children) f(child);
  }
}

// shared-write: the leaves of a composite add to a parent of another class
class AddsToGroup {
  interface Part { @Spawnable void f(); }
  static class Leaf implements Part { Group group; public void f() { group.weight++; } } // here
  static class Group implements Part {
    List<Part> parts = new ArrayList<>(); int weight;
    void add(Leaf leaf) { leaf.group = this; parts.add(leaf); }
    @Spawnable public void f() { for (Part part : parts) part.f(); }
  }
}

// shared-write: a helper in another class calls back into an override in the annotated one
class CalledBack {
  @Spawnable void f(Paragraph part, int n) { if (n < 2) part.fire(); else { f(part, n - 1); f(part, n - 2); } }
  static class Counting extends Document { static int all; @Override boolean dispatch() { return all++ > 0; } } // here
}
class Document { boolean dispatch() { return false; } }
class PlainDocument extends Document {}
class Paragraph { Document owner; boolean fire() { return owner.dispatch(); } }

// shared-write: one of several overrides of a method that returns nothing writes a static field
class SeveralOverrides {
  @Spawnable static void f(Checker checker, int n) { if (n < 2) checker.check(n); else { f(checker, n - 1); f(checker, n - 2); } }
}
class Checker { void check(int n) { Objects.checkIndex(n, 9); } }
class LaxChecker extends Checker { @Override void check(int n) { Objects.checkIndex(n, 99); } }
class CountingChecker extends Checker { static int checks; @Override void check(int n) { checks++; } }

// shared-write: a factory makes the implementation that writes its own field
class FromFactory {
  @Spawnable static long f(Tariff tariff, int n) { return n < 2 ? tariff.of(n) : f(tariff, n - 1) + f(tariff, n - 2); }
  static long run() { return f(Tariffs.rising(), 9); }
}
interface Tariff { long of(int n); }
class Tariffs { static Tariff rising() { return new RisingTariff(); } }
class FlatTariff implements Tariff { public long of(int n) { return n; } }
class RisingTariff implements Tariff { long sold; public long of(int n) { return n + sold++; } }
