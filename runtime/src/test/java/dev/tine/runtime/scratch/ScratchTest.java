package dev.tine.runtime.scratch;

import static com.google.common.truth.Truth.assertThat;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class ScratchTest {
  private final Scratch table = new Scratch(null);
  private final List<WeakReference<Object>> values = new ArrayList<>();

  private void makeValue() {
    Object value = new Object();
    table.open(false).object = value;
    values.add(new WeakReference<>(value));
  }

  private static void onAnotherThread(Runnable work) throws InterruptedException {
    Thread thread = new Thread(work);
    thread.start();
    thread.join();
  }

  private long valuesStillHeld() {
    try {
      System.gc();
      return values.stream().filter(value -> value.get() != null).count();
    } finally {
      Reference.reachabilityFence(table);
    }
  }

  @Test
  void aPoolThreadDropsItsOwnValueAndNotALiveThreads() throws InterruptedException {
    makeValue();
    onAnotherThread(() -> Scratch.runAndRelease(this::makeValue));

    assertThat(valuesStillHeld()).isEqualTo(1);
    assertThat(Objects.requireNonNull(Scratch.find(table, null, null)).object)
        .isSameInstanceAs(values.get(0).get());
  }

  @Test
  void theValuesOfEndedThreadsDoNotPileUp() throws InterruptedException {
    for (int thread = 0; thread < 100; thread++) {
      onAnotherThread(this::makeValue);
    }

    assertThat(valuesStillHeld()).isAtMost(2);
  }

  @Test
  void aTaskRunAtAJoinHasItsOwnCellWhichTheNextSuchTaskReuses() {
    Nesting nesting = new Nesting();
    Cell waiting = table.open(false);

    nesting.enter();
    assertThat(Scratch.find(table, null, null)).isNull();
    Cell nested = table.open(false);
    nesting.leave();

    assertThat(Scratch.find(table, null, null)).isSameInstanceAs(waiting);
    nesting.enter();
    assertThat(Scratch.find(table, null, null)).isSameInstanceAs(nested);
    nesting.leave();
  }

  @Test
  void aCellIsNotFoundForAnotherObject() {
    Object owner = new Object();
    Scratch owned = new Scratch(owner);
    Cell cell = owned.open(true);

    assertThat(Scratch.find(owned, owner, null)).isSameInstanceAs(cell);
    assertThat(Scratch.find(owned, new Object(), cell)).isNull();
  }
}
