package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.TypeName;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.shapes.CallSites;
import dev.tine.processor.analysis.shapes.Group;
import dev.tine.processor.analysis.shapes.Item;
import dev.tine.processor.analysis.shapes.Piece;
import dev.tine.processor.analysis.shapes.Syntax;
import dev.tine.processor.plan.Code;
import dev.tine.processor.plan.Code.Tape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/**
 * Builds a gather and its fold side by side, so that whatever one writes to the tape, the other
 * reads at the same point.
 */
final class Phases {
  final List<Code> gather = new ArrayList<>();
  final List<Code> fold = new ArrayList<>();

  private final Copier copier;
  private final Tasks tasks;
  private final Group group;
  private final Tape tape;

  Phases(Copier copier, Tasks tasks, Group group, Tape tape) {
    this.copier = copier;
    this.tasks = tasks;
    this.group = group;
    this.tape = tape;
  }

  void addAll(List<Item> items) {
    for (int i = 0; i < items.size(); i++) {
      Item item = items.get(i);
      if (i > 0) {
        List<Code> commented = gather.isEmpty() ? fold : gather;
        copier.statements.addComments(commented, items.get(i - 1).path(), item.path());
      }
      if (item instanceof Item.Jump) {
        gather.add(copier.statements.one(item.path()));
        fold.add(Code.of("continue;"));
      } else if (isGatheredWhole(item)) {
        eager(item, items.subList(i + 1, items.size()));
      } else if (item instanceof Item.Plain plain) {
        deferred(List.of(plain.piece()), () -> copier.statements.list(plain.statements()));
      } else if (item instanceof Item.Guarded guarded) {
        guarded(guarded);
      } else if (item instanceof Item.Switched switched) {
        switched(switched);
      } else if (item instanceof Item.Exit exit) {
        deferred(List.of(exit.piece()), () -> List.of(copier.statements.one(exit.path())));
        gather.add(Code.of("break ", tape.label(), ";"));
      } else if (item instanceof Item.Calling calling) {
        calling(calling);
      }
    }
  }

  /** Hands the present value of a local to the fold, under {@code name}. */
  void carry(VariableElement local, String name) {
    TypeName type = copier.host.types().of(local.asType());
    gather.add(new Code.Keep(tape, Code.of(copier.nameOf(local))));
    fold.add(Code.of(type, " " + name + " = ", new Code.Kept(tape, type), ";"));
  }

  /** Stops the fold here if the gather failed before this point. */
  void mark() {
    gather.add(new Code.Keep(tape, Code.of("true")));
    fold.add(
        Code.of(
            new Code.Kept(tape, TypeName.BOOLEAN), "; // throws what gathering threw up to here"));
  }

  private static boolean isGatheredWhole(Item item) {
    return item.isEager() && Syntax.jumpsOutOf(item.path()).isEmpty();
  }

  private void eager(Item item, List<Item> following) {
    gather.add(copier.statements.one(item.path()));
    boolean tapeComesNext =
        following.stream()
            .dropWhile(Phases::isGatheredWhole)
            .findFirst()
            .filter(group::startsOnTape)
            .isPresent();
    if (item.path().getLeaf() instanceof ThrowTree) {
      fold.add(rethrow());
    } else if (group.mayThrow(item.path()) && !tapeComesNext) {
      mark();
    }
  }

  /** Reading the tape throws. The keyword keeps javac's view of what is assigned and reachable. */
  private Code rethrow() {
    return Code.of(
        "throw ", new Code.Kept(tape, TypeName.get(Error.class)), "; // what gathering threw");
  }

  private void deferred(List<Piece> pieces, Supplier<List<Code>> statements) {
    fold.addAll(copier.with(Map.of(), copies(pieces), statements));
  }

  private Map<Element, String> copies(List<Piece> pieces) {
    Map<Element, String> copies = new HashMap<>();
    for (VariableElement local : group.copiesFor(pieces)) {
      String name = copier.names.fresh("kept" + Names.capitalised(local.getSimpleName()));
      carry(local, name);
      copies.put(local, name);
    }
    return copies;
  }

  private void guarded(Item.Guarded guarded) {
    IfTree tree = (IfTree) guarded.path().getLeaf();
    Phases then = branch(true);
    then.addAll(guarded.then());
    Phases otherwise = branch(false);
    otherwise.addAll(guarded.otherwise());
    gatherChoice(Syntax.child(guarded.path(), tree.getCondition()), then, otherwise);
    Code elseBranch =
        otherwise.fold.isEmpty() ? Code.NONE : Code.of(" else ", new Code.Block(otherwise.fold));
    Code outcome = new Code.Kept(tape, TypeName.BOOLEAN);
    fold.add(
        copier.text.statement(
            tree, () -> Code.of("if (", outcome, ") ", new Code.Block(then.fold), elseBranch)));
  }

  private void switched(Item.Switched switched) {
    List<List<Code>> gathered = new ArrayList<>();
    List<Code> folded = new ArrayList<>();
    for (List<Item> items : switched.arms()) {
      Phases arm = new Phases(copier, tasks, group, tape);
      arm.addAll(items);
      gathered.add(arm.gather);
      folded.add(new Code.Block(arm.fold));
    }
    Switches switches = new Switches(copier, tape, switched.shape());
    Tree tree = switched.path().getLeaf();
    gather.add(copier.text.statement(tree, () -> switches.gather(gathered)));
    fold.add(copier.text.statement(tree, () -> switches.fold(folded)));
  }

  private Phases branch(boolean taken) {
    Phases branch = new Phases(copier, tasks, group, tape);
    branch.gather.add(new Code.Keep(tape, Code.of(taken)));
    return branch;
  }

  private void gatherChoice(TreePath condition, Phases then, Phases otherwise) {
    gather.add(
        copier.text.statement(
            condition.getLeaf(),
            () ->
                Code.of(
                    "if (",
                    copier.value(Syntax.unparenthesized(condition)),
                    ") ",
                    new Code.Block(then.gather),
                    " else ",
                    new Code.Block(otherwise.gather))));
  }

  private void calling(Item.Calling calling) {
    Map<Element, String> copies = copies(calling.pieces());
    Map<Tree, Code> fromTape = new HashMap<>();
    take(calling.parts(), fromTape, copies);
    fold.add(copier.with(fromTape, copies, () -> copier.statements.one(calling.path())));
  }

  /** Gathers the parts of an expression, and notes what the fold reads in their place. */
  private void take(List<Item.Part> parts, Map<Tree, Code> fromTape, Map<Element, String> copies) {
    for (Item.Part part : parts) {
      if (part instanceof Item.Fork fork) {
        TreePath call = fork.call();
        gather.add(copier.text.statement(call.getLeaf(), () -> add(call)));
        fromTape.put(call.getLeaf(), new Code.Joined(tape, copier.resultOf(call)));
      } else if (part instanceof Item.Operand operand && operand.piece().isEager()) {
        TreePath path = operand.piece().path();
        gather.add(
            copier.text.statement(path.getLeaf(), () -> new Code.Keep(tape, copier.value(path))));
        fromTape.put(path.getLeaf(), new Code.Kept(tape, typeOf(path)));
      } else if (part instanceof Item.Choice choice) {
        Tree condition =
            ((ConditionalExpressionTree) choice.conditional().getLeaf()).getCondition();
        Phases then = branch(true);
        then.take(choice.then(), fromTape, copies);
        Phases otherwise = branch(false);
        otherwise.take(choice.otherwise(), fromTape, copies);
        gatherChoice(Syntax.child(choice.conditional(), condition), then, otherwise);
        fromTape.put(condition, new Code.Kept(tape, TypeName.BOOLEAN));
      } else if (part instanceof Item.Selection selection) {
        take(selection, fromTape, copies);
      }
    }
  }

  private void take(
      Item.Selection selection, Map<Tree, Code> fromTape, Map<Element, String> copies) {
    List<List<Code>> gathered = new ArrayList<>();
    List<Code> folded = new ArrayList<>();
    for (List<Item.Part> parts : selection.arms()) {
      TreePath body = selection.shape().arms().get(gathered.size()).body().get(0);
      Phases arm = new Phases(copier, tasks, group, tape);
      if (body.getLeaf() instanceof ThrowTree) {
        arm.gather.add(copier.statements.one(body));
        folded.add(rethrow());
      } else {
        arm.take(parts, fromTape, copies);
        folded.add(Code.of(copier.with(fromTape, copies, () -> copier.copy(body)), ";"));
      }
      gathered.add(arm.gather);
    }
    Switches switches = new Switches(copier, tape, selection.shape());
    Tree tree = selection.shape().path().getLeaf();
    gather.add(copier.text.statement(tree, () -> switches.gather(gathered)));
    fromTape.put(tree, switches.fold(folded));
  }

  private Code add(TreePath call) {
    ExecutableElement callee = CallSites.callee(copier.unit, call);
    List<Code> arguments = new ArrayList<>();
    if (!callee.getModifiers().contains(Modifier.STATIC)) {
      Receivers receivers = copier.receivers;
      arguments.add(
          CallSites.qualifier(call)
              .map(copier::value)
              .orElseGet(() -> receivers.instance(receivers.holder(call, callee).orElseThrow())));
    }
    arguments.addAll(copier.copy(call, ((MethodInvocationTree) call.getLeaf()).getArguments()));
    boolean inLoop = group.iteration().isPresent();
    return new Code.Add(tape, tasks.of(callee, call, inLoop), arguments, inLoop);
  }

  private TypeName typeOf(TreePath expression) {
    return copier.host.types().of(copier.unit.type(expression));
  }
}
