// shared-change: a traversal adds to one list
class IntoList {
  @Spawnable static void f(int n, List<Integer> out) {
    if (n == 0) out.add(n); // here
    else { f(n - 1, out); f(n / 2, out); }
  }
}

// shared-change: the calls of a loop append to one builder
class IntoBuilder {
  record Node(String name, List<Node> children) {}
  @Spawnable static void f(Node node, StringBuilder out) {
    out.append(node.name()).append(' '); // here
    for (Node child : node.children()) f(child, out);
  }
}

// shared-change: a map in a field is a memo table
class MapMemo {
  private final Map<Integer, Long> memo = new HashMap<>();
  @Spawnable long f(int n) {
    if (n < 2) return n;
    Long known = memo.get(n);
    if (known != null) return known;
    long value = f(n - 1) + f(n - 2);
    memo.put(n, value); // here
    return value;
  }
}

// shared-change: a concurrent map is filled in an order that the schedule picks
class ConcurrentMemo {
  static final Map<Integer, Integer> SEEN = new ConcurrentHashMap<>();
  @Spawnable static int f(int n) {
    SEEN.putIfAbsent(n, SEEN.size()); // here
    return n < 2 ? n : f(n - 1) + f(n - 2);
  }
}

// shared-change: a set of visited nodes
class VisitedSet {
  record Node(List<Node> next) {}
  @Spawnable static int f(Node node, Set<Node> seen) {
    if (!seen.add(node)) return 0; // here
    int total = 1;
    for (Node next : node.next()) total += f(next, seen);
    return total;
  }
}

// shared-change: a bit set of visited nodes
class VisitedBits {
  @Spawnable static void f(int n, BitSet seen) {
    seen.set(n); // here
    if (n > 0) { f(n - 1, seen); f(n / 2, seen); }
  }
}

// shared-change: both calls draw from one generator
class OneGenerator {
  @Spawnable static double f(int n, Random random) {
    return n == 0 ? random.nextDouble() : f(n - 1, random) + f(n - 1, random); // here
  }
}

// shared-change: both calls draw from Math.random
class MathRandom {
  @Spawnable static double f(int n) { return n == 0 ? Math.random() : f(n - 1) + f(n - 1); } // here
}

// parallel: each call gets a generator split off for it
class SplitGenerator {
  @Spawnable static double f(int n, SplittableRandom random) {
    return n == 0 ? random.nextDouble() : f(n - 1, random.split()) + f(n - 1, random.split());
  }
}

// parallel: the first call gets a split generator, and the second the original
class SplitOnce {
  @Spawnable static double f(int n, SplittableRandom random) {
    return n == 0 ? random.nextDouble() : f(n - 1, random.split()) + f(n - 1, random);
  }
}

// serial: the second call's generator is split off one that the first is using
class SplitLate {
  @Spawnable static double f(int n, SplittableRandom random) {
    return n == 0 ? random.nextDouble() : f(n - 1, random) + f(n - 1, random.split());
  }
}

// parallel: each iteration splits off a generator
class SplitInLoop {
  @Spawnable static double f(int n, SplittableRandom random) {
    double total = random.nextDouble();
    for (int i = 0; i < n; i++) total += f(i, random.split());
    return total;
  }
}

// parallel: each call gets a generator seeded for it
class SeededGenerators {
  @Spawnable static double f(int n, Random random) {
    return n == 0 ? random.nextDouble() : f(n - 1, new Random(random.nextLong())) + f(n - 1, new Random(random.nextLong()));
  }
}

// parallel: ThreadLocalRandom belongs to whichever thread runs the call
class LocalRandom {
  @Spawnable static double f(int n) { return n == 0 ? ThreadLocalRandom.current().nextDouble() : f(n - 1) + f(n - 1); }
}

// shared-change: both calls take from one iterator
class OneIterator {
  record Node(Node left, Node right, Object value) {}
  @Spawnable static Node f(int n, Iterator<?> items) {
    return n == 0 ? new Node(null, null, items.next()) : new Node(f(n - 1, items), f(n - 1, items), null); // here
  }
}

// shared-change: both calls take from one queue
class OneQueue {
  @Spawnable static int f(int n, Deque<Integer> tokens) {
    return n == 0 ? tokens.poll() : f(n - 1, tokens) - f(n - 1, tokens); // here
  }
}

// shared-change: a method reference adds to one list
class ByReference {
  @Spawnable static void f(int n, List<Integer> in, List<Integer> out) {
    in.stream().filter(x -> x == n).forEach(out::add); // here
    if (n > 0) { f(n - 1, in, out); f(n / 2, in, out); }
  }
}

// shared-change: a list within a shared map
class ListInMap {
  @Spawnable static void f(int n, Map<Integer, List<Integer>> byParity) {
    byParity.get(n % 2).add(n); // here
    if (n > 0) { f(n - 1, byParity); f(n / 2, byParity); }
  }
}

// shared-change: the list for a depth
class ListPerLevel {
  static class Node { Node left, right; int value; }
  @Spawnable static void f(Node node, int depth, List<List<Integer>> levels) {
    if (node == null) return;
    levels.get(depth).add(node.value); // here
    f(node.left, depth + 1, levels);
    f(node.right, depth + 1, levels);
  }
}

// shared-change: the user's own subclass of a list
class Subclassed {
  static class Results extends ArrayList<Integer> {}
  @Spawnable static void f(int n, Results out) {
    out.add(n); // here
    if (n > 0) { f(n - 1, out); f(n / 2, out); }
  }
}

// shared-change: Collections.addAll on one list
class AddAll {
  @Spawnable static void f(int n, List<Integer> out) {
    Collections.addAll(out, n, n); // here
    if (n > 0) { f(n - 1, out); f(n / 2, out); }
  }
}

// shared-change: one digest
class OneDigest {
  @Spawnable static void f(int n, java.security.MessageDigest digest) {
    digest.update((byte) n); // here
    if (n > 0) { f(n - 1, digest); f(n / 2, digest); }
  }
}

// shared-change: a date format keeps a calendar inside
class OneFormat {
  static final java.text.SimpleDateFormat FORMAT = new java.text.SimpleDateFormat();
  @Spawnable static String f(int n) { return n < 2 ? FORMAT.format(new Date(n)) : f(n - 1) + f(n - 2); } // here
}

// shared-change: both calls put into one buffer at its position
class OneByteBuffer {
  @Spawnable static void f(int n, java.nio.ByteBuffer out) {
    out.putInt(n); // here
    if (n > 0) { f(n - 1, out); f(n / 2, out); }
  }
}

// parallel: each call puts into a buffer at its own indexes
class IndexedBuffer {
  @Spawnable static void f(java.nio.IntBuffer out, int lo, int hi) {
    if (hi - lo == 1) { out.put(lo, lo); return; }
    f(out, lo, (lo + hi) / 2);
    f(out, (lo + hi) / 2, hi);
  }
}

// shared-change: a shared list is sorted in place
class SortsShared {
  @Spawnable static int f(int n, List<Integer> v) {
    Collections.sort(v); // here
    return n < 2 ? v.get(0) : f(n - 1, v) + f(n - 2, v);
  }
}

// shared-change: sorting a sublist changes the list behind it
class SortsSublist {
  @Spawnable static void f(List<Integer> v, int lo, int hi) {
    if (hi - lo < 9) { v.subList(lo, hi).sort(null); return; }
    f(v, lo, (lo + hi) / 2);
    f(v, (lo + hi) / 2, hi);
  }
}

// shared-change: the number that an atomic hands out depends on the turn
class AtomicIds {
  @Spawnable static int f(int n, AtomicInteger ids) { return n < 2 ? ids.incrementAndGet() : f(n - 1, ids) * f(n - 2, ids); } // here
}

// shared-change: an atomic is added to and read
class AtomicBudget {
  @Spawnable static int f(int n, AtomicInteger used) {
    used.incrementAndGet(); // here
    return n < 2 || used.get() > 99 ? 1 : f(n - 1, used) + f(n - 2, used);
  }
}

// shared-change: the sum of doubles depends on their order
class DoubleAdds {
  @Spawnable static void f(int n, DoubleAdder total) {
    total.add(1.0 / n); // here
    if (n > 1) { f(n - 1, total); f(n / 2, total); }
  }
}

// parallel: integer adds commute
class IntegerAdds {
  static final AtomicLong CALLS = new AtomicLong();
  static void count(AtomicIntegerArray byDepth, int n) { byDepth.incrementAndGet(n); }
  @Spawnable static void f(int n, LongAdder total, AtomicIntegerArray byDepth) {
    CALLS.getAndIncrement();
    count(byDepth, n);
    if (n < 2) return;
    f(n - 1, total, byDepth);
    total.add(n);
    f(n - 2, total, byDepth);
  }
}

// parallel: BigInteger, BigDecimal and String never change
class Immutables {
  @Spawnable static BigInteger f(int n, BigDecimal scale, String text) {
    if (n < 2) return scale.add(BigDecimal.ONE).toBigInteger().add(new BigInteger(text.replace('a', '1').concat("0")));
    return f(n - 1, scale, text).add(f(n - 2, scale.negate(), text.trim())).multiply(BigInteger.TWO);
  }
}

// parallel: each call returns a list, and the caller adds one to the other
class MergedLists {
  @Spawnable static List<Integer> f(int n) {
    if (n < 2) return new ArrayList<>(List.of(n));
    List<Integer> all = f(n - 1);
    all.addAll(f(n - 2));
    return all;
  }
}

// parallel: each call collects into a list of its own
class OwnList {
  record Node(int value, Node left, Node right) {}
  @Spawnable static List<Integer> f(Node node) {
    List<Integer> out = new ArrayList<>();
    if (node == null) return out;
    out.addAll(f(node.left()));
    out.add(node.value());
    out.addAll(f(node.right()));
    return out;
  }
}

// parallel: each call appends its children's text to a builder of its own
class OwnBuilder {
  record Node(String name, List<Node> children) {}
  @Spawnable static String f(Node node) {
    StringBuilder out = new StringBuilder(node.name()).append('(');
    for (Node child : node.children()) out.append(f(child)).append(',');
    return out.append(')').toString();
  }
}

// parallel: each call merges its children's maps into its own
class OwnMap {
  record Node(String name, List<Node> children) {}
  @Spawnable static Map<String, Integer> f(Node node) {
    Map<String, Integer> counts = new TreeMap<>(Map.of(node.name(), 1));
    for (Node child : node.children()) f(child).forEach((name, n) -> counts.merge(name, n, Integer::sum));
    return counts;
  }
}

// parallel: each call puts its children's results under their names
class ResultsByName {
  record Node(String name, Map<String, Node> children) {}
  @Spawnable static Map<String, Object> f(Node node) {
    Map<String, Object> out = new LinkedHashMap<>();
    for (Map.Entry<String, Node> entry : node.children().entrySet()) out.put(entry.getKey(), f(entry.getValue()));
    return out;
  }
}

// parallel: each call gets a copy of the path
class CopiedPath {
  @Spawnable static int f(int n, List<Integer> path) {
    if (n == 0) return path.hashCode();
    int total = 0;
    for (int i = 0; i < n; i++) {
      List<Integer> next = new ArrayList<>(path);
      next.add(i);
      total += f(n - 1, next);
    }
    return total;
  }
}

// parallel: each call gets a list made for it, and changes it
class ListsMadeForIt {
  @Spawnable static void sort(List<Integer> v) {
    if (v.size() < 2) return;
    List<Integer> low = new ArrayList<>(), high = new ArrayList<>();
    int pivot = v.remove(0);
    for (int x : v) (x < pivot ? low : high).add(x);
    sort(low);
    sort(high);
    v.clear();
    v.addAll(low);
    v.add(pivot);
    v.addAll(high);
  }
}

// shared-change: both calls get the one list that the method made
class OneFreshList {
  @Spawnable static void f(int n, List<Integer> out) {
    if (n < 2) { out.add(n); return; }
    List<Integer> both = new ArrayList<>();
    f(n - 1, both);
    f(n - 2, both);
    out.addAll(both);
  }
}

// shared-change: the copies share the lists within them
class ShallowCopies {
  @Spawnable static void f(int n, List<List<Integer>> rows) {
    if (n < 2) { rows.get(0).add(n); return; } // here
    f(n - 1, new ArrayList<>(rows));
    f(n - 2, new ArrayList<>(rows));
  }
}

// parallel: each node sorts and prunes its own list of children
class OwnChildren {
  static class Node { final List<Node> children = new ArrayList<>(); int weight; }
  @Spawnable static void f(Node node) {
    node.children.removeIf(child -> child.weight == 0);
    node.children.sort(Comparator.comparingInt(child -> child.weight));
    for (Node child : node.children) f(child);
  }
}

// parallel: each node sorts the list of children that it was given
class GivenChildren {
  record Node(String name, List<Node> children) {}
  @Spawnable static void f(Node node) {
    node.children().sort(Comparator.comparing(Node::name));
    for (Node child : node.children()) f(child);
  }
}

// parallel: each node adds to a list that it made for itself
class OwnLabels {
  static class Node { Node left, right; final List<String> labels = new ArrayList<>(); }
  @Spawnable static void f(Node node, String label) {
    if (node == null) return;
    node.labels.add(label);
    f(node.left, label + 0);
    f(node.right, label + 1);
  }
}

// shared-change: the nodes hold a list that was given to all of them
class SharedLog {
  static class Node {
    final List<String> log;
    Node left, right;
    Node(List<String> log) { this.log = log; }
  }
  @Spawnable static void f(Node node) {
    if (node == null) return;
    node.log.add("seen"); // here
    f(node.left);
    f(node.right);
  }
}

// parallel: the calls only read collections, also through streams
class Readers {
  @Spawnable static long f(int n, List<Integer> v, Map<String, List<Integer>> m, Set<Integer> s, BitSet bits) {
    if (n > 1) return f(n - 1, v, m, s, bits) + f(n - 2, v, m, s, bits);
    long total = v.stream().filter(s::contains).mapToLong(x -> x).sum() + m.getOrDefault("a", v).size();
    for (var entry : m.entrySet()) total += Collections.max(entry.getValue()) + entry.getKey().length();
    total += v.stream().sorted().collect(Collectors.groupingBy(x -> x % 2, Collectors.counting())).size();
    return total + v.indexOf(n) + bits.nextSetBit(0) + String.format("%s", v).length() + v.toArray(new Integer[0]).length;
  }
}

// parallel: a pattern is shared, and each call makes its own matcher
class Patterns {
  static final java.util.regex.Pattern WORD = java.util.regex.Pattern.compile("a+");
  @Spawnable static int f(String[] v, int lo, int hi) {
    if (hi - lo > 1) return f(v, lo, (lo + hi) / 2) + f(v, (lo + hi) / 2, hi);
    int found = 0;
    for (var matcher = WORD.matcher(v[lo]); matcher.find(); ) found++;
    return found;
  }
}

// parallel: each call makes its own digest
class OwnDigest {
  @Spawnable static byte[] f(byte[][] blocks, int lo, int hi) throws Exception {
    var digest = java.security.MessageDigest.getInstance("SHA-256");
    if (hi - lo == 1) return digest.digest(blocks[lo]);
    digest.update(f(blocks, lo, (lo + hi) / 2));
    digest.update(f(blocks, (lo + hi) / 2, hi));
    return digest.digest();
  }
}

// shared-change: the calls return one shared list, and change what their own calls return
class SharedResult {
  static final List<Integer> NONE = new ArrayList<>();
  @Spawnable static List<Integer> f(int n) {
    if (n < 2) return NONE;
    List<Integer> a = f(n - 1), b = f(n - 2);
    a.add(b.size()); // here
    return a;
  }
}

// parallel: a leaf returns a list that cannot change
class EmptyResult {
  @Spawnable static List<Integer> f(int n) {
    if (n < 2) return n == 0 ? Collections.emptyList() : List.of(n);
    List<Integer> all = new ArrayList<>(f(n - 1));
    all.addAll(f(n - 2));
    return all;
  }
}

// shared-change: the second call reads the list that the first fills
class FeedsByList {
  @Spawnable static void f(int n, List<Integer> in, List<Integer> out) {
    if (n <= 0) { out.add(in.size()); return; }
    List<Integer> between = new ArrayList<>();
    f(n - 1, in, between);
    f(n - 2, between, out);
  }
}

// shared-change: a handle adds to a field
class Handles {
  static java.lang.invoke.VarHandle NEXT;
  @Spawnable long f(int n) { return n == 0 ? (long) NEXT.getAndAdd(this, 1L) : f(n - 1) * 3 + f(n - 1); }
}

// shared-change: reading a map that is kept in order of access changes it
class Recent {
  static final Map<Integer, Long> CACHE = new LinkedHashMap<>(16, 0.75f, true);
  @Spawnable static long f(int n) { return n < 2 ? CACHE.get(n) : f(n - 1) + f(n - 2); } // here
}

// shared-change: a stream collects into the one list
class CollectsInto {
  @Spawnable static void f(int n, List<Integer> out) {
    if (n < 2) { Stream.of(n).collect(Collectors.toCollection(() -> out)); return; }
    f(n - 1, out);
    f(n - 2, out);
  }
}

// shared-change: a matcher appends to the one builder
class AppendsMatches {
  @Spawnable static void f(int n, StringBuilder out) {
    if (n < 2) { java.util.regex.Pattern.compile("a").matcher("b").appendTail(out); return; }
    f(n - 1, out);
    f(n - 2, out);
  }
}

// shared-change: a stream draws from the one generator
class DrawsByStream {
  @Spawnable static long f(int n, Random random) { return n < 2 ? LongStream.generate(random::nextLong).limit(3).sum() : f(n - 1, random) + f(n - 2, random); }
}

// shared-change: a new collection drains the one iterator
class DrainsByStream {
  @Spawnable static long f(int n, Iterator<String> words) {
    if (n > 1) return f(n - 1, words) * 3 + f(n - 2, words);
    return StreamSupport.stream(Spliterators.spliteratorUnknownSize(words, 0), false).limit(1).count();
  }
}

// shared-change: a number is drawn with the one generator
class DrawsBigIntegers {
  @Spawnable static BigInteger f(int n, Random random) { return n < 2 ? new BigInteger(64, random) : f(n - 1, random).subtract(f(n - 2, random)); }
}

// shared-change: a digest takes its bytes from the one buffer
class DigestsBuffer {
  @Spawnable static long f(int n, java.nio.ByteBuffer in) {
    if (n > 1) return f(n - 1, in) - f(n - 2, in);
    var sum = new java.util.zip.CRC32();
    sum.update(in);
    return sum.getValue();
  }
}

// shared-change: both calls split the one generator themselves
class SplitsInside {
  @Spawnable static long f(int n, SplittableRandom random) { return n < 2 ? random.split().nextLong() : f(n - 1, random) - f(n - 2, random); }
}

// shared-change: an atomic is added to by the leaves, and read as text
class AddsAndShows {
  @Spawnable static String f(int n, LongAdder adder) {
    if (n < 2) { adder.increment(); return "" + adder; }
    return f(n - 1, adder) + f(n - 2, adder);
  }
}

// shared-change: the calls draw on one canvas
class Draws {
  @Spawnable static void f(java.awt.Graphics g, int x, int n) {
    g.drawLine(x, 0, x, n);
    if (n > 0) { f(g, x - n, n / 2); f(g, x + n, n / 2); }
  }
}

// shared-change: edges in different lists share their ends
class SharedEnds {
  static class Vertex { final List<Integer> cuts = new ArrayList<>(); }
  static class Edge {
    final Vertex start, end;
    Edge(Vertex start, Vertex end) { this.start = start; this.end = end; }
    Edge half() { return new Edge(start, new Vertex()); }
  }
  @Spawnable static void f(List<Edge> edges, int depth) {
    List<Edge> left = new ArrayList<>(), right = new ArrayList<>();
    for (Edge edge : edges) {
      edge.start.cuts.add(depth); // here
      left.add(edge.half());
      right.add(edge);
    }
    if (depth > 0) { f(left, depth - 1); f(right, depth - 1); }
  }
}
