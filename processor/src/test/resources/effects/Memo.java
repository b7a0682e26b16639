// memo: a table indexed by the argument
class Table {
  @Spawnable static long f(int n, long[] memo) {
    if (n < 2) return 1;
    if (memo[n] != 0) return memo[n];
    return memo[n] = f(n - 1, memo) + f(n - 2, memo); // here
  }
}

// memo: a table of two dimensions in a field
class Grid {
  Long[][] memo;
  @Spawnable long f(int i, int j) {
    if (i == 0 || j == 0) return 1;
    if (memo[i][j] == null) memo[i][j] = f(i - 1, j) + f(i, j - 1); // here
    return memo[i][j];
  }
}

// memo: a table that is only written
class WrittenOnly {
  static long[] table;
  @Spawnable static long f(int n) { return table[n] = n < 2 ? n : f(n - 1) + f(n - 2); } // here
}

// memo: a table behind helpers
class BehindHelpers {
  static class Cache {
    private final long[] known = new long[99];
    boolean has(int n) { return known[n] != 0; }
    long get(int n) { return known[n]; }
    long put(int n, long value) { return known[n] = value; } // here
  }
  @Spawnable static long f(int n, Cache cache) {
    if (n < 2) return 1;
    return cache.has(n) ? cache.get(n) : cache.put(n, f(n - 1, cache) + f(n - 2, cache));
  }
}

// memo: a loop over coins
class Coins {
  @Spawnable static long f(int amount, int[] coins, long[] memo) {
    if (amount <= 0) return amount == 0 ? 1 : 0;
    if (memo[amount] != 0) return memo[amount];
    long total = 0;
    for (int coin : coins) total += f(amount - coin, coins, memo);
    return memo[amount] = total; // here
  }
}

// memo: a table for arguments that are divided
class Divided {
  @Spawnable static long f(int n, long[] memo) {
    if (n < 12) return n;
    if (memo[n] == 0) memo[n] = f(n / 2, memo) + f(n / 3, memo) + f(n / 4, memo); // here
    return memo[n];
  }
}

// shared-write: two calls of one iteration fill one table of intervals
class Intervals {
  @Spawnable static int f(int i, int j, int[][] memo) {
    if (i == j) return 0;
    if (memo[i][j] >= 0) return memo[i][j];
    int best = Integer.MAX_VALUE;
    for (int k = i; k < j; k++) best = Math.min(best, f(i, k, memo) + f(k + 1, j, memo));
    memo[i][j] = best; // here
    return best;
  }
}

// memo: a table of subsets
class Subsets {
  @Spawnable static long f(int mask, long[] memo) {
    long known = memo[mask];
    if (known > 0) return known;
    long total = 1;
    for (int bit = 1; bit <= mask; bit <<= 1) if ((mask & bit) != 0) total += f(mask ^ bit, memo);
    memo[mask] = total; // here
    return total;
  }
}

// memo: a list as the table
class ListTable {
  @Spawnable static long f(int n, List<Long> memo) {
    if (n < 2) return 1;
    if (memo.get(n) == null) memo.set(n, f(n - 1, memo) + f(n - 2, memo)); // here
    return memo.get(n);
  }
}

// memo: the caller fills the table for its calls
class FilledByCaller {
  @Spawnable static long f(int n, long[] memo) { return n < 2 ? 1 : cached(n - 1, memo); }
  static long cached(int n, long[] memo) {
    if (memo[n] == 0) memo[n] = g(n, memo); // here
    return memo[n];
  }
  @Spawnable static long g(int n, long[] memo) { return f(n, memo) + f(n / 2, memo); }
}

// parallel: a segment tree numbers its nodes like a heap
class SegmentTree {
  long[] tree;
  @Spawnable void build(int[] v, int node, int lo, int hi) {
    if (lo == hi) { tree[node] = v[lo]; return; }
    int mid = (lo + hi) / 2;
    build(v, 2 * node, lo, mid);
    build(v, 2 * node + 1, mid + 1, hi);
    tree[node] = tree[2 * node] + tree[2 * node + 1];
  }
}

// parallel: a segment tree pushes pending updates down
class LazySegmentTree {
  long[] tree, lazy;
  @Spawnable void add(int node, int lo, int hi, int from, int to, long by) {
    if (lazy[node] != 0) {
      tree[node] += lazy[node];
      if (lo != hi) { lazy[node << 1] += lazy[node]; lazy[node << 1 | 1] += lazy[node]; }
      lazy[node] = 0;
    }
    if (to < lo || hi < from) return;
    if (from <= lo && hi <= to) { lazy[node] += by; return; }
    int mid = (lo + hi) / 2;
    add(node << 1, lo, mid, from, to, by);
    add(node << 1 | 1, mid + 1, hi, from, to, by);
    tree[node] = Math.max(tree[node << 1], tree[node << 1 | 1]);
  }
}

// parallel: a heap is built from its leaves
class Heapify {
  @Spawnable static void build(int[] v, int node) {
    if (node >= v.length / 2) return;
    build(v, 2 * node + 1);
    build(v, 2 * node + 2);
    for (int child; (child = 2 * node + 1) < v.length; node = child) {
      if (child + 1 < v.length && v[child + 1] > v[child]) child++;
      if (v[node] >= v[child]) break;
      int held = v[node]; v[node] = v[child]; v[child] = held;
    }
  }
}

// parallel: each call stores the size of its own subtree
class SubtreeSizes {
  @Spawnable static int f(int node, int[][] children, int[] size) {
    int total = 1;
    for (int child : children[node]) total += f(child, children, size);
    return size[node] = total;
  }
}

// parallel: each call sets the depths of its children, skipping its parent
class Depths {
  List<List<Integer>> next;
  int[] depth, size;
  @Spawnable void f(int node, int parent) {
    depth[node] = depth[parent] + 1;
    for (int child : next.get(node)) if (child != parent) f(child, node);
    for (int child : next.get(node)) if (child != parent) size[node] += size[child];
  }
}

// parallel: the halves of a transform start a stride apart
class Transform {
  @Spawnable static void fft(double[] in, int from, double[] out, int to, int n, int stride) {
    if (n == 1) { out[to] = in[from]; return; }
    fft(in, from, out, to, n / 2, 2 * stride);
    fft(in, from + stride, out, to + n / 2, n / 2, 2 * stride);
    for (int k = 0; k < n / 2; k++) { double a = out[to + k], b = out[to + k + n / 2]; out[to + k] = a + b; out[to + k + n / 2] = a - b; }
  }
}

// parallel: a spine peels off one element at each level
class Spine {
  @Spawnable static void f(int[] v, int lo, int hi) {
    if (hi - lo == 1) { v[lo] = lo; return; }
    f(v, lo, lo + 1);
    f(v, lo + 1, hi);
  }
}

// parallel: each iteration gives its call one chunk
class Chunks {
  @Spawnable static void f(int[] v, int lo, int n) {
    if (n == 1) { v[lo]++; return; }
    for (int i = 0; i < 4; i++) f(v, lo + i * (n / 4), n / 4);
  }
}

// memo: a table is tested against a constant through a local, for a pair of strings
class Edits {
  String a, b; Integer[][] table;
  @Spawnable int f(int i, int j) {
    if (i == 0 || j == 0) return i + j;
    Integer known = table[i][j];
    if (known != null) return known;
    return table[i][j] = 1 + Math.min(f(i - 1, j), Math.min(f(i, j - 1), f(i - 1, j - 1)));
  }
}

// memo: a wrapper that is not annotated keeps the table
class Wraps {
  static long[] table = new long[99];
  static long cached(int n) { if (table[n] == 0) table[n] = f(n); return table[n]; } // here
  @Spawnable static long f(int n) { return n < 2 ? n : cached(n / 2) + cached(n / 3); }
  @Spawnable static long top(int n) { return f(n) + f(n * 7); }
}

// memo: a table of flags says which values are known
class Flagged {
  boolean[] known; double[] value;
  @Spawnable double f(int v, int[][] next) {
    if (known[v]) return value[v];
    double sum = 1;
    for (int w : next[v]) sum += f(w, next);
    known[v] = true; // here
    return value[v] = sum;
  }
}

// memo: the calls sum the columns of a tree, stepping left and right
class Columns {
  static class Node { Node left, right; int value; }
  @Spawnable static void f(Node node, long[] sums, int column) {
    if (node == null) return;
    sums[column] += node.value; // here
    f(node.left, sums, column - 1);
    f(node.right, sums, column + 1);
  }
}
