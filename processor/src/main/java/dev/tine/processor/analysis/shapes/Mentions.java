package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.tine.processor.analysis.effects.Step.Kind;
import dev.tine.processor.analysis.javac.Unit;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Lists the steps that a method's source asks for, in the order in which javac emits them. */
final class Mentions extends TreePathScanner<@Nullable Void, @Nullable Void> {
  record Mention(TreePath path, Kind kind, String name) {}

  private final Unit unit;
  private final List<Mention> found = new ArrayList<>();

  private Mentions(Unit unit) {
    this.unit = unit;
  }

  static List<Mention> in(Unit unit, TreePath body) {
    Mentions mentions = new Mentions(unit);
    mentions.scan(body, null);
    return mentions.found;
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    if (tree == null || Syntax.runsLater(tree)) {
      return null;
    }
    super.scan(tree, null);
    TreePath path = Syntax.child(getCurrentPath(), tree);
    if (!isAssigned(path)) {
      access(path, path, Kind.FIELD_READ, Kind.ARRAY_READ);
    }
    ExpressionTree target = Footprint.target(tree);
    if (target != null) {
      TreePath place = Syntax.unparenthesized(Syntax.child(path, target));
      access(place, path, Kind.FIELD_WRITE, Kind.ARRAY_WRITE);
    }
    if ((tree instanceof BinaryTree || tree instanceof CompoundAssignmentTree)
        && unit.type(path).getKind() == TypeKind.DECLARED) {
      // javac joins strings with one or the other, and not once for each operator.
      found.add(new Mention(path, Kind.CALL, "makeConcatWithConstants"));
      found.add(new Mention(path, Kind.CALL, "valueOf"));
    }
    return null;
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
    scan(call.getMethodSelect(), null);
    invoke(call.getArguments());
    return null;
  }

  @Override
  public @Nullable Void visitNewClass(NewClassTree creation, @Nullable Void unused) {
    scan(creation.getEnclosingExpression(), null);
    invoke(creation.getArguments());
    return null;
  }

  @Override
  public @Nullable Void visitNewArray(NewArrayTree array, @Nullable Void unused) {
    scan(array.getDimensions(), null);
    if (array.getInitializers() != null) {
      array.getInitializers().forEach(this::store);
    }
    return null;
  }

  @Override
  public @Nullable Void visitForLoop(ForLoopTree loop, @Nullable Void unused) {
    scan(loop.getInitializer(), null);
    scan(loop.getCondition(), null);
    scan(loop.getStatement(), null);
    return scan(loop.getUpdate(), null);
  }

  @Override
  public @Nullable Void visitEnhancedForLoop(EnhancedForLoopTree loop, @Nullable Void unused) {
    TreePath path = getCurrentPath();
    scan(loop.getExpression(), null);
    if (unit.type(Syntax.child(path, loop.getExpression())).getKind() == TypeKind.ARRAY) {
      found.add(new Mention(path, Kind.ARRAY_READ, ""));
    } else {
      for (String name : List.of("iterator", "hasNext", "next")) {
        found.add(new Mention(path, Kind.CALL, name));
      }
    }
    return scan(loop.getStatement(), null);
  }

  private void invoke(List<? extends ExpressionTree> arguments) {
    TreePath path = getCurrentPath();
    ExecutableElement callee = CallSites.callee(unit, path);
    int last = callee.getParameters().size() - 1;
    boolean spread = callee.isVarArgs() && !passesArray(arguments, last);
    for (int i = 0; i < arguments.size(); i++) {
      if (spread && i >= last) {
        store(arguments.get(i));
      } else {
        scan(arguments.get(i), null);
      }
    }
    found.add(new Mention(path, Kind.CALL, callee.getSimpleName().toString()));
  }

  private boolean passesArray(List<? extends ExpressionTree> arguments, int last) {
    return arguments.size() == last + 1
        && unit.type(Syntax.child(getCurrentPath(), arguments.get(last))).getKind()
            == TypeKind.ARRAY;
  }

  private void store(ExpressionTree element) {
    scan(element, null);
    found.add(new Mention(Syntax.child(getCurrentPath(), element), Kind.ARRAY_WRITE, ""));
  }

  private void access(TreePath place, TreePath by, Kind onField, Kind onArray) {
    Tree tree = place.getLeaf();
    if (tree instanceof ArrayAccessTree) {
      found.add(new Mention(by, onArray, ""));
    } else if ((tree instanceof IdentifierTree || tree instanceof MemberSelectTree)
        && unit.element(place) instanceof VariableElement field
        && (field.getKind() == ElementKind.FIELD || field.getKind() == ElementKind.ENUM_CONSTANT)
        && field.getConstantValue() == null) {
      found.add(new Mention(by, onField, field.getSimpleName().toString()));
    }
  }

  /** Whether {@code path} is the left side of a plain assignment, which does not read it. */
  static boolean isAssigned(TreePath path) {
    return path.getParentPath().getLeaf() instanceof AssignmentTree assignment
        && assignment.getVariable().equals(path.getLeaf());
  }
}
