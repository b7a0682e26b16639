package dev.tine.processor.analysis.shapes;

import com.sun.source.util.TreePath;
import dev.tine.processor.plan.Finding;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Calls in one expression, in neighbouring statements and under guards. */
final class NeighbourShape {
  /** The longest group found, why it is no longer, and whether its first statement fits whole. */
  record Outcome(Optional<Group> group, Optional<String> end, boolean firstFits) {}

  private final Scope scope;

  NeighbourShape(Scope scope) {
    this.scope = scope;
  }

  /** The longest group that starts with the first of {@code statements}. */
  Outcome longest(List<TreePath> statements) {
    int[] ends =
        IntStream.rangeClosed(1, statements.size())
            .filter(end -> scope.calls().within(statements.get(end - 1).getLeaf()))
            .toArray();
    // A group stays valid when it is shortened, so the longest can be found by halving.
    Optional<Group> longest = Optional.empty();
    Optional<String> why = Optional.empty();
    int valid = -1;
    int invalid = ends.length;
    for (int probe = ends.length - 1; valid + 1 < invalid; probe = (valid + invalid) >> 1) {
      try {
        longest = group(statements.subList(0, ends[probe]), Integer.MAX_VALUE);
        valid = probe;
      } catch (GroupEnds end) {
        why = Optional.ofNullable(end.getMessage());
        invalid = probe;
      }
    }
    return new Outcome(valid < 0 ? partOf(statements.get(0)) : longest, why, valid >= 0);
  }

  /** The first calls of an expression may overlap although a later one must wait. */
  private Optional<Group> partOf(TreePath statement) {
    Optional<Group> longest = Optional.empty();
    try {
      for (int calls = 2; calls < scope.calls().count(); calls++) {
        longest = group(List.of(statement), calls);
      }
      return longest;
    } catch (GroupEnds reportedForTheWhole) {
      return longest;
    }
  }

  private Optional<Group> group(List<TreePath> statements, int mostCalls) throws GroupEnds {
    Pieces pieces = new Pieces(mostCalls);
    List<Item> items = new StatementSlicer(scope, pieces, Optional.empty()).slice(statements);
    Ordering ordering = new Ordering(scope, pieces.all(), /* loop= */ false);
    Set<Finding> conflicts = ordering.settle();
    // A guard around the whole is better tested before a group is opened at all.
    if (!ordering.overlaps() || (items.size() == 1 && isGuard(items.get(0)))) {
      return Optional.empty();
    }
    return Optional.of(
        new Group(scope, statements, items, pieces.all(), ordering, conflicts, Optional.empty()));
  }

  private static boolean isGuard(Item item) {
    return item instanceof Item.Calling calling
        ? calling.parts().stream()
                .allMatch(part -> part instanceof Item.Selection || part instanceof Item.Operand)
            && calling.parts().stream().filter(Item.Selection.class::isInstance).count() == 1
        : item instanceof Item.Guarded || item instanceof Item.Switched;
  }
}
