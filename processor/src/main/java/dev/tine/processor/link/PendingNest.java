package dev.tine.processor.link;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/**
 * The classes of one nest that javac has written so far, held back from the output until linked.
 */
final class PendingNest {
  final String host;
  final @Nullable String tasks;
  private final List<Pass> passes;
  private final Map<String, ClassNode> classes = new LinkedHashMap<>();
  private final Map<String, ClassNode> taskClasses = new LinkedHashMap<>();
  private final Map<String, byte[]> originals = new LinkedHashMap<>();
  private @Nullable OutputPackage output;

  PendingNest(String host, @Nullable String tasks, List<Pass> passes) {
    this.host = host;
    this.tasks = tasks;
    this.passes = List.copyOf(passes);
  }

  /** Takes a class out of the output. {@code topLevel} is {@link #host} or {@link #tasks}. */
  void take(String topLevel, String name, OutputPackage from) throws IOException {
    byte[] bytes = from.take(name);
    ClassNode node = parse(bytes);
    if (topLevel.equals(host)) {
      classes.put(name, node);
      originals.put(name, bytes);
      output = from;
    } else {
      taskClasses.put(name, node);
    }
  }

  boolean hasHost() {
    return classes.containsKey(host);
  }

  boolean hasTasks() {
    return tasks == null || taskClasses.containsKey(tasks);
  }

  boolean isComplete() {
    return hasAll(host, classes) && (tasks == null || hasAll(tasks, taskClasses));
  }

  private static boolean hasAll(String topLevel, Map<String, ClassNode> arrived) {
    ClassNode node = arrived.get(topLevel);
    return node != null
        && (node.nestMembers == null || arrived.keySet().containsAll(node.nestMembers));
  }

  /**
   * Runs the passes and writes the classes. Nothing is written until all have been assembled, and
   * the host comes last: a build tool that finds it may rely on the others.
   */
  void link(Collection<Pass> lastPasses) throws IOException {
    OutputPackage target = Objects.requireNonNull(output);
    Nest nest = new Nest(host, classes.values(), taskClasses.values());
    passes.forEach(pass -> pass.apply(nest));
    lastPasses.forEach(pass -> pass.apply(nest));

    List<ClassNode> order = new ArrayList<>(nest.all());
    order.remove(nest.host());
    order.add(nest.host());
    Map<String, byte[]> assembled = new LinkedHashMap<>();
    for (ClassNode node : order) {
      assembled.put(node.name, finish(node));
    }
    for (Map.Entry<String, byte[]> file : assembled.entrySet()) {
      target.write(file.getKey(), file.getValue());
    }
  }

  /** A user's class that no pass changed keeps javac's very bytes, and any other carries them. */
  private byte[] finish(ClassNode node) throws IOException {
    byte[] original = originals.get(node.name);
    if (original != null) {
      if (Arrays.equals(assemble(node), assemble(parse(original)))) {
        return original;
      }
      node.visitAttribute(new OriginalBytes(original));
    }
    return assemble(node);
  }

  private static ClassNode parse(byte[] bytes) {
    ClassNode node = new ClassNode();
    new ClassReader(bytes).accept(node, ClassReader.EXPAND_FRAMES);
    return node;
  }

  private static byte[] assemble(ClassNode node) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    node.accept(writer);
    return writer.toByteArray();
  }
}
