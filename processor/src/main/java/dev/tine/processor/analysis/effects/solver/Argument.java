package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a callee's parameter is bound to.
 *
 * @param via the position of the calling instruction's operand that leads to it, or -1
 * @param below the way from that operand to it
 * @param operands the positions of the operands that its value is computed from, as a mask
 */
record Argument(Set<Place> places, int via, List<Link> below, long operands) {
  static final Argument NOTHING = new Argument(Set.of(), -1, List.of(), 0);

  /** The same way on, to other objects. */
  Argument then(List<Link> links, Set<Place> reached) {
    return new Argument(
        reached, via, Stream.concat(below.stream(), links.stream()).limit(8).toList(), operands);
  }

  Argument narrowedTo(Set<Place> some) {
    return new Argument(some, via, below, operands);
  }

  Argument map(UnaryOperator<Place> change) {
    return narrowedTo(
        places.stream().map(change).collect(Collectors.toCollection(LinkedHashSet::new)));
  }
}
