package dev.tine.processor.analysis.effects.code;

import dev.tine.processor.analysis.effects.ClassSource;
import dev.tine.processor.plan.MethodRef;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads each class once, when first asked, and resolves members as the JVM does. */
public final class Classes {
  private final ClassSource source;
  private final Map<String, Optional<ClassNode>> classes = new HashMap<>();
  private final Map<String, Set<String>> supertypes = new HashMap<>();
  private final Map<MethodNode, Method> methods = new HashMap<>();
  private final Map<MethodRef, Optional<Method>> resolved = new HashMap<>();

  private final Inflow inflow = new Inflow(this);

  public Classes(ClassSource source) {
    this.source = source;
  }

  public Optional<ClassNode> find(String name) {
    return name.startsWith("[")
        ? Optional.empty()
        : classes.computeIfAbsent(name, unused -> source.read(name).flatMap(Classes::parse));
  }

  public List<Method> methods(ClassNode type) {
    return type.methods.stream().map(method -> method(type, method)).toList();
  }

  /** The declaration that a reference means, unless that is in the JDK or cannot be read. */
  public Optional<Method> resolve(MethodRef reference) {
    return resolved.computeIfAbsent(reference, this::search);
  }

  public Optional<Field> field(FieldInsnNode access) {
    return lineage(access.owner)
        .flatMap(type -> type.fields.stream().map(field -> new Field(type, field)))
        .filter(field -> field.node().name.equals(access.name))
        .findFirst();
  }

  /** The type, then its superclasses, then its interfaces, up to those that cannot be read. */
  public Set<String> supertypes(String name) {
    return supertypes.computeIfAbsent(name, this::climb);
  }

  public Inflow inflow() {
    return inflow;
  }

  /** The subtypes of a type in the package of a class. */
  List<String> subtypesBeside(String neighbour, String type) {
    return source.subtypesBeside(neighbour, type);
  }

  /** The top-level class around a class. */
  public String host(String name) {
    return find(name).map(type -> type.nestHostClass).orElse(name);
  }

  /** The top-level class around a class, and every class within that. */
  public List<ClassNode> nest(String name) {
    return find(host(name)).stream()
        .flatMap(host ->
            Stream.concat(
                Stream.of(host),
                Stream.ofNullable(host.nestMembers)
                    .flatMap(List::stream)
                    .sorted()
                    .flatMap(member -> find(member).stream())))
        .toList();
  }

  /** Every method of {@link #nest}. */
  public List<Method> nestMethods(String name) {
    return nest(name).stream().flatMap(type -> methods(type).stream()).toList();
  }

  private Optional<Method> search(MethodRef reference) {
    Method best = null;
    for (String name : supertypes(reference.owner())) {
      for (Method method : find(name).map(type -> declared(type, reference)).orElse(List.of())) {
        if ((method.owner().access & Opcodes.ACC_INTERFACE) == 0) {
          return Optional.of(method);
        } else if (best == null || supertypes(name).contains(best.owner().name)) {
          best = method;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private List<Method> declared(ClassNode type, MethodRef reference) {
    return type.methods.stream()
        .filter(one -> one.name.equals(reference.name()) && one.desc.equals(reference.descriptor()))
        .map(one -> method(type, one))
        .toList();
  }

  private Method method(ClassNode type, MethodNode node) {
    return methods.computeIfAbsent(node, unused -> new Method(type, node));
  }

  private Stream<ClassNode> lineage(String name) {
    return supertypes(name).stream().flatMap(type -> find(type).stream());
  }

  private Set<String> climb(String name) {
    Set<String> found = new LinkedHashSet<>();
    Deque<String> waiting = new ArrayDeque<>(List.of(name));
    while (!waiting.isEmpty()) {
      String next = waiting.pop();
      if (found.add(next)) {
        find(next)
            .ifPresent(type -> {
              waiting.addAll(type.interfaces);
              Optional.ofNullable(type.superName).ifPresent(waiting::push);
            });
      }
    }
    return found;
  }

  private static Optional<ClassNode> parse(byte[] bytes) {
    try {
      return Optional.of(Original.parse(bytes));
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException unreadable) {
      // A class from a newer Java than ASM knows is code that Tine cannot see.
      return Optional.empty();
    }
  }
}
