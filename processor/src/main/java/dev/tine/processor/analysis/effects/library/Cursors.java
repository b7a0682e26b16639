package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import java.util.Iterator;
import java.util.List;
import java.util.stream.BaseStream;
import java.util.stream.Stream;

/** Iterators and streams: each step uses the cursor up a little, and reads what is behind it. */
final class Cursors implements Family {
  @Override
  public boolean describe(Call call, Model model) {
    if (call.isStatic() || !JdkTypes.isCursor(call.operands().get(0))) {
      return false;
    }
    Place cursor = Model.operand(0);
    Place backing = cursor.then(Link.BACKING);
    if (call.named("has.*|nextIndex|previousIndex")) {
      model.does(Kind.READ, cursor, Link.ANY);
      model.does(Kind.READ, backing, Link.STATE);
      return true;
    }
    model.changes(0);
    if (call.named("set")) {
      model.does(Kind.WRITE, backing.selectedBy(Choice.bit(0)), Link.ELEMENT);
    } else if (call.named("remove|add")) {
      model.does(Kind.CHANGE, backing, Link.ANY);
    } else {
      model.does(Kind.READ, backing, Link.ELEMENT);
      produces(call, model, backing);
    }
    return true;
  }

  private static void produces(Call call, Model model, Place backing) {
    List<Place> elements = model.contents(0);
    if (call.named("collect|toList|toArray")) {
      // A collector's functions work on the container that it makes, not on the elements.
      model.callsFunctions(List.of());
      model.fillsSupplied();
      model.stores(model.returnsNew(elements), Link.KEY, elements);
      return;
    }
    List<Place> results = model.callsFunctions(elements);
    if (call.named("flatMap.*")) {
      elements = results.stream().map(stream -> stream.then(Link.ELEMENT)).toList();
    } else if (call.named("map.*")) {
      elements = results;
    } else {
      elements = Stream.concat(elements.stream(), results.stream()).toList();
    }
    if (JdkTypes.isContainer(call.result())) {
      Place next = model.returnsNew(elements);
      if (JdkTypes.is(call.result(), BaseStream.class, Iterator.class)) {
        model.stores(next, Link.BACKING, List.of(backing));
      }
    } else {
      elements.forEach(model::returns);
    }
  }
}
