// serial: one board is changed before each call and changed back after it
class OneBoard {
  @Spawnable static long f(int row, boolean[] used) {
    if (row == used.length) return 1;
    long total = 0;
    for (int c = 0; c < used.length; c++) {
      if (used[c]) continue;
      used[c] = true;
      total += f(row + 1, used);
      used[c] = false;
    }
    return total;
  }
}

// serial: one board is overwritten before each call
class Overwritten {
  static boolean fits(int[] queens, int row) { for (int r = 0; r < row; r++) if (queens[r] == queens[row]) return false; return true; }
  @Spawnable static long f(int row, int[] queens) {
    if (row == queens.length) return 1;
    long total = 0;
    for (int c = 0; c < queens.length; c++) {
      queens[row] = c;
      if (fits(queens, row)) total += f(row + 1, queens);
    }
    return total;
  }
}

// serial: permutations are made by swapping in place
class Swaps {
  static void swap(int[] v, int i, int j) { int held = v[i]; v[i] = v[j]; v[j] = held; }
  @Spawnable static long f(int[] v, int k) {
    if (k == v.length) return v[0];
    long total = 0;
    for (int i = k; i < v.length; i++) { swap(v, k, i); total += f(v, k + 1); swap(v, k, i); }
    return total;
  }
}

// serial: one path is added to between the calls
class TakeOrLeave {
  @Spawnable static int f(int n, List<Integer> path) {
    if (n == 0) return path.hashCode();
    int without = f(n - 1, path);
    path.add(n);
    int with = f(n - 1, path);
    path.remove(path.size() - 1);
    return with + without;
  }
}

// serial: a field is changed between the calls
class FieldBetween {
  int sign;
  @Spawnable int f(int n) {
    if (n == 0) return sign;
    sign = 1;
    int a = f(n - 1);
    sign = -1;
    return a + f(n - 1);
  }
}

// serial: a buffer is refilled for the second half
class Refilled {
  @Spawnable static long f(long[] v) {
    if (v.length == 1) return v[0];
    long[] half = Arrays.copyOf(v, v.length / 2);
    long low = f(half);
    for (int i = 0; i < half.length; i++) half[i] = v[half.length + i];
    return low + f(half);
  }
}

// serial: one copy, made before the loop, serves every iteration
class OneCopy {
  @Spawnable static long f(int[] board, int row) {
    if (row == board.length) return board[0];
    int[] next = board.clone();
    long total = 0;
    for (int c = 0; c < 3; c++) { next[row] = c; total += f(next, row + 1); }
    return total;
  }
}

// parallel: each iteration copies the board
class CopyEach {
  @Spawnable static long f(int[] board, int row) {
    if (row == board.length) return board[0];
    long total = 0;
    for (int c = 0; c < 3; c++) { int[] next = board.clone(); next[row] = c; total += f(next, row + 1); }
    return total;
  }
}

// parallel: a helper copies the rows of a board
class DeepCopy {
  static int[][] copy(int[][] board) {
    int[][] copy = new int[board.length][];
    for (int i = 0; i < board.length; i++) copy[i] = board[i].clone();
    return copy;
  }
  @Spawnable static long f(int[][] board, int cell) {
    if (cell == 9) return board[0][0];
    long total = 0;
    for (int c = 0; c < 3; c++) { int[][] next = copy(board); next[cell / 3][cell % 3] = c; total += f(next, cell + 1); }
    return total;
  }
}

// parallel: a stream copies the rows of a board
class StreamCopy {
  @Spawnable static long f(int[][] board, int cell) {
    if (cell == 9) return board[0][0];
    long total = 0;
    for (int c = 0; c < 3; c++) {
      int[][] next = Arrays.stream(board).map(int[]::clone).toArray(int[][]::new);
      next[cell / 3][cell % 3] = c;
      total += f(next, cell + 1);
    }
    return total;
  }
}

// parallel: the rows of a shallow copy are replaced by copies
class CloneThenRows {
  @Spawnable static long f(int[][] board, int cell) {
    if (cell == 9) return board[0][0];
    long total = 0;
    for (int c = 0; c < 3; c++) {
      int[][] next = board.clone();
      next[cell / 3] = next[cell / 3].clone();
      next[cell / 3][cell % 3] = c;
      total += f(next, cell + 1);
    }
    return total;
  }
}

// shared-write: a shallow copy shares its rows
class ShallowCopy {
  @Spawnable static long f(int[][] board, int cell) {
    if (cell == 9) return board[0][0];
    long total = 0;
    for (int c = 0; c < 3; c++) { int[][] next = board.clone(); next[cell / 3][cell % 3] = c; total += f(next, cell + 1); }
    return total;
  }
}

// parallel: a copy constructor copies the board's array
class CopyConstructor {
  static class Board {
    final int[] cells;
    int turn;
    Board(Board other) { cells = other.cells.clone(); turn = other.turn; }
    void play(int cell) { cells[cell] = ++turn; }
    List<Integer> moves() { List<Integer> free = new ArrayList<>(); for (int i = 0; i < 9; i++) if (cells[i] == 0) free.add(i); return free; }
  }
  @Spawnable static long f(Board board) {
    long total = 1;
    for (int move : board.moves()) { Board next = new Board(board); next.play(move); total += f(next); }
    return total;
  }
}

// shared-write: a copy constructor shares the board's array
class SharingConstructor {
  static class Board {
    final int[] cells;
    Board(Board other) { cells = other.cells; }
  }
  @Spawnable static long f(Board board, int n) {
    long total = board.cells[0];
    for (int move = 0; move < n; move++) { Board next = new Board(board); next.cells[n] = move; total += f(next, n - 1); }
    return total;
  }
}

// parallel: clone gives the copy an array of its own
class Cloned {
  static class Board implements Cloneable {
    int[] cells;
    @Override public Board clone() {
      try { Board copy = (Board) super.clone(); copy.cells = cells.clone(); return copy; }
      catch (CloneNotSupportedException e) { throw new AssertionError(e); }
    }
  }
  @Spawnable static long f(Board board, int n) {
    long total = board.cells[0];
    for (int move = 0; move < n; move++) { Board next = board.clone(); next.cells[n] = move; total += f(next, n - 1); }
    return total;
  }
}

// serial: each iteration copies the board that the call before it was given
class CopiesPrevious {
  @Spawnable static long f(int[] board, int n) {
    long total = ++board[0];
    int[] next = board;
    for (int i = 0; i < n; i++) { next = next.clone(); total += f(next, i); }
    return total;
  }
}

// parallel: one helper makes a copy for each of two calls
class TwoCopies {
  static int[] with(int[] v, int at, int value) { int[] copy = Arrays.copyOf(v, v.length); copy[at] = value; return copy; }
  @Spawnable static long f(int[] v, int n) {
    v[0]++;
    return n == 0 ? v[0] : f(with(v, n, 0), n - 1) + f(with(v, n, 1), n - 1);
  }
}

// serial: the second call's copy is made from what the first is changing
class CopiesLate {
  @Spawnable static long f(int[] v, int n) {
    v[0]++;
    return n == 0 ? v[0] : f(v, n - 1) + f(v.clone(), n - 1);
  }
}

// serial: an argument reads what the earlier call writes
class ArgumentReads {
  @Spawnable static void f(long[] totals, int lo, int hi, long before) {
    if (hi - lo == 1) { totals[lo] = before + 1; return; }
    int mid = (lo + hi) >>> 1;
    f(totals, lo, mid, before);
    f(totals, mid, hi, totals[mid - 1]);
  }
}

// serial: an argument reads a field that the earlier call sets in its own node
class ReadsSibling {
  static class Node { Node left, right; int end; }
  @Spawnable static void f(Node node, int start) {
    if (node.left == null) { node.end = start + 1; return; }
    f(node.left, start);
    f(node.right, node.left.end);
    node.end = node.right.end;
  }
}

// serial: each iteration starts where the child before it ended
class RunningOffset {
  static class Node { List<Node> children; int x, width; }
  @Spawnable static void f(Node node, int x) {
    node.x = x;
    for (Node child : node.children) { f(child, x); x += child.width; }
    node.width = x - node.x + 1;
  }
}

// parallel: the fold reads what each call left in its own child
class FoldsChildField {
  static class Node { List<Node> children; int size; }
  @Spawnable static void f(Node node) {
    node.size = 1;
    for (Node child : node.children) { f(child); node.size += child.size; }
  }
}

// parallel: each child is prepared just before its call
class PreparesChild {
  static class Node { Node parent; List<Node> children; int depth; }
  @Spawnable static void f(Node node) {
    for (Node child : node.children) { child.depth = node.depth + 1; child.parent = node; f(child); }
  }
}

// parallel: each of two children is prepared just before its call
class PreparesTwo {
  static class Node { Node left, right; int depth; }
  @Spawnable static void f(Node node) {
    if (node.left != null) { node.left.depth = node.depth + 1; f(node.left); }
    if (node.right != null) { node.right.depth = node.depth + 1; f(node.right); }
  }
}

// parallel: a tree is mirrored
class Mirrors {
  static class Node { Node left, right; }
  @Spawnable static Node f(Node node) {
    if (node == null) return null;
    Node left = f(node.left), right = f(node.right);
    node.left = right;
    node.right = left;
    return node;
  }
}

// serial: the second argument reads the field that the first result is stored in
class StoreThenRead {
  static class Node { Node left, right; }
  @Spawnable static Node f(Node node) {
    if (node == null) return null;
    node.right = f(node.left);
    node.left = f(node.right);
    return node;
  }
}

// parallel: each child is replaced through getters and setters
class Rewrites {
  static class Node {
    private Node left, right;
    Node getLeft() { return left; }
    Node getRight() { return right; }
    void setLeft(Node node) { left = node; }
    void setRight(Node node) { right = node; }
  }
  @Spawnable static Node f(Node node) {
    if (node == null) return new Node();
    node.setLeft(f(node.getLeft()));
    node.setRight(f(node.getRight()));
    return node;
  }
}

// parallel: each element of an array of children is replaced
class RewritesArray {
  static class Node { Node[] children; }
  @Spawnable static Node f(Node node) {
    for (int i = 0; i < node.children.length; i++) node.children[i] = f(node.children[i]);
    return node.children.length == 1 ? node.children[0] : node;
  }
}

// parallel: each element of a list of children is replaced
class RewritesList {
  static class Node { List<Node> children; }
  @Spawnable static Node f(Node node) {
    for (int i = 0; i < node.children.size(); i++) node.children.set(i, f(node.children.get(i)));
    return node;
  }
}

// parallel: a new node's children are built and given their parent
class Builds {
  static class Node { Node left, right, parent; int value; }
  @Spawnable static Node f(int[] v, int lo, int hi, Node parent) {
    if (lo >= hi) return null;
    Node node = new Node();
    int mid = (lo + hi) >>> 1;
    node.value = v[mid];
    node.parent = parent;
    node.left = f(v, lo, mid, node);
    node.right = f(v, mid + 1, hi, node);
    return node;
  }
}

// parallel: a tree is copied into new nodes
class CopiesTree {
  static class Node { Node parent; final List<Node> children = new ArrayList<>(); void add(Node child) { children.add(child); child.parent = this; } }
  @Spawnable static Node f(Node node) {
    Node copy = new Node();
    for (Node child : node.children) copy.add(f(child));
    return copy;
  }
}

// parallel: two trees are merged into the first
class MergesTrees {
  static class Node { Node left, right; int value; }
  @Spawnable static Node f(Node a, Node b) {
    if (a == null || b == null) return a == null ? b : a;
    a.value += b.value;
    a.left = f(a.left, b.left);
    a.right = f(a.right, b.right);
    return a;
  }
}

// parallel: a linked list is cut in two and sorted
class SortsLinks {
  static class Link { Link next; int value; }
  static Link cut(Link head) { Link slow = head; for (Link fast = head.next; fast != null && fast.next != null; fast = fast.next.next) slow = slow.next; Link rest = slow.next; slow.next = null; return rest; }
  static Link merge(Link a, Link b) { if (a == null || b == null) return a == null ? b : a; if (a.value > b.value) return merge(b, a); a.next = merge(a.next, b); return a; }
  @Spawnable static Link sort(Link head) {
    if (head == null || head.next == null) return head;
    Link rest = cut(head);
    return merge(sort(head), sort(rest));
  }
}

// parallel: the bounds of each call are read from a table that the calls do not write
class ReadsOtherArray {
  @Spawnable static void f(double[] out, int[] splits, int node, int lo, int hi) {
    if (hi - lo == 1) { out[lo] = 1; return; }
    f(out, splits, 2 * node, lo, splits[node]);
    f(out, splits, 2 * node + 1, splits[node], hi);
  }
}

// serial: two parameters of one type may be one array
class MayAlias {
  @Spawnable public static void f(int[] in, int[] out, int lo, int hi, int carry) {
    if (hi - lo == 1) { out[lo] = carry; return; }
    int mid = (lo + hi) >>> 1;
    f(in, out, lo, mid, carry);
    f(in, out, mid, hi, in[mid - 1]);
  }
}

// parallel: results are stored in a shared array, one slot for each iteration
class StoresResults {
  @Spawnable static long work(int n) { return n < 2 ? n : work(n - 1) + work(n - 2); }
  @Spawnable static void all(long[] out, int[] in) { for (int i = 0; i < out.length; i++) out[i] = work(in[i]); }
}

// serial: each iteration's argument is the result before it
class ChainsResults {
  @Spawnable static int work(int n) { return n + 1; }
  @Spawnable static void all(int[] out) { for (int i = 1; i < out.length; i++) out[i] = work(out[i - 1]); }
}

// serial: the calls read the array that results are stored in
class CallsReadResults {
  @Spawnable static int work(int[] v, int n) { return v[n / 2] + 1; }
  @Spawnable static void all(int[] v) { for (int i = 1; i < v.length; i++) v[i] = work(v, i); }
}

// serial: the calls read the field that results are folded into
class CallsReadTotal {
  int best;
  @Spawnable int work(int n) { return n > best ? n : 0; }
  @Spawnable void all(int n) { for (int i = 0; i < n; i++) best = Math.max(best, work(i)); }
}

// serial: the loop runs over a list that the results are added to
class GrowingList {
  @Spawnable static int work(int n) { return n / 2; }
  @Spawnable static void all(List<Integer> v) { for (int i = 0; i < v.size() && i < 99; i++) v.add(work(v.get(i))); }
}

// parallel: results are printed in order as they are folded
class PrintsResults {
  @Spawnable static int work(int n) { return n / 2; }
  @Spawnable static void all(int n) { for (int i = 0; i < n; i++) System.out.println(work(i)); }
}

// serial: a different method reads what the first writes
class FillThenSum {
  @Spawnable static void fill(int[] v) { Arrays.fill(v, 1); }
  @Spawnable static int sum(int[] v) { return Arrays.stream(v).sum(); }
  @Spawnable static int both(int[] v) { fill(v); return sum(v); }
}

// serial: a different method writes what the first reads
class SumThenFill {
  @Spawnable static void fill(int[] v) { Arrays.fill(v, 1); }
  @Spawnable static int sum(int[] v) { return Arrays.stream(v).sum(); }
  @Spawnable static int both(int[] v) { int total = sum(v); fill(v); return total; }
}

// parallel: two different methods write different arrays that the caller made
class TwoArrays {
  @Spawnable static void ones(int[] v) { Arrays.fill(v, 1); }
  @Spawnable static void twos(int[] v) { Arrays.fill(v, 2); }
  @Spawnable static int both(int n) { int[] a = new int[n], b = new int[n]; ones(a); twos(b); return a[0] + b[0]; }
}

// serial: nothing is promised of two different methods, even on different children
class TwoChildren {
  static class Node { Node left, right; int value; }
  @Spawnable static void raise(Node node) { if (node != null) { node.value++; raise(node.left); lower(node.right); } }
  @Spawnable static void lower(Node node) { if (node != null) { node.value--; lower(node.left); raise(node.right); } }
}

// parallel: Strassen's products work on temporaries
class Temporaries {
  static double[][] add(double[][] a, double[][] b) {
    double[][] c = new double[a.length][a.length];
    for (int i = 0; i < a.length; i++) for (int j = 0; j < a.length; j++) c[i][j] = a[i][j] + b[i][j];
    return c;
  }
  static void split(double[][] from, double[][] to, int at) { for (int i = 0; i < to.length; i++) System.arraycopy(from[at + i], at, to[i], 0, to.length); }
  @Spawnable static double[][] f(double[][] a, double[][] b) {
    int h = a.length / 2;
    if (h == 0) return new double[][] {{a[0][0] * b[0][0]}};
    double[][] p = new double[h][h], q = new double[h][h];
    split(a, p, 0);
    split(b, q, h);
    double[][] m1 = f(add(p, q), q);
    double[][] m2 = f(p, add(q, q));
    return add(m1, m2);
  }
}

// parallel: results are records that are merged by changing the first
class MergesResults {
  static class Stats { long count; final List<Integer> leaves = new ArrayList<>(); Stats merge(Stats other) { count += other.count; leaves.addAll(other.leaves); return this; } }
  @Spawnable static Stats f(int n) {
    Stats stats = new Stats();
    if (n == 0) { stats.count = 1; stats.leaves.add(n); }
    for (int i = 0; i < n; i++) stats.merge(f(i));
    return stats;
  }
}

// parallel: the fold extends each list that a call returned
class ExtendsResults {
  @Spawnable static List<List<Integer>> f(List<Integer> items) {
    List<List<Integer>> all = new ArrayList<>();
    if (items.isEmpty()) all.add(new ArrayList<>());
    for (int i = 0; i < items.size(); i++) {
      List<Integer> rest = new ArrayList<>(items);
      Integer first = rest.remove(i);
      List<List<Integer>> tails = f(rest);
      tails.forEach(tail -> tail.add(first));
      all.addAll(tails);
    }
    return all;
  }
}

// parallel: a determinant makes a minor for each call
class Minors {
  @Spawnable static double f(double[][] m) {
    if (m.length == 1) return m[0][0];
    double total = 0;
    for (int c = 0; c < m.length; c++) {
      double[][] minor = new double[m.length - 1][m.length - 1];
      for (int i = 1; i < m.length; i++) for (int j = 0, k = 0; j < m.length; j++) if (j != c) minor[i - 1][k++] = m[i][j];
      total += (c % 2 == 0 ? 1 : -1) * m[0][c] * f(minor);
    }
    return total;
  }
}

// parallel: a merge sort copies its halves
class CopiedHalves {
  @Spawnable static void sort(int[] v) {
    if (v.length < 2) return;
    int[] a = Arrays.copyOfRange(v, 0, v.length / 2);
    sort(a);
    int[] b = Arrays.copyOfRange(v, v.length / 2, v.length);
    sort(b);
    for (int i = 0, j = 0, k = 0; k < v.length; k++) v[k] = j == b.length || i < a.length && a[i] <= b[j] ? a[i++] : b[j++];
  }
}

// parallel: a helper returns both halves in one array
class HalvesFromHelper {
  static int[][] halves(int[] v) { return new int[][] {Arrays.copyOf(v, v.length / 2), Arrays.copyOfRange(v, v.length / 2, v.length)}; }
  @Spawnable static void sort(int[] v) {
    if (v.length < 2) return;
    int[][] halves = halves(v);
    sort(halves[0]);
    sort(halves[1]);
    v[0] = Math.min(halves[0][0], halves[1][0]);
  }
}

// parallel: a helper returns both halves in one record
class HalvesInRecord {
  record Halves(List<Integer> low, List<Integer> high) {}
  static Halves halves(List<Integer> v) { return new Halves(new ArrayList<>(v.subList(0, 1)), new ArrayList<>(v.subList(1, v.size()))); }
  @Spawnable static void sort(List<Integer> v) {
    if (v.size() < 2) return;
    Halves halves = halves(v);
    sort(halves.low());
    sort(halves.high());
    v.clear();
    v.addAll(halves.low());
  }
}

// parallel: each bucket that the call made is sorted by a call of its own
class BucketSort {
  @Spawnable static void sort(List<Integer> v, int shift) {
    if (v.size() < 2 || shift < 0) return;
    List<List<Integer>> buckets = new ArrayList<>();
    for (int i = 0; i < 16; i++) buckets.add(new ArrayList<>());
    for (int x : v) buckets.get(x >> shift & 15).add(x);
    v.clear();
    for (List<Integer> bucket : buckets) { sort(bucket, shift - 4); v.addAll(bucket); }
  }
}

// parallel: a quadtree hands its points to new children
class Quadtree {
  final List<double[]> points = new ArrayList<>();
  final Quadtree[] children = new Quadtree[4];
  double mass;
  @Spawnable void split(int depth) {
    if (points.size() < 2 || depth == 0) { mass = points.size(); return; }
    for (int i = 0; i < 4; i++) children[i] = new Quadtree();
    for (double[] point : points) children[(int) point[depth] & 3].points.add(point);
    points.clear();
    for (Quadtree child : children) { child.split(depth - 1); mass += child.mass; }
  }
}

// serial: the fold hands each result to code that may change what the calls read
class FoldsIntoSink {
  static long scale;
  @Spawnable static long g(int n) { return scale + n; }
  @Spawnable static void f(LongConsumer sink) { for (int i = 0; i < 4; i++) sink.accept(g(i)); }
}

// serial: a resource counts when it is closed
class Closes {
  static int depth;
  static class Level implements AutoCloseable { public void close() { depth--; } }
  static AutoCloseable enter() { return new Level(); }
  @Spawnable static int f(int n) throws Exception { try (AutoCloseable level = enter()) { return n < 2 ? n : f(n - 1) + f(n - 2); } }
}

// serial: each call gets a new view of the one list
class ViewsOfOne {
  @Spawnable static void f(int n, Collection<Integer> out) {
    if (n < 2) { out.add(n); return; }
    f(n - 1, Collections.checkedCollection(out, Integer.class));
    f(n - 2, Collections.checkedCollection(out, Integer.class));
  }
}

// serial: a field and a parameter name one array
class FieldAndParameter {
  long[] totals;
  long last(int at) { return totals[at - 1]; }
  @Spawnable void f(long[] out, int lo, int hi, long before) {
    if (hi - lo == 1) { out[lo] = before + 1; return; }
    f(out, lo, (lo + hi) / 2, before);
    f(out, (lo + hi) / 2, hi, last((lo + hi) / 2));
  }
  void run() { f(totals, 0, totals.length, 0); }
}

// serial: a row is both a parameter and an element of the grid
class RowOfGrid {
  @Spawnable static void f(long[][] grid, long[] row, int lo, int hi, long before) {
    if (hi - lo == 1) { row[lo] = before + 1; return; }
    f(grid, row, lo, (lo + hi) / 2, before);
    f(grid, row, (lo + hi) / 2, hi, grid[0][(lo + hi) / 2 - 1]);
  }
  static void run(long[][] grid) { f(grid, grid[0], 0, 9, 0); }
}

// serial: a list is a view of the array that the calls write
class ListOfArray {
  @Spawnable static void f(Long[] v, List<Long> view, int lo, int hi, long before) {
    if (hi - lo == 1) { v[lo] = before + 1; return; }
    f(v, view, lo, (lo + hi) / 2, before);
    f(v, view, (lo + hi) / 2, hi, view.get((lo + hi) / 2 - 1));
  }
  static void run(Long[] v) { f(v, Arrays.asList(v), 0, 9, 0); }
}

// serial: a lambda that the class passes in reads what the calls write
class ReadsByLambda {
  @Spawnable static void f(long[] v, IntToLongFunction at, int lo, int hi, long before) {
    if (hi - lo == 1) { v[lo] = before + 1; return; }
    f(v, at, lo, (lo + hi) / 2, before);
    f(v, at, (lo + hi) / 2, hi, at.applyAsLong((lo + hi) / 2 - 1));
  }
  static void run(long[] v) { f(v, i -> v[i], 0, 9, 0); }
}

// serial: a guard reads a bound that the fold lowers
class Bounds {
  static class Best { int value; }
  @Spawnable static int f(int n, int[] costs) {
    Best best = new Best();
    for (int cost : costs) if (cost < best.value) best.value = Math.min(best.value, f(n - cost, costs));
    return best.value;
  }
}

// serial: one mutable point is moved between the calls
class MovesPoint {
  @Spawnable static int f(java.awt.Point at, int n) {
    if (n == 0) return at.x;
    java.awt.Point next = new java.awt.Point(at);
    int first = f(next, n - 1);
    next.translate(1, 1);
    return first + f(next, n - 1);
  }
}

// serial: two buffers take turns in a loop
class TakeTurns {
  @Spawnable static long f(long[] v, int n) {
    if (n == 0) return v[0];
    long[][] buffers = {new long[1], new long[1]};
    long total = 0;
    for (int i = 0; i < 9; i++) { long[] next = buffers[i & 1]; next[0] = v[0] + i; total += f(next, n - 1); }
    return total;
  }
}

// serial: a helper's copy is the original when nothing needs to grow
class SometimesCopies {
  static int[] fit(int[] v, int n) { return v.length > n ? v : Arrays.copyOf(v, n + 1); }
  @Spawnable static long f(int[] v, int n) {
    if (n == 9) return Arrays.hashCode(v);
    long total = 0;
    for (int i = 0; i < 3; i++) { int[] next = fit(v, n); next[n] = i; total += f(next, n + 1); }
    return total;
  }
}
