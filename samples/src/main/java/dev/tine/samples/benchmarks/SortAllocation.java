package dev.tine.samples.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.tine.samples.benchmarks.jmh.Variant;
import dev.tine.samples.harness.Workload;
import dev.tine.samples.workloads.Catalog;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.Supplier;

/** Prints the bytes that all threads allocate in a JVM's first merge sort and in its second. */
final class SortAllocation {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private SortAllocation() {}

  /** Takes a {@link Variant}. The third line printed stands for the sorted array. */
  public static void main(String[] arguments) {
    Catalog entry = Catalog.MERGE_SORT;
    Supplier<Object> sort = Variant.valueOf(arguments[0]).create(entry, entry.fullSize())::run;
    long before = allocated();
    int answer = Workload.fingerprint(sort.get());
    long between = allocated();
    answer += Workload.fingerprint(sort.get());
    long after = allocated();
    System.out.printf("%s%n%s%n%s%n", between - before, after - between, answer);
  }

  private static long allocated() {
    return Arrays.stream(THREADS.getThreadAllocatedBytes(THREADS.getAllThreadIds())).sum();
  }
}
