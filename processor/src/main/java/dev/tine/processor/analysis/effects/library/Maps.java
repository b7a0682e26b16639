package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import java.util.List;
import java.util.Map;

/** Maps, whose values are their elements. A map stands for each of its own entries too. */
final class Maps implements Family {
  private static final String CHANGES =
      "put.*|compute.*|merge|replace.*|set.*|load.*|remove|poll.*|clear";

  @Override
  public boolean describe(Call call, Model model) {
    if (call.isStatic() || !call.on(Map.class, Map.Entry.class) || call.named("store.*|list")) {
      return false;
    }
    Place map = Model.operand(0);
    Place key = map.then(Link.KEY);
    Place value = map.then(Link.ELEMENT).selectedBy(call.last() > 0 ? Choice.bit(1) : 0);
    if (call.isConstructor() || call.named(CHANGES)) {
      changes(call, model, key, value);
    } else if (call.named("size|isEmpty")) {
      model.does(Kind.READ, map, Link.STATE);
    } else {
      model.readsFrom(0);
      model.callsFunctions(List.of(key, value));
    }
    if (call.named(".*[kK]eySet|keys|entrySet")) {
      Place view = model.returnsNew(List.of(call.named("entrySet") ? map : key));
      model.stores(view, Link.BACKING, List.of(map));
    } else if (call.named(".*Key")) {
      model.returns(key);
    } else if (JdkTypes.isContainer(call.result())) {
      model.returns(map);
    } else {
      model.returns(value);
      if (call.named("getOrDefault")) {
        model.returns(Model.operand(2));
      }
    }
    return true;
  }

  private static void changes(Call call, Model model, Place key, Place value) {
    Place map = Model.operand(0);
    if (call.named("clear")) {
      model.changes(0, Trait.RESET);
    } else if (call.named("remove|poll.*")) {
      model.changes(0, Trait.DRAIN);
    } else if (!call.isConstructor()) {
      model.does(Kind.CHANGE, map, Link.ANY);
    }
    model.readsFrom(1);
    if (call.last() > 0 && JdkTypes.is(call.operands().get(1), Map.class)) {
      model.stores(map, Link.KEY, List.of(Model.operand(1).then(Link.KEY)));
      model.stores(map, Link.ELEMENT, model.contents(1));
    } else if (call.named("setValue")) {
      model.stores(map, Link.ELEMENT, model.contents(1));
    } else if (call.last() > 1 && !call.named("remove")) {
      model.stores(map, Link.KEY, List.of(Model.operand(1)));
      model.stores(map, Link.ELEMENT, model.contents(2));
    }
    List<Place> arguments = call.named("computeIfAbsent") ? List.of(key) : List.of(value);
    model.stores(map, Link.ELEMENT, model.callsFunctions(arguments));
  }
}
