package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.effects.Step;
import dev.tine.processor.analysis.javac.Unit;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * What some code touches.
 *
 * @param reads the locals that it reads and does not declare
 * @param writes the locals that it assigns or declares
 */
record Footprint(
    Set<VariableElement> reads,
    Set<VariableElement> writes,
    Set<VariableElement> declares,
    List<Step> steps) {

  /** The footprint of {@code roots} without the subtrees in {@code apart}. */
  static Footprint of(Unit unit, StepIndex index, List<TreePath> roots, Collection<Tree> apart) {
    Set<VariableElement> reads = new LinkedHashSet<>();
    Set<VariableElement> writes = new LinkedHashSet<>();
    Set<VariableElement> declares = new LinkedHashSet<>();
    Set<Step> steps = new LinkedHashSet<>();
    for (TreePath root : roots) {
      steps.addAll(index.implicitNear(root));
      for (TreePath path : Syntax.walk(root, apart::contains)) {
        Tree tree = path.getLeaf();
        steps.addAll(index.of(tree));
        ExpressionTree target = target(tree);
        if (target != null) {
          add(writes, local(unit, Syntax.unparenthesized(Syntax.child(path, target))));
        } else if (tree instanceof VariableTree) {
          add(declares, local(unit, path));
        } else if (!Mentions.isAssigned(path)) {
          add(reads, local(unit, path));
        }
      }
    }
    reads.removeAll(declares);
    writes.addAll(declares);
    return new Footprint(reads, writes, declares, List.copyOf(steps));
  }

  static Footprint ofSteps(List<Step> steps) {
    return new Footprint(Set.of(), Set.of(), Set.of(), steps);
  }

  Footprint keeping(Predicate<Step> wanted) {
    return new Footprint(reads, writes, declares, steps.stream().filter(wanted).toList());
  }

  /** What an assignment, increment or decrement changes. */
  static @Nullable ExpressionTree target(Tree tree) {
    return switch (tree.getKind()) {
      case ASSIGNMENT -> ((AssignmentTree) tree).getVariable();
      case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT ->
          ((UnaryTree) tree).getExpression();
      default -> tree instanceof CompoundAssignmentTree compound ? compound.getVariable() : null;
    };
  }

  /** The local variable or parameter that a name or a declaration stands for. */
  static @Nullable VariableElement local(Unit unit, TreePath path) {
    return (path.getLeaf() instanceof IdentifierTree || path.getLeaf() instanceof VariableTree)
            && unit.element(path) instanceof VariableElement variable
            && !variable.getKind().isField()
        ? variable
        : null;
  }

  private static void add(Set<VariableElement> locals, @Nullable VariableElement local) {
    if (local != null) {
      locals.add(local);
    }
  }
}
