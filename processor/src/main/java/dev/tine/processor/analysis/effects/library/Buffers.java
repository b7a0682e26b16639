package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import java.nio.Buffer;
import java.util.List;
import org.objectweb.asm.Type;

/** A buffer is an array with a position. Methods that take an index leave the position alone. */
final class Buffers implements Family {
  @Override
  public boolean describe(Call call, Model model) {
    if (!call.on(Buffer.class)) {
      return false;
    }
    Place buffer = Model.operand(0);
    Place array = buffer.then(Link.BACKING);
    if (call.named("allocate.*")) {
      Place made = model.returnsNew(List.of());
      model.stores(made, Link.BACKING, List.of(made));
    } else if (call.named("wrap|slice|duplicate|as.*Buffer")) {
      Place made = model.returnsNew(List.of());
      Place viewed = call.isStatic() ? buffer : array;
      model.stores(made, Link.BACKING, List.of(viewed.selectedBy(model.indexes())));
    } else if (call.named("array")) {
      model.returns(array);
    } else if (call.named("(get|put).*")) {
      transfers(call, model, array);
    } else if (call.last() == 0 && !call.named("clear|flip|rewind|mark|reset|compact")) {
      model.does(Kind.READ, buffer, Link.STATE);
    } else if (call.named("equals|compareTo|mismatch|charAt")) {
      model.does(Kind.READ, array, Link.ELEMENT);
    } else {
      model.changes(0, Trait.RESET);
      model.returns(buffer);
    }
    return true;
  }

  private static void transfers(Call call, Model model, Place array) {
    boolean puts = call.named("put.*");
    boolean indexed = call.last() > (puts ? 1 : 0) && call.operands().get(1).equals(Type.INT_TYPE);
    if (!indexed) {
      model.changes(0);
    }
    Place part = array.selectedBy(indexed ? Choice.bit(1) : 0);
    model.does(puts ? Kind.WRITE : Kind.READ, part, Link.ELEMENT);
    if (puts) {
      model.readsFrom(1);
      call.operands(type -> JdkTypes.is(type, Buffer.class))
          .skip(indexed ? 2 : 1)
          .forEach(model::changes);
    } else {
      call.operands(JdkTypes::isArray).forEach(to -> model.writesElements(to, model.indexes()));
    }
    model.returns(Model.operand(0));
  }
}
