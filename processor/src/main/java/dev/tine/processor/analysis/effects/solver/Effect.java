package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Trace;
import java.util.List;

/**
 * An access by one instruction, told in its method's terms.
 *
 * @param via the position of the operand through which it reaches the object, or -1
 * @param below the way from that operand to the object
 * @param chosenBy the positions of the operands that indexes are computed from, as a mask
 * @param certain whether that way can lead to no other place
 */
public record Effect(Access access, int via, List<Link> below, long chosenBy, boolean certain, Trace trace) {
  public Access.Kind kind() {
    return access.kind();
  }

  public Place place() {
    return access.place();
  }

  public Link part() {
    return access.part();
  }

  public boolean is(Access.Trait trait) {
    return access.is(trait);
  }
}
