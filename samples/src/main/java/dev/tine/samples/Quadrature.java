package dev.tine.samples;

import dev.tine.Spawnable;

/**
 * Adaptive quadrature. The recursion goes deepest where the curve bends most, and the sum has the
 * serial code's bits.
 */
public final class Quadrature {
  private Quadrature() {}

  /** Oscillates ever faster towards zero. */
  public static double curve(double x) {
    return Math.sin(1 / x);
  }

  /** The area under the curve from {@code a} to {@code b}, given its heights there. */
  @Spawnable
  public static double area(double a, double atA, double b, double atB, double tolerance) {
    double mid = (a + b) / 2;
    double atMid = curve(mid);
    if (isFlat(b - a, atA, atMid, atB, tolerance)) {
      return (b - a) * (atA + 4 * atMid + atB) / 6;
    }
    return area(a, atA, mid, atMid, tolerance) + area(mid, atMid, b, atB, tolerance);
  }

  /** Whether two trapezoids over an interval have nearly the area of one. */
  public static boolean isFlat(
      double width, double start, double mid, double end, double tolerance) {
    return Math.abs(width * (start - 2 * mid + end)) <= 4 * tolerance;
  }
}
