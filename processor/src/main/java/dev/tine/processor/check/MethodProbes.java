package dev.tine.processor.check;

import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Puts every kind of probe into one method. */
final class MethodProbes {
  private static final int MOST_BYTES = 0xFFFF;

  private MethodProbes() {}

  /** Returns false if reads, writes and steps had to be left out to fit the JVM's limit on code. */
  static boolean insert(ClassNode owner, MethodNode method, Members members) {
    boolean initialiser = method.name.equals("<clinit>");
    MethodNode probed = probed(owner, method, members, !initialiser);
    boolean fits = fits(probed);
    if (!fits) {
      probed = probed(owner, method, members, false);
    }
    owner.methods.set(owner.methods.indexOf(method), probed);
    return fits;
  }

  private static MethodNode probed(
      ClassNode owner, MethodNode method, Members members, boolean inFull) {
    Probed copy = new Probed(owner, copyOf(method), members);
    if (inFull) {
      StepProbes.insert(copy);
      AccessProbes.insert(copy);
    }
    MonitorProbes.insert(copy);
    CallProbes.insert(copy, inFull);
    EntryProbes.insert(copy);
    return copy.method;
  }

  private static MethodNode copyOf(MethodNode method) {
    String[] exceptions = method.exceptions.toArray(String[]::new);
    MethodNode copy =
        new MethodNode(method.access, method.name, method.desc, method.signature, exceptions);
    method.instructions.resetLabels();
    method.accept(copy);

    return copy;
  }

  private static boolean fits(MethodNode method) {
    CodeSizeEvaluator size = new CodeSizeEvaluator(null);
    method.instructions.accept(size);
    return size.getMaxSize() <= MOST_BYTES;
  }
}
