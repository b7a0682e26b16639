package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A {@code switch} as a guard: the gather picks the arm, and the fold replays that choice. */
public final class SwitchShape {
  /**
   * What some labels lead to.
   *
   * @param cases the last has the body, and the others fall through to it
   * @param body its statements or its expression, without the {@code break} that ends it
   */
  public record Arm(List<TreePath> cases, List<TreePath> body, boolean endsInBreak) {}

  private final TreePath path;
  private final List<Arm> arms = new ArrayList<>();

  private SwitchShape(TreePath path) {
    this.path = path;
    List<TreePath> all =
        Syntax.children(path).stream().filter(p -> p.getLeaf() instanceof CaseTree).toList();
    int first = 0;
    for (int i = 0; i < all.size(); i++) {
      if (!written(all.get(i)).isEmpty() || i == all.size() - 1) {
        arms.add(arm(all.subList(first, i + 1)));
        first = i + 1;
      }
    }
  }

  /** Empty unless exactly one arm runs, from its start, and no call helps to choose it. */
  static Optional<SwitchShape> of(Scope scope, TreePath path) {
    SwitchShape shape = new SwitchShape(path);
    boolean callChooses =
        Syntax.walk(path, shape.bodies()::contains).stream()
            .map(TreePath::getLeaf)
            .anyMatch(tree -> tree instanceof MethodInvocationTree && scope.calls().within(tree));
    boolean fits =
        path.getLeaf() instanceof ExpressionTree
            ? shape.arms.stream().allMatch(SwitchShape::isOneExpression)
            : shape.arms.stream().allMatch(shape::runsAlone);
    return fits && !callChooses ? Optional.of(shape) : Optional.empty();
  }

  /** What follows a case's labels, as it is written. */
  public static List<TreePath> written(TreePath label) {
    CaseTree tree = (CaseTree) label.getLeaf();
    return Syntax.children(
        label, tree.getBody() == null ? tree.getStatements() : List.of(tree.getBody()));
  }

  public TreePath path() {
    return path;
  }

  public List<Arm> arms() {
    return arms;
  }

  public boolean hasArrows() {
    return ((CaseTree) arms.get(0).cases().get(0).getLeaf()).getBody() != null;
  }

  /** javac demands an arm for every value wherever there is a pattern or a {@code null}. */
  public boolean mayMatchNothing() {
    return !(path.getLeaf() instanceof ExpressionTree)
        && arms.stream()
            .flatMap(arm -> arm.cases().stream())
            .map(label -> ((CaseTree) label.getLeaf()).getExpressions())
            .allMatch(constants ->
                !constants.isEmpty()
                    && constants.stream().noneMatch(c -> c.getKind() == Tree.Kind.NULL_LITERAL));
  }

  /** All that is not the selector or a label. */
  List<Tree> bodies() {
    return arms.stream().flatMap(arm -> arm.body().stream()).map(TreePath::getLeaf).toList();
  }

  private static Arm arm(List<TreePath> cases) {
    List<TreePath> body = written(cases.get(cases.size() - 1));
    boolean breaks = endsInBreak(body);
    body = breaks ? body.subList(0, body.size() - 1) : body;
    if (body.size() == 1 && body.get(0).getLeaf() instanceof BlockTree block) {
      body = Syntax.children(body.get(0), block.getStatements());
      if (endsInBreak(body)) {
        return new Arm(cases, body.subList(0, body.size() - 1), true);
      }
    }
    return new Arm(cases, body, breaks);
  }

  private static boolean endsInBreak(List<TreePath> statements) {
    return !statements.isEmpty() && isBreak(statements.get(statements.size() - 1).getLeaf());
  }

  private static boolean isBreak(Tree tree) {
    return tree instanceof BreakTree leave && leave.getLabel() == null;
  }

  private static boolean isOneExpression(Arm arm) {
    Tree body = ((CaseTree) arm.cases().get(0).getLeaf()).getBody();
    return body instanceof ExpressionTree || body instanceof ThrowTree;
  }

  private boolean runsAlone(Arm arm) {
    if (arm.body().stream()
        .flatMap(s -> Syntax.jumpsOutOf(s).stream())
        .anyMatch(SwitchShape::isBreak)) {
      return false;
    }
    if (hasArrows() || arm.endsInBreak() || arm.equals(arms.get(arms.size() - 1))) {
      return true;
    }
    return !arm.body().isEmpty()
        && switch (arm.body().get(arm.body().size() - 1).getLeaf().getKind()) {
          case BREAK, CONTINUE, RETURN, THROW, YIELD -> true;
          default -> false;
        };
  }
}
