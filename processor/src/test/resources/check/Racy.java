package check;

import dev.tine.*;
import dev.tine.runtime.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import java.util.function.*;

/** Each member has races between exactly the lines that end in "here". */
public class Racy {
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

  static List<Integer> zeros() {
    return new ArrayList<>(Collections.nCopies(40, 0));
  }

  public static class NeighboursWriteOneElement {
    @Spawnable
    static void label(double[] v, int lo, int hi) {
      if (hi - lo <= 4) {
        for (int i = lo; i <= hi; i++) v[i] = lo; // here
        return;
      }
      label(v, lo, (lo + hi) / 2);
      label(v, (lo + hi) / 2, hi);
    }

    public static void run() {
      label(new double[33], 0, 32);
    }
  }

  public static class DistantCousinsShareANode {
    static class Node {
      Node left, right;
      int depth;

      @Spawnable
      void measure(int next) {
        depth = next; // here
        if (left != null) left.measure(next + 1);
        if (right != null) right.measure(next + 1);
      }
    }

    public static void run() {
      Node root = new Node();
      root.left = new Node();
      root.right = new Node();
      root.left.left = root.right.right = new Node();
      root.measure(0);
    }
  }

  public static class ALoopOfCallsWritesOneTooMany {
    @Spawnable
    static int fill(long[] v, int from, int size) {
      if (size == 1) {
        v[from] = 1; // here
        return (int) v[from + 1]; // here
      }
      int total = 0;
      for (int part = 0; part < 3; part++) total += fill(v, from + part * size / 3, size / 3);
      return total;
    }

    public static void run() {
      fill(new long[28], 0, 27);
    }
  }

  public static class ALaterArgumentReadsWhatAnEarlierCallWrites {
    @Spawnable
    static void fill(int[] v, int lo, int hi, int value, Comparator<Integer> order) {
      if (hi - lo == 1) {
        v[lo] = value; // here
        return;
      }
      fill(v, lo, (lo + hi) / 2, value, order);
      fill(v, (lo + hi) / 2, hi, order.compare(lo, lo), order);
    }

    public static void run() {
      int[] v = new int[8];
      fill(v, 0, 8, 1, Comparator.comparingInt(index -> v[index])); // here
    }
  }

  public static class TwoFaultsAreBothReported {
    static int count;

    public static void run() {
      int[] v = new int[40];
      leaves(lo -> {
        count++; // here
        v[lo / 8] = 1; // here
      });
    }
  }

  public static class ACatchInsideDoesNotHideIt {
    public static void run() {
      int[] v = new int[1];
      leaves(lo -> {
        try {
          v[0] = lo; // here
        } catch (Throwable ignored) {
          // Carries on.
        }
      });
    }
  }

  public static class AFailureLaterDoesNotHideIt {
    public static void run() {
      int[] v = new int[32];
      leaves(lo -> v[lo] = v[lo + 4] = 1); // here
    }
  }

  public static class AVolatileCounterLosesUpdates {
    static volatile int count;

    public static void run() {
      leaves(lo -> count++); // here
    }
  }

  public static class AFieldIsReachedThroughASubclass {
    static class Base {
      long total;
    }

    static class Derived extends Base {}

    public static void run() {
      Derived derived = new Derived();
      Base base = derived;
      leaves(lo -> {
        if (lo == 0) derived.total = 1; // here
        if (lo == 28) base.total = 2; // here
      });
    }
  }

  public static class CopiesOverlap {
    public static void run() {
      int[] v = new int[40];
      leaves(lo -> System.arraycopy(v, lo + 1, v, lo, 4)); // here
    }
  }

  public static class SortedRangesOverlap {
    public static void run() {
      long[] v = new long[40];
      leaves(lo -> Arrays.sort(v, lo, lo + 5)); // here
    }
  }

  public static class ACopyReadsItsNeighbour {
    public static void run() {
      char[] v = new char[40];
      leaves(lo -> {
        char[] copy = Arrays.copyOfRange(v, lo, lo + 5); // here
        v[lo] = copy[4]; // here
      });
    }
  }

  public static class ACloneReadsEverything {
    public static void run() {
      int[] v = new int[40];
      leaves(lo -> v[lo] = v.clone().length); // here
    }
  }

  public static class AListGrows {
    public static void run() {
      List<Integer> found = new LinkedList<>();
      leaves(found::add); // here
    }
  }

  public static class SubListsOverlap {
    public static void run() {
      List<Integer> all = zeros();
      leaves(lo -> Collections.reverse(all.subList(lo, lo + 5))); // here
    }
  }

  public static class AListIsReadWhileItIsSet {
    public static void run() {
      List<Integer> all = zeros();
      leaves(lo -> {
        if (lo == 0) for (int each : all) {} // here
        if (lo == 20) all.set(lo, 1); // here
      });
    }
  }

  public static class AMapIsFilled {
    public static void run() {
      Map<Integer, Integer> memo = new HashMap<>();
      leaves(lo -> memo.computeIfAbsent(lo, key -> key)); // here
    }
  }

  public static class ABuilderIsAppendedTo {
    public static void run() {
      StringBuilder text = new StringBuilder();
      leaves(lo -> text.append(lo)); // here
    }
  }

  public static class TheLocksDiffer {
    public static void run() {
      Object[] locks = {new Object(), new Object()};
      int[] total = {0};
      leaves(lo -> {
        synchronized (locks[lo / 16]) {
          total[0]++; // here
        }
      });
    }
  }

  public static class OnlyTheWriterLocks {
    public static void run() {
      Lock lock = new ReentrantLock();
      int[] best = {0};
      leaves(lo -> {
        if (best[0] > lo) return; // here
        lock.lock();
        best[0] = lo; // here
        lock.unlock();
      });
    }
  }

  public static class WritersHoldOnlyTheReadLock {
    public static void run() {
      ReadWriteLock lock = new ReentrantReadWriteLock();
      int[] last = {0};
      leaves(lo -> {
        lock.readLock().lock();
        last[0] = lo; // here
        lock.readLock().unlock();
      });
    }
  }

  public static class TheCallersLockDoesNotPartItsCalls {
    public static synchronized void run() {
      int[] last = {0};
      leaves(lo -> last[0] = lo); // here
    }
  }

  public static class ScratchLeadsToSharedData {
    @ThreadLocalScratch private static int[][] held = new int[1][];

    @Spawnable
    @Independent
    static void mark(int[] shared, int depth) {
      if (depth == 0) {
        held[0] = shared;
        held[0][0] = 1; // here
        return;
      }
      mark(shared, depth - 1);
      mark(shared, depth - 1);
    }

    public static void run() {
      mark(new int[1], 2);
    }
  }

  public static class AnIterationReadsTheOneBefore {
    public static void run() {
      int[] a = new int[8];
      Tine.forEach(1, 8, i -> a[i] = a[i - 1] + 1); // here
    }
  }

  public static class AnItemIsListedTwice {
    public static void run() {
      int[] twice = {0};
      Tine.forEach(List.of(twice, new int[1], twice), item -> item[0]++); // here
    }
  }

  public static class InnerLoopsShareAColumn {
    public static void run() {
      long[] columns = new long[4];
      Tine.forEach(0, 4, row -> Tine.forEach(0, 4, column -> columns[column] += row)); // here
    }
  }

  public static class AReductionCounts {
    static int calls;

    public static void run() {
      Tine.reduceLong(0, 8, 0, i -> calls++, Long::sum); // here
    }
  }

  public static class ACombinerCounts {
    static int calls;

    public static void run() {
      Tine.reduceDouble(0, 100_000, 0, i -> i, (a, b) -> a + b + calls++); // here
    }
  }

  public static class ASpawnerWritesBeforeItJoins {
    public static void run() {
      int[] v = {0};
      Task<Integer> task = Tine.spawn(() -> v[0]); // here
      v[0] = 1; // here
      task.join();
    }
  }

  public static class TwoTasksWriteOneField {
    static int last;

    public static void run() {
      Task<Void> one = Tine.spawn(() -> { last = 1; }); // here
      Task<Void> other = Tine.spawn(() -> { last = 2; }); // here
      one.join();
      other.join();
    }
  }

  public static class TheWrongTaskIsJoined {
    public static void run() {
      int[] v = new int[2];
      Task<Integer> one = Tine.spawn(() -> v[0] = 1);
      Tine.spawn(() -> v[1] = 1); // here
      one.join();
      v[0] = v[1]; // here
    }
  }

  public static class ATaskOutlivesTheTaskThatWasJoined {
    public static void run() {
      int[] v = {0};
      Callable<Integer> inner = () -> v[0] = 1; // here
      Tine.spawn(() -> Tine.spawn(inner)).join();
      v[0] = 2; // here
    }
  }

  public static class ARaceInsideAPool {
    public static void run() {
      int[] v = {0};
      try (Pool pool = new Pool(2)) {
        pool.call(() -> {
          leaves(lo -> v[0] = lo); // here
          return 0;
        });
      }
    }
  }

  public static class CharactersAreCopiedOneTooFar {
    public static void run() {
      char[] text = new char[64];
      Tine.forEach(0, 8, i -> "abcde".getChars(0, 5, text, 4 * i)); // here
    }
  }

  public static class AStringTakesItsNeighboursCharacter {
    public static void run() {
      char[] text = new char[64];
      Tine.forEach(0, 8, i -> {
        text[4 * i] = 'a'; // here
        new String(text, 4 * i, 5); // here
      });
    }
  }

  public static class StreamsFillOneBuffer {
    public static void run() {
      byte[] buffer = new byte[64];
      Tine.forEach(0, 8, i -> {
        new java.io.ByteArrayInputStream(new byte[5]).read(buffer, 4 * i, 9); // here
      });
    }
  }

  public static class AnEntryIsSet {
    public static void run() {
      Map<Integer, Integer> map = new HashMap<>(Map.of(1, 1));
      Tine.forEach(0, 8, i -> map.entrySet().iterator().next().setValue(i)); // here
    }
  }

  public static class ASharedObjectIsQueuedButFoundDirectly {
    public static void run() {
      int[] shared = {0};
      Queue<int[]> done = new java.util.concurrent.ConcurrentLinkedQueue<>();
      Tine.forEach(0, 2, i -> {
        shared[0] = i; // here
        done.add(shared);
      });
    }
  }

  public static class AnObjectChangesAfterItIsHandedOver {
    static volatile int[] latest = {0};

    public static void run() {
      Tine.forEach(0, 2, i -> {
        int[] mine = {latest[0]}; // here
        latest = mine;
        mine[0]++; // here
      });
    }
  }

  public static class HandedObjectsLeadToSharedData {
    static volatile Object[] latest;

    public static void run() {
      int[] shared = {0};
      Tine.forEach(0, 4, i -> {
        Object[] before = latest;
        shared[0] = i; // here
        latest = new Object[] {shared};
      });
    }
  }

  public static class ScratchLeadsToStaticData {
    static final int[] SHARED = {0};
    @ThreadLocalScratch private static Deque<int[]> stack = new ArrayDeque<>();

    public static void run() {
      Tine.forEach(0, 2, i -> {
        stack.clear();
        stack.push(SHARED);
        stack.peek()[0]++; // here
      });
    }
  }

  public static class TheEndsOfADeepRecursionMeet {
    @Spawnable
    @Independent
    static void comb(int[] v, int length, int index) {
      if (length == 0) {
        v[index % 5_000] = 1; // here
        return;
      }
      comb(v, length - 1, 0);
      comb(v, 0, length);
    }

    public static void run() {
      comb(new int[5_000], 5_000, 0);
    }
  }
}
