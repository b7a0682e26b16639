package dev.tine.processor.analysis.shapes;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.effects.MethodEffects.Forked;
import dev.tine.processor.analysis.effects.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/**
 * A loop of calls that needs no gather. Each turn makes one call, which any thread can work out
 * from the turn's index, arguments and all. The fold is then the loop as the user wrote it.
 *
 * @param captured the locals from outside the loop that the call reads
 */
public record RangeShape(CountedLoop head, TreePath call, List<VariableElement> captured) {
  /** Takes a loop that has been found to be a group. */
  static Optional<RangeShape> of(Scope scope, TreePath loop, List<Item> items, List<Piece> pieces) {
    Optional<CountedLoop> head = CountedLoop.of(scope.unit(), loop);
    List<Piece> calls = pieces.stream().filter(Piece::isCall).toList();
    if (head.isEmpty() || calls.size() != 1 || !callsAtEveryTurn(loop, items, calls.get(0))) {
      return Optional.empty();
    }
    TreePath call = calls.get(0).path();
    Footprint whole = scope.footprint(List.of(call), List.of());
    List<VariableElement> captured = new ArrayList<>(whole.reads());
    captured.remove(head.get().variable());
    RangeShape range = new RangeShape(head.get(), call, List.copyOf(captured));
    return range.canTakeItsLocals(scope, loop, whole)
            && range.canRunAhead(scope, loop, whole, calls.get(0).footprint().steps())
        ? Optional.of(range)
        : Optional.empty();
  }

  private static boolean callsAtEveryTurn(TreePath loop, List<Item> items, Piece call) {
    Item.Fork fork = new Item.Fork(call.path());
    return Syntax.jumpsOutOf(body(loop)).isEmpty()
        && !Syntax.contains(body(loop), Tree.Kind.THROW)
        && items.stream()
            .anyMatch(
                item -> item instanceof Item.Calling calling && calling.parts().contains(fork));
  }

  private boolean canTakeItsLocals(Scope scope, TreePath loop, Footprint whole) {
    Footprint body = scope.footprint(List.of(body(loop)), List.of());
    return whole.writes().isEmpty()
        && Collections.disjoint(body.writes(), whole.reads())
        && Collections.disjoint(body.writes(), headOf(scope, loop).reads())
        && !body.writes().contains(head.variable())
        && captured.stream().allMatch(RangeShape::canBeAParameter)
        // A local class cannot be named from outside its method.
        && Syntax.walk(scope.body(), tree -> false).stream()
            .noneMatch(path -> path.getLeaf() instanceof ClassTree);
  }

  /** A constant could give an expression another type than a parameter would. */
  private static boolean canBeAParameter(VariableElement local) {
    TypeKind kind = local.asType().getKind();
    return kind != TypeKind.INTERSECTION
        && kind != TypeKind.UNION
        && local.getConstantValue() == null;
  }

  /** Whether arguments and calls may run in any order, and before what the fold does earlier. */
  private boolean canRunAhead(Scope scope, TreePath loop, Footprint whole, List<Step> invocation) {
    List<Step> arguments = new ArrayList<>(whole.steps());
    if (head instanceof CountedLoop.Elements) {
      List<Step> reads =
          headOf(scope, loop).steps().stream()
              .filter(step -> step.kind() == Step.Kind.ARRAY_READ)
              .toList();
      if (reads.isEmpty()) {
        return false;
      }
      arguments.addAll(reads);
    }
    arguments.removeAll(invocation);
    List<Step> fold = scope.footprint(List.of(loop), List.of(call.getLeaf())).steps();
    return !invocation.isEmpty()
        && invocation.stream()
            .allMatch(made ->
                canPass(scope, fold, made, Forked.LATER)
                    && arguments.stream().allMatch(step -> scope.effects().canGoWith(step, made)))
        && arguments.stream().allMatch(step -> canPass(scope, fold, step, Forked.NEITHER));
  }

  private static boolean canPass(Scope scope, List<Step> fold, Step step, Forked forked) {
    return fold.stream()
        .allMatch(other ->
            scope.effects().interference(other, step, forked, /* laterIteration= */ true).isEmpty()
                && (other.index() >= step.index()
                    || scope
                        .effects()
                        .interference(other, step, forked, /* laterIteration= */ false)
                        .isEmpty()));
  }

  private static Footprint headOf(Scope scope, TreePath loop) {
    return scope.footprint(List.of(loop), List.of(body(loop).getLeaf()));
  }

  public static TreePath body(TreePath loop) {
    return Syntax.child(loop, requireNonNull(Syntax.loopBody(loop.getLeaf())));
  }
}
