package dev.tine.processor.property;

import dev.tine.processor.property.Traits.Sharing;
import java.util.List;

/** The ways in which one program reads and writes the heap. Each {@code %s} takes a long. */
final class Effects {
  /** A piece of shared state: how to change it, and how to read it. */
  private record Shared(List<String> writes, List<String> reads) {}

  private static final List<Shared> SHARED =
      List.of(
          new Shared(
              List.of(
                  "total = total * 31 + %s;",
                  "bump(%s);", "relay(%s);", "total ^= total << 7 ^ %s;"),
              List.of("total", "peek()")),
          new Shared(
              List.of(
                  "slot[0] = slot[0] * 31 + %s;",
                  "store(slot, %s);", "{ long[] alias = slot; alias[0] = %s; }"),
              List.of("slot[0]", "Arrays.hashCode(slot)")),
          new Shared(
              List.of(
                  "log.add((long) %s);",
                  "append(log, %s);",
                  "{ long held = %s; Runnable later = () -> log.add(held); later.run(); }",
                  "List.of((long) %s).forEach(log::add);",
                  "Collections.addAll(log, (long) %s);",
                  "(seed > 0 ? log : new ArrayList<Long>()).add((long) %s);"),
              List.of("log.size()", "log.hashCode()")),
          new Shared(List.of("text.append(%s & 7);"), List.of("text.length()")),
          new Shared(
              List.of(
                  "map.put(map.size(), (long) %s);",
                  "map.merge(0, (long) %s, (one, two) -> one * 31 + two);"),
              List.of("map.getOrDefault(0, 1L)")),
          new Shared(
              List.of(
                  "box.value = box.value * 31 + %s;",
                  "box.accept(%s);", "sink.accept(%s);", "same(box).accept(%s);"),
              List.of("box.value")),
          new Shared(List.of("acc += random.nextInt(9) * %s;"), List.of("1")),
          new Shared(List.of("acc += tickets.incrementAndGet() * %s;"), List.of("tickets.get()")));

  private static final List<String> HARMLESS =
      List.of(
          "{ List<Long> mine = new ArrayList<>(); append(mine, %s); acc += mine.get(0); }",
          "{ Box mine = new Box(); mine.accept(%s); acc ^= mine.value; }",
          "acc += viaScratch(%s);",
          "acc += java.math.BigInteger.valueOf(%s).add(java.math.BigInteger.TEN).longValue();");

  private final Dice dice;
  private final Traits traits;
  private final Shared shared;
  private final String ownPlace;

  Effects(Dice dice, Traits traits) {
    this.dice = dice;
    this.traits = traits;
    this.shared = dice.among(SHARED);
    this.ownPlace =
        traits.onTree()
            ? "%s.value"
            : dice.pick("v[%s]", "v[%s]", "boxes[%s].value", "cells.get(%s)");
  }

  String writeShared(String value) {
    return dice.among(shared.writes()).formatted(value);
  }

  String readShared() {
    return traits.sharing() == Sharing.NONE
        ? "TABLE[(int) (seed & 3)]"
        : dice.among(shared.reads());
  }

  String harmless(String value) {
    // A sum is the same in any order, but not when a failure cuts it short.
    boolean adds = !traits.fails() && dice.chance(20);
    return (adds ? "adder.add(%s);" : dice.among(HARMLESS)).formatted(value);
  }

  /** The place is an index or a node. */
  String readOwn(String place) {
    return ownPlace.formatted(place);
  }

  String writeOwn(String place, String value) {
    String old = readOwn(place);
    if (ownPlace.startsWith("cells")) {
      return "cells.set(%s, %s * 31 + %s);".formatted(place, old, value);
    }
    String helper =
        ownPlace.startsWith("v")
            ? "put(v, %s, %s);".formatted(place, value)
            : "%s.accept(%s);".formatted(old.replaceFirst("\\.value$", ""), value);
    return dice.pick(
        old + " = " + value + ";",
        old + " = " + old + " * 31 + " + value + ";",
        old + " += " + value + ";",
        helper);
  }
}
