package dev.tine.processor.check;

import dev.tine.processor.link.Javac;
import dev.tine.processor.link.Linker;
import dev.tine.processor.link.Nest;
import dev.tine.processor.link.Pass;
import dev.tine.processor.link.code.Methods;
import java.util.List;
import javax.tools.Diagnostic;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Turns every class of a compilation into its checked version, after the nest's own passes. */
public final class CheckedBuild implements Pass {
  private final Javac javac;
  private final CheckerCopy copy;

  private CheckedBuild(Javac javac) {
    this.javac = javac;
    this.copy = new CheckerCopy(javac.environment().getFiler());
  }

  /** Call it once, from the processor's {@code init}. */
  public static void install(Javac javac, Linker linker) {
    linker.planForEveryNest(new CheckedBuild(javac));
  }

  @Override
  public void apply(Nest nest) {
    Members members = new Members(nest, javac.environment().getElementUtils());
    for (ClassNode node : nest.classes()) {
      MethodReferences.expand(node);
      for (MethodNode method : List.copyOf(node.methods)) {
        if (method.name.endsWith(AnnotatedEntry.IS_SMALL)) {
          // A size such as node.count may throw for a base case, which plain Java would not.
          Methods.answerOnException(method, true);
        } else if (isUsers(method) && !MethodProbes.insert(node, method, members)) {
          warnTooLarge(node, method);
        }
      }
    }
    String module = members.module();
    copy.writeOnce(module);
    nest.all().forEach(node -> CheckerCopy.pointAtCopy(node, module));
  }

  private static boolean isUsers(MethodNode method) {
    return method.instructions.size() > 0
        && !method.name.contains(AccessProbes.SCRATCH_MEMBER)
        && !method.name.equals("$tine");
  }

  private void warnTooLarge(ClassNode node, MethodNode method) {
    String name = node.name.replace('/', '.') + "." + method.name;
    javac
        .environment()
        .getMessager()
        .printMessage(
            Diagnostic.Kind.WARNING,
            "[check-limit] "
                + name
                + " is too large to take probes, so its own reads and writes are not checked."
                + " Move part of it into a helper method.");
  }
}
