package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import java.util.List;

/** Collections, and the static methods of {@code Collections}. A view stands for what it shows. */
final class Containers implements Family {
  private static final String TAKES = "remove.*|retainAll|poll.*|pop|take|drainTo";
  private static final String PUTS =
      "add.*|offer.*|push|put.*|insert.*|setSize|sort|shuffle|replaceAll|trimToSize|ensureCapacity";
  private static final String VIEWS =
      "sub(List|Set)|(head|tail|descending)Set|reversed|(unmodifiable|synchronized|checked).*"
          + "|newSetFromMap|asLifoQueue";

  @Override
  public boolean describe(Call call, Model model) {
    boolean isUtility = call.in("java/util/Collections") && call.last() >= 0;
    if (!isUtility && (call.isStatic() || call.isConstructor() || !call.on(Iterable.class))) {
      return false;
    }
    Place container = Model.operand(0);
    Place element = container.then(Link.ELEMENT);
    if (call.named("size|isEmpty|empty")) {
      model.does(Kind.READ, container, Link.STATE);
    } else if (call.named("get|elementAt") && call.last() == 1) {
      model.readsElements(0, model.indexes());
      model.does(Kind.READ, container, Link.STATE);
      model.returns(element.selectedBy(model.indexes()));
    } else if (call.named("set|setElementAt|swap|reverse|fill|rotate|copy")) {
      model.writesElements(0, call.named("rotate") ? 0 : model.indexes());
      if (call.resultUsed() || call.named("swap|reverse|rotate")) {
        model.readsElements(0, model.indexes());
      }
      model.stores(container, Link.ELEMENT, model.contents(1));
      model.returns(element.selectedBy(model.indexes()));
    } else if (call.named(VIEWS)) {
      model.does(Kind.READ, container, Link.STATE);
      model.returns(container.selectedBy(model.indexes()));
    } else if (call.named("clear|" + TAKES + "|" + PUTS)) {
      changes(call, model);
    } else if (isUtility) {
      return false;
    } else {
      reads(call, model);
    }
    return true;
  }

  private static void changes(Call call, Model model) {
    Place container = Model.operand(0);
    Place element = container.then(Link.ELEMENT);
    if (!call.named("add|offer.*|push")) {
      model.readsFrom(call.named("sort") ? 0 : 1);
    }
    List<Place> results = model.callsFunctions(List.of(element));
    if (call.named(PUTS)) {
      model.changes(0);
      model.stores(container, Link.ELEMENT, call.named("shuffle") ? List.of() : model.contents(1));
      model.stores(container, Link.ELEMENT, results);
    } else {
      model.changes(0, call.named("clear") ? Trait.RESET : Trait.DRAIN);
      if (call.in("java/util/(.*Set|Collection)")) {
        model.does(Kind.CHANGE, container.then(Link.BACKING), Link.ANY, Trait.DRAIN);
      }
    }
    if (call.named("shuffle") && call.last() == 0) {
      model.does(Kind.CHANGE, Place.STATICS.then(Link.result("Collections.shuffle")), Link.ANY);
    } else if (call.named("shuffle|drainTo")) {
      model.changes(1);
    }
    model.returns(element);
  }

  private static void reads(Call call, Model model) {
    Place container = Model.operand(0);
    List<Place> elements = List.of(container.then(Link.ELEMENT));
    model.callsFunctions(elements);
    if (JdkTypes.isCursor(call.result())) {
      model.does(Kind.READ, container, Link.STATE);
      model.stores(model.returnsNew(elements), Link.BACKING, List.of(container));
      if (call.in("java/util/(.*Set|Collection)")) {
        model.stores(
            model.returnsNew(elements), Link.BACKING, List.of(container.then(Link.BACKING)));
      }
      return;
    }
    model.readsFrom(0);
    if (call.named("toArray")) {
      model.returnsNew(elements);
      for (int array : call.operands(JdkTypes::isArray).toArray()) {
        model.writesElements(array, 0);
        model.stores(Model.operand(array), Link.ELEMENT, elements);
      }
    } else {
      elements.forEach(model::returns);
    }
  }
}
