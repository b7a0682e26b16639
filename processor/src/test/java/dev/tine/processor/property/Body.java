package dev.tine.processor.property;

import dev.tine.processor.property.Parts.Loop;
import dev.tine.processor.property.Traits.Failure;
import java.util.List;
import java.util.function.Supplier;

/** The statements of one annotated method, a line each. */
final class Body {
  private final Dice dice;
  private final Traits traits;
  private final Effects effects;
  private final Method method;
  private final boolean shares;
  private final Parts parts;
  private final Expressions expressions;
  private boolean merged;

  /** If it shares, the method itself changes what all calls share. */
  Body(
      Dice dice,
      Traits traits,
      Effects effects,
      Method method,
      List<Method> callees,
      boolean shares) {
    this.dice = dice;
    this.traits = traits;
    this.effects = effects;
    this.method = method;
    this.shares = shares;
    this.parts = new Parts(dice, traits);
    this.expressions = new Expressions(dice, traits, parts, effects, callees);
  }

  String write() {
    StringBuilder text = new StringBuilder("long acc = seed;\n" + leaf() + parts.declarations());
    text.append(
        "double real = 0.1;\nList<Long> out = new ArrayList<>();\nlong[] row = new long[4];\n");
    text.append("byte next = 0;\nBox own = new Box();\n");
    boolean endsInCalls = dice.chance(25);
    for (int left = endsInCalls ? dice.between(0, 2) : 8;
        left > 0 && (parts.remain() || dice.chance(50));
        left--) {
      if (dice.chance(8)) {
        text.append("Tine.sync();\n");
        parts.repeatOne();
      }
      text.append(statement(2)).append('\n');
    }
    String all =
        "mix("
            + String.join(" + 3 * ", expressions.locals)
            + " + next + own.value, digest(real, out, row))";
    String result = expressions.withCalls(2) + " + " + all;
    if (method.isVoid()) {
      return text + effects.writeOwn(parts.whole().start(), "(" + result + ")") + "\n";
    }
    return text + method.returning(result) + "\n";
  }

  private String leaf() {
    StringBuilder text = new StringBuilder("if (" + parts.isLeaf() + ") {\nPace.leaf();\n");
    if (traits.fails()) {
      text.append("reached[%s] = true;\n".formatted(parts.id()));
      text.append("acc += check(seed + %s);\n".formatted(parts.id()));
    }
    if (traits.writesOwn()) {
      text.append(effects.writeOwn(parts.whole().start(), "seed")).append('\n');
    }
    if (shares && dice.chance(50)) {
      text.append(effects.writeShared(parts.id())).append('\n');
    }
    String result = "mix(acc, %s + %s)".formatted(parts.id(), effects.readShared());
    return text + method.returning(result) + "\n}\n";
  }

  private String statement(int depth) {
    if (dice.chance(22)) {
      return between();
    }
    if (depth == 0 || dice.chance(50)) {
      return calling();
    }
    return dice.expand(
        () -> parts.canLoop() ? loop() : calling(),
        () -> parts.canLoop() ? loop() : calling(),
        () -> guarded(block(depth, 1), () -> block(1, 1)),
        () -> guarded(block(depth, 1), () -> block(1, 1)),
        () -> traits.fails() || dice.chance(30) ? attempt(depth) : block(depth, 2));
  }

  /** The first block under an {@code if} or a {@code switch}, perhaps with another beside it. */
  private String guarded(String first, Supplier<String> second) {
    String form =
        dice.pick(
            "if (%s) %s",
            "if (%s) %s else %s",
            "if (%s) %s else %s",
            "switch (%s ? 1 : 0) { case 1 -> %s default -> %s }",
            "switch (%s ? \"a\" : \"b\") { case \"a\": %s break; default: %s }",
            "switch (%s ? 1 : 0) { case 1: %s case 0: %s }");
    String condition = expressions.condition();
    return form.formatted(condition, first, form.endsWith(") %s") ? "" : second.get());
  }

  private String block(int depth, int most) {
    List<String> locals = expressions.locals;
    int outer = locals.size();
    StringBuilder text = new StringBuilder("{\n");
    for (int left = dice.between(1, most); left > 0; left--) {
      text.append(statement(depth - 1)).append('\n');
    }
    while (locals.size() > outer) {
      text.append("acc = acc * 31 + ").append(locals.remove(outer)).append(";\n");
    }
    return text + "}";
  }

  private String calling() {
    Method callee = expressions.callee();
    if (parts.remain() && (callee.isVoid() || dice.chance(8))) {
      return expressions.call(callee, parts.take()) + ";";
    }
    String value = expressions.withCalls(dice.between(0, 2));
    if (dice.chance(35)) {
      String name = dice.freshName("r");
      expressions.locals.add(name);
      return dice.pick("long ", "final long ") + name + " = " + value + ";";
    }
    return fold(value, "seed");
  }

  private String fold(String value, String index) {
    if (dice.chance(15) && (shares || traits.writesOwn())) {
      return write(value);
    }
    String local = dice.freshName("t");
    return dice.pick(
            "acc += %s;",
            "acc = acc * 31 + %s;",
            "acc = Math.max(acc, %s);",
            "real = real * 0.7 + %s %% 1000;",
            "out.add((long) %s);",
            "row[(int) %2$s & 3] = %1$s;",
            "row[next++ & 3] += %s;",
            "next += %s;",
            "own.value = own.value * 31 + %s;",
            "{ var %3$s = %1$s; if (%3$s %% 3 == 0) out.add(0, (long) %3$s); else next++; }",
            "{ long %3$s = %1$s; if (%3$s > acc) acc = %3$s; }")
        .formatted(value, index, local);
  }

  private String write(String value) {
    return shares && (!traits.writesOwn() || dice.chance(60))
        ? effects.writeShared(value)
        : effects.writeOwn(parts.somewhere(), value);
  }

  /** Code with no call of the recursion, which may or may not end a group. */
  private String between() {
    if ((shares || traits.writesOwn()) && dice.chance(60)) {
      return !merged && dice.chance(30) ? merge() : write(expressions.atom());
    }
    return dice.expand(
        () -> "seed = seed * 5 + " + expressions.atom() + ";",
        () -> fold(expressions.atom(), "seed"),
        () -> effects.harmless(expressions.atom()),
        () -> "if (" + expressions.rarely() + ") " + method.returning("acc + seed"),
        () ->
            traits.fails()
                ? "if (" + expressions.rarely() + ") throw new Boom(seed);"
                : "acc ^= " + expressions.atom() + ";");
  }

  /** A different annotated method on the whole part. A second call would break the promise. */
  private String merge() {
    merged = true;
    String callee = shares ? dice.pick("merge", "step") : "merge";
    return "acc += " + parts.call(callee, parts.whole(), "seed") + ";";
  }

  private String loop() {
    Loop loop = parts.loop();
    String label = dice.freshName("loop");
    StringBuilder text = new StringBuilder();
    boolean mergedBefore = merged;
    merged = true;
    String exit = dice.pick("break;", "break " + label + ";", method.returning("seed"));
    String skip =
        "if (mix(%s, seed) %% 4 == 0) %s"
            .formatted(loop.index(), dice.chance(50) ? "continue;" : exit);
    if (dice.chance(35)) {
      text.append(dice.expand(() -> skip, this::between, () -> "seed += " + loop.index() + ";"))
          .append('\n');
    }
    Method callee = expressions.callee();
    String call = expressions.call(callee, loop.part());
    String step = callee.isVoid() ? call + ";" : fold(callee.toLong(call), loop.index());
    if (!traits.writesOwn() && dice.chance(10)) {
      step = "for (int %s = 0; %1$s < 2; %1$s++) %s".formatted(dice.freshName("j"), step);
    }
    text.append(dice.chance(25) ? guarded("{ " + step + " }", () -> "{ acc++; }") : step);
    text.append('\n');
    if (!traits.writesOwn() && !callee.isVoid() && dice.chance(12)) {
      text.append(fold(callee.toLong(expressions.call(callee, loop.part())), "seed")).append('\n');
    }
    if (dice.chance(20)) {
      text.append(dice.expand(this::between, () -> skip, () -> "if (acc % 5 == 0) " + exit))
          .append('\n');
    }
    merged = mergedBefore;
    String whole = loop.head() + "\n" + text + loop.tail();
    return whole.contains(label) ? label + ": {\n" + whole + "\n}" : whole;
  }

  private String attempt(int depth) {
    String text = "try " + block(depth, 3);
    boolean catches = dice.chance(80);
    if (catches) {
      String caught =
          dice.pick(
              "Exception",
              "Throwable",
              "ArithmeticException",
              traits.failure() == Failure.CHECKED ? "Exception" : "Boom");
      text +=
          " catch (%s %s) {\nacc = acc * 31 + describe(%2$s).hashCode();\n%s\n}"
              .formatted(caught, dice.freshName("e"), dice.chance(30) ? block(1, 1) : "");
    }
    return catches && dice.chance(75) ? text : text + " finally {\nacc += seed;\n}";
  }
}
