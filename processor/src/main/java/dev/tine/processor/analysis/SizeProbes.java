package dev.tine.processor.analysis;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.tine.processor.analysis.javac.PrivateJavac;
import dev.tine.processor.analysis.javac.Source;
import dev.tine.processor.analysis.javac.Unit;
import dev.tine.processor.analysis.shapes.Syntax;
import dev.tine.processor.plan.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/**
 * Gives the {@code size} expressions of one file a meaning. Each becomes a method with the same
 * parameters, inserted for the private javac just before the annotated one and on the same line.
 */
final class SizeProbes {
  private static final String PREFIX = "tine$size$";

  private record Probe(String method, String size, int line, String declaration) {}

  private final String owner;
  private final Map<Integer, Probe> byPosition = new HashMap<>();
  private final List<Finding> findings = new ArrayList<>();

  /** Findings are reported in the file of the class {@code owner}. */
  SizeProbes(String owner) {
    this.owner = owner;
  }

  /** Adds a method of the user's own compilation, if it has a size. */
  void add(ExecutableElement method, Trees trees, PrivateJavac javac) {
    Optional<String> size = Grain.of(method).size().map(text -> text.replaceAll("\\R", " "));
    if (size.isEmpty()) {
      return;
    }
    TreePath path = trees.getPath(method);
    MethodTree tree = (MethodTree) path.getLeaf();
    int position =
        (int) trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), tree);
    String declaration =
        "private %s %s long %s%d(%s) { return (%s); } "
            .formatted(
                method.getModifiers().contains(Modifier.STATIC) ? "static" : "",
                tree.getTypeParameters().isEmpty()
                    ? ""
                    : "<" + commas(tree.getTypeParameters()) + ">",
                PREFIX,
                position,
                commas(tree.getParameters()),
                size.get());
    int line = (int) path.getCompilationUnit().getLineMap().getLineNumber(position);
    Probe probe = new Probe(method.getSimpleName().toString(), size.get(), line, declaration);
    if (isOneExpression(size.get(), javac)) {
      byPosition.put(position, probe);
    } else {
      refuse(probe, "it is not an expression");
    }
  }

  Map<Integer, String> insertions() {
    return byPosition.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, entry -> entry.getValue().declaration()));
  }

  List<Finding> findings() {
    return findings;
  }

  /** Turns the probes that do not compile into findings, and says whether there were any. */
  boolean dropBroken(Unit unit) {
    int before = byPosition.size();
    if (before == 0 || unit.errors().isEmpty()) {
      return false;
    }
    for (TreePath path : Syntax.walk(new TreePath(unit.tree()), tree -> false)) {
      if (path.getLeaf() instanceof MethodTree method && isProbe(method)) {
        int position = Integer.parseInt(method.getName().toString().substring(PREFIX.length()));
        unit.errors().stream()
            .filter(e ->
                unit.start(method.getBody()) <= e.getPosition()
                    && e.getPosition() < unit.end(method))
            .findFirst()
            .ifPresent(e ->
                Optional.ofNullable(byPosition.remove(position))
                    .ifPresent(p -> refuse(p, Unit.message(e))));
      }
    }
    return byPosition.size() < before;
  }

  /** The probe of an annotated method, in the private javac's trees. */
  static Optional<TreePath> of(TreePath method) {
    List<? extends Tree> members = ((ClassTree) method.getParentPath().getLeaf()).getMembers();
    int index = members.indexOf(method.getLeaf());
    return index > 0 && members.get(index - 1) instanceof MethodTree probe && isProbe(probe)
        ? Optional.of(Syntax.child(method.getParentPath(), probe))
        : Optional.empty();
  }

  static TreePath expression(TreePath probe) {
    MethodTree method = (MethodTree) probe.getLeaf();
    ReturnTree exit = (ReturnTree) method.getBody().getStatements().get(0);
    return Syntax.child(
        Syntax.child(Syntax.child(probe, method.getBody()), exit), exit.getExpression());
  }

  private static boolean isProbe(MethodTree method) {
    return method.getName().toString().startsWith(PREFIX);
  }

  /** The text must not be able to close the probe and go on as something else. */
  private static boolean isOneExpression(String size, PrivateJavac javac) {
    Unit unit = javac.parse(new Source("Size.java", "class Size { long size = (" + size + "); }"));
    return unit.errors().isEmpty()
        && unit.tree().getTypeDecls().get(0) instanceof ClassTree type
        && type.getMembers().get(0) instanceof VariableTree field
        && field.getInitializer() instanceof ParenthesizedTree
        && unit.end(field.getInitializer()) == unit.text().length() - "; }".length();
  }

  private void refuse(Probe probe, String why) {
    String message =
        String.format(
            "the size of %s, \"%s\", does not compile: %s. Write an int or long expression over the"
                + " method's parameters and fields.",
            probe.method(), probe.size(), why);
    findings.add(Finding.error("size", owner, probe.line(), message));
  }

  private static String commas(List<? extends Tree> trees) {
    return trees.stream()
        .map(Tree::toString)
        .collect(Collectors.joining(", "))
        .replaceAll("\\R", " ");
  }
}
