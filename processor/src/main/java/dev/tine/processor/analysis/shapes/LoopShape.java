package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.shapes.Piece.Phase;
import dev.tine.processor.plan.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * A loop of calls, or a nest of loops whose innermost makes them. The loops themselves run in the
 * gather; the fold replays only the innermost body, once for each iteration.
 */
final class LoopShape {
  private final Scope scope;
  private final TreePath outermost;
  private final TreePath innermost;
  private final StatementTree body;
  private final List<TreePath> statements;

  private LoopShape(Scope scope, TreePath outermost, TreePath innermost) {
    this.scope = scope;
    this.outermost = outermost;
    this.innermost = innermost;
    this.body = Objects.requireNonNull(Syntax.loopBody(innermost.getLeaf()));
    this.statements = Syntax.statements(innermost, body);
  }

  static boolean isLoop(Tree tree) {
    return tree instanceof LabeledStatementTree labeled
        ? isLoop(labeled.getStatement())
        : Syntax.loopBody(tree) != null;
  }

  static Group group(Scope scope, TreePath loop) throws GroupEnds {
    StatementSlicer.refuseBarriers(scope, loop);
    List<TreePath> calling =
        Syntax.executed(loop).stream()
            .filter(path -> {
              StatementTree body = Syntax.loopBody(path.getLeaf());
              return body != null && scope.calls().within(body);
            })
            .toList();
    if (calling.isEmpty()) {
      throw scope.ends(loop, "makes its call in the head of a loop");
    }
    LoopShape shape = new LoopShape(scope, loop, calling.get(calling.size() - 1));
    shape.refuseCallsAndExitsOutsideTheBody();
    try {
      return shape.split(shape.statements.size());
    } catch (GroupEnds end) {
      return shape.split(shape.foldingTail().orElseThrow(() -> end));
    }
  }

  private void refuseCallsAndExitsOutsideTheBody() throws GroupEnds {
    List<Tree> exits = Syntax.jumpsOutOf(outermost);
    for (TreePath path : Syntax.walk(outermost, tree -> tree.equals(body))) {
      if (path.getLeaf() instanceof MethodInvocationTree && scope.calls().within(path.getLeaf())) {
        throw scope.ends(path, "makes a call outside the innermost loop");
      }
      if (exits.contains(path.getLeaf())) {
        throw scope.ends(path, "leaves from outside the innermost loop");
      }
    }
  }

  /**
   * Where the statements after the last call start, if {@code continue} is all that leaves them.
   */
  private Optional<Integer> foldingTail() {
    int start = statements.size();
    while (!scope.calls().within(statements.get(start - 1).getLeaf())) {
      start--;
    }
    boolean onlyContinues =
        statements.subList(start, statements.size()).stream()
            .allMatch(statement ->
                !Syntax.contains(statement, Tree.Kind.THROW)
                    && Syntax.jumpsOutOf(statement).stream()
                        .allMatch(j -> j instanceof ContinueTree c && c.getLabel() == null));
    return onlyContinues && start < statements.size() ? Optional.of(start) : Optional.empty();
  }

  /** The statements from {@code tail} on go into the fold as one. */
  private Group split(int tail) throws GroupEnds {
    Pieces pieces = new Pieces(Integer.MAX_VALUE);
    Footprint loops = scope.footprint(List.of(outermost), List.of(body));
    pieces.add(Phase.EAGER, outermost, outermost.getLeaf(), loops);
    StatementSlicer slicer = new StatementSlicer(scope, pieces, Optional.of(outermost));
    List<Item> items = new ArrayList<>(slicer.slice(statements.subList(0, tail)));
    if (tail < statements.size()) {
      List<TreePath> rest = statements.subList(tail, statements.size());
      Footprint footprint = scope.footprint(rest, List.of());
      TreePath first = rest.get(0);
      items.add(
          new Item.Plain(rest, pieces.add(Phase.DEFERRED, first, first.getLeaf(), footprint)));
    }
    Ordering ordering = new Ordering(scope, pieces.all(), /* loop= */ true);
    Set<Finding> conflicts = ordering.settle();

    int from = 0;
    int to = items.size();
    while (items.get(from).isEager()) {
      from++;
    }
    while (items.get(to - 1).isEager()) {
      to--;
    }
    List<Item> replayed = List.copyOf(items.subList(from, to));
    refuseJumpsThatTheFoldMisses(replayed);
    List<TreePath> trailing = items.subList(to, items.size()).stream().map(Item::path).toList();
    Optional<RangeShape> range =
        innermost.getLeaf().equals(outermost.getLeaf()) && conflicts.isEmpty()
            ? RangeShape.of(scope, outermost, items, pieces.all())
            : Optional.empty();
    Group.Iteration iteration =
        new Group.Iteration(innermost, statements.subList(0, from), trailing, range);
    return new Group(
        scope,
        List.of(outermost),
        replayed,
        pieces.all(),
        ordering,
        conflicts,
        Optional.of(iteration));
  }

  private void refuseJumpsThatTheFoldMisses(List<Item> items) throws GroupEnds {
    for (Item item : items) {
      if (item instanceof Item.Guarded guarded) {
        refuseJumpsThatTheFoldMisses(guarded.then());
        refuseJumpsThatTheFoldMisses(guarded.otherwise());
      } else if (item instanceof Item.Switched switched) {
        for (List<Item> arm : switched.arms()) {
          refuseJumpsThatTheFoldMisses(arm);
        }
      } else if (item instanceof Item.Plain
          && item.isEager()
          && !Syntax.jumpsOutOf(item.path()).isEmpty()) {
        throw scope.ends(item.path(), "ends an iteration from inside another statement");
      }
    }
  }
}
