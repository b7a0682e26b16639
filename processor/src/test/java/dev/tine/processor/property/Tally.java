package dev.tine.processor.property;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What became of the programs so far. */
final class Tally {
  final List<String> faults = new ArrayList<>();
  int ran;
  int stolenFrom;
  int threw;
  private final Map<String, Integer> refusals = new TreeMap<>();

  void ran(boolean onSeveralThreads, boolean endedInException) {
    ran++;
    stolenFrom += onSeveralThreads ? 1 : 0;
    threw += endedInException ? 1 : 0;
  }

  void refused(String tag) {
    refusals.merge(tag, 1, Integer::sum);
  }

  int refused() {
    return refusals.values().stream().mapToInt(Integer::intValue).sum();
  }

  void fault(Program program, String what) {
    faults.add(program.name() + ": " + what + "\n" + program.source());
  }

  @Override
  public String toString() {
    return "%d programs ran (%d on several threads, %d to an exception), %d were refused %s, %d faults"
        .formatted(ran, stolenFrom, threw, refused(), refusals, faults.size());
  }
}
