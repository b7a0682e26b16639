package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.TypeName;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.shapes.SwitchShape;
import dev.tine.processor.analysis.shapes.SwitchShape.Arm;
import dev.tine.processor.analysis.shapes.Syntax;
import dev.tine.processor.plan.Code;
import dev.tine.processor.plan.Code.Tape;
import java.util.ArrayList;
import java.util.List;

/** Splits a {@code switch} in two: the gather keeps the number of the arm that it takes. */
record Switches(Copier copier, Tape tape, SwitchShape shape) {
  // switch (child.kind) {
  //   case LEAF -> { calls.keep(0); }
  //   case PAIR -> { calls.keep(1); calls.add(new SumTask(child)); }
  //   default -> { calls.keep(2); }
  // }
  Code gather(List<List<Code>> bodies) {
    TreePath path = shape.path();
    boolean isExpression = path.getLeaf() instanceof ExpressionTree;
    List<Code> cases = new ArrayList<>();
    for (int i = 0; i < bodies.size(); i++) {
      Arm arm = shape.arms().get(i);
      List<Code> body = new ArrayList<>(List.of(keep(i)));
      body.addAll(bodies.get(i));
      if (isExpression && arm.body().get(0).getLeaf() instanceof ExpressionTree) {
        body.add(Code.of("yield 0;"));
      } else if (arm.endsInBreak()) {
        body.add(Code.of("break;"));
      }
      List<Code> labels = arm.cases().stream().map(this::labels).toList();
      cases.addAll(labels.subList(0, labels.size() - 1));
      cases.add(Code.of(labels.get(labels.size() - 1), " ", new Code.Block(body)));
    }
    if (shape.mayMatchNothing() && shape.hasArrows()) {
      cases.add(Code.of("default -> ", keep(bodies.size())));
    } else if (shape.mayMatchNothing()) {
      // The user's last arm would fall through to it.
      cases.add(0, Code.of("default: ", keep(bodies.size()), " break;"));
    }
    Code selector = copier.value(Syntax.unparenthesized(Syntax.children(path).get(0)));
    Code whole = Code.of("switch (", selector, ") ", new Code.Block(cases));
    // Only as an expression does it throw what the user's would when no arm matches.
    return isExpression ? Code.of("int ", copier.names.fresh("unused"), " = ", whole, ";") : whole;
  }

  // switch (calls.keptInt()) {
  //   case 0 -> { total += 1; }
  //   case 1 -> { total += calls.joinLong(); }
  //   default -> {}
  // }
  Code fold(List<Code> bodies) {
    List<Code> all = new ArrayList<>(bodies);
    if (shape.mayMatchNothing()) {
      all.add(Code.of("{}"));
    }
    List<Code> cases = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      cases.add(Code.of(i == all.size() - 1 ? "default" : "case " + i, " -> ", all.get(i)));
    }
    return Code.of("switch (", new Code.Kept(tape, TypeName.INT), ") ", new Code.Block(cases));
  }

  private Code keep(int arm) {
    return new Code.Keep(tape, Code.of(arm));
  }

  private Code labels(TreePath label) {
    List<TreePath> body = SwitchShape.written(label);
    int end =
        body.isEmpty()
            ? copier.unit.end(label.getLeaf())
            : copier.unit.start(body.get(0).getLeaf());
    String text = copier.unit.text().substring(copier.unit.start(label.getLeaf()), end);
    // A line comment needs its line break.
    int limit = text.contains("//") ? end : end - (text.length() - text.stripTrailing().length());
    return copier.text.statement(label.getLeaf(), () -> copier.splicedUpTo(label, limit));
  }
}
