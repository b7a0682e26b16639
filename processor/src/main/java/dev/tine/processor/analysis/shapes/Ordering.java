package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import dev.tine.processor.analysis.effects.MethodEffects.Forked;
import dev.tine.processor.analysis.effects.MethodEffects.Overlap;
import dev.tine.processor.analysis.effects.Step;
import dev.tine.processor.plan.Finding;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.VariableElement;

/**
 * Settles each piece's phase, and checks every pair whose order that changes. A group runs its
 * eager pieces first, so they pass earlier calls and deferred pieces; and its calls pass each other
 * and earlier deferred pieces. Nothing else moves.
 */
final class Ordering {
  private record Pair(Piece earlier, Piece later, boolean laterIteration) {}

  private final Scope scope;
  private final List<Piece> pieces;
  private final boolean loop;
  private final List<Pair> pairs = new ArrayList<>();

  Ordering(Scope scope, List<Piece> pieces, boolean loop) {
    this.scope = scope;
    this.pieces = pieces;
    this.loop = loop;
    for (int i = 0; i < pieces.size(); i++) {
      for (int j = 0; j < pieces.size(); j++) {
        if (i < j && !pieces.get(i).excludes(pieces.get(j))) {
          pairs.add(new Pair(pieces.get(i), pieces.get(j), false));
        }
        if (loop) {
          pairs.add(new Pair(pieces.get(i), pieces.get(j), true));
        }
      }
    }
  }

  /** Whether two calls can be running at once. */
  boolean overlaps() {
    return pairs.stream().anyMatch(pair -> pair.earlier.isCall() && pair.later.isCall());
  }

  /** Returns the conflicts between calls, which are errors. */
  Set<Finding> settle() throws GroupEnds {
    boolean moved = true;
    while (moved) {
      moved = promote();
    }
    Set<Finding> conflicts = new LinkedHashSet<>();
    for (Pair pair : pairs) {
      if (pair.later.isEager() && !pair.earlier.isEager()) {
        refuseWritesThatACatchSees(pair.later);
      }
      if (pair.earlier.isCall() && pair.later.isEager()) {
        Optional<String> why = interference(pair, Forked.EARLIER);
        if (why.isPresent()) {
          throw mustWait(pair, why.get());
        }
      } else if (pair.earlier.isCall() && pair.later.isCall()) {
        conflicts.addAll(overlap(pair));
      }
    }
    return conflicts;
  }

  private boolean promote() throws GroupEnds {
    boolean moved = false;
    for (Pair pair : pairs) {
      if (pair.earlier.isDeferred() && !pair.later.isDeferred()) {
        Optional<String> why = whyNotPassed(pair);
        if (why.isPresent() && !pair.earlier.promote()) {
          throw mustWait(pair, why.get());
        }
        moved |= why.isPresent();
      }
    }
    for (Piece piece : pieces) {
      Optional<VariableElement> local = piece.isDeferred() ? unkeepable(piece) : Optional.empty();
      if (local.isPresent() && !piece.promote()) {
        throw scope.ends(
            piece.path(), "uses " + local.get() + " both for a call and with a result");
      }
      moved |= local.isPresent();
    }
    return moved;
  }

  private Optional<String> whyNotPassed(Pair pair) {
    if (pair.earlier.mustBeLast()) {
      return Optional.of("that line decides whether it runs");
    }
    Footprint later = pair.later.footprint();
    return pair.earlier.footprint().writes().stream()
        .filter(local -> later.reads().contains(local) || later.writes().contains(local))
        .findFirst()
        .map(local -> "it needs " + local)
        .or(() -> interference(pair, pair.later.isCall() ? Forked.LATER : Forked.NEITHER));
  }

  /**
   * The fold reads the gather's locals from copies made at the start of each statement. That does
   * not serve for one that it writes, or that the same statement changes. A local is copied even if
   * only another arm of a guard changes it.
   */
  private Optional<VariableElement> unkeepable(Piece deferred) {
    Footprint own = deferred.footprint();
    int position = pieces.indexOf(deferred);
    for (int i = 0; i < pieces.size(); i++) {
      Piece eager = pieces.get(i);
      for (VariableElement local : eager.footprint().writes()) {
        if (eager.isEager()
            && ((own.writes().contains(local) && hiddenBy(i, position).contains(local))
                || (own.reads().contains(local)
                    && eager.statement().equals(deferred.statement())))) {
          return Optional.of(local);
        }
      }
    }
    return Optional.empty();
  }

  /** If an earlier call fails, plain Java never makes these writes. */
  private void refuseWritesThatACatchSees(Piece eager) throws GroupEnds {
    Tree inner = eager.path().getLeaf();
    for (Tree around : eager.path()) {
      if (around instanceof TryTree) {
        for (VariableElement local : eager.footprint().writes()) {
          if (scope.isUsedOutside(local, inner)) {
            throw scope.ends(eager.path(), "changes " + local + ", which outlives the try block");
          }
        }
      }
      inner = around;
    }
  }

  private Optional<String> interference(Pair pair, Forked forked) {
    for (Step earlier : pair.earlier.footprint().steps()) {
      for (Step later : pair.later.footprint().steps()) {
        Optional<String> why =
            scope.effects().interference(earlier, later, forked, pair.laterIteration);
        if (why.isPresent()) {
          return why;
        }
      }
    }
    return Optional.empty();
  }

  private List<Finding> overlap(Pair pair) throws GroupEnds {
    List<Finding> conflicts = new ArrayList<>();
    List<Step> laterSteps = pair.later.footprint().steps();
    for (Step earlier : pair.earlier.footprint().steps()) {
      for (Step later : laterSteps) {
        // javac repeats a finally block, so two calls on one line of it both get all its steps.
        if (earlier.index() >= later.index() && !pair.laterIteration) {
          continue;
        }
        Overlap verdict = scope.effects().overlap(earlier, later, pair.laterIteration);
        if (verdict instanceof Overlap.Waits waits) {
          throw mustWait(pair, waits.reason());
        } else if (verdict instanceof Overlap.Conflict conflict) {
          conflicts.addAll(conflict.findings());
        }
      }
    }
    return conflicts;
  }

  private GroupEnds mustWait(Pair pair, String why) {
    int earlier = scope.unit().line(pair.earlier.path().getLeaf());
    String when = pair.laterIteration ? " of the iteration before" : "";
    return scope.ends(pair.later.path(), "waits for line " + earlier + when + ": " + why);
  }

  /** The locals that these deferred pieces read, and that the gather hides or changes later. */
  Set<VariableElement> copiesFor(List<Piece> own) {
    Set<VariableElement> copies = new LinkedHashSet<>();
    for (Piece deferred : own.stream().filter(Piece::isDeferred).toList()) {
      int position = pieces.indexOf(deferred);
      for (int i = 0; i < pieces.size(); i++) {
        if (pieces.get(i).isEager()) {
          Set<VariableElement> hidden = hiddenBy(i, position);
          deferred.footprint().reads().stream().filter(hidden::contains).forEach(copies::add);
        }
      }
    }
    return copies;
  }

  /** The locals that an eager piece declares, or changes after the deferred one's turn. */
  private Set<VariableElement> hiddenBy(int eagerPosition, int deferredPosition) {
    Footprint eager = pieces.get(eagerPosition).footprint();
    return loop || eagerPosition > deferredPosition ? eager.writes() : eager.declares();
  }
}
