package check;

import dev.tine.*;
import dev.tine.runtime.*;
import java.io.IOException;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.function.*;

/** No member has a race, and each gives the same value for any schedule. */
public class Safe {
  /** Halves a range of 32, and gives each leaf the start of its four elements. */
  @Spawnable
  @Independent
  static void split(IntConsumer leaf, int lo, int hi) {
    if (hi - lo <= 4) {
      leaf.accept(lo);
      return;
    }
    int mid = (lo + hi) >>> 1;
    split(leaf, lo, mid);
    split(leaf, mid, hi);
  }

  static void leaves(IntConsumer leaf) {
    split(leaf, 0, 32);
  }

  public static class TheParentTouchesAllBeforeAndAfter {
    @Spawnable
    static void twist(int[] v, int lo, int hi) {
      for (int i = lo; i < hi; i++) v[i] += hi;
      if (hi - lo < 2) return;
      twist(v, lo, (lo + hi) / 2);
      twist(v, (lo + hi) / 2, hi);
      for (int i = lo; i < hi; i++) v[i] *= 3;
    }

    public static Object run() {
      int[] v = new int[20];
      twist(v, 0, 20);
      twist(v, 0, 20);
      return Arrays.toString(v);
    }
  }

  public static class ASyncPartsTwoRounds {
    @Spawnable
    static void twice(int[] v, int lo, int hi) {
      if (hi - lo == 1) {
        v[lo]++;
        return;
      }
      int mid = (lo + hi) / 2;
      twice(v, lo, mid);
      twice(v, mid, hi);
      Tine.sync();
      twice(v, lo, mid);
      twice(v, mid, hi);
    }

    public static Object run() {
      int[] v = new int[8];
      twice(v, 0, 8);
      return Arrays.toString(v);
    }
  }

  public static class CallsBelowTheThresholdNeverOverlap {
    @Spawnable(size = "hi - lo", threshold = 9)
    static void mark(int[] v, int lo, int hi) {
      if (hi - lo == 1) {
        v[lo / 8] = lo;
        return;
      }
      mark(v, lo, (lo + hi) / 2);
      mark(v, (lo + hi) / 2, hi);
    }

    public static Object run() {
      int[] v = new int[4];
      mark(v, 0, 32);
      return Arrays.toString(v);
    }
  }

  public static class ASizeThrowsForABaseCase {
    record Node(int count, Node left, Node right) {}

    @Spawnable(size = "node.count()", threshold = 1)
    static int count(Node node) {
      return node == null ? 0 : 1 + count(node.left()) + count(node.right());
    }

    public static Object run() {
      return count(new Node(2, new Node(1, null, null), null));
    }
  }

  public static class AFoldUsesWhatItsCallMade {
    @Spawnable
    static List<Integer> collect(int depth) {
      List<Integer> all = new ArrayList<>(List.of(depth));
      for (int child = 0; child < depth; child++) all.addAll(collect(child));
      return all;
    }

    public static Object run() {
      return collect(5);
    }
  }

  public static class ResultsOfEveryTypeComeBack {
    @Spawnable static byte b(int n) { return n == 0 ? -3 : (byte) (b(n - 1) * b(n - 1)); }
    @Spawnable static char c(int n) { return n == 0 ? '\uff00' : (char) (c(n - 1) + c(n - 1)); }
    @Spawnable static short s(int n) { return n == 0 ? -7 : (short) (s(n - 1) * s(n - 1)); }
    @Spawnable static float f(int n) { return n == 0 ? 0.1f : f(n - 1) + f(n - 1); }
    @Spawnable static boolean z(int n) { return n == 0 || z(n - 1) ^ z(0); }

    public static Object run() {
      return List.of(b(3), c(3), s(3), f(3), z(3));
    }
  }

  public static class TheFirstFailureArrivesAndTheNextCallIsClean {
    @Spawnable
    static void fill(int[] v, int lo, int hi, int bad) throws IOException {
      if (hi - lo == 1) {
        if (lo >= bad) throw new IOException("at " + lo);
        v[lo] = 1;
        return;
      }
      fill(v, lo, (lo + hi) / 2, bad);
      fill(v, (lo + hi) / 2, hi, bad);
    }

    public static Object run() throws IOException {
      int[] v = new int[16];
      try {
        fill(v, 0, 16, 11);
        return "no failure";
      } catch (IOException failure) {
        fill(v, 0, 16, 16);
        return failure.getMessage();
      }
    }
  }

  public static class LibraryCallsKeepToTheirRanges {
    public static Object run() {
      int[] source = new SplittableRandom(1).ints(32, 0, 99).toArray();
      int[] target = new int[32];
      leaves(lo -> {
        Arrays.fill(target, lo, lo + 4, -1);
        System.arraycopy(source, lo, target, lo, 4);
        Arrays.sort(target, lo, lo + 4);
        target[lo] = Arrays.binarySearch(target, lo, lo + 4, 50) + Arrays.stream(target, lo, lo + 4).sum();
      });
      return Arrays.toString(target);
    }
  }

  public static class PartsOfAListAreSet {
    public static Object run() {
      List<Integer> all = new ArrayList<>(Collections.nCopies(32, 0));
      leaves(lo -> {
        List<Integer> part = all.subList(lo, lo + 4);
        part.set(3, all.size() + lo);
        for (int each : part) all.set(lo + 1, each);
        part.sort(Comparator.reverseOrder());
        Collections.swap(all, lo, lo + 3);
      });
      return all;
    }
  }

  public static class CollectionsAreOnlyRead {
    public static Object run() {
      Map<Integer, String> names = new TreeMap<>(Map.of(0, "a", 8, "b"));
      Set<Integer> odd = new HashSet<>(Set.of(4, 12));
      StringBuilder text = new StringBuilder("text");
      String[] found = new String[32];
      leaves(lo -> {
        StringBuilder mine = new StringBuilder().append(text).append(text.charAt(0));
        for (Map.Entry<Integer, String> entry : names.entrySet()) mine.append(entry.getValue());
        found[lo] = mine + names.get(lo) + odd.contains(lo) + new ArrayList<>(odd).size();
      });
      return Arrays.toString(found);
    }
  }

  public static class ThreadSafeObjectsAreShared {
    static volatile boolean seen;

    public static Object run() {
      AtomicLong largest = new AtomicLong();
      LongAdder sum = new LongAdder();
      Map<Integer, int[]> counts = new ConcurrentHashMap<>();
      List<Integer> listed = Collections.synchronizedList(new ArrayList<>());
      StringBuffer text = new StringBuffer();
      leaves(lo -> {
        largest.accumulateAndGet(lo, Math::max);
        sum.add(counts.computeIfAbsent(0, key -> new int[] {7})[0]);
        listed.add(lo);
        text.append('x');
        seen = true;
      });
      return List.of(largest.get(), sum.sum(), listed.size(), text.toString(), seen);
    }
  }

  public static class OneMonitorGuardsEverything {
    private long total;

    private synchronized void add(int value) {
      total += value;
      if (value == 8) throw new IllegalStateException();
    }

    public static Object run() {
      OneMonitorGuardsEverything shared = new OneMonitorGuardsEverything();
      leaves(lo -> {
        try {
          shared.add(lo);
        } catch (IllegalStateException expected) {
          // The monitor has been released.
        }
        synchronized (new Object()) {
          synchronized (shared) {
            shared.total++;
          }
        }
      });
      return shared.total;
    }
  }

  public static class ReadersAndWritersShareALock {
    public static Object run() {
      ReadWriteLock lock = new ReentrantReadWriteLock();
      Set<Integer> found = new TreeSet<>();
      leaves(lo -> {
        Lock side = lo % 8 == 0 ? lock.writeLock() : lock.readLock();
        side.lock();
        try {
          boolean unused = lo % 8 == 0 ? found.add(lo) : found.isEmpty();
        } finally {
          side.unlock();
        }
      });
      return found;
    }
  }

  public static class ScratchAndItsPartsAreReused {
    @ThreadLocalScratch private static int[][] rows = new int[2][2];
    @ThreadLocalScratch private StringBuilder text = new StringBuilder();
    @ThreadLocalScratch private long number;

    public static Object run() {
      ScratchAndItsPartsAreReused self = new ScratchAndItsPartsAreReused();
      String[] found = new String[32];
      leaves(lo -> {
        rows[1][1] = lo;
        self.number = rows[1][1];
        self.text.setLength(0);
        found[lo] = self.text.append(self.number).toString();
      });
      return Arrays.toString(found);
    }
  }

  public static class TheFirstCallInitialisesAClass {
    static class Table {
      static int[] squares = new int[32];

      static {
        Tine.forEach(0, 32, i -> squares[i] = i * i);
      }
    }

    public static Object run() {
      return Tine.reduceLong(0, 32, 0, i -> Table.squares[31 - i], Long::sum);
    }
  }

  public static class AReductionKeepsItsBits {
    public static Object run() {
      List<Number> sums = new ArrayList<>();
      for (int to : new int[] {0, 1, 7, 1_000, 54_321}) {
        sums.add(Tine.reduceDouble(0, to, 0, i -> 1 / (i + 0.1), Double::sum));
        sums.add(Tine.reduceLong(-to, to, 5, i -> i, (left, right) -> 3 * left - right));
        sums.add(Tine.<Double>reduce(-9, to, 0.0, i -> 1 / (i + 0.1), Double::sum));
      }
      return sums;
    }
  }

  public static class AReductionJoinsFreshLists {
    public static Object run() {
      return Tine.<List<Integer>>reduce(0, 3_000, List.of(), i -> new ArrayList<>(List.of(i)), (one, other) -> {
        if (one.isEmpty()) return other;
        one.addAll(other);
        return one;
      });
    }
  }

  public static class JoinsOrderTasks {
    public static Object run() throws Exception {
      int[] v = {1, 0};
      Task<Integer> first = Tine.spawn(() -> v[0] *= 2);
      Task<Integer> second = Tine.spawn(() -> first.join() + (v[0] *= 3));
      v[1] = 5;
      return second.get() + v[0] + v[1];
    }
  }

  public static class TasksRecurse {
    static void fill(int[] v, int lo, int hi) {
      if (hi - lo == 1) {
        v[lo] = lo;
        return;
      }
      Task<Void> lower = Tine.spawn(() -> fill(v, lo, (lo + hi) / 2));
      fill(v, (lo + hi) / 2, hi);
      lower.join();
      v[lo] += v[hi - 1];
    }

    public static Object run() {
      int[] v = new int[16];
      fill(v, 0, 16);
      return Arrays.toString(v);
    }
  }

  public static class AFailedTaskIsJoined {
    public static Object run() {
      int[] v = {0};
      try {
        return Tine.spawn(() -> ++v[0] / (v[0] - 1)).join();
      } catch (ArithmeticException expected) {
        return v[0];
      }
    }
  }

  public static class ALatchOrdersATask {
    public static Object run() throws InterruptedException {
      int[] v = {0};
      CountDownLatch done = new CountDownLatch(1);
      Task<Void> task = Tine.spawn(() -> {
        v[0] = 7;
        done.countDown();
      });
      done.await();
      int seen = v[0];
      task.join();
      return seen;
    }
  }

  public static class AConsumerWaitsForItsSpawner {
    public static Object run() throws InterruptedException {
      BlockingQueue<int[]> queue = new ArrayBlockingQueue<>(1);
      Task<Integer> consumer = Tine.spawn(() -> Tine.blocking(queue::take)[0]);
      queue.put(new int[] {7});
      return consumer.join();
    }
  }

  public static class EachThreadHasItsOwnBuffer {
    static final ThreadLocal<int[]> BUFFER = ThreadLocal.withInitial(() -> new int[1]);

    public static Object run() {
      return Tine.reduceLong(0, 8, 0, i -> BUFFER.get()[0] = i, Long::sum);
    }
  }

  public static class BuffersAreBorrowedFromAScratchPool {
    @ThreadLocalScratch private static Deque<int[]> pool = new ArrayDeque<>();

    static long borrow(int value) {
      int[] buffer = pool.isEmpty() ? new int[1] : pool.pop();
      buffer[0] = value;
      pool.push(buffer);
      return value;
    }

    public static Object run() {
      return Tine.reduceLong(0, 8, 0, i -> borrow(i), Long::sum);
    }
  }

  public static class TheBestResultIsKeptUnderALock {
    record Result(int[] score) {}

    static Result best = new Result(new int[1]);

    static synchronized void offer(Result result) {
      if (result.score()[0] > best.score()[0]) best = result;
    }

    public static Object run() {
      Tine.forEach(0, 8, i -> offer(new Result(new int[] {i * 5 % 8})));
      return best.score()[0];
    }
  }

  public static class TheBestResultIsKeptInAnAtomic {
    public static Object run() {
      AtomicReference<int[]> best = new AtomicReference<>(new int[1]);
      Tine.forEach(0, 8, i -> best.accumulateAndGet(new int[] {i}, (a, b) -> a[0] > b[0] ? a : b));
      return best.get()[0];
    }
  }

  public static class RowsAreCached {
    static final Map<Integer, int[]> LOCKED = new HashMap<>();
    static final Map<Integer, List<int[]>> CONCURRENT = new ConcurrentHashMap<>();
    static volatile int[] lazy;

    static synchronized int[] locked(int key) {
      if (!LOCKED.containsKey(key)) LOCKED.put(key, new int[] {key});
      return LOCKED.get(key);
    }

    static long sum(int key) {
      if (lazy == null) lazy = new int[] {7};
      List<int[]> rows = CONCURRENT.computeIfAbsent(key, k -> List.of(new int[] {k}));
      return lazy[0] + locked(key)[0] + rows.get(0)[0];
    }

    public static Object run() {
      return Tine.reduceLong(0, 16, 0, i -> sum(i % 3), Long::sum);
    }
  }

  public static class PartsOfATextAreSet {
    public static Object run() {
      StringBuilder builder = new StringBuilder("........");
      char[] text = new char[32];
      Tine.forEach(0, 8, i -> {
        "abcde".getChars(1, 5, text, 4 * i);
        builder.setCharAt(i, new String(text, 4 * i, 4).charAt(i % 4));
      });
      return builder.toString();
    }
  }

  public static class ARecursionIsDeep {
    @Spawnable
    static long comb(int length) {
      return length == 0 ? 1 : comb(length - 1) + comb(0);
    }

    public static Object run() {
      return comb(5_000);
    }
  }
}
