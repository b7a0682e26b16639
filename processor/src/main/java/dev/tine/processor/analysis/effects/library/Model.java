package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.code.Names;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Root;
import dev.tine.processor.analysis.effects.model.Summary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.objectweb.asm.Type;

/**
 * Writes the summary of one library call. Numbers are operand positions, the receiver's being 0.
 */
final class Model {
  private static final Link TO_STRING =
      new Link("java/lang/Object", "toString", "()Ljava/lang/String;");
  private static final Link COMPARE_TO =
      new Link("java/lang/Comparable", "compareTo", "(Ljava/lang/Object;)I");

  private final Call call;
  private final Summary summary = new Summary();

  Model(Call call) {
    this.call = call;
  }

  Summary summary() {
    return summary;
  }

  static Place operand(int position) {
    return Place.parameter(position);
  }

  /** The operands that can serve as indexes, as a mask. */
  long indexes() {
    return mask(JdkTypes::isPrimitive);
  }

  long mask(Predicate<Type> test) {
    return call.operands(test).mapToLong(Choice::bit).reduce(0, (one, two) -> one | two);
  }

  void does(Kind kind, Place place, Link part, Trait... traits) {
    summary.add(
        new Access(kind, place, part, Set.of(traits)),
        new Summary.Cause(null, "calls " + Names.of(call.method())));
  }

  /** An effect on no object in particular. */
  void does(Kind kind) {
    does(kind, Place.STATICS, Link.ANY);
  }

  void reads(int position) {
    does(Kind.READ, operand(position), Link.ANY);
    if (JdkTypes.isCursor(call.operands().get(position))) {
      does(Kind.READ, operand(position).then(Link.BACKING), Link.ANY);
    }
  }

  void readsElements(int position, long selectors) {
    does(Kind.READ, operand(position).selectedBy(selectors), Link.ELEMENT);
  }

  /** Reads an object and all that it leads to, as {@code equals} and {@code toString} may. */
  void readsAll(int position) {
    does(Kind.READ, operand(position), Link.ANY);
    does(Kind.READ, operand(position).then(Link.ANY), Link.ANY);
  }

  /**
   * Calls the user's {@code toString} or {@code compareTo}, if the call's name says that it does.
   */
  void callsOverrides() {
    if (call.named(".*[tT]oString|valueOf|append|format.*|makeConcat.*")) {
      contents(call.isStatic() ? 0 : 1).forEach(value -> does(Kind.INVOKE, value, TO_STRING));
    } else if (call.named("sort(ed)?|parallelSort|min|max|binarySearch")) {
      contents(0).forEach(value -> does(Kind.INVOKE, value, COMPARE_TO));
    }
  }

  /** Changes the containers that its suppliers give, as a collector does. */
  void fillsSupplied() {
    call.operands(type -> JdkTypes.is(type, Supplier.class))
        .forEach(
            supplier -> does(Kind.CHANGE, operand(supplier).then(Link.result("get")), Link.ANY));
  }

  /** Reads each operand from this position on. */
  void readsFrom(int first) {
    call.operands(type -> JdkTypes.isMutable(type) && !JdkTypes.isFunction(type))
        .filter(position -> position >= first)
        .forEach(
            call.named(
                    "(deep|content)?([eE]quals|[hH]ash(Code)?|[tT]oString)|compare.*|valueOf"
                        + "|append|format.*|makeConcat.*|contains.*|(last)?[iI]ndexOf|min|max|sort(ed)?|distinct")
                ? this::readsAll
                : this::reads);
  }

  void writesElements(int position, long selectors, Trait... traits) {
    does(Kind.WRITE, operand(position).selectedBy(selectors), Link.ELEMENT, traits);
  }

  void changes(int position, Trait... traits) {
    does(Kind.CHANGE, operand(position), Link.ANY, traits);
  }

  void stores(Place holder, Link link, Collection<Place> values) {
    values.forEach(value -> summary.store(holder, link, value));
  }

  void returns(Place place) {
    if (JdkTypes.isMutable(call.result())) {
      summary.returns(place);
    }
  }

  /** Returns a new object that holds these elements. */
  Place returnsNew(Collection<Place> elements) {
    // No user's class has this name, so calls on the object are never resolved by it.
    Place made = Place.of(new Root.Fresh(Root.Fresh.CALLEE, call.result().getDescriptor(), null));
    if (JdkTypes.isMutable(call.result())) {
      summary.returns(made);
      stores(made, Link.ELEMENT, elements);
    }
    return made;
  }

  /** What the operands from this position on hand over: a container its elements, else itself. */
  List<Place> contents(int first) {
    return call.operands(type -> JdkTypes.isMutable(type) && !JdkTypes.isFunction(type))
        .filter(position -> position >= first)
        .mapToObj(position ->
            JdkTypes.isContainer(call.operands().get(position))
                ? operand(position).then(Link.ELEMENT)
                : operand(position))
        .toList();
  }

  /** Calls each function among the operands with these values, and gives what they return. */
  List<Place> callsFunctions(Collection<Place> arguments) {
    List<Place> results = new ArrayList<>();
    long others = mask(type -> !JdkTypes.isFunction(type));
    for (int position : call.operands(JdkTypes::isFunction).toArray()) {
      Type type = call.operands().get(position);
      Link invoked = JdkTypes.functionalMethod(type).orElseThrow();
      String name = invoked.name();
      Place function = operand(position);

      does(Kind.INVOKE, function.selectedBy(others), invoked);
      stores(function, invoked.argument(), arguments);
      if (name.matches("accept|run")) {
        does(Kind.CALLBACK, function, Link.ANY);
      } else if (name.matches("apply|get|call")) {
        results.add(function.then(Link.result(name)));
      }
    }
    return results;
  }
}
