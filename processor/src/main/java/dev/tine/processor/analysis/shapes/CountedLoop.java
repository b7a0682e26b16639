package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.Marker;
import dev.tine.processor.analysis.javac.Unit;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/**
 * The head of a loop whose turns can be counted before it starts, as long as its body assigns none
 * of the head's locals. Its expressions have no effect, so they can be evaluated again.
 */
public sealed interface CountedLoop {
  /** The loop's variable. */
  VariableElement variable();

  /** {@code for (int i = from; i < to; i++)}, or with {@code <=} or a {@code long}. */
  record Indices(VariableElement variable, TreePath from, TreePath to, boolean isInclusive)
      implements CountedLoop {}

  /** {@code for (T each : array)} */
  record Elements(VariableElement variable, TreePath array) implements CountedLoop {}

  static Optional<CountedLoop> of(Unit unit, TreePath loop) {
    if (loop.getLeaf() instanceof EnhancedForLoopTree each) {
      TreePath array = Syntax.child(loop, each.getExpression());
      return unit.element(Syntax.child(loop, each.getVariable())) instanceof VariableElement element
              && unit.type(array).getKind() == TypeKind.ARRAY
              && isFixed(unit, array)
          ? Optional.of(new Elements(element, array))
          : Optional.empty();
    }
    return loop.getLeaf() instanceof ForLoopTree basic
        ? indices(unit, loop, basic)
        : Optional.empty();
  }

  private static Optional<CountedLoop> indices(Unit unit, TreePath loop, ForLoopTree tree) {
    if (tree.getInitializer().size() != 1
        || !(tree.getInitializer().get(0) instanceof VariableTree declaration)
        || declaration.getInitializer() == null
        || !(unit.element(Syntax.child(loop, declaration)) instanceof VariableElement index)
        || !(tree.getCondition() instanceof BinaryTree test)
        || !isNameOf(index, test.getLeftOperand())
        || tree.getUpdate().size() != 1
        || !addsOneTo(index, tree.getUpdate().get(0).getExpression())) {
      return Optional.empty();
    }
    TreePath from = Syntax.child(Syntax.child(loop, declaration), declaration.getInitializer());
    TreePath to = Syntax.child(Syntax.child(loop, test), test.getRightOperand());
    TypeKind kind = index.asType().getKind();
    boolean isInclusive = test.getKind() == Tree.Kind.LESS_THAN_EQUAL;
    boolean isCounted =
        (kind == TypeKind.INT || kind == TypeKind.LONG)
            && (isInclusive || test.getKind() == Tree.Kind.LESS_THAN)
            && isBound(unit, from, index)
            && isBound(unit, to, index);
    return isCounted ? Optional.of(new Indices(index, from, to, isInclusive)) : Optional.empty();
  }

  private static boolean isNameOf(VariableElement local, Tree tree) {
    return tree instanceof IdentifierTree name && name.getName().equals(local.getSimpleName());
  }

  private static boolean addsOneTo(VariableElement index, Tree update) {
    boolean addsOne =
        switch (update.getKind()) {
          case PREFIX_INCREMENT, POSTFIX_INCREMENT -> true;
          case PLUS_ASSIGNMENT ->
              ((CompoundAssignmentTree) update).getExpression() instanceof LiteralTree step
                  && Integer.valueOf(1).equals(step.getValue());
          default -> false;
        };
    Tree target = Footprint.target(update);
    return addsOne && target != null && isNameOf(index, target);
  }

  private static boolean isBound(Unit unit, TreePath bound, VariableElement index) {
    TypeKind kind = unit.type(bound).getKind();
    return (kind == TypeKind.INT || kind == index.asType().getKind())
        && isFixed(unit, bound)
        && Syntax.walk(bound, tree -> false).stream()
            .noneMatch(path -> isNameOf(index, path.getLeaf()));
  }

  /** Arithmetic on literals, locals and final fields, among which is an array's length. */
  private static boolean isFixed(Unit unit, TreePath expression) {
    return Syntax.walk(expression, tree -> false).stream()
        .allMatch(path -> {
          Tree tree = path.getLeaf();
          if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree) {
            Element named = unit.element(path);
            return named != null
                && (!named.getKind().isField() || named.getModifiers().contains(Modifier.FINAL))
                && !Marker.SCRATCH.isOn(named);
          }
          return tree instanceof LiteralTree
              || tree instanceof BinaryTree
              || tree instanceof ParenthesizedTree
              || tree.getKind() == Tree.Kind.UNARY_MINUS;
        });
  }
}
