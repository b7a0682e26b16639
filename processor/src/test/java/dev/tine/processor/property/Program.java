package dev.tine.processor.property;

import dev.tine.processor.property.Traits.Failure;
import dev.tine.processor.property.Traits.Home;
import dev.tine.processor.property.Traits.Sharing;
import java.util.ArrayList;
import java.util.List;

/**
 * One generated class. Its {@code run()} returns a text of all that the program computed and wrote,
 * and a {@code BitSet} of the leaves that it reached.
 */
record Program(String name, String source) {
  /** {@code OWN} is {@code static}, unless the program's methods belong to an instance. */
  private static final String SKELETON =
      """
      import dev.tine.runtime.Tine; import dev.tine.processor.property.Pace;
      import static dev.tine.processor.property.Helpers.*;
      public class NAME {
      METHODS
      private static final class Boom extends THROWABLE { Boom(long seed) { super("boom " + seed); } }
      private static long check(long x)THROWS { if (mix(x, 3) % RARITY == 0) throw new Boom(x); return x; }
      private static final long[] TABLE = {3, 1, 4, 1};
      FIELDS
      public static List<Object> run() { return RECEIVERall(); }
      OWN List<Object> all() {
      String result = "";
      for (int round = 0; round < 2; round++) {
      try { result += ENTRY + " "; } catch (Exception thrown) { result += describe(thrown) + " "; }
      }
      return List.of(result + STATE, bits(reached));
      }
      }
      """;

  private static final String TREE =
      """
      private static final class Node {
      final int id; final Node left, right; final List<Node> kids = new ArrayList<>(); long value;
      Node(int id, int depth) {
      this.id = id;
      left = depth == 0 ? null : new Node(4 * id + 1, depth - 1);
      right = depth == 0 ? null : new Node(4 * id + 2, id % 3 == 1 ? 0 : depth - 1);
      if (depth > 0) { kids.add(new Node(4 * id + 3, depth - 1)); kids.add(new Node(4 * id + 4, 0)); }
      }
      void accept(long next) { value = value * 31 + next; }
      long sum() { return left == null ? value : mix(mix(value, left.sum()), mix(right.sum(), kids.get(0).sum() - kids.get(1).sum())); }
      NODE_METHODS
      }
      """;

  /** A field or helper is declared only if the program mentions the word before the colon. */
  private static final List<String> MEMBERS =
      List.of(
          "relay:private OWN void relay(long x) { if (x != 0) bump(x); }",
          "bump:private OWN void bump(long x) { total = total * 31 + x; }",
          "peek:private OWN long peek() { return total; }",
          "viaScratch:private OWN long viaScratch(long x) { buffer[0] = x; buffer[1] = buffer[0] *"
              + " 3; return buffer[1]; }",
          "buffer:@ThreadLocalScratch private OWN long[] buffer = new long[2];",
          "root:private OWN final Node root = new Node(0, 3);",
          "reached:private OWN final boolean[] reached = new boolean[SIZE];");

  /** The same for state, which is also part of the result. */
  private static final List<String> STATE =
      List.of(
          "sink:LongConsumer sink = box",
          "total:long total = 0",
          "slot:final long[] slot = {0}",
          "log:final List<Long> log = new ArrayList<>()",
          "text:final StringBuilder text = new StringBuilder()",
          "map:final Map<Integer, Long> map = new HashMap<>()",
          "box:final Box box = new Box()",
          "random:final Random random = new Random(1)",
          "tickets:final java.util.concurrent.atomic.AtomicLong tickets = new"
              + " java.util.concurrent.atomic.AtomicLong()",
          "adder:final java.util.concurrent.atomic.LongAdder adder = new"
              + " java.util.concurrent.atomic.LongAdder()",
          "v:final long[] v = new long[SIZE]",
          "boxes:final Box[] boxes = boxes(SIZE)",
          "cells:final List<Long> cells = new ArrayList<>(Collections.nCopies(SIZE, 0L))");

  static Program of(long seed) {
    Dice dice = new Dice(seed);
    Traits traits = Traits.roll(dice);
    String methods = methods(dice, traits);
    String entry =
        traits.home() == Home.NODE
            ? "root.top(round)"
            : "top(%s, round)"
                .formatted(
                    traits.onTree() ? "root" : traits.passesArray() ? "v, 0, SIZE" : "0, SIZE");
    StringBuilder fields = new StringBuilder();
    String state =
        (traits.onTree() ? "root.sum()" : "\"\"") + declare(methods + " reached " + entry, fields);
    String name = "Program" + seed;
    return new Program(
        name,
        SKELETON
            .replace("METHODS", traits.onTree() ? "METHODS" + TREE : "METHODS")
            .replace("NODE_METHODS", traits.home() == Home.NODE ? methods : "")
            .replace("METHODS", traits.home() == Home.NODE ? "" : methods)
            .replace("FIELDS", fields)
            .replace("ENTRY", entry)
            .replace("STATE", state)
            .replace("RECEIVER", traits.home() == Home.INSTANCE ? "new NAME()." : "")
            .replace("OWN ", traits.home() == Home.INSTANCE ? "" : "static ")
            .replace(
                "THROWABLE", traits.failure() == Failure.CHECKED ? "Exception" : "RuntimeException")
            .replace("THROWS", traits.throwsClause())
            .replace("RARITY", dice.pick("7", "23", "61"))
            .replace("SIZE", "90")
            .replace("NAME", name));
  }

  /** Declares what the code mentions, and returns the terms that add the state to the result. */
  private static String declare(String code, StringBuilder declarations) {
    StringBuilder terms = new StringBuilder();
    for (String member : MEMBERS) {
      String[] named = member.split(":", 2);
      if (mentions(code + declarations, named[0])) {
        declarations.append(named[1]).append('\n');
      }
    }
    for (String field : STATE) {
      String[] named = field.split(":", 2);
      if (mentions(code + declarations, named[0])) {
        declarations.insert(0, "private OWN " + named[1] + ";\n");
        terms.append(" + show(").append(named[0]).append(')');
      }
    }
    return terms.toString();
  }

  private static boolean mentions(String code, String word) {
    return List.of(code.split("\\W+")).contains(word);
  }

  /** An outermost method, one or two that recurse, and two that only change state. */
  private static String methods(Dice dice, Traits traits) {
    Effects effects = new Effects(dice, traits);
    List<Method> recursive = new ArrayList<>();
    for (String name : dice.chance(30) ? List.of("f", "g") : List.of("f")) {
      String type =
          dice.pick(
              "long long long long int char Long double String Box boolean List<Long>".split(" "));
      recursive.add(new Method(name, traits.writesOwn() && dice.chance(40) ? "void" : type));
    }
    StringBuilder text = new StringBuilder();
    Method top = new Method("top", "long");
    Body outermost =
        new Body(dice, traits, effects, top, recursive, traits.sharing() != Sharing.NONE);
    text.append(declaration(dice, traits, top, outermost.write()));
    for (Method method : recursive) {
      boolean shares = traits.sharing() == Sharing.ANY && dice.chance(70);
      Body body = new Body(dice, traits, effects, method, recursive, shares);
      text.append(declaration(dice, traits, method, body.write()));
    }
    if (mentions(text.toString(), "merge")) {
      Parts parts = new Parts(dice, traits);
      String body =
          parts.declarations()
              + (traits.writesOwn() && dice.chance(70)
                  ? effects.writeOwn(parts.somewhere(), "seed") + "\n"
                  : "")
              + "return %s + %s;\n"
                  .formatted(effects.readOwn(parts.somewhere()), effects.readShared());
      text.append(declaration(dice, traits, new Method("merge", "long"), "long acc = 0;\n" + body));
    }
    if (mentions(text.toString(), "step")) {
      String body = "long acc = 0;\n" + effects.writeShared("seed") + "\nreturn acc;\n";
      text.append(declaration(dice, traits, new Method("step", "long"), body));
    }
    return text.toString();
  }

  private static String declaration(Dice dice, Traits traits, Method method, String body) {
    String size = traits.onTree() || dice.chance(85) ? "" : "(size = \"hi - lo\", threshold = 12)";
    String modifiers =
        dice.pick("", "private ", "private ", "final ")
            + (traits.home() == Home.STATIC ? "static " : "");
    return "@Spawnable%s %s%s %s(%s)%s {\n%s}\n"
        .formatted(
            size,
            modifiers,
            method.type(),
            method.name(),
            Parts.parameters(traits),
            traits.throwsClause(),
            body);
  }
}
