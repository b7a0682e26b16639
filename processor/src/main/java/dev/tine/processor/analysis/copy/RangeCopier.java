package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.TypeName;
import com.sun.source.tree.BlockTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.shapes.CountedLoop;
import dev.tine.processor.analysis.shapes.RangeShape;
import dev.tine.processor.plan.Code;
import dev.tine.processor.plan.Code.Tape;
import dev.tine.processor.plan.Plan;
import dev.tine.processor.plan.Plan.Signature;
import dev.tine.processor.plan.Plan.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Copies the loops of one method that need no gather. Each one's call moves into a method. */
final class RangeCopier {
  private final Host host;
  private final ExecutableElement method;
  private final Signature signature;
  private final Names methodNames;
  private final List<Plan.Range> ranges = new ArrayList<>();

  RangeCopier(Host host, ExecutableElement method, Signature signature, Names methodNames) {
    this.host = host;
    this.method = method;
    this.signature = signature;
    this.methodNames = methodNames;
  }

  List<Plan.Range> all() {
    return List.copyOf(ranges);
  }

  Code copy(Copier copier, RangeShape shape, TreePath loop, Tape tape) {
    List<Variable> captured = new ArrayList<>();
    if (!method.getModifiers().contains(Modifier.STATIC)) {
      captured.add(signature.parameters().get(0));
    }
    shape.captured().forEach(local -> captured.add(variable(copier, local)));
    List<Code> arguments = new ArrayList<>();
    captured.forEach(variable -> arguments.add(Code.of(variable.name())));

    TreePath call = shape.call();
    TypeName result = copier.resultOf(call);
    String keyword = result.equals(TypeName.VOID) ? "" : "return ";
    List<Code> body = new ArrayList<>();
    Variable index = variable(copier, shape.head().variable());
    List<Code> bounds;
    if (shape.head() instanceof CountedLoop.Indices indices) {
      Code to = copier.value(indices.to());
      bounds =
          List.of(
              copier.value(indices.from()),
              indices.isInclusive() ? Code.of(tape.name(), ".after(", to, ")") : to);
    } else {
      TreePath path = ((CountedLoop.Elements) shape.head()).array();
      Variable element = index;
      Variable array =
          new Variable(host.types().of(host.unit().type(path)), copier.names.fresh("elements"));
      index = new Variable(TypeName.INT, copier.names.fresh("index"));
      captured.add(array);
      arguments.add(copier.value(path));
      bounds = List.of(Code.of("0"), Code.of(copier.value(path), ".length"));
      String read = " %s = %s[%s];".formatted(element.name(), array.name(), index.name());
      body.add(copier.text.statement(loop.getLeaf(), () -> Code.of(element.type(), read)));
    }
    body.add(
        copier.text.statement(call.getLeaf(), () -> Code.of(keyword, copier.value(call), ";")));

    String name = method.getSimpleName().toString();
    Plan.Range range =
        new Plan.Range(
            host.generated()
                .nestedClass(host.classNames().fresh(Names.capitalised(name) + "Range")),
            methodNames.fresh(name + "At"),
            Signatures.of(signature.typeVariables(), List.copyOf(captured), result),
            index,
            tape.worker(),
            host.unit().line(loop.getLeaf()),
            List.copyOf(body));
    ranges.add(range);
    return new Code.Ranged(
        tape, range, bounds, List.copyOf(arguments), bothWays(copier, loop, call, tape));
  }

  private static Code bothWays(Copier copier, TreePath loop, TreePath call, Tape tape) {
    TreePath body = RangeShape.body(loop);
    Supplier<List<Code>> statements =
        () ->
            body.getLeaf() instanceof BlockTree
                ? copier.statements.block(body)
                : copier.statements.list(List.of(body));
    Code joined = new Code.Joined(tape, copier.resultOf(call));
    Code iteration =
        Code.of(
            new Code.Line(copier.unit.line(loop.getLeaf())),
            new Code.Iteration(
                tape,
                statements.get(),
                copier.with(Map.of(call.getLeaf(), joined), Map.of(), statements),
                List.of()));
    return copier.with(
        Map.of(body.getLeaf(), new Code.Block(List.of(iteration))),
        Map.of(),
        () -> copier.statements.one(loop));
  }

  private Variable variable(Copier copier, VariableElement local) {
    return new Variable(host.types().of(local.asType()), copier.nameOf(local));
  }
}
