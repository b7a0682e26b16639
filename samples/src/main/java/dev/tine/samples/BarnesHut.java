package dev.tine.samples;

import dev.tine.Spawnable;
import java.util.ArrayList;
import java.util.List;

/** The force step of a Barnes-Hut simulation of equal masses in the unit square. */
public final class BarnesHut {
  private static final double OPENING_ANGLE = 0.5;
  private static final double SOFTENING = 1e-6;

  /** A position, or an acceleration. */
  public record Vector(double x, double y) {}

  /** A square of a quadtree, with its bodies' centre of mass. A leaf has no quarters. */
  public record Cell(double side, double x, double y, int mass, List<Cell> quarters) {}

  private final List<Vector> bodies;
  private final Cell root;

  /** No two bodies may share a position. */
  public BarnesHut(List<Vector> bodies) {
    this.bodies = List.copyOf(bodies);
    this.root = cell(bodies, 0, 0, 1);
  }

  /** Fills in the accelerations from {@code lo}, inclusive, to {@code hi}, exclusive. */
  @Spawnable
  public void accelerate(Vector[] accelerations, int lo, int hi) {
    if (hi - lo == 1) {
      double[] sum = new double[2];
      pull(root, bodies.get(lo), sum);
      accelerations[lo] = new Vector(sum[0], sum[1]);
      return;
    }
    int mid = (lo + hi) >>> 1;
    accelerate(accelerations, lo, mid);
    accelerate(accelerations, mid, hi);
  }

  private static void pull(Cell cell, Vector body, double[] sum) {
    double dx = cell.x() - body.x();
    double dy = cell.y() - body.y();
    double squared = dx * dx + dy * dy + SOFTENING;
    if (cell.mass() == 1 || cell.side() * cell.side() < OPENING_ANGLE * OPENING_ANGLE * squared) {
      double strength = cell.mass() / (squared * Math.sqrt(squared));
      sum[0] += dx * strength;
      sum[1] += dy * strength;
      return;
    }
    for (int i = 0; i < cell.quarters().size(); i++) {
      pull(cell.quarters().get(i), body, sum);
    }
  }

  private static Cell cell(List<Vector> inside, double left, double top, double side) {
    List<Cell> quarters = new ArrayList<>();
    double half = side / 2;
    for (int quarter = 0; quarter < 4 && inside.size() > 1; quarter++) {
      boolean east = quarter % 2 == 1;
      boolean south = quarter >= 2;
      List<Vector> part =
          inside.stream()
              .filter(
                  body -> (body.x() >= left + half) == east && (body.y() >= top + half) == south)
              .toList();
      if (!part.isEmpty()) {
        quarters.add(cell(part, east ? left + half : left, south ? top + half : top, half));
      }
    }
    double x = inside.stream().mapToDouble(Vector::x).sum() / inside.size();
    double y = inside.stream().mapToDouble(Vector::y).sum() / inside.size();
    return new Cell(side, x, y, inside.size(), quarters);
  }
}
