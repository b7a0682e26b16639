package dev.tine.samples.workloads;

import dev.tine.samples.NearestWord;
import dev.tine.samples.harness.Recursion;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The size is the number of words. The rivals keep a searcher, with its row, for each thread. */
final class NearestWordWorkload implements Recursion, Halving.Job {
  private final int size;
  private final NearestWord searcher;

  @SuppressWarnings("ThreadLocalUsage") // A searcher belongs to this instance's words.
  private final ThreadLocal<NearestWord> searchers;

  NearestWordWorkload(long size) {
    this.size = (int) size;
    SplittableRandom random = new SplittableRandom(1);
    String query = word(random);
    String[] words = Stream.generate(() -> word(random)).limit(size).toArray(String[]::new);
    searcher = new NearestWord(words, query);
    searchers = ThreadLocal.withInitial(() -> new NearestWord(words, query));
  }

  private static String word(SplittableRandom random) {
    int[] letters = random.ints(random.nextInt(8, 17), 'a', 'z' + 1).toArray();
    return new String(letters, 0, letters.length);
  }

  @Override
  public Object run() {
    return (long) searcher.leastDistance(0, size);
  }

  @Override
  public long leaf(int lo, int hi) {
    return searchers.get().leastDistance(lo, hi);
  }

  @Override
  public long combine(long lower, long upper) {
    return Math.min(lower, upper);
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Halving(this, size, cutoff);
  }

  @Override
  public List<Long> cutoffs() {
    return Recursion.fractionsOf(size);
  }

  @Override
  public Optional<Supplier<Object>> library() {
    return Optional.of(() ->
        IntStream.range(0, size).parallel().mapToLong(i -> leaf(i, i + 1)).min().orElseThrow());
  }
}
