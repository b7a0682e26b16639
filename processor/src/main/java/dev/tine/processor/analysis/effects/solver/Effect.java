package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Summary;
import dev.tine.processor.analysis.effects.model.Trace;
import java.util.List;

/**
 * An access by one instruction, told in its method's terms.
 *
 * @param via the position of the operand through which it reaches the object, or -1
 * @param below the way from that operand to the object
 * @param choice the operands that the indexes on that way are computed from
 * @param certain whether that way can lead to no other place
 */
public record Effect(
    Access access, int via, List<Link> below, Choice choice, boolean certain, Trace trace) {
  public Access.Kind kind() {
    return access.kind();
  }

  public Place place() {
    return access.place();
  }

  public Link part() {
    return access.part();
  }

  public long chosenBy() {
    return choice.inputs();
  }

  public boolean is(Access.Trait trait) {
    return access.is(trait);
  }

  Summary.Cause cause() {
    return new Summary.Cause(trace, trace.offence());
  }
}
