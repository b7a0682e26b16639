package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;

/** The smallest stretch of a group's code that runs in one phase. */
public final class Piece {
  /** When a piece runs. */
  enum Phase {
    /** In the gather: before any call of the group has started. */
    EAGER,
    /** As a task. */
    CALL,
    /** In the fold: after the calls before it have ended. */
    DEFERRED,
    /** In the fold, unless what follows it cannot go first. */
    MOVABLE
  }

  /** One side of an {@code if} or a {@code ?:}, or one arm of a {@code switch}. */
  record Branch(Tree guard, int side) {}

  private final TreePath path;
  private final Tree statement;
  private final Footprint footprint;
  private final List<Branch> branches;
  private Phase phase;
  private boolean mustBeLast;

  Piece(Phase phase, TreePath path, Tree statement, Footprint footprint, List<Branch> branches) {
    this.phase = phase;
    this.path = path;
    this.statement = statement;
    this.footprint = footprint;
    this.branches = List.copyOf(branches);
  }

  public TreePath path() {
    return path;
  }

  public boolean isEager() {
    return phase == Phase.EAGER;
  }

  boolean isCall() {
    return phase == Phase.CALL;
  }

  boolean isDeferred() {
    return !isEager() && !isCall();
  }

  Tree statement() {
    return statement;
  }

  Footprint footprint() {
    return footprint;
  }

  /** Whether this piece decides if later code runs at all, so that none may be gathered. */
  boolean mustBeLast() {
    return mustBeLast;
  }

  void markLast() {
    mustBeLast = true;
  }

  /** Moves the piece into the gather, if it is free to move. */
  boolean promote() {
    if (phase != Phase.MOVABLE) {
      return false;
    }
    phase = Phase.EAGER;
    return true;
  }

  /** Whether the two are on different sides of a guard. */
  boolean excludes(Piece other) {
    return branches.stream()
        .anyMatch(own ->
            other.branches.stream()
                .anyMatch(b -> b.guard().equals(own.guard()) && b.side() != own.side()));
  }
}
