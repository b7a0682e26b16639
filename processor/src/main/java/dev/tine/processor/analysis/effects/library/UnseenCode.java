package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Summary;
import dev.tine.processor.plan.MethodRef;
import java.util.List;
import java.util.function.Supplier;

/**
 * Code that Tine cannot see. If its result is used, the author promises that it is safe, and it
 * only reads. Otherwise it is called for its effect on the objects that it is given.
 */
final class UnseenCode {
  private static final String FACTORY = "(deep|shallow)?([cC]opy|[cC]lone|new|create|make|split).*";

  private UnseenCode() {}

  static Summary describe(Call call, boolean exemplified) {
    Model model = new Model(call);
    MethodRef method = call.method();
    boolean isFunction = Library.isFunctionCall(method);
    boolean tellsNothing = !exemplified && !isFunction;
    int first = call.isStatic() ? 0 : 1;
    long arguments = model.mask(type -> true) & -Choice.bit(first);
    Place receiver = call.isStatic() ? Place.STATICS : Model.operand(0);
    List<Place> passed =
        call.operands(JdkTypes::isMutable)
            .filter(at -> at >= first)
            .mapToObj(Model::operand)
            .toList();
    if (tellsNothing
        && call.last() == 0
        && !call.isStatic()
        && JdkTypes.isMutable(call.result())
        && !call.named(FACTORY)) {
      // A getter of a child does not look into its siblings.
      model.reads(0);
    } else if (!exemplified || isFunction) {
      call.operands(JdkTypes::isMutable).forEach(model::readsAll);
    }
    if (!call.isStatic() && !call.isConstructor()) {
      Link invoked = new Link(method.owner(), method.name(), method.descriptor());
      model.does(Kind.INVOKE, receiver.selectedBy(arguments), invoked);
      model.stores(receiver, invoked.argument(), passed);
    }
    if (call.isConstructor()) {
      return model.summary();
    } else if (!call.resultUsed()) {
      // A getter that returns nothing fills in its argument.
      if (!call.named("get[A-Z].*") || passed.isEmpty()) {
        model.does(Kind.CALLBACK, receiver, Link.ANY);
      }
      if (tellsNothing) {
        affectsArguments(call, model, first);
      }
    } else if (call.isStatic() || call.named(FACTORY) || call.on(Supplier.class)) {
      model.returnsNew(passed);
    } else if (!exemplified || isFunction) {
      model.returns(receiver.then(Link.result(method.name())).selectedBy(arguments));
    }
    return model.summary();
  }

  private static void affectsArguments(Call call, Model model, int first) {
    for (int position : call.operands(JdkTypes::isMutable).filter(at -> at >= first).toArray()) {
      if (JdkTypes.isArray(call.operands().get(position))) {
        model.writesElements(position, model.indexes() | (call.isStatic() ? 0 : 1));
      } else {
        model.does(Kind.CALLBACK, Model.operand(position), Link.ANY);
      }
    }
  }
}
