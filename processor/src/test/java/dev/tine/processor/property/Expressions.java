package dev.tine.processor.property;

import dev.tine.processor.property.Parts.Part;
import java.util.ArrayList;
import java.util.List;

/** The expressions of one method's body. Each has an integral type, and binds as a primary does. */
final class Expressions {
  /** The long variables in scope. */
  final List<String> locals = new ArrayList<>(List.of("seed", "acc"));

  private final Dice dice;
  private final Traits traits;
  private final Parts parts;
  private final Effects effects;
  private final List<Method> callees;

  Expressions(Dice dice, Traits traits, Parts parts, Effects effects, List<Method> callees) {
    this.dice = dice;
    this.traits = traits;
    this.parts = parts;
    this.effects = effects;
    this.callees = callees;
  }

  Method callee() {
    return dice.chance(65) ? callees.get(0) : dice.among(callees);
  }

  String call(Method callee, Part part) {
    return parts.call(callee.name(), part, atom());
  }

  /** Holds up to two to the power of the depth calls, while parts remain. */
  String withCalls(int depth) {
    Method callee = callee();
    if (!parts.remain() || callee.isVoid()) {
      return atom();
    }
    if (depth == 0 || dice.chance(30)) {
      return callee.toLong(call(callee, parts.take()));
    }
    String first = dice.chance(85) ? withCalls(depth - 1) : atom();
    String second = withCalls(depth - 1);
    String form =
        dice.expand(
            () -> "(%s " + dice.pick("+", "-", "^", "* 31 +") + " %s)",
            () -> "(%s + " + escaped(atom()) + " - %s)",
            () -> dice.pick("Math.max(%s, %s)", "mix(%s, %s)", "new Pair(%s, %s).mixed()"),
            () -> dice.pick("(%s + \":\" + %s).hashCode()", "Arrays.hashCode(new long[] {%s, %s})"),
            () ->
                dice.pick(
                    "(long) (%s * 0.1 + %s / 3.0)", "((int) (long) %s >> 2 | (byte) (long) %s)"),
            () ->
                dice.expand(
                    () -> "(" + escaped(condition()) + " ? %s : %s)",
                    () -> "(%s %% 2 == 0 " + dice.pick("&&", "||", "&") + " %s %% 3 == 0 ? 7 : 9)",
                    () -> "(switch ((int) seed & 1) { case 0 -> %s; default -> %s; })",
                    () -> "((seed = %s) + %s)",
                    () -> traits.fails() ? "(check(%s) + %s)" : "(acc + %s + %s + acc)"));
    return form.formatted(first, second);
  }

  /** Has no annotated call in it. Most need no result, so that most groups go on. */
  String atom() {
    if (dice.chance(65)) {
      return dice.pick(
          "seed",
          "(seed + 1)",
          "(seed * 3)",
          "mix(seed, " + parts.id() + ")",
          "" + dice.between(1, 9));
    }
    return dice.expand(
        () -> dice.among(locals),
        () -> dice.pick("seed++", "(--seed)", "(seed += 5)", "(seed = seed * 7 + 1)"),
        effects::readShared,
        effects::readShared,
        () -> traits.writesOwn() ? effects.readOwn(parts.somewhere()) : "seed",
        () ->
            traits.fails()
                ? dice.pick("check(seed + " + parts.id() + ")", "(99 / (mix(seed, 1) & 15))")
                : "(-seed)");
  }

  String condition() {
    String value = dice.chance(70) ? "mix(seed, " + dice.between(1, 99) + ")" : atom();
    return "(" + value + " & 3) != 0";
  }

  String rarely() {
    return "mix(%s, %s) %% %d == 0".formatted(atom(), parts.id(), dice.between(5, 40));
  }

  private static String escaped(String text) {
    return text.replace("%", "%%");
  }
}
