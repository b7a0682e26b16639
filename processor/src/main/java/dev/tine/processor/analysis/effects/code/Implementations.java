package dev.tine.processor.analysis.effects.code;

import dev.tine.processor.plan.MethodRef;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The code that a virtual call may reach, as far as that does not depend on what else is compiled:
 * a sealed hierarchy, the classes and lambdas within the top-level classes of the caller, the
 * callee and the annotated method, and some of the classes in their packages.
 */
public final class Implementations {
  private final Classes classes;
  private final String topLevel;
  private final Map<String, Set<String>> made = new HashMap<>();
  private final Map<String, List<Lambda>> lambdas = new HashMap<>();

  public Implementations(Classes classes, String topLevel) {
    this.topLevel = topLevel;
    this.classes = classes;
  }

  /** The methods with code that the call may reach, the declared target included. */
  public Set<Method> methods(MethodRef call, String caller, boolean resultUsed) {
    Set<String> types = subtypes(call.owner(), caller);
    types.addAll(neighbours(call, caller, resultUsed));
    return resolve(call, types);
  }

  /** Those of {@link #methods} whose classes are within the caller's top-level class. */
  public Set<Method> within(MethodRef call, String caller) {
    return resolve(call, subtypes(call.owner(), caller));
  }

  private Set<Method> resolve(MethodRef call, Set<String> types) {
    Set<Method> found = new LinkedHashSet<>();
    for (String type : types) {
      classes
          .resolve(new MethodRef(type, call.name(), call.descriptor()))
          .filter(method -> !method.is(Opcodes.ACC_ABSTRACT))
          .ifPresent(found::add);
    }
    return found;
  }

  /** The lambdas that the call may reach. */
  public List<Lambda> lambdas(MethodRef call, String caller) {
    return hosts(call.owner(), caller).stream()
        .flatMap(host -> lambdas.computeIfAbsent(host, this::handedOn).stream())
        .filter(lambda -> lambda.method().equals(call.name()))
        .filter(lambda -> classes.supertypes(lambda.type()).contains(call.owner()))
        .toList();
  }

  /** Whether a type has no subtype but those that {@link #methods} looks at. */
  public boolean isClosed(String type) {
    return permitted(type).stream()
        .allMatch(name -> classes.find(name).filter(Implementations::limitsSubtypes).isPresent());
  }

  private static boolean limitsSubtypes(ClassNode type) {
    return (type.access & (Opcodes.ACC_FINAL | Opcodes.ACC_ENUM)) != 0
        || type.permittedSubclasses != null
        || type.innerClasses.stream()
            .anyMatch(
                inner -> inner.name.equals(type.name) && (inner.access & Opcodes.ACC_PRIVATE) != 0);
  }

  private Set<String> subtypes(String type, String caller) {
    Set<String> found = permitted(type);
    for (String host : hosts(type, caller)) {
      for (ClassNode member : classes.nest(host)) {
        if (classes.supertypes(member.name).contains(type)) {
          found.add(member.name);
        }
      }
    }
    return found;
  }

  /**
   * Any override of an annotated method is part of the recursion, and no promise covers one that is
   * called for its effect. Otherwise a class in another file is likely to be met only if it is the
   * only one, or if code near the call makes it.
   */
  private List<String> neighbours(MethodRef call, String caller, boolean resultUsed) {
    List<String> all =
        hosts(call.owner(), caller).stream()
            .flatMap(near -> classes.subtypesBeside(near, call.owner()).stream())
            .distinct()
            .toList();
    Optional<Method> declared = classes.resolve(call);
    if (declared
        .filter(method -> method.isSpawnable() || !resultUsed || all.size() == 1)
        .isPresent()) {
      return all;
    }
    return all.stream()
        .filter(type ->
            Stream.of(classes.host(caller), topLevel)
                .anyMatch(host -> made.computeIfAbsent(host, this::madeBy).contains(type)))
        .toList();
  }

  /** The classes that a top-level class makes, itself or through a static method that it calls. */
  private Set<String> madeBy(String host) {
    List<Method> own = classes.nestMethods(host);
    Stream<Method> factories =
        instructions(own.stream())
            .filter(instruction -> instruction.getOpcode() == Opcodes.INVOKESTATIC)
            .map(instruction -> Names.target((MethodInsnNode) instruction))
            .filter(call -> call.descriptor().endsWith(";"))
            .flatMap(call -> classes.resolve(call).stream());
    return instructions(Stream.concat(own.stream(), factories))
        .filter(instruction -> instruction.getOpcode() == Opcodes.NEW)
        .map(Instructions::allocatedType)
        .collect(Collectors.toSet());
  }

  private static Stream<AbstractInsnNode> instructions(Stream<Method> methods) {
    return methods.flatMap(method -> Stream.of(method.node().instructions.toArray()));
  }

  private Set<String> permitted(String type) {
    Set<String> found = new LinkedHashSet<>();
    Deque<String> waiting = new ArrayDeque<>(List.of(type));
    while (!waiting.isEmpty()) {
      String next = waiting.pop();
      if (found.add(next)) {
        classes.find(next).map(node -> node.permittedSubclasses).ifPresent(waiting::addAll);
      }
    }
    return found;
  }

  private Set<String> hosts(String type, String caller) {
    return new LinkedHashSet<>(List.of(classes.host(caller), classes.host(type), topLevel));
  }

  /** A lambda that is only called where it is made, or given to a library, reaches nobody else. */
  private List<Lambda> handedOn(String host) {
    return classes.nestMethods(host).stream()
        .flatMap(method ->
            method
                .find(instruction -> Lambda.madeBy(instruction).isPresent())
                .filter(index -> escapes(method.body().orElseThrow(), index))
                .mapToObj(
                    index -> Lambda.madeBy(method.node().instructions.get(index)).orElseThrow()))
        .toList();
  }

  private boolean escapes(Body body, int lambda) {
    return body.users(lambda).stream()
        .anyMatch(user ->
            !(body.instruction(user) instanceof MethodInsnNode call)
                || (classes.host(call.owner).startsWith("java/")
                    ? Set.of("add", "put", "of").contains(call.name)
                    : !call.owner.startsWith("dev/tine/runtime/")));
  }
}
