package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.plan.Finding;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;

/** Calls that overlap, with the statements around them that take part. */
public final class Group {
  /**
   * What is particular to a loop of calls.
   *
   * @param innermost the loop whose body makes the calls
   * @param leading the statements of that body before the items, which the fold knows nothing of
   * @param trailing likewise, those after the items
   * @param range present if the loop needs no gather, and the rest is then of no account
   */
  public record Iteration(
      TreePath innermost,
      List<TreePath> leading,
      List<TreePath> trailing,
      Optional<RangeShape> range) {}

  private final Scope scope;
  private final List<TreePath> statements;
  private final List<Item> items;
  private final List<Piece> pieces;
  private final Ordering ordering;
  private final Set<Finding> conflicts;
  private final Optional<Iteration> iteration;

  Group(
      Scope scope,
      List<TreePath> statements,
      List<Item> items,
      List<Piece> pieces,
      Ordering ordering,
      Set<Finding> conflicts,
      Optional<Iteration> iteration) {
    this.scope = scope;
    this.statements = statements;
    this.items = items;
    this.pieces = pieces;
    this.ordering = ordering;
    this.conflicts = conflicts;
    this.iteration = iteration;
  }

  /** The neighbouring statements that the group replaces; for a loop, the outermost alone. */
  public List<TreePath> statements() {
    return statements;
  }

  public List<Item> items() {
    return items;
  }

  public Optional<Iteration> iteration() {
    return iteration;
  }

  public Set<Finding> conflicts() {
    return conflicts;
  }

  public List<TreePath> calls() {
    return pieces.stream().filter(Piece::isCall).map(Piece::path).toList();
  }

  /** The locals of which the fold needs a copy, made where these pieces' statement starts. */
  public Set<VariableElement> copiesFor(List<Piece> own) {
    return ordering.copiesFor(own);
  }

  /** The locals that the gather declares and that code after the group uses. */
  public List<VariableElement> carriedOut() {
    return declaredForLater(pieces.stream().filter(Piece::isEager));
  }

  /** Whether code after the group uses any local that the group declares. */
  public boolean declaresForLater() {
    return !declaredForLater(pieces.stream()).isEmpty();
  }

  /** The locals that the gather assigns. javac cannot tell that it gets as far as any of them. */
  public List<VariableElement> assignedByGather() {
    return pieces.stream()
        .filter(Piece::isEager)
        .flatMap(piece -> piece.footprint().writes().stream())
        .toList();
  }

  private List<VariableElement> declaredForLater(Stream<Piece> some) {
    Tree last = statements.get(statements.size() - 1).getLeaf();
    return some.flatMap(piece -> piece.footprint().declares().stream())
        .filter(local -> scope.isUsedAfter(local, last))
        .distinct()
        .toList();
  }

  /** Whether the fold of a statement does nothing observable before it first reads the tape. */
  public boolean startsOnTape(Item item) {
    if (item instanceof Item.Calling calling) {
      return calling.pieces().stream()
          .takeWhile(Piece::isDeferred)
          .allMatch(piece -> piece.footprint().writes().isEmpty() && isQuiet(piece));
    }
    return (item instanceof Item.Guarded || item instanceof Item.Switched) && !item.isEager();
  }

  private boolean isQuiet(Piece piece) {
    Tree tree = piece.path().getLeaf();
    return piece.footprint().steps().isEmpty()
        && (scope.calls().within(tree)
            || tree instanceof IdentifierTree
            || !mayThrow(piece.path()));
  }

  /** False only for arithmetic on primitive locals, without division. */
  public boolean mayThrow(TreePath root) {
    return !Syntax.walk(root, tree -> false).stream().allMatch(this::isHarmless);
  }

  private boolean isHarmless(TreePath path) {
    return switch (path.getLeaf().getKind()) {
      case IDENTIFIER ->
          Footprint.local(scope.unit(), path) != null
              && scope.unit().type(path).getKind().isPrimitive();
      case VARIABLE,
          MODIFIERS,
          PRIMITIVE_TYPE,
          EXPRESSION_STATEMENT,
          IF,
          BLOCK,
          PARENTHESIZED,
          TYPE_CAST,
          CONDITIONAL_EXPRESSION,
          ASSIGNMENT ->
          true;
      case DIVIDE, REMAINDER, DIVIDE_ASSIGNMENT, REMAINDER_ASSIGNMENT, NULL_LITERAL -> false;
      default ->
          path.getLeaf() instanceof LiteralTree
              || path.getLeaf() instanceof BinaryTree
              || path.getLeaf() instanceof UnaryTree
              || path.getLeaf() instanceof CompoundAssignmentTree;
    };
  }
}
