package dev.tine.processor.check;

import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodInsnNode;

/** What a call adds to the profile: a round number of steps if it is too short to time. */
final class Costs {
  private static final int CALL_STEPS = 4;
  private static final int TRANSCENDENTAL_STEPS = 200;

  private static final Pattern TRANSCENDENTAL =
      Pattern.compile(
          "java/lang/(Strict)?Math\\.(a?(sin|cos|tan)[h2]?|exp.*|log.*|pow|cbrt|hypot)");

  private static final Pattern SHORT =
      Pattern.compile(
          String.join(
              "|",
              "java/lang/(Math|StrictMath|Object|Enum|Record|Number|Boolean|Character)\\..*",
              "java/lang/(Byte|Short|Integer|Long|Float|Double)\\.(?!toString|parse).*",
              "java/lang/System\\.(arraycopy|nanoTime)",
              "java/util/(Objects|SplittableRandom|concurrent/(atomic|locks)/.*)\\..*",
              "java/.*\\.(get|set|add|size|length|isEmpty|charAt|iterator|hasNext|next)",
              "dev/tine/runtime/(?!Tine\\.blocking).*"));

  private Costs() {}

  static int steps(MethodInsnNode call) {
    if (call.owner.startsWith(CheckerCopy.SCHEDULER)) {
      return 0;
    }
    return TRANSCENDENTAL.matcher(name(call)).matches() ? TRANSCENDENTAL_STEPS : CALL_STEPS;
  }

  /** Arithmetic on big numbers shares its names with the short methods of collections. */
  static boolean isTimed(MethodInsnNode call) {
    return call.owner.startsWith("java/math/") || !SHORT.matcher(name(call)).matches();
  }

  static String name(MethodInsnNode call) {
    return call.owner + "." + call.name;
  }
}
