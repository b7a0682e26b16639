package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.Marker;
import dev.tine.processor.analysis.javac.Declared;
import dev.tine.processor.analysis.javac.Unit;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** The calls that one method makes to annotated methods. */
public final class CallSites {
  private final Unit unit;
  private final Element home;
  private final Set<Tree> holders = new HashSet<>();
  private int count;

  CallSites(Unit unit, TreePath method) {
    this.unit = unit;
    this.home = unit.elements().getPackageOf(Objects.requireNonNull(unit.element(method)));
    for (TreePath path : Syntax.executed(method)) {
      if (isAnnotatedCall(path)) {
        count++;
        path.forEach(holders::add);
      }
    }
  }

  public static ExecutableElement callee(Unit unit, TreePath call) {
    return (ExecutableElement) Objects.requireNonNull(unit.element(call));
  }

  /** What stands before the dot of a call. */
  public static Optional<TreePath> qualifier(TreePath call) {
    return ((MethodInvocationTree) call.getLeaf()).getMethodSelect()
            instanceof MemberSelectTree select
        ? Optional.of(Syntax.child(Syntax.child(call, select), select.getExpression()))
        : Optional.empty();
  }

  /** Whether the expression is {@code super} or {@code Name.super}. */
  public static boolean isSuper(Tree tree) {
    return (tree instanceof IdentifierTree name && name.getName().contentEquals("super"))
        || (tree instanceof MemberSelectTree select
            && select.getIdentifier().contentEquals("super"));
  }

  int count() {
    return count;
  }

  /** Whether running {@code tree} may make such a call. */
  boolean within(Tree tree) {
    return holders.contains(tree);
  }

  /** Whether a task can make this call, and all that it needs can be evaluated beforehand. */
  boolean isForkable(TreePath path) {
    if (!isAnnotatedCall(path)) {
      return false;
    }
    MethodInvocationTree call = (MethodInvocationTree) path.getLeaf();
    ExecutableElement callee = callee(unit, path);
    if (within(call.getMethodSelect()) || call.getArguments().stream().anyMatch(this::within)) {
      return false;
    }
    // Only the user's class itself may call these, and a task is another class.
    if (callee.getModifiers().contains(Modifier.PROTECTED)
        && !unit.elements().getPackageOf(callee).equals(home)) {
      return false;
    }
    return qualifier(path)
        .map(before ->
            callee.getModifiers().contains(Modifier.STATIC)
                ? unit.element(before) instanceof TypeElement
                : !isSuper(before.getLeaf()))
        .orElse(true);
  }

  /** Whether running {@code root} may call {@code Tine.sync()}. */
  boolean syncs(TreePath root) {
    return Syntax.executed(root).stream()
        .filter(path -> path.getLeaf() instanceof MethodInvocationTree)
        .map(path -> callee(unit, path))
        .anyMatch(callee ->
            callee.getSimpleName().contentEquals("sync")
                && Declared.around(callee).toString().equals("dev.tine.runtime.Tine"));
  }

  private boolean isAnnotatedCall(TreePath path) {
    return path.getLeaf() instanceof MethodInvocationTree
        && Marker.SPAWNABLE.isOn(callee(unit, path));
  }
}
