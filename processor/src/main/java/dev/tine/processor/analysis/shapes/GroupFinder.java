package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.effects.MethodEffects;
import dev.tine.processor.analysis.javac.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/** Walks a method from the outside in, and takes the largest group that fits at each statement. */
public final class GroupFinder {
  private final Scope scope;
  private final TypeMirror returnType;
  private final Groups found =
      new Groups(new LinkedHashMap<>(), new HashMap<>(), new HashSet<>(), new ArrayList<>());

  private GroupFinder(Scope scope, TypeMirror returnType) {
    this.scope = scope;
    this.returnType = returnType;
  }

  public static Groups find(Unit unit, TreePath method, MethodEffects effects) {
    Scope scope = Scope.of(unit, method, effects);
    ExecutableElement element = (ExecutableElement) Objects.requireNonNull(unit.element(method));
    GroupFinder finder = new GroupFinder(scope, element.getReturnType());
    finder.inside(scope.body());
    if (finder.found.whySerial().isEmpty()) {
      finder.found.whySerial().add(finder.whyNothingWasTried());
    }
    return finder.found;
  }

  private String whyNothingWasTried() {
    return switch (scope.calls().count()) {
      case 0 -> "it calls no @Spawnable method, outside lambdas and inner classes";
      case 1 -> "it makes only one call to a @Spawnable method";
      default ->
          Syntax.executed(scope.body()).stream()
              .map(TreePath::getLeaf)
              .filter(this::callsOnTheRightOfAShortCircuit)
              .findFirst()
              .map(tree -> "line " + scope.unit().line(tree) + " makes its call under && or ||")
              .orElse("none of its calls has another right after it");
    };
  }

  private boolean callsOnTheRightOfAShortCircuit(Tree tree) {
    return (tree.getKind() == Tree.Kind.CONDITIONAL_AND
            || tree.getKind() == Tree.Kind.CONDITIONAL_OR)
        && scope.calls().within(((BinaryTree) tree).getRightOperand());
  }

  private void inside(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof BlockTree block) {
      among(Syntax.children(path, block.getStatements()));
    } else if (tree instanceof CaseTree) {
      among(SwitchShape.written(path));
    } else if (tree instanceof SwitchExpressionTree && !standsAlone(path)) {
      int line = scope.unit().line(tree);
      found.whySerial().add("the switch on line " + line + " needs a variable of its own");
    } else {
      callingChildren(path).forEach(this::descend);
    }
  }

  /**
   * Whether no operand waits for this expression. A group is a {@code try}, and javac crashes on
   * one in a switch expression while a {@code long} or a {@code double} is on the operand stack.
   */
  private static boolean standsAlone(TreePath expression) {
    TreePath parent = expression.getParentPath();
    return switch (parent.getLeaf().getKind()) {
      case PARENTHESIZED, TYPE_CAST, CONDITIONAL_EXPRESSION, ASSIGNMENT -> standsAlone(parent);
      default -> !(parent.getLeaf() instanceof ExpressionTree);
    };
  }

  private List<TreePath> callingChildren(TreePath path) {
    return Syntax.children(path).stream().filter(c -> scope.calls().within(c.getLeaf())).toList();
  }

  private void descend(TreePath path) {
    Tree tree = path.getLeaf();
    Tree parent = path.getParentPath().getLeaf();
    boolean inHead =
        parent instanceof TryTree
            || (parent instanceof ForLoopTree loop && !loop.getStatement().equals(tree));
    if (tree instanceof StatementTree && !(tree instanceof BlockTree) && !inHead) {
      among(List.of(path));
    } else {
      inside(path);
    }
  }

  private void among(List<TreePath> statements) {
    int next = 0;
    while (next < statements.size()) {
      next += startingAt(statements.subList(next, statements.size()));
    }
  }

  /** Returns how many statements it dealt with. */
  private int startingAt(List<TreePath> statements) {
    TreePath first = statements.get(0);
    Tree tree = first.getLeaf();
    if (!scope.calls().within(tree) || splitsReturn(first)) {
      return 1;
    }
    ExpressionTree head = StatementSlicer.head(tree);
    boolean startsWithCall = head != null && scope.calls().within(head);
    if (LoopShape.isLoop(tree) && !startsWithCall) {
      try {
        found.byFirstStatement().put(tree, LoopShape.group(scope, first));
        return 1;
      } catch (GroupEnds end) {
        found.whySerial().add(end.getMessage());
      }
    } else if (startsWithCall || tree instanceof IfTree || tree instanceof SwitchTree) {
      NeighbourShape.Outcome outcome = new NeighbourShape(scope).longest(statements);
      if (outcome.group().isPresent()) {
        Group group = outcome.group().get();
        found.byFirstStatement().put(tree, group);
        outcome.end().ifPresent(why -> found.ends().put(group, why));
        insideTheRestOf(group.items().get(group.items().size() - 1));
        return group.statements().size();
      }
      // What keeps a guard's own calls apart is found inside it.
      if (startsWithCall || outcome.firstFits()) {
        outcome.end().ifPresent(found.whySerial()::add);
      }
    }
    inside(first);
    return 1;
  }

  /** The body of {@code if (f(a) > f(b))} runs after the group, and may have groups of its own. */
  private void insideTheRestOf(Item last) {
    Tree head = StatementSlicer.head(last.path().getLeaf());
    if (last instanceof Item.Calling && !last.path().getLeaf().equals(head)) {
      callingChildren(last.path()).stream()
          .filter(child -> !child.getLeaf().equals(head))
          .forEach(this::descend);
    }
  }

  /** {@code return n < 2 ? n : f() + f()} reads best, and runs fastest, as an {@code if}. */
  private boolean splitsReturn(TreePath statement) {
    if (!(statement.getLeaf() instanceof ReturnTree exit) || exit.getExpression() == null) {
      return false;
    }
    boolean splits = splits(Syntax.child(statement, exit.getExpression()));
    if (splits) {
      found.splitReturns().add(exit);
    }
    return splits;
  }

  private boolean splits(TreePath expression) {
    TreePath path = Syntax.unparenthesized(expression);
    if (!(path.getLeaf() instanceof ConditionalExpressionTree choice)
        || scope.calls().within(choice.getCondition())
        || !scope.unit().types().isSameType(scope.unit().type(path), returnType)) {
      return false;
    }
    found.splitReturns().add(choice);
    for (Tree arm : List.of(choice.getTrueExpression(), choice.getFalseExpression())) {
      if (!splits(Syntax.child(path, arm))) {
        among(List.of(Syntax.child(path, arm)));
      }
    }
    return true;
  }
}
