package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.YieldTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.shapes.Piece.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives each statement of a would-be group its shape, and lists its pieces. */
final class StatementSlicer {
  private final Scope scope;
  private final Pieces pieces;
  private final boolean inLoop;

  /** The jumps that leave the loop altogether. */
  private final List<Tree> exits;

  StatementSlicer(Scope scope, Pieces pieces, Optional<TreePath> loop) {
    this.scope = scope;
    this.pieces = pieces;
    this.inLoop = loop.isPresent();
    this.exits = loop.map(Syntax::jumpsOutOf).orElse(List.of());
  }

  List<Item> slice(List<TreePath> statements) throws GroupEnds {
    List<Item> items = new ArrayList<>();
    for (TreePath statement : statements) {
      items.add(slice(statement));
    }
    return items;
  }

  private Item slice(TreePath path) throws GroupEnds {
    Tree tree = path.getLeaf();
    refuseBarriers(scope, path);
    ExpressionTree head = head(tree);
    if (head != null && scope.calls().within(head)) {
      return calling(path, head);
    }
    boolean jumps = !Syntax.jumpsOutOf(path).isEmpty();
    if (tree instanceof IfTree guard && (scope.calls().within(tree) || (jumps && inLoop))) {
      return guarded(path, guard);
    }
    if (tree instanceof SwitchTree && scope.calls().within(tree)) {
      return switched(path);
    }
    if (scope.calls().within(tree)) {
      throw scope.ends(path, "makes its calls in a statement of another kind");
    }
    if (exits.contains(tree)) {
      Footprint footprint = scope.footprint(List.of(path), List.of());
      return new Item.Exit(path, pieces.add(Phase.DEFERRED, path, tree, footprint));
    }
    if (Syntax.jumpsOutOf(path).stream().anyMatch(exits::contains)) {
      throw scope.ends(path, "leaves the loop from inside another statement");
    }
    if (inLoop && (tree instanceof BreakTree || tree instanceof ContinueTree)) {
      return new Item.Jump(path);
    }
    return plain(path, jumps);
  }

  /** No group reaches across these. */
  static void refuseBarriers(Scope scope, TreePath path) throws GroupEnds {
    if (scope.calls().syncs(path)) {
      throw scope.ends(path, "calls Tine.sync()");
    }
    if (Syntax.contains(path, Tree.Kind.TRY)) {
      throw scope.ends(path, "has the edge of a try block");
    }
    if (Syntax.contains(path, Tree.Kind.SYNCHRONIZED)) {
      throw scope.ends(path, "has the edge of a synchronized block");
    }
    if (path.getLeaf() instanceof ClassTree) {
      throw scope.ends(path, "declares a class");
    }
  }

  private Item plain(TreePath path, boolean jumps) {
    // What decides whether later calls are made must be known before they are gathered.
    boolean decides = (jumps && inLoop) || Syntax.contains(path, Tree.Kind.THROW);
    Phase phase = jumps && !inLoop ? Phase.DEFERRED : decides ? Phase.EAGER : Phase.MOVABLE;
    Piece piece =
        pieces.add(phase, path, path.getLeaf(), scope.footprint(List.of(path), List.of()));
    if (phase == Phase.DEFERRED) {
      piece.markLast();
    }
    return new Item.Plain(List.of(path), piece);
  }

  private Item guarded(TreePath path, IfTree guard) throws GroupEnds {
    TreePath condition = Syntax.child(path, guard.getCondition());
    pieces.add(Phase.EAGER, condition, guard, scope.footprint(List.of(condition), List.of()));
    pieces.enter(guard, 0);
    List<Item> then = slice(Syntax.statements(path, guard.getThenStatement()));
    pieces.leave();
    pieces.enter(guard, 1);
    List<Item> otherwise = slice(Syntax.statements(path, guard.getElseStatement()));
    pieces.leave();
    return new Item.Guarded(path, then, otherwise);
  }

  private Item switched(TreePath path) throws GroupEnds {
    SwitchShape shape =
        SwitchShape.of(scope, path)
            .orElseThrow(
                () -> scope.ends(path, "has a switch whose arms do not each run whole and alone"));
    pieces.add(Phase.EAGER, path, path.getLeaf(), scope.footprint(List.of(path), shape.bodies()));
    List<List<Item>> arms = new ArrayList<>();
    for (SwitchShape.Arm arm : shape.arms()) {
      pieces.enter(path.getLeaf(), arms.size());
      arms.add(slice(arm.body()));
      pieces.leave();
    }
    return new Item.Switched(shape, arms);
  }

  private Item calling(TreePath path, ExpressionTree head) throws GroupEnds {
    Tree tree = path.getLeaf();
    int before = pieces.all().size();
    TreePath expression = head.equals(tree) ? path : Syntax.child(path, head);
    List<Item.Part> parts = new ExpressionSlicer(scope, pieces, tree).slice(expression);
    if (pieces.all().stream().skip(before).noneMatch(Piece::isCall)) {
      throw scope.ends(path, "makes its call under && or ||, or through super or a variable");
    }
    Piece rest =
        pieces.add(Phase.DEFERRED, path, tree, scope.footprint(List.of(path), List.of(head)));
    boolean restCalls =
        Syntax.walk(path, head::equals).stream()
            .skip(1)
            .anyMatch(inner -> scope.calls().within(inner.getLeaf()));
    boolean restThrows =
        Syntax.walk(path, inner -> inner.equals(head) || Syntax.runsLater(inner)).stream()
            .anyMatch(inner -> inner.getLeaf() instanceof ThrowTree);
    if (restCalls || restThrows || !Syntax.jumpsOutOf(path).isEmpty()) {
      rest.markLast();
    }
    List<Piece> all = pieces.all();
    return new Item.Calling(path, parts, all.subList(before, all.size()));
  }

  /** The expression that a statement evaluates first, once, whatever happens. */
  static @Nullable ExpressionTree head(Tree tree) {
    return switch (tree.getKind()) {
      case EXPRESSION_STATEMENT -> ((ExpressionStatementTree) tree).getExpression();
      case VARIABLE -> ((VariableTree) tree).getInitializer();
      case RETURN -> ((ReturnTree) tree).getExpression();
      case YIELD -> ((YieldTree) tree).getValue();
      case THROW -> ((ThrowTree) tree).getExpression();
      case IF -> ((IfTree) tree).getCondition();
      case SWITCH -> ((SwitchTree) tree).getExpression();
      case ENHANCED_FOR_LOOP -> ((EnhancedForLoopTree) tree).getExpression();
      default -> tree instanceof ExpressionTree expression ? expression : null;
    };
  }
}
