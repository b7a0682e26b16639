package dev.tine.processor.check;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/** Which calls the checker replaces or models, as far as their static types tell. */
final class KnownCalls {
  private static final Pattern STARTS_WORK =
      Pattern.compile("dev/tine/runtime/(Tine\\.(forEach|reduce(Long|Double)?|spawn)|Pool\\.call)");

  private static final Pattern AWAITS_TASK =
      Pattern.compile("(dev/tine/runtime/Task|java/util/concurrent/Future)\\.(join|get|resultNow)");

  /** Types whose instances may be collections, builders, locks or tasks. */
  private static final Pattern STATEFUL =
      Pattern.compile(
          String.join(
              "|",
              "java/util/(?!function/|stream/|Optional|Comparator).*",
              "java/lang/(StringBuilder|AbstractStringBuilder|Appendable|CharSequence|Iterable)",
              "java/lang/(Inheritable)?ThreadLocal|java/text/.*Format|java/security/MessageDigest",
              "dev/tine/runtime/(Task|Pool)"));

  /** Each takes an array of bytes or characters, and may take an offset and a length after it. */
  private static final Pattern SLICES =
      Pattern.compile(
          String.join(
              "|",
              "java/lang/String\\.(<init>|valueOf|copyValueOf|getChars)",
              "java/lang/StringBu(ilder|ffer)\\.(append|getChars)",
              "java/io/.*\\.(read(NBytes|Fully)?|write)",
              "java/(security|util/zip)/.*\\.update",
              "java/.*\\.nextBytes"));

  private KnownCalls() {}

  static boolean startsWork(MethodInsnNode call) {
    return STARTS_WORK.matcher(Costs.name(call)).matches();
  }

  static boolean awaitsTask(MethodInsnNode call) {
    return AWAITS_TASK.matcher(Costs.name(call)).matches();
  }

  static boolean isOnLock(MethodInsnNode call) {
    return call.owner.startsWith("java/util/concurrent/locks/");
  }

  /** The method of {@code Library} that knows what the call touches, if there is one. */
  static @Nullable String model(MethodInsnNode call, String declarer) {
    if (call.owner.equals("java/util/Arrays")
        || Costs.name(call).equals("java/lang/System.arraycopy")
        || (call.owner.startsWith("[") && call.name.equals("clone"))) {
      return "arrays";
    }
    if (call.desc.matches("\\([^)]*\\[[BC].*") && SLICES.matcher(Costs.name(call)).matches()) {
      return "slices";
    }
    if (call.name.equals("<init>") || call.getOpcode() == INVOKESTATIC) {
      boolean takesCollection = call.desc.matches("\\([^)]*Ljava/util/.*");
      return call.owner.startsWith("java/util/") && takesCollection ? "collections" : null;
    }
    return STATEFUL.matcher(declarer).matches() || STATEFUL.matcher(call.owner).matches()
        ? "instance"
        : null;
  }
}
