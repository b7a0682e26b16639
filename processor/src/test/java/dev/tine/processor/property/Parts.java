package dev.tine.processor.property;

import dev.tine.processor.property.Traits.Home;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Deals out the parts of one method's range or node, each to one call. That keeps the author's
 * promise: calls to one method within a group write different parts.
 */
final class Parts {
  /** A range, or a node with an empty {@code end}. */
  record Part(String start, String end) {}

  /**
   * A loop's first lines, the part for each iteration, a count of iterations, and its last line.
   */
  record Loop(String head, Part part, String index, String tail) {}

  private final Dice dice;
  private final Traits traits;
  private final int count;
  private final Deque<Part> unused = new ArrayDeque<>();
  private boolean kidsUnused = true;
  private boolean repeated;

  Parts(Dice dice, Traits traits) {
    this.dice = dice;
    this.traits = traits;
    this.count = traits.onTree() ? 2 : dice.between(2, 4);
    for (int index = 0; index < count; index++) {
      unused.add(part(index));
    }
  }

  static String parameters(Traits traits) {
    if (traits.onTree()) {
      return traits.home() == Home.NODE ? "long seed" : "Node n, long seed";
    }
    return (traits.passesArray() ? "long[] v, " : "") + "int lo, int hi, long seed";
  }

  String node() {
    return traits.home() == Home.NODE ? "this" : "n";
  }

  String isLeaf() {
    return traits.onTree() ? node() + ".left == null" : "hi - lo <= 4";
  }

  /** Differs between any two leaves. */
  String id() {
    return traits.onTree() ? node() + ".id" : "lo";
  }

  Part whole() {
    return traits.onTree() ? new Part(node(), "") : new Part("lo", "hi");
  }

  String declarations() {
    StringBuilder cuts = new StringBuilder();
    for (int index = 1; index < count && !traits.onTree(); index++) {
      cuts.append("int c%d = lo + (hi - lo) * %1$d / %d;\n".formatted(index, count));
    }
    return cuts.toString();
  }

  /** An index or a node within this call's own part, which one of its calls may write too. */
  String somewhere() {
    return traits.onTree()
        ? node() + dice.pick("", ".left", ".right", ".left")
        : dice.pick("lo", "c1", "c1 - 1", "hi - 1");
  }

  String call(String method, Part part, String seed) {
    if (traits.home() == Home.NODE) {
      return "%s.%s(%s)".formatted(part.start(), method, seed);
    }
    String where = traits.onTree() ? part.start() : part.start() + ", " + part.end();
    return "%s(%s%s, %s)".formatted(method, traits.passesArray() ? "v, " : "", where, seed);
  }

  boolean remain() {
    return !unused.isEmpty();
  }

  Part take() {
    return dice.chance(80) ? unused.removeFirst() : unused.removeLast();
  }

  /** For use after the end of a group. Once is enough, and keeps the run short. */
  void repeatOne() {
    if (!repeated && !unused.contains(part(0))) {
      repeated = true;
      unused.addFirst(part(0));
    }
  }

  boolean canLoop() {
    return traits.onTree() ? kidsUnused : remain();
  }

  Loop loop() {
    String i = dice.freshName("i");
    if (traits.onTree()) {
      kidsUnused = false;
      String kids = node() + ".kids";
      return dice.chance(60)
          ? new Loop("for (Node %s : %s) {".formatted(i, kids), new Part(i, ""), i + ".id", "}")
          : new Loop(
              "for (int %s = 0; %1$s < %s.size(); %1$s++) {".formatted(i, kids),
              new Part("%s.get(%s)".formatted(kids, i), ""),
              i,
              "}");
    }
    Part range = take();
    String step = "(%s - %s + 2) / 3".formatted(range.end(), range.start());
    if (dice.chance(40)) {
      String cut = "Math.min(%s + (%%s) * (%s), %s)".formatted(range.start(), step, range.end());
      // No part may be empty, or its leaf would write in the next.
      String last = "(%s - %s - 1) / (%s)".formatted(range.end(), range.start(), step);
      String head =
          dice.pick(
              "for (int %s = 0; %1$s < %2$s + 1; %1$s++) {",
              "for (int %s = 0; %1$s <= %2$s; ++%1$s) {");
      return new Loop(
          head.formatted(i, last), new Part(cut.formatted(i), cut.formatted(i + " + 1")), i, "}");
    }
    Part each = new Part(i, "Math.min(%s + %s, %s)".formatted(i, step, range.end()));
    String next = "int %s = %1$sNext;\n%1$sNext += %3$s;";
    List<String> form =
        dice.among(
            List.of(
                List.of("for (int %s = %s; %1$s < %4$s; %1$s += %3$s) {", "}"),
                List.of("for (int %s = %s; %1$s < %4$s; %1$s += %3$s) {", "}"),
                List.of("for (int %s : starts(%s, %4$s, %3$s)) {", "}"),
                List.of(
                    "int %sNext = %s;\nwhile (%1$sNext < %4$s) {\n" + next.replace("%s", "%1$s"),
                    "}"),
                List.of(
                    "int %sNext = %s;\ndo {\n" + next.replace("%s", "%1$s"),
                    "} while (%sNext < %4$s);")));
    Object[] words = {i, range.start(), step, range.end()};
    return new Loop(form.get(0).formatted(words), each, i, form.get(1).formatted(words));
  }

  private Part part(int index) {
    if (traits.onTree()) {
      return new Part(node() + (index == 0 ? ".left" : ".right"), "");
    }
    return new Part(index == 0 ? "lo" : "c" + index, index == count - 1 ? "hi" : "c" + (index + 1));
  }
}
