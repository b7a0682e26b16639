package dev.tine.samples;

import dev.tine.runtime.Task;
import dev.tine.runtime.Tine;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.stream.IntStream;

/**
 * A producer and consumers that talk through a bounded queue, counting primes. They finish even on
 * one worker, since a task that waits in {@code Tine.blocking} gives its core to another.
 */
public final class PrimePipeline {
  private static final int BATCH_SIZE = 20_000;
  private static final Batch END = new Batch(0, 0);

  private record Batch(int from, int to) {}

  private final BlockingQueue<Batch> queue = new ArrayBlockingQueue<>(64);

  private PrimePipeline() {}

  public static long primesBelow(int limit) {
    PrimePipeline pipeline = new PrimePipeline();
    List<Task<Long>> consumers = new ArrayList<>();
    for (int i = 0; i < Tine.workers(); i++) {
      consumers.add(Tine.spawn(pipeline::consume));
    }
    Task<Long> producer = Tine.spawn(() -> pipeline.produce(limit, consumers.size()));
    producer.join();
    return consumers.stream().mapToLong(Task::join).sum();
  }

  /** Returns the number of batches. */
  private long produce(int limit, int consumers) throws InterruptedException {
    long batches = 0;
    for (long from = 2; from < limit; from += BATCH_SIZE) {
      put(new Batch((int) from, (int) Math.min(limit, from + BATCH_SIZE)));
      batches++;
    }
    for (int i = 0; i < consumers; i++) {
      put(END);
    }
    return batches;
  }

  private void put(Batch batch) throws InterruptedException {
    if (!queue.offer(batch)) {
      Tine.blocking(() -> {
        queue.put(batch);
        return batch;
      });
    }
  }

  private long consume() throws InterruptedException {
    long primes = 0;
    for (Batch batch = take(); !batch.equals(END); batch = take()) {
      primes += IntStream.range(batch.from(), batch.to()).filter(PrimePipeline::isPrime).count();
    }
    return primes;
  }

  private Batch take() throws InterruptedException {
    Batch ready = queue.poll();
    return ready != null ? ready : Tine.blocking(queue::take);
  }

  private static boolean isPrime(int n) {
    for (int divisor = 2; divisor <= n / divisor; divisor++) {
      if (n % divisor == 0) {
        return false;
      }
    }
    return true;
  }
}
