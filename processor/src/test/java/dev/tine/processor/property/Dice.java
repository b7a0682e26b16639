package dev.tine.processor.property;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** The choices of one program, which all follow from its seed. */
final class Dice {
  private final SplittableRandom random;
  private int names;

  Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  <T> T among(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  String pick(String... choices) {
    return among(List.of(choices));
  }

  /** Expands one production. List it twice to make it twice as likely. */
  @SafeVarargs
  final String expand(Supplier<String>... productions) {
    return productions[random.nextInt(productions.length)].get();
  }

  String freshName(String stem) {
    return stem + ++names;
  }
}
