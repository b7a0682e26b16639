package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import java.util.List;
import org.objectweb.asm.Type;

/** {@code System.arraycopy}, {@code Arrays}, {@code clone} and reflection on arrays. */
final class ArrayMethods implements Family {
  @Override
  public boolean describe(Call call, Model model) {
    Place first = Model.operand(0);
    List<Place> elements = List.of(first.then(Link.ELEMENT));
    if (call.in("java/lang/System") && call.named("arraycopy")) {
      model.readsElements(0, Choice.bit(1));
      model.writesElements(2, Choice.bit(3), Trait.MOVE);
      model.stores(Model.operand(2), Link.ELEMENT, elements);
    } else if (call.named("clone") && !call.isStatic()) {
      model.reads(0);
      Place copy = model.returnsNew(call.method().owner().matches("\\[.") ? List.of() : elements);
      if (!call.method().owner().startsWith("[")) {
        model.stores(copy, Link.ORIGINAL, List.of(first));
      }
    } else if (call.in("java/lang/reflect/Array") && call.named("set.*")) {
      model.writesElements(0, Choice.bit(1));
    } else if (!call.in("java/util/Arrays")) {
      return false;
    } else if (call.named("fill")) {
      model.writesElements(0, call.last() == 1 ? 0 : Choice.bit(1), Trait.RESET);
      model.stores(first, Link.ELEMENT, model.contents(1));
    } else if (call.named("setAll|parallelSetAll")) {
      model.writesElements(0, 0, Trait.RESET);
      model.stores(first, Link.ELEMENT, model.callsFunctions(List.of()));
    } else if (call.named("sort|parallelSort|parallelPrefix")) {
      model.readsFrom(0);
      model.writesElements(0, model.indexes(), Trait.MOVE);
      model.callsFunctions(elements);
    } else if (call.named("asList")) {
      model.returns(first);
    } else if (call.named("copyOf.*|stream|spliterator")) {
      model.readsElements(0, model.indexes());
      boolean holdsObjects = call.operands().get(0).getElementType().getSort() == Type.OBJECT;
      Place made =
          model.returnsNew(
              holdsObjects
                  ? List.of(elements.get(0).selectedBy(call.named("copyOf") ? 0 : model.indexes()))
                  : List.of());
      if (JdkTypes.isCursor(call.result())) {
        model.stores(made, Link.BACKING, List.of(first.selectedBy(model.indexes())));
      }
    } else {
      model.readsFrom(0);
      model.callsFunctions(elements);
    }
    return true;
  }
}
