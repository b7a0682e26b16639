package dev.tine.processor.analysis.copy;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.javac.Unit;
import dev.tine.processor.analysis.shapes.Group;
import dev.tine.processor.analysis.shapes.Groups;
import dev.tine.processor.analysis.shapes.Syntax;
import dev.tine.processor.plan.Code;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;

/** Takes apart the blocks that hold groups, and copies them statement by statement. */
final class Statements implements Rewrite {
  private final Copier copier;
  private final Unit unit;
  private final GroupCopier groupCopier;
  private final Groups groups;
  private final Set<Element> assignedByGather = new HashSet<>();
  private final Set<Tree> open = new HashSet<>();

  Statements(Copier copier, GroupCopier groupCopier, Groups groups) {
    this.copier = copier;
    this.unit = copier.unit;
    this.groupCopier = groupCopier;
    this.groups = groups;
    groups.byFirstStatement().values().forEach(g -> assignedByGather.addAll(g.assignedByGather()));
  }

  @Override
  public Optional<Code> apply(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof BlockTree block && isTakenApart(path, block.getStatements())) {
      return Optional.of(new Code.Block(block(path)));
    }
    if (tree instanceof CaseTree arm
        && arm.getBody() == null
        && isTakenApart(path, arm.getStatements())) {
      return Optional.of(colonCase(path, arm));
    }
    return startsGroup(tree) || (tree instanceof ReturnTree && groups.splitReturns().contains(tree))
        ? Optional.of(new Code.Block(list(List.of(path))))
        : Optional.empty();
  }

  boolean startsGroup(Tree tree) {
    return groups.byFirstStatement().containsKey(tree) && !open.contains(tree);
  }

  List<Code> block(TreePath path) {
    return list(Syntax.children(path, ((BlockTree) path.getLeaf()).getStatements()));
  }

  /** The comments at the start and the end of a block go with its first and last statement. */
  List<Code> list(List<TreePath> statements) {
    List<Code> copies = new ArrayList<>();
    int next = 0;
    while (next < statements.size()) {
      TreePath first = statements.get(next);
      if (next > 0) {
        addComments(copies, statements.get(next - 1), first);
      } else if (first.getParentPath().getLeaf() instanceof BlockTree block
          && block.getStatements().get(0).equals(first.getLeaf())) {
        copier.text.addComments(copies, unit.start(block) + 1, unit.start(first.getLeaf()));
      }
      if (!startsGroup(first.getLeaf())) {
        copies.addAll(single(first));
        addClosingComments(copies, first);
        next++;
        continue;
      }
      Group group = Objects.requireNonNull(groups.byFirstStatement().get(first.getLeaf()));
      int after = next + group.statements().size();
      // What the fold declares lives in its braces, so the rest of the block moves in there too.
      next = group.declaresForLater() ? statements.size() : after;
      open.add(first.getLeaf());
      copies.add(groupCopier.copy(group, statements.subList(after, next)));
      open.remove(first.getLeaf());
      addClosingComments(copies, statements.get(after - 1));
    }
    return copies;
  }

  private void addClosingComments(List<Code> copies, TreePath statement) {
    if (statement.getParentPath().getLeaf() instanceof BlockTree block
        && block
            .getStatements()
            .get(block.getStatements().size() - 1)
            .equals(statement.getLeaf())) {
      copier.text.addComments(copies, unit.end(statement.getLeaf()), unit.end(block) - 1);
    }
  }

  void addComments(List<Code> copies, TreePath before, TreePath after) {
    copier.text.addComments(copies, unit.end(before.getLeaf()), unit.start(after.getLeaf()));
  }

  private List<Code> single(TreePath path) {
    if (path.getLeaf() instanceof ReturnTree exit && groups.splitReturns().contains(exit)) {
      return returned(Syntax.child(path, exit.getExpression()));
    }
    return List.of(one(path));
  }

  private List<Code> returned(TreePath expression) {
    TreePath path = Syntax.unparenthesized(expression);
    if (!(path.getLeaf() instanceof ConditionalExpressionTree choice)
        || !groups.splitReturns().contains(choice)) {
      return list(List.of(expression));
    }
    Code then = new Code.Block(returned(Syntax.child(path, choice.getTrueExpression())));
    TreePath condition = Syntax.unparenthesized(Syntax.child(path, choice.getCondition()));
    List<Code> copies = new ArrayList<>();
    copies.add(
        copier.text.statement(choice, () -> Code.of("if (", copier.copy(condition), ") ", then)));
    copies.addAll(returned(Syntax.child(path, choice.getFalseExpression())));
    return copies;
  }

  /** One statement. An expression is the value of the {@code return} or the case that it is in. */
  Code one(TreePath path) {
    return copier.text.statement(
        path.getLeaf(),
        () -> {
          if (path.getLeaf() instanceof ExpressionTree) {
            boolean inCase = path.getParentPath().getLeaf() instanceof CaseTree;
            return Code.of(inCase ? "yield " : "return ", copier.copy(path), ";");
          }
          return path.getLeaf() instanceof VariableTree variable && needsRestating(path)
              ? restated(path, variable)
              : copier.copy(path);
        });
  }

  private boolean isTakenApart(TreePath parent, List<? extends Tree> statements) {
    return Syntax.children(parent, statements).stream()
        .anyMatch(path ->
            startsGroup(path.getLeaf())
                || groups.splitReturns().contains(path.getLeaf())
                || needsInitialiser(path));
  }

  private Code colonCase(TreePath path, CaseTree arm) {
    List<TreePath> statements = Syntax.children(path, arm.getStatements());
    List<Code> lines = new ArrayList<>();
    list(statements).forEach(line -> lines.add(Code.of(line, "\n")));
    Code labels = copier.splicedUpTo(path, unit.start(statements.get(0).getLeaf()));
    return Code.of(labels, new Code.Sequence(lines));
  }

  /** A declarator that shares its type with another, or one that needs a first value. */
  private boolean needsRestating(TreePath path) {
    Tree tree = path.getLeaf();
    return needsInitialiser(path)
        || Syntax.children(path.getParentPath()).stream()
            .map(TreePath::getLeaf)
            .anyMatch(other -> !other.equals(tree) && unit.start(other) == unit.start(tree));
  }

  private boolean needsInitialiser(TreePath path) {
    return path.getLeaf() instanceof VariableTree variable
        && variable.getInitializer() == null
        && assignedByGather.contains(unit.element(path));
  }

  private Code restated(TreePath path, VariableTree variable) {
    Element local = Objects.requireNonNull(unit.element(path));
    TypeNames types = copier.host.types();
    Code declared = Code.of(types.of(local.asType()), " ", variable.getName());
    if (variable.getInitializer() == null) {
      return needsInitialiser(path)
          ? Code.of(declared, " = ", types.zero(local.asType()), ";")
          : Code.of(declared, ";");
    }
    String modifier = local.getModifiers().contains(Modifier.FINAL) ? "final " : "";
    return Code.of(
        modifier, declared, " = ", copier.copy(Syntax.child(path, variable.getInitializer())), ";");
  }
}
