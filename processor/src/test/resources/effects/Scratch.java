// parallel: a buffer is grown, filled and read within a helper
class Merge {
  @ThreadLocalScratch private static int[] temp = new int[0];
  @Spawnable static void sort(int[] v, int lo, int hi) {
    if (hi - lo < 2) return;
    int mid = (lo + hi) >>> 1;
    sort(v, lo, mid);
    sort(v, mid, hi);
    if (temp.length < mid - lo) temp = new int[mid - lo];
    int[] left = temp;
    for (int i = lo; i < mid; i++) left[i - lo] = v[i];
    for (int i = lo; i < mid; i++) v[i] = left[mid - 1 - i];
  }
}

// parallel: a list is cleared, then used
class ClearedFirst {
  @ThreadLocalScratch private final List<Integer> found = new ArrayList<>();
  @Spawnable int f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    found.clear();
    found.add(n);
    return found.size();
  }
}

// parallel: a stack is left empty by each use
class LeftEmpty {
  @ThreadLocalScratch private static final Deque<Integer> STACK = new ArrayDeque<>();
  @Spawnable static int f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    int total = 0;
    for (STACK.push(n); !STACK.isEmpty(); ) total += STACK.pop();
    return total;
  }
}

// parallel: each argument is computed in scratch
class InArguments {
  @ThreadLocalScratch private static final int[] PAIR = new int[2];
  static int half(int n) { PAIR[0] = n; return PAIR[0] / 2; }
  @Spawnable static int f(int n) { return n < 2 ? n : f(half(n)) + f(half(n + 1) - 1); }
}

// parallel: a copy of scratch is passed and returned
class Copies {
  @ThreadLocalScratch private static final int[] ROW = new int[4];
  @Spawnable static int[] f(int n, int[] row) {
    if (n > 0) return new int[] {f(n - 1, row)[0], f(n - 1, row)[0]};
    Arrays.fill(ROW, row[0]);
    return ROW.clone();
  }
  static int[] start() { Arrays.fill(ROW, 1); return f(9, Arrays.copyOf(ROW, 4)); }
}

// parallel: an object of the user's own class is reset, then used
class OwnClass {
  static class Sum { long total; void reset() { total = 0; } void add(int n) { total += n; } }
  @ThreadLocalScratch private static final Sum SUM = new Sum();
  @Spawnable static long f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    SUM.reset();
    SUM.add(n);
    return SUM.total;
  }
}

// parallel: a digest, a format and a matcher keep nothing from one use to the next
class Tools {
  @ThreadLocalScratch private static final java.text.DecimalFormat FORMAT = new java.text.DecimalFormat("0.0");
  @ThreadLocalScratch private static final java.security.MessageDigest DIGEST = digest();
  @ThreadLocalScratch private static final java.util.regex.Matcher WORD = java.util.regex.Pattern.compile("a").matcher("");
  static java.security.MessageDigest digest() {
    try { return java.security.MessageDigest.getInstance("MD5"); } catch (Exception e) { throw new AssertionError(e); }
  }
  @Spawnable static int f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    DIGEST.update(FORMAT.format(n).getBytes());
    return DIGEST.digest()[0] + (WORD.reset("a" + n).find() ? 1 : 0);
  }
}

// scratch-carried: a running total
class RunningTotal {
  @ThreadLocalScratch private static long total;
  @Spawnable static void f(int n) {
    total += n; // here
    for (int i = 0; i < n; i++) f(i);
  }
}

// scratch-carried: a running total in an element
class TotalInElement {
  @ThreadLocalScratch private static final long[] TOTAL = new long[1];
  static void count() { TOTAL[0]++; } // here
  @Spawnable static void f(int n) {
    count();
    for (int i = 0; i < n; i++) f(i);
  }
}

// scratch-carried: results are collected in a list
class Collects {
  @ThreadLocalScratch private static final List<Integer> FOUND = new ArrayList<>();
  @Spawnable static void f(int n) {
    FOUND.add(n); // here
    for (int i = 0; i < n; i++) f(i);
  }
  static List<Integer> run() { FOUND.clear(); f(9); return List.copyOf(FOUND); } // here
}

// scratch-carried: the caller reads what the call left
class ReadsResult {
  @ThreadLocalScratch private static int last;
  @Spawnable static void f(int n) {
    last = n;
    for (int i = 0; i < n; i++) f(i);
  }
  static int run() { f(9); return last; } // here
}

// scratch-carried: the caller leaves a setting for the call
class LeavesSetting {
  @ThreadLocalScratch private static int scale;
  @Spawnable static int f(int n) { return n < 2 ? scale : f(n - 1) + f(n - 2); } // here
  static int run() { scale = 3; return f(9); }
}

// scratch-carried: a value is read back after a call
class ReadBack {
  @ThreadLocalScratch private static final long[] PATH = new long[32];
  @Spawnable static long f(int n) {
    if (n == 0) return 0;
    PATH[n] = n;
    long both = f(n - 1) + f(n - 1);
    return both + PATH[n]; // here
  }
}

// scratch-carried: a local that holds the buffer is read after a call
class ReadBackThroughLocal {
  @ThreadLocalScratch private static final long[] PATH = new long[32];
  @Spawnable static long f(int n) {
    if (n == 0) return 0;
    long[] path = PATH;
    path[0] = n;
    long both = f(n - 1) + f(n - 1);
    return both + path[0]; // here
  }
}

// scratch-carried: another element is written before the old one is read
class WritesOtherElement {
  @ThreadLocalScratch private static final long[] PAIR = new long[2];
  @Spawnable static long f(int n) {
    if (n == 0) return 0;
    PAIR[0] = n;
    PAIR[1] = f(n - 1) + f(n - 1);
    return PAIR[0] + PAIR[1]; // here
  }
}

// scratch-carried: another field is written before the old one is read
class WritesOtherField {
  static class Pair { long a, b; }
  @ThreadLocalScratch private static final Pair PAIR = new Pair();
  @Spawnable static long f(int n) {
    if (n == 0) return 0;
    PAIR.a = n;
    PAIR.b = f(n - 1) + f(n - 1);
    return PAIR.a + PAIR.b; // here
  }
}

// scratch-carried: a loop stores its results in scratch
class ResultsInScratch {
  @ThreadLocalScratch private static final long[] RESULTS = new long[4];
  @Spawnable static long f(int n) {
    if (n == 0) return 1;
    for (int i = 0; i < 4; i++) RESULTS[i] = f(n - 1);
    return Arrays.stream(RESULTS).sum(); // here
  }
}

// scratch-carried: a loop runs over moves kept in scratch
class MovesInScratch {
  @ThreadLocalScratch private static final List<Integer> MOVES = new ArrayList<>();
  @Spawnable static long f(int n) {
    MOVES.clear();
    for (int i = 0; i < n; i++) MOVES.add(i);
    long total = 1;
    for (int move : MOVES) total += f(move); // here
    return total;
  }
}

// scratch-carried: a builder is added to on both sides of a call
class BuilderAcross {
  @ThreadLocalScratch private static final StringBuilder TEXT = new StringBuilder();
  @Spawnable static String f(int n) {
    if (n == 0) return "";
    TEXT.setLength(0);
    TEXT.append('(');
    String inner = f(n - 1) + f(n - 1);
    return TEXT.append(inner).toString(); // here
  }
}

// scratch-carried: a best so far is written only when it is beaten
class BestSoFar {
  @ThreadLocalScratch private static int best;
  @Spawnable static int f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    if (n > best) best = n; // here
    return n;
  }
}

// scratch-carried: a value is written on one branch only
class OneBranch {
  @ThreadLocalScratch private static int last;
  @Spawnable static int f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    if (n == 1) last = n;
    return last; // here
  }
}

// scratch-carried: the annotated call is within a helper
class CallInHelper {
  @ThreadLocalScratch private static final int[] ROW = new int[1];
  @Spawnable static int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }
  static int helper() { return f(9); }
  static int run() { ROW[0] = 1; return helper() + ROW[0]; } // here
}

// scratch-carried: a generator goes on from where another call left it
class Generator {
  @ThreadLocalScratch private static final Random RANDOM = new Random(1);
  @Spawnable static int f(int n) { return n < 2 ? RANDOM.nextInt() : f(n - 1) + f(n - 2); } // here
}

// parallel: a generator is seeded before each use
class Reseeded {
  @ThreadLocalScratch private static final Random RANDOM = new Random(1);
  @Spawnable static int f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    RANDOM.setSeed(n);
    return RANDOM.nextInt();
  }
}

// scratch-passed: scratch is an argument
class Passed {
  @ThreadLocalScratch private static final int[] ROW = new int[4];
  @Spawnable static int f(int[] v, int n) { return n < 2 ? v[n] : f(v, n - 1) + f(v, n - 2); }
  static int run() { int[] row = ROW; return f(row, 9); } // here
}

// scratch-passed: scratch is within an argument
class PassedInside {
  record Job(int[] row) {}
  @ThreadLocalScratch private static final int[] ROW = new int[4];
  @Spawnable static int f(Job job, int n) { return n < 2 ? job.row()[n] : f(job, n - 1) + f(job, n - 2); }
  static int run() { return f(new Job(ROW), 9); } // here
}

// scratch-passed: a helper passes scratch on
class PassedByHelper {
  @ThreadLocalScratch private static final int[] ROW = new int[4];
  @Spawnable static int f(int[] v, int n) { return n < 2 ? v[n] : f(v, n - 1) + f(v, n - 2); }
  static int helper(int[] v) { return f(v, 9); }
  static int run() { return helper(ROW); } // here
}

// parallel: a number held in scratch is passed by value
class PassedNumber {
  @ThreadLocalScratch private static int half;
  @Spawnable static int f(int n) {
    if (n < 2) return n;
    half = n / 2;
    int first = half, second = n - half;
    return f(first) + f(second);
  }
}

// scratch-returned: scratch is the result
class Returned {
  @ThreadLocalScratch private static final int[] ROW = new int[4];
  static int[] row(int n) { ROW[0] = n; return ROW; }
  @Spawnable static int[] f(int n) {
    if (n < 2) return row(n); // here
    return new int[] {f(n - 1)[0] + f(n - 2)[0]};
  }
}

// scratch-returned: scratch is within the result
class ReturnedInside {
  record Result(int[] row) {}
  @ThreadLocalScratch private static final int[] ROW = new int[4];
  @Spawnable static Result f(int n) {
    if (n < 2) return new Result(ROW); // here
    return f(n - 1).hashCode() > f(n - 2).hashCode() ? null : null;
  }
}

// scratch-returned: scratch is left in a node for the caller
class LeftInNode {
  static class Node { Node left, right; int[] row; }
  @ThreadLocalScratch private static final int[] ROW = new int[4];
  @Spawnable static void f(Node node) {
    if (node == null) return;
    node.row = ROW; // here
    f(node.left);
    f(node.right);
  }
}

// parallel: an element that scratch only holds is returned
class ReturnsElement {
  @ThreadLocalScratch private static final Object[] HELD = new Object[1];
  @Spawnable static Object f(Object[] v, int n) {
    if (n > 1) return List.of(f(v, n - 1), f(v, n - 2));
    HELD[0] = v[n];
    return HELD[0];
  }
}

// accepted: initialisers use constants, this, and final fields set before them
class GoodInitialisers {
  static final int SIZE = Integer.getInteger("size", 8);
  static final int[] TEMPLATE = {1, 2};
  final int width = SIZE * 2;
  @ThreadLocalScratch private static int[] a = new int[SIZE];
  @ThreadLocalScratch private static int[] b = TEMPLATE.clone();
  @ThreadLocalScratch private static String c = "";
  @ThreadLocalScratch private static int[] d;
  @ThreadLocalScratch private static TimeUnit e = TimeUnit.DAYS;
  @ThreadLocalScratch private static BigInteger g = BigInteger.ZERO;
  @ThreadLocalScratch private static PriorityQueue<String> h = new PriorityQueue<>(Comparator.comparing(String::length));
  @ThreadLocalScratch private int[][] i = new int[width][SIZE > 4 ? 1 : 2];
  @ThreadLocalScratch private List<Object> j = new ArrayList<>(List.of(this));
}

// scratch-initialiser: the initialiser gives a shared array
class SharedInitialiser {
  static final int[] SHARED = new int[4];
  @ThreadLocalScratch private static int[] row = SHARED; // here
}

// scratch-initialiser: the initialiser wraps a shared array
class WrappingInitialiser {
  static final byte[] SHARED = new byte[4];
  @ThreadLocalScratch private static java.nio.ByteBuffer row = java.nio.ByteBuffer.wrap(SHARED); // here
}

// scratch-initialiser: the initialiser reads a field that can change
class ChangingInitialiser {
  static int size = 4;
  @ThreadLocalScratch private static int[] row = new int[size]; // here
}

// scratch-initialiser: a helper reads a final field that the constructor sets later
class EarlyInitialiser {
  final int size;
  @ThreadLocalScratch private int[] row = blank(); // here
  EarlyInitialiser(int size) { this.size = size; }
  int[] blank() { return new int[size]; }
}

// scratch-initialiser: the initialiser counts its runs
class CountingInitialiser {
  static final AtomicInteger IDS = new AtomicInteger();
  @ThreadLocalScratch private static int[] id = {IDS.incrementAndGet()}; // here
}

// scratch-initialiser: the initialiser reads the clock
class ClockInitialiser {
  @ThreadLocalScratch private static Random random = new Random(System.nanoTime()); // here
}

// scratch-field: a constructor assigns the field
class AssignedInConstructor {
  @ThreadLocalScratch private int[] row;
  AssignedInConstructor(int size) { row = new int[size]; } // here
}

// scratch-field: an initialiser block assigns the field
class AssignedInBlock {
  @ThreadLocalScratch private static int[] row = new int[0];
  static { row = new int[4]; } // here
}

// scratch-carried: a constructor fills only its own thread's value
class FilledInConstructor {
  @ThreadLocalScratch private final int[] table = new int[2];
  FilledInConstructor() { Arrays.fill(table, 1); }
  @Spawnable int f(int n) { return n < 2 ? table[n] : f(n - 1) + f(n - 2); } // here
}

// parallel: a workspace of the user's own class grows as needed
class Workspace {
  static class Space {
    int[] data = new int[0];
    int capacity, size;
    void reset(int n) { if (capacity < n) data = new int[capacity = n]; size = 0; }
    void push(int x) { data[size++] = x; }
  }
  @ThreadLocalScratch private static final Space SPACE = new Space();
  static int use(int n) { SPACE.reset(1); SPACE.push(n); return SPACE.data[0] + SPACE.size; }
  @Spawnable static int f(int n) {
    if (n < 2) return n;
    int before = use(n);
    return before + f(n - 1) + f(n - 2) + use(n);
  }
}

// parallel: a buffer with no initialiser is made on first use
class MadeLazily {
  @ThreadLocalScratch private static int[] row;
  static int[] row(int n) { return row == null || row.length < n ? row = new int[n] : row; }
  @Spawnable static int f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    int[] row = row(2);
    row[0] = n;
    return row[0];
  }
}

// parallel: a scratch list is emptied into the call's own node
class EmptiedIntoNode {
  static class Node { Node left, right; final List<String> names = new ArrayList<>(); int[] copy; }
  @ThreadLocalScratch private static final List<String> NAMES = new ArrayList<>();
  @ThreadLocalScratch private static final int[] ROW = new int[1];
  @Spawnable static void f(Node node) {
    if (node == null) return;
    NAMES.clear();
    NAMES.add("a");
    node.names.addAll(NAMES);
    ROW[0] = 1;
    node.copy = ROW.clone();
    f(node.left);
    f(node.right);
  }
}

// scratch-passed: scratch is the receiver
class AsReceiver {
  static class Worker { int seed; @Spawnable int f(int n) { return n < 2 ? seed : f(n - 1) + f(n - 2); } }
  @ThreadLocalScratch private static final Worker WORKER = new Worker();
  static int run() { WORKER.seed = 1; return WORKER.f(9); } // here
}

// scratch-passed: a lambda holds the buffer
class InLambda {
  @ThreadLocalScratch private static final int[] ROW = new int[9];
  @Spawnable static int f(int n, IntUnaryOperator at) { return n < 2 ? at.applyAsInt(n) : f(n - 1, at) + f(n - 2, at); }
  static int run() { int[] row = ROW; Arrays.fill(row, 1); return f(9, i -> row[i]); } // here
}

// scratch-carried: a lambda that is passed reads the field
class NamedInLambda {
  @ThreadLocalScratch private static final int[] ROW = new int[9];
  @Spawnable static int f(int n, IntUnaryOperator at) { return n < 2 ? at.applyAsInt(n) : f(n - 1, at) + f(n - 2, at); }
  static int run() { Arrays.fill(ROW, 1); return f(9, i -> ROW[i]); }
}

// scratch-passed: a view of scratch is an argument
class AsView {
  @ThreadLocalScratch private static final List<Integer> ITEMS = new ArrayList<>();
  @Spawnable static int f(List<Integer> v) { return v.size() < 2 ? 1 : f(v.subList(0, 1)) + f(v.subList(1, v.size())); }
  static int run() { ITEMS.clear(); ITEMS.add(1); return f(Collections.unmodifiableList(ITEMS.subList(0, 1))); } // here
}

// scratch-passed: a getter gives the buffer, which is passed on
class ByGetter {
  @ThreadLocalScratch private static int[] temp = new int[0];
  static int[] buffer(int n) { if (temp.length < n) temp = new int[n]; return temp; }
  @Spawnable static int f(int[] v) {
    if (v.length < 2) return 1;
    int[] half = buffer(v.length / 2);
    System.arraycopy(v, 0, half, 0, half.length);
    return f(half) + f(new int[1]); // here
  }
}

// scratch-passed: the buffer is left in an ordinary field for the calls
class LeftInField {
  @ThreadLocalScratch private static final int[] ROW = new int[9];
  static int[] current;
  @Spawnable static int f(int n) { return n < 2 ? current[n] : f(n - 1) + f(n - 2); }
  static int run() { Arrays.fill(ROW, 1); current = ROW; return f(9); } // here
}

// scratch-passed: a row of a grid is an argument
class RowOfScratch {
  @ThreadLocalScratch private static final int[][] GRID = new int[9][9];
  @Spawnable static int f(int[] v, int n) { return n < 2 ? v[n] : f(v, n - 1) + f(v, n - 2); }
  static int run() { GRID[0][0] = 1; return f(GRID[0], 9); } // here
}

// scratch-passed: only the override that gets it is annotated
class ToOverride {
  interface Sum { int of(int[] v, int n); }
  static class Halves implements Sum { @Spawnable public int of(int[] v, int n) { return n < 2 ? v[n] : of(v, n - 1) + of(v, n - 2); } }
  @ThreadLocalScratch private static final int[] ROW = new int[9];
  static int run(Sum sum) { Arrays.fill(ROW, 1); return sum.of(ROW, 9); } // here
}

// scratch-returned: a builder is returned by its own method
class Fluent {
  @ThreadLocalScratch private static final StringBuilder TEXT = new StringBuilder();
  @Spawnable static CharSequence f(int n) {
    if (n > 1) return "" + f(n - 1) + f(n - 2);
    TEXT.setLength(0);
    return TEXT.append(n); // here
  }
}

// scratch-returned: a helper's result is scratch within an Optional
class InOptional {
  @ThreadLocalScratch private final int[] pair = new int[2];
  private Optional<int[]> pair(int n) { pair[0] = pair[1] = n; return Optional.of(pair); }
  @Spawnable Optional<int[]> f(int n) {
    if (n < 2) return pair(n); // here
    return Optional.of(new int[] {f(n - 1).hashCode(), f(n - 2).hashCode()});
  }
}

// scratch-returned: a stream over scratch is the result
class AsStream {
  @ThreadLocalScratch private static final int[] PAIR = new int[2];
  @Spawnable static IntStream f(int n) {
    if (n > 1) return IntStream.concat(f(n - 1), f(n - 2));
    Arrays.fill(PAIR, n);
    return Arrays.stream(PAIR); // here
  }
}

// scratch-returned: each leaf leaves scratch in its slot of an array
class InSlot {
  @ThreadLocalScratch private static final int[] PAIR = new int[2];
  static void keep(int[][] out, int at) { Arrays.fill(PAIR, at); out[at] = PAIR; }
  @Spawnable static void f(int[][] out, int lo, int hi) {
    if (hi - lo == 1) { keep(out, lo); return; }
    f(out, lo, (lo + hi) / 2);
    f(out, (lo + hi) / 2, hi);
  }
}

// scratch-carried: a helper in another class adds to what it is given
class AddsElsewhere {
  static class Tally { static void add(long[] total, int n) { total[0] += n; } }
  @ThreadLocalScratch private static final long[] TOTAL = new long[1];
  @Spawnable static void f(int n) { if (n < 2) Tally.add(TOTAL, n); else { f(n - 1); f(n - 2); } }
}

// scratch-carried: scratch is a memo table
class AsMemo {
  @ThreadLocalScratch private static final Map<Integer, Long> KNOWN = new HashMap<>();
  @Spawnable static long f(int n) {
    if (n > 9) return f(n - 1) + f(n - 2);
    return KNOWN.computeIfAbsent(n, key -> System.nanoTime());
  }
}

// scratch-carried: a count is reset by the caller, and read by it afterwards
class CountsLeaves {
  @ThreadLocalScratch private static int last;
  @Spawnable static void f(int n) { if (n < 2) last = n; else { f(n - 1); f(n - 2); } }
  static int last() { return last; }
  static int run() { last = 0; f(9); return last(); }
}

// scratch-carried: the results of a loop of calls are added to scratch
class FoldsInScratch {
  @ThreadLocalScratch private static long total;
  @Spawnable static long f(int n) {
    total = 1;
    for (int i = 0; i < n; i++) total += f(i);
    return total;
  }
}

// scratch-carried: a path is pushed before the calls and popped after them
class PushesAndPops {
  @ThreadLocalScratch private static final Deque<Integer> PATH = new ArrayDeque<>();
  @Spawnable static int f(int n) {
    if (n < 2) return PATH.size();
    PATH.push(n);
    int total = f(n - 1) + f(n - 2);
    PATH.pop();
    return total;
  }
}

// scratch-carried: a board in scratch is changed before each call
class BoardInScratch {
  @ThreadLocalScratch private static final int[] QUEENS = new int[8];
  static boolean free(int row, int column) { for (int r = 0; r < row; r++) if (QUEENS[r] == column) return false; return true; }
  @Spawnable static int f(int row) {
    if (row == 8) return 1;
    int total = 0;
    for (int c = 0; c < 8; c++) if (free(row, c)) { QUEENS[row] = c; total += f(row + 1); }
    return total;
  }
}

// scratch-carried: the leaves count in a histogram, which the caller clears
class Histogram {
  @ThreadLocalScratch private static final int[] COUNTS = new int[9];
  @Spawnable static void f(int n) { if (n < 2) COUNTS[n]++; else { f(n - 1); f(n - 2); } }
  static int run() { Arrays.fill(COUNTS, 0); f(9); return 0; }
}

// scratch-carried: the leaves add to a list, and empty it when it is full
class Batches {
  @ThreadLocalScratch private static final List<Integer> BATCH = new ArrayList<>();
  @Spawnable static int f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    BATCH.add(n);
    if (BATCH.size() < 9) return 0;
    int hash = BATCH.hashCode();
    BATCH.clear();
    return hash;
  }
}

// scratch-carried: a buffer is filled before the calls and copied out after them
class CopiedOut {
  @ThreadLocalScratch private static final int[] KEPT = new int[999];
  @Spawnable static void f(int[] v, int lo, int hi) {
    if (hi - lo < 2) return;
    System.arraycopy(v, lo, KEPT, 0, hi - lo);
    f(v, lo, (lo + hi) / 2);
    f(v, (lo + hi) / 2, hi);
    System.arraycopy(KEPT, 0, v, lo, hi - lo); // here
  }
}

// scratch-carried: a buffer is filled before the calls and swapped with the data after them
class SwappedOut {
  @ThreadLocalScratch private static final int[] KEPT = new int[999];
  @Spawnable static void f(int[] v, int lo, int hi) {
    if (hi - lo < 2) return;
    for (int i = lo; i < hi; i++) KEPT[i - lo] = v[i];
    f(v, lo, (lo + hi) / 2);
    f(v, (lo + hi) / 2, hi);
    for (int i = lo; i < hi; i++) { int held = KEPT[i - lo]; KEPT[i - lo] = v[i]; v[i] = held; }
  }
}

// scratch-carried: a field of a scratch object is a running total, beside one that is reset
class HalfReset {
  static class State { int current; long total; }
  @ThreadLocalScratch private static final State STATE = new State();
  @Spawnable static long f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    STATE.current = n;
    STATE.total += STATE.current; // here
    return STATE.total;
  }
}

// scratch-carried: a finally block reads what was written before the calls
class InFinally {
  @ThreadLocalScratch private static int depth;
  @Spawnable static int f(int n) {
    depth = n;
    try { return n < 2 ? n : f(n - 1) + f(n - 2); } finally { if (depth != n) throw new AssertionError(); }
  }
}

// scratch-carried: an adder in scratch is a running total
class AdderInScratch {
  @ThreadLocalScratch private static final LongAdder TOTAL = new LongAdder();
  @Spawnable static void f(int n) { if (n < 2) TOTAL.add(n); else { f(n - 1); f(n - 2); } }
  static long run() { f(9); return TOTAL.sum(); }
}

// scratch-initialiser: the initialiser is another scratch field's value
class FromScratch {
  @ThreadLocalScratch private static final int[] FIRST = new int[9];
  @ThreadLocalScratch private static int size = 3;
  @ThreadLocalScratch private static final int[] SECOND = new int[size]; // here
  static void grow() { size++; }
}

// scratch-initialiser: the initialiser takes from a shared queue
class FromPool {
  static final Deque<int[]> POOL = new ArrayDeque<>();
  @ThreadLocalScratch private static final int[] ROW = POOL.pop(); // here
}

// parallel: a scratch table is filled by a loop and then updated, in a helper
class ScratchDistances {
  @ThreadLocalScratch private static int[] previous = new int[0], current = new int[0];
  static int distance(String a, String b) {
    if (previous.length <= b.length()) { previous = new int[b.length() + 1]; current = new int[b.length() + 1]; }
    for (int j = 0; j <= b.length(); j++) previous[j] = j;
    for (int i = 1; i <= a.length(); i++) {
      current[0] = i;
      for (int j = 1; j <= b.length(); j++) current[j] = Math.min(current[j - 1], previous[j - 1]) + 1;
      int[] held = previous; previous = current; current = held;
    }
    return previous[b.length()];
  }
  @Spawnable static int f(String[] v, int lo, int hi) {
    return hi - lo == 1 ? distance(v[lo], v[0]) : f(v, lo, (lo + hi) / 2) + f(v, (lo + hi) / 2, hi);
  }
}

// parallel: a radix sort clears its counts, and copies the bounds out before its calls
class ScratchCounts {
  @ThreadLocalScratch private static final int[] COUNTS = new int[257];
  @Spawnable static void f(int[] v, int lo, int hi, int shift) {
    if (shift < 0 || hi - lo < 2) return;
    Arrays.fill(COUNTS, 0);
    for (int i = lo; i < hi; i++) COUNTS[(v[i] >>> shift & 255) + 1]++;
    for (int d = 0; d < 256; d++) COUNTS[d + 1] += COUNTS[d];
    int[] bounds = COUNTS.clone();
    for (int d = 0; d < 256; d++) f(v, lo + bounds[d], lo + bounds[d + 1], shift - 8);
  }
}

// parallel: a buffer grows by copying, and is handed to a helper that fills and reads it
class ScratchGrown {
  @ThreadLocalScratch private Object[] temp = {};
  Object[] buffer(int n) { if (temp.length < n) temp = Arrays.copyOf(temp, n); return temp; }
  static void reverse(Object[] v, int lo, int hi, Object[] temp) {
    for (int i = lo; i < hi; i++) temp[i - lo] = v[i];
    for (int i = lo; i < hi; i++) v[i] = temp[hi - 1 - i];
  }
  @Spawnable void f(Object[] v, int lo, int hi) {
    if (hi - lo < 2) return;
    f(v, lo, (lo + hi) / 2);
    f(v, (lo + hi) / 2, hi);
    reverse(v, lo, hi, buffer(hi - lo));
  }
}

// parallel: scratch serves a split before the calls and a merge after them
class ScratchTwice {
  @ThreadLocalScratch private static final List<String> HELD = new ArrayList<>();
  static void turn(String[] v, int lo, int hi) {
    HELD.clear();
    for (int i = lo; i < hi; i++) HELD.add(v[i]);
    HELD.sort(null);
    for (int i = lo; i < hi; i++) v[i] = HELD.get(i - lo);
  }
  @Spawnable static String f(String[] v, int lo, int hi) {
    if (hi - lo < 2) return v[lo];
    turn(v, lo, hi);
    String both = f(v, lo, (lo + hi) / 2) + f(v, (lo + hi) / 2, hi);
    turn(v, lo, hi);
    return both;
  }
}

// parallel: a matrix product accumulates in a scratch tile that it zeroes
class ScratchTile {
  @ThreadLocalScratch private static final double[][] TILE = new double[8][8];
  @Spawnable static double f(double[][] a, int lo, int hi) {
    if (hi - lo > 8) return f(a, lo, (lo + hi) / 2) + f(a, (lo + hi) / 2, hi);
    for (double[] row : TILE) Arrays.fill(row, 0);
    for (int i = 0; i < 8; i++) for (int j = 0; j < 8; j++) TILE[i][j] += a[lo + i][j];
    return TILE[0][0];
  }
}

// parallel: scratch streams, sets and buffers are reset before use, and their text is returned
class ScratchText {
  @ThreadLocalScratch private static final ByteArrayOutputStream BYTES = new ByteArrayOutputStream();
  @ThreadLocalScratch private static final BitSet BITS = new BitSet();
  @ThreadLocalScratch private static final java.nio.ByteBuffer BUFFER = java.nio.ByteBuffer.allocate(8);
  @ThreadLocalScratch private static final Map<Integer, Integer> COUNTS = new HashMap<>();
  @Spawnable static String f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    BYTES.reset(); BITS.clear(); BUFFER.clear(); COUNTS.clear();
    BYTES.write(n); BITS.set(n); BUFFER.putInt(n); COUNTS.merge(n, 1, Integer::sum);
    return BYTES.toString() + BITS + BUFFER.getInt(0) + COUNTS;
  }
}

// parallel: a scratch vector is set by its own method, and a copy is returned
class ScratchVector {
  static class Vec {
    double x, y;
    Vec set(double x, double y) { this.x = x; this.y = y; return this; }
    Vec scale(double by) { x *= by; y *= by; return this; }
    Vec copy() { return new Vec().set(x, y); }
  }
  @ThreadLocalScratch private static final Vec TEMP = new Vec();
  @Spawnable static Vec f(int n) {
    if (n < 2) return TEMP.set(n, n).scale(2).copy();
    Vec a = f(n - 1), b = f(n - 2);
    return TEMP.set(a.x + b.x, a.y + b.y).copy();
  }
}

// parallel: a stack of the user's own class is emptied by setting its size
class ScratchStack {
  static class Ints {
    int[] items = new int[8]; int size;
    void push(int n) { if (size == items.length) items = Arrays.copyOf(items, 2 * size); items[size++] = n; }
    int pop() { return items[--size]; }
  }
  @ThreadLocalScratch private static final Ints STACK = new Ints();
  @Spawnable static int f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    STACK.size = 0;
    STACK.push(n);
    return STACK.pop();
  }
}

// parallel: marks in scratch are cleared by the leaf that set them
class ScratchMarks {
  @ThreadLocalScratch private static final boolean[] SEEN = new boolean[999];
  static int search(int v, int[][] next) { if (SEEN[v]) return 0; SEEN[v] = true; int n = 1; for (int w : next[v]) n += search(w, next); return n; }
  @Spawnable static int f(int[][] next, int lo, int hi) {
    if (hi - lo > 1) return f(next, lo, (lo + hi) / 2) + f(next, (lo + hi) / 2, hi);
    Arrays.fill(SEEN, false);
    return search(lo, next);
  }
}
