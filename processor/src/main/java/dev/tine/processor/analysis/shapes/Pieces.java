package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.shapes.Piece.Branch;
import dev.tine.processor.analysis.shapes.Piece.Phase;
import java.util.ArrayList;
import java.util.List;

/** Collects the pieces of a group in the order in which plain Java runs them. */
final class Pieces {
  private final List<Piece> all = new ArrayList<>();
  private final List<Branch> branches = new ArrayList<>();
  private int callsLeft;

  Pieces(int mostCalls) {
    this.callsLeft = mostCalls;
  }

  Piece add(Phase phase, TreePath path, Tree statement, Footprint footprint) {
    Piece piece = new Piece(phase, path, statement, footprint, branches);
    all.add(piece);
    if (piece.isCall()) {
      callsLeft--;
    }
    return piece;
  }

  boolean takesCalls() {
    return callsLeft > 0;
  }

  void enter(Tree guard, int side) {
    branches.add(new Branch(guard, side));
  }

  void leave() {
    branches.remove(branches.size() - 1);
  }

  List<Piece> all() {
    return List.copyOf(all);
  }
}
