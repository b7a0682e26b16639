package dev.tine.processor.analysis;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.javac.Unit;
import dev.tine.processor.analysis.shapes.Syntax;
import dev.tine.processor.plan.Finding;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * Finds where a constructor or initialiser block assigns a scratch field. It reads source, since in
 * bytecode that looks like the field's own initialiser.
 */
final class ScratchAssignments {
  private ScratchAssignments() {}

  static List<Finding> in(Unit unit, TypeElement topLevel) {
    return Syntax.walk(unit.trees().getPath(topLevel), tree -> false).stream()
        .flatMap(path ->
            assigned(path)
                .map(unit::element)
                .filter(field -> Marker.SCRATCH.isOn(field) && initialises(path))
                .map(field -> finding(unit, topLevel, path, field))
                .stream())
        .toList();
  }

  private static Optional<TreePath> assigned(TreePath path) {
    Tree tree = path.getLeaf();
    Tree variable = null;
    if (tree instanceof AssignmentTree assignment) {
      variable = assignment.getVariable();
    } else if (tree instanceof CompoundAssignmentTree assignment) {
      variable = assignment.getVariable();
    } else if (tree instanceof UnaryTree step && tree.getKind().name().endsWith("CREMENT")) {
      variable = step.getExpression();
    }
    return Optional.ofNullable(variable).map(it -> Syntax.unparenthesized(Syntax.child(path, it)));
  }

  private static boolean initialises(TreePath path) {
    for (Tree around : path) {
      if (around instanceof MethodTree method) {
        return method.getReturnType() == null;
      } else if (around instanceof LambdaExpressionTree || around instanceof ClassTree) {
        return around instanceof ClassTree;
      }
    }
    return false;
  }

  private static Finding finding(Unit unit, TypeElement topLevel, TreePath path, Element field) {
    return Finding.error(
        "scratch-field",
        unit.internalName(topLevel),
        unit.line(path.getLeaf()),
        "the scratch field "
            + field.getSimpleName()
            + " is assigned in a constructor or initialiser, where only one thread would get the"
            + " value. Give the field an initialiser of its own, or assign it in the method that"
            + " uses it.");
  }
}
