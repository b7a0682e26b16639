// tally: a histogram of a range
class Histogram {
  @Spawnable static void f(int[] v, int lo, int hi, int[] counts) {
    if (hi - lo == 1) { counts[v[lo]]++; return; } // here
    f(v, lo, (lo + hi) / 2, counts);
    f(v, (lo + hi) / 2, hi, counts);
  }
}

// tally: a histogram of a tree, in a helper
class TreeHistogram {
  record Node(int value, Node left, Node right) {}
  final long[] counts = new long[16];
  void count(int value) { counts[value] += 1; } // here
  @Spawnable void f(Node node) {
    if (node == null) return;
    count(node.value());
    f(node.left());
    f(node.right());
  }
}

// tally: the index is a record's component
class ByComponent {
  record Node(int colour, Node left, Node right) {}
  @Spawnable static void f(Node node, int[] counts) {
    if (node == null) return;
    counts[node.colour()]++; // here
    f(node.left(), counts);
    f(node.right(), counts);
  }
}

// memo: the leaves count how many came to each sum
class BySum {
  @Spawnable static void f(int n, int sum, long[] ways) {
    if (n == 0) { ways[sum]++; return; } // here
    f(n - 1, sum, ways);
    f(n - 1, sum + n, ways);
  }
}

// shared-write: the slot is a remainder, and the calls overwrite it
class LastByRemainder {
  @Spawnable static void f(int lo, int hi, int[] last) {
    if (hi - lo == 1) { last[lo % 10] = lo; return; } // here
    f(lo, (lo + hi) / 2, last);
    f((lo + hi) / 2, hi, last);
  }
}

// tally: neighbouring indexes share a word of bits
class Bits {
  @Spawnable static void f(int lo, int hi, long[] words) {
    if (hi - lo == 1) { words[lo >> 6] |= 1L << lo; return; } // here
    f(lo, (lo + hi) / 2, words);
    f((lo + hi) / 2, hi, words);
  }
}

// tally: the slot holds an object whose field is added to
class Buckets {
  static class Bucket { long total; }
  @Spawnable static void f(int[] v, int lo, int hi, Bucket[] buckets) {
    if (hi - lo == 1) { buckets[v[lo] % 8].total += v[lo]; return; } // here
    f(v, lo, (lo + hi) / 2, buckets);
    f(v, (lo + hi) / 2, hi, buckets);
  }
}

// tally: the object comes from a map
class CountersInMap {
  @Spawnable static void f(String[] v, int lo, int hi, Map<String, int[]> counts) {
    if (hi - lo == 1) { counts.get(v[lo])[0]++; return; } // here
    f(v, lo, (lo + hi) / 2, counts);
    f(v, (lo + hi) / 2, hi, counts);
  }
}

// parallel: each call makes its own histogram
class OwnHistogram {
  @Spawnable static int[] f(int[] v, int lo, int hi) {
    if (hi - lo == 1) { int[] counts = new int[9]; counts[v[lo]]++; return counts; }
    int[] a = f(v, lo, (lo + hi) / 2), b = f(v, (lo + hi) / 2, hi);
    for (int i = 0; i < 9; i++) a[i] += b[i];
    return a;
  }
}

// parallel: a permutation is scattered, with no slot read
class Scatters {
  @Spawnable static void f(int[] order, int lo, int hi, int[] inverse) {
    if (hi - lo == 1) { inverse[order[lo]] = lo; return; }
    f(order, lo, (lo + hi) / 2, inverse);
    f(order, (lo + hi) / 2, hi, inverse);
  }
}

// parallel: a flat index is taken apart into a row and a column
class RowAndColumn {
  @Spawnable static void f(double[][] grid, int width, int lo, int hi) {
    if (hi - lo == 1) { grid[lo / width][lo % width] += 1; return; }
    f(grid, width, lo, (lo + hi) / 2);
    f(grid, width, (lo + hi) / 2, hi);
  }
}

// parallel: each row of a table has its own histogram
class HistogramPerRow {
  @Spawnable static void f(int[][] rows, int[][] counts, int lo, int hi) {
    if (hi - lo == 1) { for (int x : rows[lo]) counts[lo][x]++; return; }
    f(rows, counts, lo, (lo + hi) / 2);
    f(rows, counts, (lo + hi) / 2, hi);
  }
}

// parallel: each call moves its own bodies
class Bodies {
  static class Body { double x, speed; void move() { x += speed; } }
  @Spawnable static void f(List<Body> bodies, int lo, int hi) {
    if (hi - lo < 9) { for (int i = lo; i < hi; i++) bodies.get(i).move(); return; }
    f(bodies, lo, (lo + hi) / 2);
    f(bodies, (lo + hi) / 2, hi);
  }
}

// parallel: a radix sort counts in an array that each call makes
class Radix {
  @Spawnable static void sort(int[] v, int[] temp, int lo, int hi, int shift) {
    if (hi - lo < 2 || shift < 0) return;
    int[] count = new int[258];
    for (int i = lo; i < hi; i++) count[(v[i] >>> shift & 255) + 2]++;
    for (int r = 0; r < 257; r++) count[r + 1] += count[r];
    for (int i = lo; i < hi; i++) temp[lo + count[(v[i] >>> shift & 255) + 1]++] = v[i];
    System.arraycopy(temp, lo, v, lo, hi - lo);
    for (int r = 0; r < 256; r++) sort(v, temp, lo + count[r], lo + count[r + 1], shift - 8);
  }
}

// tally: the leaves count the states that no other leaf has seen
class Distinct {
  @Spawnable static int f(int state, int depth, boolean[] seen) {
    if (depth > 0) return f(state * 2 % seen.length, depth - 1, seen) + f((state + 9) % seen.length, depth - 1, seen);
    if (seen[state]) return 0;
    seen[state] = true; // here
    return 1;
  }
}

// tally: the calls count visits to states that wrap around
class Visits {
  @Spawnable static void f(int state, int depth, int[] visits) {
    visits[state]++; // here
    if (depth == 0) return;
    f(state * 3 % 1000, depth - 1, visits);
    f((state * 5 + 1) % 1000, depth - 1, visits);
  }
}

// tally: the leaves insert into one trie
class InsertsInTrie {
  static class Node { Node[] next = new Node[26]; }
  @Spawnable static void f(Node root, String[] words, int lo, int hi) {
    if (hi - lo > 1) { f(root, words, lo, (lo + hi) / 2); f(root, words, (lo + hi) / 2, hi); return; }
    Node node = root;
    for (char c : words[lo].toCharArray()) { if (node.next[c - 'a'] == null) node.next[c - 'a'] = new Node(); node = node.next[c - 'a']; }
  }
}

// tally: the leaves join sets in one forest
class UnionFind {
  int[] parent;
  int find(int x) { while (parent[x] != x) { parent[x] = parent[parent[x]]; x = parent[x]; } return x; }
  @Spawnable void f(int[][] edges, int lo, int hi) {
    if (hi - lo == 1) { parent[find(edges[lo][0])] = find(edges[lo][1]); return; }
    f(edges, lo, (lo + hi) / 2);
    f(edges, (lo + hi) / 2, hi);
  }
}

// tally: each body pushes back on all the others
class PushesBack {
  @Spawnable static void f(double[] force, int lo, int hi) {
    if (hi - lo > 1) { f(force, lo, (lo + hi) / 2); f(force, (lo + hi) / 2, hi); return; }
    for (int j = lo + 1; j < force.length; j++) { force[lo] += 1; force[j] -= 1; }
  }
}

// tally: a sort by bytes distributes from the start of one buffer
class ByBytesFromZero {
  @Spawnable static void f(String[] v, int lo, int hi, int d, String[] aux) {
    if (hi <= lo) return;
    int[] count = new int[258];
    for (int i = lo; i <= hi; i++) count[v[i].charAt(d) + 2]++;
    for (int i = lo; i <= hi; i++) aux[count[v[i].charAt(d) + 1]++] = v[i];
    for (int i = lo; i <= hi; i++) v[i] = aux[i - lo];
    for (int r = 0; r < 256; r++) f(v, lo + count[r], lo + count[r + 1] - 1, d + 1, aux);
  }
}
