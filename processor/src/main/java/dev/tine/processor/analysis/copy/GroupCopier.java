package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.TypeName;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.shapes.Group;
import dev.tine.processor.analysis.shapes.Item;
import dev.tine.processor.analysis.shapes.Syntax;
import dev.tine.processor.plan.Code;
import dev.tine.processor.plan.Code.Tape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.UnionType;

/** Copies a group: neighbouring statements, or a loop with the end of its body split in two. */
final class GroupCopier {
  private final Copier copier;
  private final Tasks tasks;
  private final RangeCopier ranges;
  private final String worker;

  GroupCopier(Copier copier, Tasks tasks, RangeCopier ranges, String worker) {
    this.ranges = ranges;
    this.worker = worker;
    this.copier = copier;
    this.tasks = tasks;
  }

  /** The statements in {@code rest} follow the group, and are copied into its fold. */
  Code copy(Group group, List<TreePath> rest) {
    TreePath first = group.statements().get(0);
    Tape tape =
        new Tape(
            copier.names.fresh("calls"),
            worker,
            copier.names.fresh("inPlace"),
            copier.names.fresh("failure"),
            copier.names.fresh("gathering"),
            caughtAround(first));
    Phases phases = new Phases(copier, tasks, group, tape);
    Code code =
        group.iteration().isPresent()
            ? loop(group, group.iteration().get(), tape, phases)
            : neighbours(group, rest, tape, phases);
    return Code.of(new Code.Line(copier.unit.line(first.getLeaf())), code);
  }

  private Code neighbours(Group group, List<TreePath> rest, Tape tape, Phases phases) {
    phases.addAll(group.items());
    for (VariableElement local : group.carriedOut()) {
      phases.carry(local, local.getSimpleName().toString());
    }
    if (!rest.isEmpty()) {
      List<TreePath> statements = group.statements();
      copier.statements.addComments(
          phases.fold, statements.get(statements.size() - 1), rest.get(0));
      phases.fold.addAll(copier.statements.list(rest));
    }
    return new Code.Group(tape, phases.gather, phases.fold);
  }

  private Code loop(Group group, Group.Iteration iteration, Tape tape, Phases phases) {
    if (iteration.range().isPresent()) {
      return ranges.copy(copier, iteration.range().get(), iteration.innermost(), tape);
    }
    // The fold starts an iteration only if the gather has left something of it on the tape.
    if (!group.startsOnTape(group.items().get(0))) {
      phases.mark();
    }
    phases.addAll(group.items());
    phases.gather.addAll(copier.statements.list(iteration.trailing()));

    List<TreePath> written = new ArrayList<>();
    for (Item item : group.items()) {
      written.addAll(item instanceof Item.Plain plain ? plain.statements() : List.of(item.path()));
    }
    written.addAll(iteration.trailing());
    List<Code> body = copier.statements.list(iteration.leading());
    if (!iteration.leading().isEmpty()) {
      TreePath last = iteration.leading().get(iteration.leading().size() - 1);
      copier.statements.addComments(body, last, written.get(0));
    }
    body.add(
        Code.of(
            new Code.Line(copier.unit.line(written.get(0).getLeaf())),
            new Code.Iteration(tape, copier.statements.list(written), phases.gather, phases.fold)));

    Code loop =
        copier.with(
            Map.of(
                Objects.requireNonNull(Syntax.loopBody(iteration.innermost().getLeaf())),
                new Code.Block(body)),
            Map.of(),
            () -> copier.statements.one(group.statements().get(0)));
    TreePath outermost = group.statements().get(0);
    Code label = Syntax.jumpsOutOf(outermost).isEmpty() ? Code.NONE : Code.of(tape.label(), ":\n");
    Code whole = new Code.Loop(tape, Code.of(label, loop), phases.fold);
    return Syntax.isEndless(outermost)
        ? Code.of(
            whole,
            "\nthrow new ",
            TypeName.get(AssertionError.class),
            "(); // the fold has left by now")
        : whole;
  }

  /** javac rejects a catch of a checked exception that nothing in the try block declares. */
  private List<TypeName> caughtAround(TreePath group) {
    List<TypeName> caught = new ArrayList<>();
    for (TreePath path = group; path.getParentPath() != null; path = path.getParentPath()) {
      if (path.getParentPath().getLeaf() instanceof TryTree attempt
          && attempt.getBlock().equals(path.getLeaf())) {
        for (CatchTree clause : attempt.getCatches()) {
          TreePath parameter =
              Syntax.child(Syntax.child(path.getParentPath(), clause), clause.getParameter());
          TypeMirror type = copier.unit.type(parameter);
          List<? extends TypeMirror> types =
              type instanceof UnionType union ? union.getAlternatives() : List.of(type);
          types.stream()
              .filter(this::mustBeDeclared)
              .map(copier.host.types()::of)
              .forEach(caught::add);
        }
      }
    }
    return caught.stream().distinct().toList();
  }

  private boolean mustBeDeclared(TypeMirror caught) {
    var types = copier.unit.types();
    return !types.isSubtype(named(Exception.class), caught)
        && !types.isSubtype(caught, named(RuntimeException.class))
        && !types.isSubtype(caught, named(Error.class));
  }

  private TypeMirror named(Class<?> type) {
    return copier.unit.elements().getTypeElement(type.getName()).asType();
  }
}
