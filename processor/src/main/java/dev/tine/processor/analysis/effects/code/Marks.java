package dev.tine.processor.analysis.effects.code;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AnnotationNode;

/** Tine's annotations, which class files keep but the JVM does not load. */
final class Marks {
  static final String SPAWNABLE = "Ldev/tine/Spawnable;";
  static final String INDEPENDENT = "Ldev/tine/Independent;";
  static final String SCRATCH = "Ldev/tine/ThreadLocalScratch;";

  private Marks() {}

  static boolean has(@Nullable List<AnnotationNode> annotations, String descriptor) {
    return annotations != null && annotations.stream().anyMatch(one -> one.desc.equals(descriptor));
  }
}
