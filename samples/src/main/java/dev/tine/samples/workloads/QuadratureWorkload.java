package dev.tine.samples.workloads;

import dev.tine.samples.Quadrature;
import dev.tine.samples.harness.Recursion;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveTask;

/** The size is the tolerance's number of decimal places, and a cutoff the levels that fork. */
final class QuadratureWorkload implements Recursion {
  private static final double FROM = 0.001;
  private static final double TO = 1;

  private final double tolerance;

  QuadratureWorkload(long size) {
    tolerance = Math.pow(10, (double) -size);
  }

  @Override
  public Object run() {
    return Quadrature.area(FROM, Quadrature.curve(FROM), TO, Quadrature.curve(TO), tolerance);
  }

  @Override
  public ForkJoinTask<?> task(long cutoff) {
    return new Rival(FROM, Quadrature.curve(FROM), TO, Quadrature.curve(TO), (int) cutoff);
  }

  @Override
  public List<Long> cutoffs() {
    return List.of(6L, 9L, 12L, 15L);
  }

  @Override
  public long noCutoff() {
    return Integer.MAX_VALUE;
  }

  private final class Rival extends RecursiveTask<Double> {
    private final double a;
    private final double atA;
    private final double b;
    private final double atB;
    private final int levels;

    Rival(double a, double atA, double b, double atB, int levels) {
      this.a = a;
      this.atA = atA;
      this.b = b;
      this.atB = atB;
      this.levels = levels;
    }

    @Override
    protected Double compute() {
      if (levels == 0) {
        return Quadrature.area(a, atA, b, atB, tolerance);
      }
      double mid = (a + b) / 2;
      double atMid = Quadrature.curve(mid);
      if (Quadrature.isFlat(b - a, atA, atMid, atB, tolerance)) {
        return (b - a) * (atA + 4 * atMid + atB) / 6;
      }
      ForkJoinTask<Double> upper = new Rival(mid, atMid, b, atB, levels - 1).fork();
      return new Rival(a, atA, mid, atMid, levels - 1).compute() + upper.join();
    }
  }
}
