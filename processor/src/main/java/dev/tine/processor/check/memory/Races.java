package dev.tine.processor.check.memory;

import dev.tine.processor.check.order.Frame;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The races of one run: the first for each pair of lines, since one fault repeats at every split.
 */
final class Races {
  private static final int MOST_DESCRIBED = 8;
  private static final int INNERMOST_FRAMES = 8;
  private static final int OUTERMOST_FRAMES = 2;

  private record Lines(String one, String other) {
    static Lines of(Access one, Access other) {
      return one.site.compareTo(other.site) <= 0
          ? new Lines(one.site, other.site)
          : new Lines(other.site, one.site);
    }
  }

  private final Set<Lines> known = new HashSet<>();
  private final StringBuilder report = new StringBuilder();

  static String element(Object container, int index) {
    Class<?> type = container.getClass();
    String name =
        type.isArray()
            ? type.getTypeName().replaceFirst("\\[]", "[" + Array.getLength(container) + "]")
            : type.getName();
    return "index " + index + " of " + name;
  }

  boolean isKnown(Access earlier, Access later) {
    return known.contains(Lines.of(earlier, later));
  }

  void add(String place, Access earlier, boolean earlierWrites, Access later, boolean laterWrites) {
    known.add(Lines.of(earlier, later));
    report.append("[race] two calls that may overlap touch ").append(place).append('\n');
    describe(earlier, earlierWrites);
    describe(later, laterWrites);
  }

  /** Null if there has been no race. */
  @Nullable CheckError error() {
    return known.isEmpty()
        ? null
        : new CheckError(
            report
                + "Give each call its own part, order them with Tine.sync() or a join,"
                + " or hold one lock in both.");
  }

  private void describe(Access access, boolean writes) {
    report.append(writes ? "  write at " : "  read at ").append(access.site).append('\n');
    if (known.size() > MOST_DESCRIBED) {
      return;
    }
    List<Frame> chain = new ArrayList<>();
    for (Frame frame = access.strand.frame(); frame != null; frame = frame.caller()) {
      chain.add(frame);
    }
    int hidden = chain.size() - INNERMOST_FRAMES - OUTERMOST_FRAMES;
    for (int index = 0; index < chain.size(); index++) {
      if (hidden < 2 || index < INNERMOST_FRAMES || index >= INNERMOST_FRAMES + hidden) {
        report.append("      in ").append(chain.get(index)).append('\n');
      } else if (index == INNERMOST_FRAMES) {
        report.append("      ... ").append(hidden).append(" more calls\n");
      }
    }
  }
}
