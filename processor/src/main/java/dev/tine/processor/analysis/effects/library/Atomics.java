package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import java.util.List;

/** Integer adds commute if nobody looks at the result. Any other update depends on its turn. */
final class Atomics implements Family {
  private static final String ADDS =
      "add|(in|de)crement|(add|(in|de)crement)AndGet|getAnd(Add|Increment|Decrement)";
  private static final String READS = "get(Plain|Opaque|Acquire)?|sum|.*Value|toString|length";
  private static final String SETS = "set(Plain|Opaque|Release)?|lazySet|reset";

  @Override
  public boolean describe(Call call, Model model) {
    if (!call.in("java/util/concurrent/atomic/.*") || call.isStatic() || call.isConstructor()) {
      return false;
    }
    boolean isArray = call.in(".*Array");
    if (call.in(".*/(LongAdder|Atomic(Integer|Long)(Array)?)")
        && call.named(ADDS)
        && !call.resultUsed()) {
      model.does(Kind.ADD, Model.operand(0), Link.ANY);
    } else if (call.named("length")) {
      return true;
    } else if (call.named(READS)) {
      model.reads(0);
    } else if (call.named(SETS) && isArray) {
      model.writesElements(0, Choice.bit(1));
    } else if (call.named(SETS)) {
      model.changes(0, Trait.RESET);
    } else {
      model.changes(0);
    }
    Place held = Model.operand(0).then(Link.ELEMENT);
    model.stores(Model.operand(0), Link.ELEMENT, model.contents(1));
    model.stores(Model.operand(0), Link.ELEMENT, model.callsFunctions(List.of(held)));
    model.returns(held);
    return true;
  }
}
