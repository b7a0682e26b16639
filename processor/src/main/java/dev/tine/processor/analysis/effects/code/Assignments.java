package dev.tine.processor.analysis.effects.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;

/** Every assignment to a field within the top-level class that declares it. */
public final class Assignments {
  /** One assignment, by the instruction at this index. */
  public record Assignment(Method method, int index) {
    public Body body() {
      return method.body().orElseThrow();
    }

    public Operand value() {
      List<Operand> operands = body().inputs(index);
      return operands.get(operands.size() - 1);
    }
  }

  private final Classes classes;
  private final Map<List<String>, List<Assignment>> known = new HashMap<>();

  Assignments(Classes classes) {
    this.classes = classes;
  }

  public List<Assignment> to(String owner, String name) {
    return known.computeIfAbsent(
        List.of(owner, name),
        unused ->
            classes.nestMethods(owner).stream()
                .flatMap(
                    method ->
                        method
                            .find(instruction -> assigns(instruction, owner, name))
                            .mapToObj(index -> new Assignment(method, index)))
                .toList());
  }

  private boolean assigns(AbstractInsnNode instruction, String owner, String name) {
    return instruction instanceof FieldInsnNode put
        && !Instructions.isFieldLoad(put.getOpcode())
        && put.name.equals(name)
        && classes.supertypes(put.owner).contains(owner);
  }
}
