package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.solver.Effect;
import dev.tine.processor.analysis.effects.solver.Evaluation;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;

/** Whether an object belongs to one call alone. */
final class Ownership {
  private Ownership() {}

  /**
   * True of an object made for the call, and of one that a node of the call's own part of a
   * structure made for itself, as with {@code final List<Node> children = new ArrayList<>()}.
   */
  static boolean isOwn(Scope scope, Effect effect) {
    List<Link> path = effect.place().path();
    if (effect.place().isFresh()) {
      return true;
    } else if (effect.via() < 0 || path.isEmpty()) {
      return false;
    }
    Link last = path.get(path.size() - 1);
    if (!last.isField() && effect.place().isVague()) {
      // The same effect one level down has an exact path, and is judged by that.
      return true;
    }
    return effect.below().stream().noneMatch(scope::leadsOut)
        && effect.below().stream()
            .filter(Link::isField)
            .reduce((outer, inner) -> inner)
            .filter(field -> holdsOnlyNew(scope, field))
            .isPresent();
  }

  private static boolean holdsOnlyNew(Scope scope, Link field) {
    List<Operand> stored = new ArrayList<>();
    for (Method method : scope.classes().nestMethods(field.owner())) {
      AbstractInsnNode[] code = method.node().instructions.toArray();
      for (int index = 0; index < code.length; index++) {
        if (code[index] instanceof FieldInsnNode put
            && put.getOpcode() == Opcodes.PUTFIELD
            && put.name.equals(field.name())
            && put.desc.equals(field.descriptor())) {
          if (method.body().isEmpty()) {
            return false;
          }
          Evaluation evaluation = scope.of(method).evaluation();
          for (Operand value : evaluation.body().inputs(index).stream().skip(1).toList()) {
            stored.add(value);
            if (!evaluation.places(value).stream().allMatch(Place::isFresh)) {
              return false;
            }
          }
        }
      }
    }
    return !stored.isEmpty();
  }
}
