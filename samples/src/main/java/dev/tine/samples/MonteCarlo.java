package dev.tine.samples;

import dev.tine.Spawnable;
import java.util.SplittableRandom;

/**
 * Estimates pi from random points. Every call gets a generator of its own, split off in source
 * order, so one seed gives one estimate for any number of workers.
 */
public final class MonteCarlo {
  private static final int POINTS_FOR_EACH_GENERATOR = 4096;

  private MonteCarlo() {}

  public static double estimatePi(long points, long seed) {
    return 4.0 * hits(points, new SplittableRandom(seed)) / points;
  }

  @Spawnable
  private static long hits(long points, SplittableRandom random) {
    if (points > POINTS_FOR_EACH_GENERATOR) {
      return hits(points / 2, random.split()) + hits(points - points / 2, random.split());
    }
    long inside = 0;
    for (int point = 0; point < points; point++) {
      double x = random.nextDouble();
      double y = random.nextDouble();
      inside += x * x + y * y < 1 ? 1 : 0;
    }
    return inside;
  }
}
