// parallel: Karatsuba multiplies three pairs of halves
class Karatsuba {
  @Spawnable static BigInteger f(BigInteger x, BigInteger y) {
    int n = Math.max(x.bitLength(), y.bitLength()) / 2;
    if (n < 100) return x.multiply(y);
    BigInteger b = x.shiftRight(n), a = x.subtract(b.shiftLeft(n));
    BigInteger d = y.shiftRight(n), c = y.subtract(d.shiftLeft(n));
    BigInteger ac = f(a, c);
    BigInteger bd = f(b, d);
    BigInteger all = f(a.add(b), c.add(d));
    return ac.add(all.subtract(ac).subtract(bd).shiftLeft(n)).add(bd.shiftLeft(2 * n));
  }
}

// parallel: a transform in place works on even and odd copies
class Fourier {
  @Spawnable static void f(double[] re, double[] im) {
    int n = re.length, h = n / 2;
    if (n == 1) return;
    double[] er = new double[h], ei = new double[h], or = new double[h], oi = new double[h];
    for (int i = 0; i < h; i++) { er[i] = re[2 * i]; ei[i] = im[2 * i]; or[i] = re[2 * i + 1]; oi[i] = im[2 * i + 1]; }
    f(er, ei);
    f(or, oi);
    for (int k = 0; k < h; k++) { re[k] = er[k] + or[k]; im[k] = ei[k] + oi[k]; re[k + h] = er[k] - or[k]; im[k + h] = ei[k] - oi[k]; }
  }
}

// parallel: a merge sort swaps its two arrays at each level
class PingPong {
  @Spawnable static <T> void sort(T[] from, T[] to, int lo, int hi, Comparator<? super T> order) {
    if (hi - lo < 7) {
      for (int i = lo; i < hi; i++)
        for (int j = i; j > lo && order.compare(to[j - 1], to[j]) > 0; j--) { T held = to[j]; to[j] = to[j - 1]; to[j - 1] = held; }
      return;
    }
    int mid = (lo + hi) >>> 1;
    sort(to, from, lo, mid, order);
    sort(to, from, mid, hi, order);
    for (int i = lo, p = lo, q = mid; i < hi; i++) to[i] = q >= hi || p < mid && order.compare(from[p], from[q]) <= 0 ? from[p++] : from[q++];
  }
}

// parallel: inversions are counted into one variable as the halves are sorted
class Inversions {
  @Spawnable static long f(int[] v, int[] temp, int lo, int hi) {
    long count = 0;
    if (lo < hi) {
      int mid = (lo + hi) / 2;
      count += f(v, temp, lo, mid);
      count += f(v, temp, mid + 1, hi);
      count += merge(v, temp, lo, mid, hi);
    }
    return count;
  }
  static long merge(int[] v, int[] temp, int lo, int mid, int hi) {
    int i = lo, j = mid + 1, k = lo;
    long count = 0;
    while (i <= mid && j <= hi) if (v[i] <= v[j]) temp[k++] = v[i++]; else { temp[k++] = v[j++]; count += mid - i + 1; }
    while (i <= mid) temp[k++] = v[i++];
    while (j <= hi) temp[k++] = v[j++];
    for (i = lo; i <= hi; i++) v[i] = temp[i];
    return count;
  }
}

// parallel: a merge copies back from a buffer of its own, counting from zero
class CopiesBack {
  @Spawnable static void sort(int[] v, int lo, int hi) {
    if (lo >= hi) return;
    int mid = lo + (hi - lo) / 2;
    sort(v, lo, mid);
    sort(v, mid + 1, hi);
    int[] left = Arrays.copyOfRange(v, lo, mid + 1), out = new int[hi - lo + 1];
    for (int i = 0, j = mid + 1, k = 0; k < out.length; k++) out[k] = j > hi || i < left.length && left[i] <= v[j] ? left[i++] : v[j++];
    for (int k = 0; k < out.length; k++) v[lo + k] = out[k];
  }
}

// parallel: a bitonic sort's halves run in opposite directions
class Bitonic {
  int[] v;
  @Spawnable void sort(int lo, int n, boolean up) {
    if (n < 2) return;
    sort(lo, n / 2, true);
    sort(lo + n / 2, n / 2, false);
    merge(lo, n, up);
  }
  @Spawnable void merge(int lo, int n, boolean up) {
    if (n < 2) return;
    int m = n / 2;
    for (int i = lo; i < lo + m; i++) if (up == v[i] > v[i + m]) { int held = v[i]; v[i] = v[i + m]; v[i + m] = held; }
    merge(lo, m, up);
    merge(lo + m, m, up);
  }
}

// parallel: a quicksort with two pivots sorts three ranges of a list
class DualPivot {
  @Spawnable static <T extends Comparable<T>> void sort(List<T> v, int lo, int hi) {
    if (lo >= hi) return;
    int[] pivots = split(v, lo, hi);
    sort(v, lo, pivots[0] - 1);
    sort(v, pivots[0] + 1, pivots[1] - 1);
    sort(v, pivots[1] + 1, hi);
  }
  static <T extends Comparable<T>> int[] split(List<T> v, int lo, int hi) {
    Collections.swap(v, lo, lo + ThreadLocalRandom.current().nextInt(hi - lo));
    int lt = lo, gt = hi;
    for (int i = lo; i <= gt; i++) if (v.get(i).compareTo(v.get(lo)) < 0) Collections.swap(v, i, ++lt);
    return new int[] {lt, gt};
  }
}

// parallel: a k-d tree sorts each range of its points by another axis
class KdTree {
  record Node(double[] point, Node left, Node right) {}
  @Spawnable static Node build(double[][] points, int lo, int hi, int depth) {
    if (lo >= hi) return null;
    int axis = depth % 3, mid = (lo + hi) >>> 1;
    Arrays.sort(points, lo, hi, Comparator.comparingDouble(p -> p[axis]));
    return new Node(points[mid], build(points, lo, mid, depth + 1), build(points, mid + 1, hi, depth + 1));
  }
}

// parallel: a k-d tree sorts a copy of each half of a list
class KdLists {
  record Node(double[] point, Node left, Node right) {}
  @Spawnable static Node build(List<double[]> points, int axis) {
    if (points.isEmpty()) return null;
    points.sort(Comparator.comparingDouble(p -> p[axis]));
    int mid = points.size() / 2;
    Node left = build(new ArrayList<>(points.subList(0, mid)), 1 - axis);
    Node right = build(new ArrayList<>(points.subList(mid + 1, points.size())), 1 - axis);
    return new Node(points.get(mid), left, right);
  }
}

// parallel: a hull is joined from the points outside each edge
class QuickHull {
  record Point(double x, double y) {}
  static double side(Point a, Point b, Point p) { return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x); }
  @Spawnable static List<Point> f(List<Point> points, Point a, Point b) {
    List<Point> outside = points.stream().filter(p -> side(a, b, p) > 0).collect(Collectors.toList());
    if (outside.isEmpty()) return new ArrayList<>(List.of(a));
    Point far = Collections.max(outside, Comparator.comparingDouble(p -> side(a, b, p)));
    List<Point> hull = new ArrayList<>();
    hull.addAll(f(outside, a, far));
    hull.addAll(f(outside, far, b));
    return hull;
  }
}

// parallel: a quicksort of lists splits with a collector
class Partitions {
  @Spawnable static List<Integer> sort(List<Integer> v) {
    if (v.size() < 2) return v;
    int pivot = v.get(0);
    Map<Boolean, List<Integer>> sides = v.stream().skip(1).collect(Collectors.partitioningBy(x -> x < pivot));
    List<Integer> out = new ArrayList<>(sort(sides.get(true)));
    out.add(pivot);
    out.addAll(sort(sides.get(false)));
    return out;
  }
}

// parallel: a picture is drawn by quadrants
class Picture {
  @Spawnable static void f(java.awt.image.BufferedImage image, int x, int y, int n) {
    if (n == 1) { image.setRGB(x, y, x * y + image.getWidth()); return; }
    int h = n / 2;
    f(image, x, y, h);
    f(image, x + h, y, h);
    f(image, x, y + h, h);
    f(image, x + h, y + h, h);
  }
}

// parallel: a carpet is drawn in a nest of loops
class Carpet {
  @Spawnable static void f(char[][] grid, int x, int y, int n) {
    if (n == 1) { grid[x][y] = '#'; return; }
    int third = n / 3;
    for (int i = 0; i < 3; i++)
      for (int j = 0; j < 3; j++)
        if (i != 1 || j != 1) f(grid, x + i * third, y + j * third, third);
  }
}

// parallel: a matrix is transposed along its longer side
class Transpose {
  static class Matrix {
    final double[] data; final int width;
    Matrix(int n) { data = new double[n * n]; width = n; }
    double get(int r, int c) { return data[r * width + c]; }
    void set(int r, int c, double value) { data[r * width + c] = value; }
  }
  @Spawnable static void f(Matrix from, Matrix to, int r0, int r1, int c0, int c1) {
    if ((r1 - r0) * (c1 - c0) < 64) {
      for (int r = r0; r < r1; r++) for (int c = c0; c < c1; c++) to.set(c, r, from.get(r, c));
    } else if (r1 - r0 > c1 - c0) {
      f(from, to, r0, (r0 + r1) / 2, c0, c1);
      f(from, to, (r0 + r1) / 2, r1, c0, c1);
    } else {
      f(from, to, r0, r1, c0, (c0 + c1) / 2);
      f(from, to, r0, r1, (c0 + c1) / 2, c1);
    }
  }
}

// parallel: a scan sums up into a tree, and hands offsets down it
class Scan {
  static class Node { long sum; Node left, right; int lo, hi; }
  @Spawnable static Node up(long[] v, int lo, int hi) {
    Node node = new Node();
    node.lo = lo; node.hi = hi;
    if (hi - lo == 1) { node.sum = v[lo]; return node; }
    node.left = up(v, lo, (lo + hi) / 2);
    node.right = up(v, (lo + hi) / 2, hi);
    node.sum = node.left.sum + node.right.sum;
    return node;
  }
  @Spawnable static void down(Node node, long before, long[] v) {
    if (node.left == null) { v[node.lo] += before; return; }
    down(node.left, before, v);
    down(node.right, before + node.left.sum, v);
  }
}

// parallel: each cell sums the masses of its children
class Masses {
  static class Vec { double x, y; void add(Vec other, double w) { x += other.x * w; y += other.y * w; } }
  static class Cell { Cell[] children = new Cell[4]; double mass; final Vec centre = new Vec(); }
  @Spawnable static void f(Cell cell) {
    for (Cell child : cell.children) {
      if (child == null) continue;
      f(child);
      cell.mass += child.mass;
      cell.centre.add(child.centre, child.mass);
    }
  }
}

// parallel: each leaf moves the body that it was given
class MovesBodies {
  static class Body { double x, speed; }
  static class Cell { Cell left, right; final Body body; Cell(Body body) { this.body = body; } }
  static Cell build(Body[] all, int lo, int hi) {
    if (lo >= hi) return null;
    Cell cell = new Cell(all[(lo + hi) / 2]);
    cell.left = build(all, lo, (lo + hi) / 2);
    cell.right = build(all, (lo + hi) / 2 + 1, hi);
    return cell;
  }
  @Spawnable static void f(Cell cell, double dt) {
    if (cell == null) return;
    cell.body.x += cell.body.speed * dt;
    f(cell.left, dt);
    f(cell.right, dt);
  }
}

// parallel: a trie is counted through the values of its maps
class Trie {
  final Map<Character, Trie> children = new TreeMap<>();
  boolean word;
  int count;
  @Spawnable int f() {
    count = word ? 1 : 0;
    for (Trie child : children.values()) count += child.f();
    return count;
  }
}

// parallel: a trie lists its words from its entries
class Words {
  final Map<Character, Words> children = new TreeMap<>();
  @Spawnable List<String> f(String prefix) {
    List<String> out = new ArrayList<>(List.of(prefix));
    for (Map.Entry<Character, Words> entry : children.entrySet()) out.addAll(entry.getValue().f(prefix + entry.getKey()));
    return out;
  }
}

// parallel: nested lists and maps are copied
class DeepCopy {
  @Spawnable static Object f(Object value) {
    if (value instanceof Map<?, ?> map) {
      Map<Object, Object> copy = new LinkedHashMap<>();
      for (var entry : map.entrySet()) copy.put(entry.getKey(), f(entry.getValue()));
      return copy;
    } else if (value instanceof List<?> list) {
      List<Object> copy = new ArrayList<>();
      for (Iterator<?> it = list.iterator(); it.hasNext(); ) copy.add(f(it.next()));
      return copy;
    }
    return value;
  }
}

// parallel: a search copies a position through its own method
class Perft {
  static class Position {
    int[] squares = new int[64]; Deque<Integer> history = new ArrayDeque<>(); boolean white;
    Position copy() { Position p = new Position(); System.arraycopy(squares, 0, p.squares, 0, 64); p.history.addAll(history); p.white = white; return p; }
    void play(int move) { squares[move] = 1; history.push(move); white = !white; }
    List<Integer> moves() { List<Integer> all = new ArrayList<>(); for (int i = 0; i < 64; i++) if (squares[i] == 0) all.add(i); return all; }
  }
  @Spawnable static long f(Position position, int depth) {
    if (depth == 0) return 1;
    long total = 0;
    for (int move : position.moves()) {
      Position next = position.copy();
      next.play(move);
      total += f(next, depth - 1);
    }
    return total;
  }
}

// parallel: each call marks its own copy of the visited places
class OwnMarks {
  @Spawnable static int f(int v, boolean[] seen, int[][] next) {
    if (seen[v]) return 0;
    seen[v] = true;
    int best = 0;
    for (int w : next[v]) best = Math.max(best, f(w, seen.clone(), next));
    return best + 1;
  }
}

// parallel: each call gets a copy of a set, and of a set of bits
class OwnSets {
  @Spawnable static int f(int v, Set<Integer> seen, BitSet used) {
    if (!seen.add(v)) return 0;
    used.set(v);
    return f(v * 2 % 99, new HashSet<>(seen), (BitSet) used.clone()) + f(v * 3 % 99, new HashSet<>(seen), (BitSet) used.clone());
  }
}

// parallel: subsets are extended after they are returned
class Subsets {
  @Spawnable static List<List<Integer>> f(int n, int k) {
    List<List<Integer>> out = new ArrayList<>();
    if (k == 0) out.add(new ArrayList<>());
    if (k == 0 || n == 0) return out;
    List<List<Integer>> with = f(n - 1, k - 1);
    List<List<Integer>> without = f(n - 1, k);
    for (List<Integer> subset : with) subset.add(n);
    out.addAll(with);
    out.addAll(without);
    return out;
  }
}

// parallel: a leaf fills a balanced tree of its own
class OwnTree {
  static class Node { Node left, right, parent; Object key; int height; }
  static Node rotate(Node n) { Node l = n.left; n.left = l.right; l.right = n; l.parent = n.parent; n.parent = l; return l; }
  static Node insert(Node n, Object key) {
    if (n == null) { n = new Node(); n.key = key; return n; }
    if (key.hashCode() < n.key.hashCode()) { n.left = insert(n.left, key); n.left.parent = n; } else { n.right = insert(n.right, key); n.right.parent = n; }
    return ++n.height % 3 == 0 && n.left != null ? rotate(n) : n;
  }
  @Spawnable static int f(Object[] keys, int lo, int hi) {
    if (hi - lo > 99) return f(keys, lo, (lo + hi) / 2) + f(keys, (lo + hi) / 2, hi);
    Node root = null;
    for (int i = lo; i < hi; i++) root = insert(root, keys[i]);
    return root.height;
  }
}

// parallel: a leaf runs a search with a queue and marks of its own
class OwnSearch {
  static int reach(List<List<Integer>> graph, int start) {
    boolean[] seen = new boolean[graph.size()];
    PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> a[1] - b[1]);
    queue.add(new int[] {start, 0});
    int count = 0;
    while (!queue.isEmpty()) {
      int[] top = queue.poll();
      if (seen[top[0]]) continue;
      seen[top[0]] = true;
      count++;
      for (int w : graph.get(top[0])) queue.add(new int[] {w, top[1] + 1});
    }
    return count;
  }
  @Spawnable static int f(List<List<Integer>> graph, int lo, int hi) {
    return hi - lo == 1 ? reach(graph, lo) : f(graph, lo, (lo + hi) / 2) + f(graph, (lo + hi) / 2, hi);
  }
}

// parallel: word counts are merged into the first call's map
class WordCounts {
  @Spawnable static Map<String, List<Integer>> f(List<String> lines, int lo, int hi) {
    if (hi - lo == 1) {
      Map<String, List<Integer>> found = new HashMap<>();
      for (String word : lines.get(lo).split(" ")) found.computeIfAbsent(word, unused -> new ArrayList<>()).add(lo);
      return found;
    }
    var left = f(lines, lo, (lo + hi) / 2);
    var right = f(lines, (lo + hi) / 2, hi);
    right.forEach((word, at) -> left.merge(word, at, (a, b) -> { a.addAll(b); return a; }));
    return left;
  }
}

// parallel: a leaf groups its range with a collector, and sorts each group
class Groups {
  @Spawnable static int f(List<String> words, int lo, int hi) {
    if (hi - lo > 9) return f(words, lo, (lo + hi) / 2) + f(words, (lo + hi) / 2, hi);
    Map<Integer, List<String>> groups = words.subList(lo, hi).stream().collect(Collectors.groupingBy(String::length));
    for (List<String> group : groups.values()) Collections.sort(group);
    return groups.size();
  }
}

// parallel: an expression is derived and simplified through an interface
class Derives {
  interface Expr { @Spawnable Expr derive(String name); }
  record Num(double value) implements Expr { public Expr derive(String name) { return new Num(0); } }
  record Product(Expr a, Expr b) implements Expr {
    @Spawnable public Expr derive(String name) { return new Product(new Product(a.derive(name), b), new Product(a, b.derive(name))); }
  }
}

// parallel: a subtree is trimmed only where it has a cut
class Trims {
  Trims plus, minus;
  String cut;
  @Spawnable void f(int n) {
    if (cut != null) {
      cut = cut.length() > n ? cut.substring(n) : cut.intern();
      plus.f(n);
      minus.f(n);
    }
  }
}

// parallel: each node reads its parent, which has finished writing
class ReadsParent {
  static class Node { Node parent; List<Node> children; double local, world; }
  @Spawnable static void f(Node node) {
    node.world = node.parent == null ? node.local : node.parent.world * node.local;
    for (Node child : node.children) f(child);
  }
}

// parallel: a node makes its children, which point back at it, and they grow in turn
class Grows {
  Grows plus, minus, parent;
  Object label;
  Grows plus() { return plus; }
  Grows minus() { return minus; }
  void split() {
    if (plus != null) { plus.parent = null; minus.parent = null; }
    plus = new Grows(); plus.parent = this;
    minus = new Grows(); minus.parent = this;
  }
  @Spawnable static void f(Grows node, int n) {
    if (n == 0) { node.label = node.parent != null && node == node.parent.minus(); return; }
    node.split();
    if (n % 5 > 0) f(node.plus(), n - 1); else node.plus().label = false;
    if (n % 7 > 0) f(node.minus(), n - 1); else node.minus().label = true;
  }
}

// parallel: a leaf clamps its own element
class Clamps {
  @Spawnable static int f(int[] v, boolean[] done, int lo, int hi) {
    if (hi - lo > 1) return f(v, done, lo, (lo + hi) / 2) + f(v, done, (lo + hi) / 2, hi);
    if (done[lo]) return 0;
    done[lo] = true;
    if (v[lo] < 0) v[lo] = 0;
    return 1;
  }
}

// parallel: a range is a record that splits itself
class Ranges {
  record Range(int lo, int hi) {
    Range left() { return new Range(lo, (lo + hi) / 2); }
    Range right() { return new Range((lo + hi) / 2, hi); }
  }
  @Spawnable static void f(double[] v, Range range) {
    if (range.hi() - range.lo() < 9) { for (int i = range.lo(); i < range.hi(); i++) v[i] *= 2; return; }
    f(v, range.left());
    f(v, range.right());
  }
}

// parallel: each job is an object with its own range and its own result
class Jobs {
  final long[] v; final int lo, hi; long result;
  Jobs(long[] v, int lo, int hi) { this.v = v; this.lo = lo; this.hi = hi; }
  @Spawnable void compute() {
    if (hi - lo < 9) { for (int i = lo; i < hi; i++) result += v[i]++; return; }
    Jobs left = new Jobs(v, lo, (lo + hi) / 2), right = new Jobs(v, (lo + hi) / 2, hi);
    left.compute();
    right.compute();
    result = left.result + right.result;
  }
}

// parallel: a leaf fills its range through a stream and through Tine's loop
class FillsByLambda {
  @Spawnable static void f(double[] v, double[] w, int lo, int hi) {
    if (hi - lo < 99) {
      IntStream.range(lo, hi).forEach(i -> v[i] = Math.sqrt(i));
      Tine.forEach(lo, hi, i -> w[i] += v[i]);
      return;
    }
    f(v, w, lo, (lo + hi) / 2);
    f(v, w, (lo + hi) / 2, hi);
  }
}

// parallel: a stencil reads one grid and writes the rows of another
class Stencil {
  double[][] now, next;
  @Spawnable void f(int lo, int hi) {
    if (hi - lo > 4) { f(lo, (lo + hi) / 2); f((lo + hi) / 2, hi); return; }
    for (int r = lo; r < hi; r++) {
      double[] row = next[r];
      for (int c = 1; c < row.length - 1; c++) row[c] = now[r - 1][c] + now[r + 1][c];
    }
  }
}

// parallel: a spliterator is split for the first call, and the second takes the rest
class Splitting {
  @Spawnable static long f(Spliterator<String> rest) {
    Spliterator<String> first = rest.estimateSize() > 9 ? rest.trySplit() : null;
    if (first != null) return f(first) + f(rest);
    long[] total = {0};
    rest.forEachRemaining(word -> total[0] += word.length());
    return total[0];
  }
}

// parallel: a hash tree digests each pair
class Merkle {
  @Spawnable static byte[] f(List<byte[]> blocks) throws Exception {
    var digest = java.security.MessageDigest.getInstance("SHA-256");
    if (blocks.size() == 1) return digest.digest(blocks.get(0));
    digest.update(f(blocks.subList(0, blocks.size() / 2)));
    digest.update(f(blocks.subList(blocks.size() / 2, blocks.size())));
    return digest.digest();
  }
}

// parallel: a tree is written as text with a joiner and formats
class Joins {
  record Node(String name, double weight, List<Node> children) {}
  @Spawnable static String f(Node node) {
    StringJoiner text = new StringJoiner(",", String.format("%s:%.2f(", node.name(), node.weight()), ")");
    for (Node child : node.children()) text.add(f(child));
    return text.toString();
  }
}

// parallel: the leaves of a sieve strike out multiples in their own range
class Sieve {
  @Spawnable static int f(boolean[] composite, int[] primes, int lo, int hi) {
    if (hi - lo > 999) return f(composite, primes, lo, (lo + hi) / 2) + f(composite, primes, (lo + hi) / 2, hi);
    for (int p : primes) for (int i = Math.max(p * p, (lo + p - 1) / p * p); i < hi; i += p) composite[i] = true;
    int count = 0;
    for (int i = lo; i < hi; i++) if (!composite[i]) count++;
    return count;
  }
}

// parallel: each leaf grows one tree of a forest with a generator of its own
class Forest {
  @Spawnable static void f(List<int[]>[] trees, int lo, int hi, long seed) {
    if (hi - lo > 1) { f(trees, lo, (lo + hi) / 2, seed); f(trees, (lo + hi) / 2, hi, seed); return; }
    Random random = new Random(seed + lo);
    trees[lo] = new ArrayList<>();
    trees[lo].add(random.ints(9).toArray());
    Collections.shuffle(trees[lo], random);
  }
}

// parallel: a tree in arrays sums each node's children into its slot
class ArrayTree {
  int[] left, right; long[] sum;
  @Spawnable void f(int v) {
    if (left[v] < 0) return;
    f(left[v]);
    f(right[v]);
    sum[v] += sum[left[v]] + sum[right[v]];
  }
}

// parallel: a tree of adjacency lists adds each child's size to its parent's
class Sizes {
  List<List<Integer>> next; int[] size;
  @Spawnable void f(int v, int parent) {
    size[v] = 1;
    for (int w : next.get(v)) {
      if (w == parent) continue;
      f(w, v);
      size[v] += size[w];
    }
  }
}

// parallel: a failed check logs while it words its message
class Checks {
  static String word(Object value) {
    try { return value.toString(); } catch (RuntimeException broken) { System.err.println(broken); return "?"; }
  }
  static void check(boolean holds, Object value) { if (!holds) throw new IllegalArgumentException(word(value)); }
  @Spawnable static int f(int n) { check(n >= 0, n); return n < 2 ? n : f(n - 1) + f(n - 2); }
}

// parallel: each leaf solves its own puzzle in place, with a plain recursion
class Puzzles {
  static boolean solve(int[] board, int cell) {
    if (cell == 81) return true;
    if (board[cell] != 0) return solve(board, cell + 1);
    for (int d = 1; d < 10; d++) { board[cell] = d; if (solve(board, cell + 1)) return true; }
    board[cell] = 0;
    return false;
  }
  @Spawnable static int f(int[][] boards, int lo, int hi) {
    if (hi - lo == 1) return solve(boards[lo], 0) ? 1 : 0;
    return f(boards, lo, (lo + hi) / 2) + f(boards, (lo + hi) / 2, hi);
  }
}

// parallel: each leaf has a memo table of its own, for a plain recursion
class OwnMemo {
  static long ways(int n, long[] memo) { if (n < 2) return 1; if (memo[n] == 0) memo[n] = ways(n - 1, memo) + ways(n - 2, memo); return memo[n]; }
  @Spawnable static long f(int lo, int hi) { return hi - lo == 1 ? ways(lo, new long[lo + 1]) : f(lo, (lo + hi) / 2) + f((lo + hi) / 2, hi); }
}

// parallel: bodies that were inserted into a quadtree are moved
class MovesInserted {
  static class Body { double x; }
  Body body; MovesInserted[] quarters;
  void insert(Body added) {
    if (quarters == null && body == null) { body = added; return; }
    if (quarters == null) {
      quarters = new MovesInserted[] {new MovesInserted(), new MovesInserted()};
      quarters[body.x < 0 ? 0 : 1].insert(body);
      body = null;
    }
    quarters[added.x < 0 ? 0 : 1].insert(added);
  }
  @Spawnable void f() {
    if (body != null) body.x += 1;
    if (quarters != null) for (MovesInserted quarter : quarters) quarter.f();
  }
}

// parallel: each node's bounds are recomputed from its children's
class Refits {
  static class Box { double lo, hi; void cover(Box a, Box b) { lo = Math.min(a.lo, b.lo); hi = Math.max(a.hi, b.hi); } }
  Refits left, right; Box box;
  Refits(Refits left, Refits right, Box box) { this.left = left; this.right = right; this.box = box; }
  static Refits build(int depth) { return depth == 0 ? null : new Refits(build(depth - 1), build(depth - 1), new Box()); }
  @Spawnable void f() { if (left == null) return; left.f(); right.f(); box.cover(left.box, right.box); }
}

// parallel: a sorted array becomes a tree whose nodes are told their parents
class WithParents {
  static class Node { Node parent, left, right; int key; Node(int key, Node parent) { this.key = key; this.parent = parent; } }
  @Spawnable static Node f(int[] keys, int lo, int hi, Node parent) {
    if (lo >= hi) return null;
    Node node = new Node(keys[(lo + hi) / 2], parent);
    node.left = f(keys, lo, (lo + hi) / 2, node);
    node.right = f(keys, (lo + hi) / 2 + 1, hi, node);
    return node;
  }
}

// parallel: a tree is rebuilt from its traversals, with a shared index
class Rebuilds {
  record Node(int key, Node left, Node right) {}
  final Map<Integer, Integer> index = new HashMap<>();
  @Spawnable Node f(int[] pre, int at, int lo, int hi) {
    if (lo >= hi) return null;
    int mid = index.get(pre[at]);
    return new Node(pre[at], f(pre, at + 1, lo, mid), f(pre, at + 1 + mid - lo, mid + 1, hi));
  }
}

// parallel: the results of a loop go to a consumer, and the calls read nothing that can change
class ToConsumer {
  @Spawnable static long g(int n) { return n < 2 ? n : g(n - 1) + g(n - 2); }
  @Spawnable static void f(LongConsumer sink) { for (int i = 0; i < 4; i++) sink.accept(g(i)); }
}

// parallel: a decision tree splits its rows and counts each side with streams
class Decides {
  record Row(double[] features, String label) {}
  record Node(String label, Node yes, Node no) {}
  @Spawnable static Node f(List<Row> rows, int feature) {
    Map<String, Long> counts = rows.stream().collect(Collectors.groupingBy(Row::label, TreeMap::new, Collectors.counting()));
    String best = counts.entrySet().stream().max(Map.Entry.comparingByValue()).orElseThrow().getKey();
    if (counts.size() == 1) return new Node(best, null, null);
    return new Node(best, f(rows.stream().filter(row -> row.features()[feature] > 0).toList(), feature + 1),
        f(rows.stream().filter(row -> row.features()[feature] <= 0).collect(Collectors.toCollection(ArrayList::new)), feature + 1));
  }
}

// parallel: a quadrature calls an abstract function, and checks its arguments
class Integrates {
  abstract static class Curve { abstract double at(double x); }
  @Spawnable static double f(Curve curve, double a, double b, double whole) {
    Objects.requireNonNull(curve, () -> "no curve for " + a);
    assert a < b : String.format("%f is not below %f", a, b);
    double m = (a + b) / 2, left = curve.at((a + m) / 2) * (m - a), right = curve.at((m + b) / 2) * (b - m);
    return Math.abs(left + right - whole) < 1e-9 ? whole : f(curve, a, m, left) + f(curve, m, b, right);
  }
}

// parallel: the elements of a document are counted
class Elements {
  @Spawnable static int f(javax.swing.tree.TreeNode node) {
    int count = 1;
    for (int i = 0; i < node.getChildCount(); i++) count += f(node.getChildAt(i));
    for (Enumeration<? extends javax.swing.tree.TreeNode> all = node.children(); all.hasMoreElements(); ) count += f(all.nextElement());
    return count;
  }
}

// parallel: a search merges counts of its own kind
class MergesResults {
  static class Result { long nodes; int best; List<Integer> line = new ArrayList<>(); void merge(Result other, int move) { nodes += other.nodes; if (other.best > best) { best = other.best; line = other.line; line.add(0, move); } } }
  @Spawnable static Result f(int depth) {
    Result result = new Result();
    for (int move = 0; move < depth; move++) result.merge(f(depth - 1), move);
    return result;
  }
}

// parallel: each call fills a builder made for it, and they are joined in order
class OwnBuilders {
  @Spawnable static void f(int n, StringBuilder out) {
    if (n < 2) { out.append(n); return; }
    StringBuilder right = new StringBuilder();
    f(n - 1, out);
    f(n - 2, right);
    out.append(right);
  }
}

// parallel: each call of a loop fills its own list of a list of lists
class OwnParts {
  @Spawnable static void f(int n, List<Integer> out) {
    if (n < 2) { out.add(n); return; }
    List<List<Integer>> parts = new ArrayList<>();
    for (int i = 0; i < n; i++) { List<Integer> part = new ArrayList<>(); parts.add(part); f(i, part); }
    parts.forEach(out::addAll);
  }
}

// parallel: a parallel merge writes its pivot between its calls
class ParallelMerge {
  @Spawnable static void f(int[] from, int a0, int a1, int b0, int b1, int[] to, int at) {
    if (a0 >= a1) { System.arraycopy(from, b0, to, at, b1 - b0); return; }
    int a = (a0 + a1) / 2, b = -Arrays.binarySearch(from, b0, b1, from[a]) - 1, mid = at + (a - a0) + (b - b0);
    to[mid] = from[a];
    f(from, a0, a, b0, b, to, at);
    f(from, a + 1, a1, b, b1, to, mid + 1);
  }
}

// parallel: a transform writes each half of its output from a stride of its input
class Strided {
  @Spawnable static void f(double[] in, int from, int stride, double[] out, int to, int n) {
    if (n == 1) { out[to] = in[from]; return; }
    f(in, from, 2 * stride, out, to, n / 2);
    f(in, from + stride, 2 * stride, out, to + n / 2, n / 2);
    for (int k = 0; k < n / 2; k++) { double t = out[to + k]; out[to + k] = t + out[to + k + n / 2]; out[to + k + n / 2] = t - out[to + k + n / 2]; }
  }
}

// parallel: a quicksort of indexes compares the keys that they name
class SortsIndexes {
  @Spawnable static void f(int[] order, double[] keys, int lo, int hi) {
    int i = lo, j = hi;
    double pivot = keys[order[(lo + hi) >>> 1]];
    while (i <= j) {
      while (i < order.length && keys[order[i]] < pivot) i++;
      while (keys[order[j]] > pivot) j--;
      if (i <= j) { int held = order[i]; order[i++] = order[j]; order[j--] = held; }
    }
    if (lo < j) f(order, keys, lo, j);
    if (i < hi) f(order, keys, i, hi);
  }
}

// parallel: a sort by bytes counts and distributes within its own range
class ByBytes {
  static int at(String s, int d) { return d < s.length() ? s.charAt(d) : -1; }
  @Spawnable static void f(String[] v, int lo, int hi, int d, String[] aux) {
    if (hi <= lo) return;
    int[] count = new int[258];
    for (int i = lo; i <= hi; i++) count[at(v[i], d) + 2]++;
    for (int r = 0; r < 257; r++) count[r + 1] += count[r];
    for (int i = lo; i <= hi; i++) aux[lo + count[at(v[i], d) + 1]++] = v[i];
    for (int i = lo; i <= hi; i++) v[i] = aux[i];
    for (int r = 0; r < 256; r++) f(v, lo + count[r], lo + count[r + 1] - 1, d + 1, aux);
  }
}
