package dev.tine.processor.analysis.shapes;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.effects.Step;
import dev.tine.processor.analysis.shapes.Item.Part;
import dev.tine.processor.analysis.shapes.Piece.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Cuts the expression that a statement starts with into calls, operands and what uses results. */
final class ExpressionSlicer {
  private final Scope scope;
  private final Pieces pieces;
  private final Tree statement;

  ExpressionSlicer(Scope scope, Pieces pieces, Tree statement) {
    this.scope = scope;
    this.pieces = pieces;
    this.statement = statement;
  }

  List<Part> slice(TreePath path) {
    Tree tree = path.getLeaf();
    if (!scope.calls().within(tree)) {
      return operand(path);
    }
    if (!pieces.takesCalls()) {
      add(Phase.DEFERRED, path, List.of());
      return List.of();
    }
    if (scope.calls().isForkable(path)) {
      return fork(path);
    }
    if (tree instanceof ConditionalExpressionTree conditional
        && !scope.calls().within(conditional.getCondition())) {
      return choice(path, conditional);
    }
    Optional<SwitchShape> shape =
        tree instanceof SwitchExpressionTree ? SwitchShape.of(scope, path) : Optional.empty();
    return shape.isPresent() ? selection(shape.get()) : operation(path);
  }

  private List<Part> operand(TreePath path) {
    if (path.getLeaf() instanceof LiteralTree) {
      return List.of();
    }
    Phase phase = hasValueOfItsOwn(path) ? Phase.MOVABLE : Phase.DEFERRED;
    return List.of(new Item.Operand(add(phase, path, List.of())));
  }

  /** Not a type, nor a lambda or the like, which means something only where it stands. */
  private boolean hasValueOfItsOwn(TreePath path) {
    Tree tree = Syntax.unparenthesized(path).getLeaf();
    return !(scope.unit().element(path) instanceof TypeElement)
        && !CallSites.isSuper(tree)
        && !(tree instanceof NewArrayTree array && array.getType() == null)
        && !(tree instanceof LambdaExpressionTree)
        && !(tree instanceof MemberReferenceTree);
  }

  private List<Part> fork(TreePath call) {
    String name = CallSites.callee(scope.unit(), call).getSimpleName().toString();
    List<Step> invocation =
        scope.steps().of(call.getLeaf()).stream()
            .filter(step -> step.kind() == Step.Kind.CALL && step.name().equals(name))
            .toList();
    Footprint arguments = scope.footprint(List.of(call), List.of());
    pieces.add(Phase.EAGER, call, statement, arguments.keeping(step -> !invocation.contains(step)));
    pieces.add(Phase.CALL, call, statement, Footprint.ofSteps(invocation));
    return List.of(new Item.Fork(call));
  }

  private List<Part> choice(TreePath path, ConditionalExpressionTree conditional) {
    add(Phase.EAGER, Syntax.child(path, conditional.getCondition()), List.of());
    pieces.enter(conditional, 0);
    List<Part> then = slice(Syntax.child(path, conditional.getTrueExpression()));
    pieces.leave();
    pieces.enter(conditional, 1);
    List<Part> otherwise = slice(Syntax.child(path, conditional.getFalseExpression()));
    pieces.leave();
    return List.of(new Item.Choice(path, then, otherwise));
  }

  private List<Part> selection(SwitchShape shape) {
    add(Phase.EAGER, shape.path(), shape.bodies());
    List<List<Part>> arms = new ArrayList<>();
    for (SwitchShape.Arm arm : shape.arms()) {
      pieces.enter(shape.path().getLeaf(), arms.size());
      TreePath body = arm.body().get(0);
      if (body.getLeaf() instanceof ExpressionTree) {
        arms.add(slice(body));
      } else {
        add(Phase.EAGER, body, List.of());
        arms.add(List.of());
      }
      pieces.leave();
    }
    return List.of(new Item.Selection(shape, arms));
  }

  /** Anything else evaluates some children first, and what is left of it waits for them. */
  private List<Part> operation(TreePath path) {
    Tree tree = path.getLeaf();
    List<TreePath> first = evaluatedFirst(path);
    Footprint rest = scope.footprint(List.of(path), first.stream().map(TreePath::getLeaf).toList());
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < first.size(); i++) {
      if (i == first.size() - 1 && readsBeforeLastOperand(path)) {
        Footprint early = Footprint.ofSteps(rest.steps()).keeping(step -> !isWrite(step));
        pieces.add(Phase.DEFERRED, path, statement, early);
      }
      parts.addAll(slice(first.get(i)));
    }
    Piece piece = pieces.add(Phase.DEFERRED, path, statement, rest);
    if (tree instanceof SwitchExpressionTree && Syntax.contains(path, Tree.Kind.THROW)) {
      piece.markLast();
    }
    return parts;
  }

  /** {@code a[i] += f()} reads the element first, and {@code a + f()} may turn it into text. */
  private boolean readsBeforeLastOperand(TreePath path) {
    return path.getLeaf() instanceof CompoundAssignmentTree
        || (path.getLeaf() instanceof BinaryTree
            && scope.unit().type(path).getKind() == TypeKind.DECLARED);
  }

  private static boolean isWrite(Step step) {
    return step.kind() == Step.Kind.FIELD_WRITE || step.kind() == Step.Kind.ARRAY_WRITE;
  }

  /** The children that are always evaluated, in order, before the operation itself. */
  private static List<TreePath> evaluatedFirst(TreePath path) {
    Tree tree = path.getLeaf();
    List<TreePath> first = new ArrayList<>();
    ExpressionTree target = Footprint.target(tree);
    if (target != null) {
      first.addAll(evaluatedFirst(Syntax.unparenthesized(Syntax.child(path, target))));
    } else if (tree instanceof MethodInvocationTree) {
      CallSites.qualifier(path).ifPresent(first::add);
    }
    first.addAll(Syntax.children(path, operands(tree)));
    return first;
  }

  private static List<? extends Tree> operands(Tree tree) {
    return switch (tree.getKind()) {
      case PARENTHESIZED -> List.of(((ParenthesizedTree) tree).getExpression());
      case TYPE_CAST -> List.of(((TypeCastTree) tree).getExpression());
      case INSTANCE_OF -> List.of(((InstanceOfTree) tree).getExpression());
      case MEMBER_SELECT -> List.of(((MemberSelectTree) tree).getExpression());
      case ASSIGNMENT -> List.of(((AssignmentTree) tree).getExpression());
      case METHOD_INVOCATION -> ((MethodInvocationTree) tree).getArguments();
      case CONDITIONAL_AND, CONDITIONAL_OR -> List.of(((BinaryTree) tree).getLeftOperand());
      case CONDITIONAL_EXPRESSION -> List.of(((ConditionalExpressionTree) tree).getCondition());
      case SWITCH_EXPRESSION -> List.of(((SwitchExpressionTree) tree).getExpression());
      case UNARY_MINUS, UNARY_PLUS, BITWISE_COMPLEMENT, LOGICAL_COMPLEMENT ->
          List.of(((UnaryTree) tree).getExpression());
      case ARRAY_ACCESS ->
          List.of(((ArrayAccessTree) tree).getExpression(), ((ArrayAccessTree) tree).getIndex());
      case NEW_CLASS -> {
        NewClassTree creation = (NewClassTree) tree;
        yield creation.getEnclosingExpression() == null ? creation.getArguments() : List.of();
      }
      case NEW_ARRAY -> {
        NewArrayTree array = (NewArrayTree) tree;
        yield array.getInitializers() == null ? array.getDimensions() : array.getInitializers();
      }
      default ->
          tree instanceof BinaryTree binary
              ? List.of(binary.getLeftOperand(), binary.getRightOperand())
              : tree instanceof CompoundAssignmentTree compound
                  ? List.of(compound.getExpression())
                  : List.of();
    };
  }

  private Piece add(Phase phase, TreePath path, List<Tree> apart) {
    return pieces.add(phase, path, statement, scope.footprint(List.of(path), apart));
  }
}
