package dev.tine.samples.workloads;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.tine.runtime.Pool;
import dev.tine.samples.harness.PlainBuild;
import dev.tine.samples.harness.Recursion;
import dev.tine.samples.harness.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CatalogTest {
  private static long testSize(Catalog entry) {
    List<Long> sizes = entry.smallerSizes();
    return sizes.isEmpty() ? entry.fullSize() : sizes.get(sizes.size() - 1);
  }

  @ParameterizedTest
  @EnumSource
  void everyWorkloadGivesPlainJavasResultOnAnyNumberOfWorkers(Catalog entry) {
    int expected = plainAnswer(entry);
    for (int workers : new int[] {1, 2, 8}) {
      try (Pool pool = new Pool(workers)) {
        Object result = pool.call(entry.create(testSize(entry))::run);
        assertWithMessage("%s workers", workers)
            .that(Workload.fingerprint(result))
            .isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(to = "UTS_T3L")
  void everyRivalGivesPlainJavasResult(Catalog entry) {
    int expected = plainAnswer(entry);
    Recursion rivals = (Recursion) PlainBuild.create(entry, testSize(entry));
    List<Long> cutoffs = new ArrayList<>(rivals.cutoffs());
    cutoffs.add(rivals.noCutoff());
    ForkJoinPool pool = new ForkJoinPool(4);
    try {
      for (long cutoff : cutoffs) {
        Object result = pool.invoke(rivals.task(cutoff));
        assertWithMessage("cutoff %s", cutoff)
            .that(Workload.fingerprint(result))
            .isEqualTo(expected);
      }
    } finally {
      pool.shutdown();
    }
    rivals
        .library()
        .ifPresent(library -> assertThat(Workload.fingerprint(library.get())).isEqualTo(expected));
  }

  private static int plainAnswer(Catalog entry) {
    try (Pool one = new Pool(1)) {
      return Workload.fingerprint(one.call(PlainBuild.create(entry, testSize(entry))::run));
    }
  }
}
