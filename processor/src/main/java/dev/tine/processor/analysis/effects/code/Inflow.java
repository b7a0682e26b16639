package dev.tine.processor.analysis.effects.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Where fields and parameters get their values, within the top-level class that declares them. */
public final class Inflow {
  private final Classes classes;
  private final Map<List<String>, List<Site>> assignments = new HashMap<>();
  private final Map<Method, List<Site>> calls = new HashMap<>();

  Inflow(Classes classes) {
    this.classes = classes;
  }

  /** The values that are assigned to a field. */
  public List<Site> toField(String owner, String name) {
    return assignments.computeIfAbsent(
        List.of(owner, name),
        unused ->
            sites(owner, instruction -> assigns(instruction, owner, name))
                .map(put ->
                    new Site(put.method(), put.index(), put.body().inputs(put.index()).size() - 1))
                .toList());
  }

  /** The values that are passed for a parameter, counting the receiver. */
  public List<Site> toParameter(Method method, int position) {
    return calls
        .computeIfAbsent(
            method,
            unused ->
                sites(method.owner().name, instruction -> calls(instruction, method)).toList())
        .stream()
        .map(call -> new Site(call.method(), call.index(), position))
        .toList();
  }

  /** The instructions that make these values, looking through parameters and fields. */
  public List<AbstractInsnNode> makers(List<Site> values) {
    List<AbstractInsnNode> makers = new ArrayList<>();
    Set<Site> seen = new HashSet<>(values);
    Deque<Site> waiting = new ArrayDeque<>(values);
    while (!waiting.isEmpty()) {
      Site site = waiting.pop();
      for (int source : site.value().sources()) {
        List<Site> earlier = List.of();
        if (source < 0) {
          earlier = toParameter(site.method(), Operand.parameter(source));
        } else if (site.body().instruction(source) instanceof FieldInsnNode field) {
          earlier = toField(field.owner, field.name);
        } else {
          makers.add(site.body().instruction(site.body().constructor(source).orElse(source)));
        }
        earlier.stream().filter(seen::add).forEach(waiting::add);
      }
    }
    return makers;
  }

  private Stream<Site> sites(String near, Predicate<AbstractInsnNode> test) {
    return classes.nestMethods(near).stream()
        .flatMap(method -> method.find(test).mapToObj(index -> new Site(method, index, 0)));
  }

  private boolean assigns(AbstractInsnNode instruction, String owner, String name) {
    return instruction instanceof FieldInsnNode put
        && !Instructions.isFieldLoad(put.getOpcode())
        && put.name.equals(name)
        && classes.supertypes(put.owner).contains(owner);
  }

  private boolean calls(AbstractInsnNode instruction, Method method) {
    return instruction instanceof MethodInsnNode call
        && call.name.equals(method.name())
        && call.desc.equals(method.node().desc)
        && classes.resolve(Names.target(call)).filter(method::equals).isPresent();
  }
}
