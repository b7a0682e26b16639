package dev.tine.processor.link;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A top-level class with its nested, local and anonymous classes, and the classes generated for it.
 * Every list is a snapshot in name order, so the output does not depend on the order of
 * compilation.
 */
public final class Nest {
  private final String hostName;
  private final SortedMap<String, ClassNode> classes = new TreeMap<>();
  private final SortedMap<String, ClassNode> taskClasses = new TreeMap<>();

  public Nest(String hostName, Collection<ClassNode> classes, Collection<ClassNode> taskClasses) {
    this.hostName = hostName;
    classes.forEach(node -> this.classes.put(node.name, node));
    taskClasses.forEach(node -> this.taskClasses.put(node.name, node));
  }

  /** The user's top-level class. */
  public ClassNode host() {
    return Objects.requireNonNull(classes.get(hostName), hostName);
  }

  /** The user's classes, the host among them. */
  public List<ClassNode> classes() {
    return List.copyOf(classes.values());
  }

  /** {@code Foo_Tasks} and the classes in it; empty when no source was generated. */
  public List<ClassNode> taskClasses() {
    return List.copyOf(taskClasses.values());
  }

  /** The user's classes, then the generated ones. */
  public List<ClassNode> all() {
    return Stream.concat(classes.values().stream(), taskClasses.values().stream()).toList();
  }

  /** The class of this internal name, or null if it is not one of {@link #all()}. */
  public @Nullable ClassNode find(String name) {
    return classes.getOrDefault(name, taskClasses.get(name));
  }

  /** The method that {@code owner} itself declares, or null. */
  public static @Nullable MethodNode method(ClassNode owner, String name, String descriptor) {
    for (MethodNode method : owner.methods) {
      if (method.name.equals(name) && method.desc.equals(descriptor)) {
        return method;
      }
    }
    return null;
  }

  /** Adds a generated class, which must be in the host's package. Its nest attributes are kept. */
  public void add(ClassNode node) {
    if (find(node.name) != null) {
      throw new IllegalArgumentException(node.name + " is already in the nest of " + hostName);
    }
    taskClasses.put(node.name, node);
  }

  /** Drops a class from the output, and from the other classes' lists of members. */
  public void remove(String name) {
    classes.remove(name);
    taskClasses.remove(name);
    for (ClassNode node : all()) {
      node.innerClasses.removeIf(inner -> inner.name.equals(name));
      if (node.nestMembers != null) {
        node.nestMembers.remove(name);
      }
    }
  }
}
