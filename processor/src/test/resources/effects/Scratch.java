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
