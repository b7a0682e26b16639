package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Field;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Lambda;
import dev.tine.processor.analysis.effects.code.Names;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.code.Spelling;
import dev.tine.processor.analysis.effects.library.Call;
import dev.tine.processor.analysis.effects.library.JdkTypes;
import dev.tine.processor.analysis.effects.library.Library;
import dev.tine.processor.analysis.effects.model.Access;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Access.Trait;
import dev.tine.processor.analysis.effects.model.Choice;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Root;
import dev.tine.processor.analysis.effects.model.Summary;
import dev.tine.processor.plan.MethodRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What each kind of instruction does to places. */
final class Transfer {
  private static final Choice BY_INDEX = Choice.of(Choice.bit(1));

  /** A type that keeps a copy with rows of its own apart from the shallow one that it began as. */
  private static final String REFILLED = "[[Ljava/lang/Object;";

  private final Evaluation evaluation;
  private final Body body;
  private final Classes classes;
  private final Dispatch dispatch;
  private final Callees callees;
  private final Heap heap;

  Transfer(Evaluation evaluation, Classes classes, Dispatch dispatch, Callees callees, Heap heap) {
    this.callees = callees;
    this.evaluation = evaluation;
    this.body = evaluation.body();
    this.classes = classes;
    this.dispatch = dispatch;
    this.heap = heap;
  }

  void run(int index) {
    AbstractInsnNode instruction = body.instruction(index);
    int opcode = instruction.getOpcode();
    if (!body.isReachable(index)) {
      return;
    } else if (instruction instanceof FieldInsnNode field) {
      field(index, field);
    } else if (instruction instanceof MethodInsnNode call) {
      boolean isVirtual = opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
      boolean resultUsed = !call.desc.endsWith(")V") && !body.users(index).isEmpty();
      Call described = new Call(Names.target(call), opcode == Opcodes.INVOKESTATIC, resultUsed);
      Set<Place> results =
          new Invocation(evaluation, dispatch, callees, heap, index)
              .call(described, isVirtual, operands(index));
      if (Copies.refill(body, index).isPresent()) {
        make(index, REFILLED, null);
      } else if (JdkTypes.isMutable(Type.getReturnType(call.desc))) {
        evaluation.define(index, results);
      }
    } else if (instruction instanceof InvokeDynamicInsnNode) {
      dynamic(index);
    } else if (Instructions.isArrayLoad(opcode) || Instructions.isArrayStore(opcode)) {
      element(index, opcode);
    } else if (Instructions.isAllocation(opcode)) {
      allocation(index);
    } else if (opcode == Opcodes.MONITORENTER) {
      Argument monitor = operands(index).get(0);
      Set<Place> places = monitor.places().isEmpty() ? Set.of(Place.STATICS) : monitor.places();
      access(index, Kind.LOCK, monitor.narrowedTo(places), Link.ANY, "takes a lock");
    }
  }

  private void field(int index, FieldInsnNode access) {
    Optional<Field> field =
        Library.prefersModel(access.owner) ? Optional.empty() : classes.field(access);
    Link link = field.map(Link::of).orElse(new Link(access.owner, access.name, access.desc));
    boolean isStatic =
        access.getOpcode() == Opcodes.GETSTATIC || access.getOpcode() == Opcodes.PUTSTATIC;
    Argument holder =
        field.filter(Field::isScratch).isPresent()
            ? Argument.NOTHING.narrowedTo(Set.of(Place.SCRATCH))
            : isStatic
                ? Argument.NOTHING.narrowedTo(Set.of(Place.STATICS))
                : operands(index).get(0);
    if (field.filter(Field::isIndependent).isPresent()) {
      holder = holder.map(place -> place.vouchedIf(true));
    }
    String name = Names.simple(link.owner()) + "." + link.name();
    boolean leadsOn = JdkTypes.isMutable(Type.getType(access.desc));
    if (Instructions.isFieldLoad(access.getOpcode())) {
      if (!field.map(Field::isFinal).orElse(isStatic)) {
        access(index, Kind.READ, holder, link, "reads " + name);
      }
      if (leadsOn) {
        evaluation.define(index, heap.load(holder.places(), link));
      }
    } else {
      access(index, Kind.WRITE, holder, link, "writes " + name);
      if (leadsOn) {
        heap.store(holder.places(), link, evaluation.places(body.input(index, isStatic ? 0 : 1)));
      }
    }
  }

  private void element(int index, int opcode) {
    Operand array = body.input(index, 0);
    Choice choice = evaluation.choice(index, BY_INDEX);
    Argument selected = operands(index).get(0).map(place -> place.selectedBy(choice));
    String name = "an element of " + evaluation.method().nameOf(array);
    if (Instructions.isArrayLoad(opcode)) {
      access(index, Kind.READ, selected, Link.ELEMENT, "reads " + name);
    } else {
      access(index, Kind.WRITE, selected, Link.ELEMENT, "writes " + name);
    }
    if (opcode == Opcodes.AALOAD) {
      boolean isRefilling =
          Copies.refill(body, array.producer()).filter(loop -> loop.contains(index)).isPresent();
      Set<Place> holders =
          isRefilling ? evaluation.places(body.input(array.producer(), 0)) : selected.places();
      evaluation.define(
          index,
          Copies.justStored(body, index)
              .map(evaluation::places)
              .orElseGet(() -> heap.load(holders, Link.ELEMENT)));
    } else if (opcode == Opcodes.AASTORE) {
      heap.store(evaluation.places(array), Link.ELEMENT, evaluation.places(body.input(index, 2)));
    }
  }

  /** Besides lambdas: string concatenation, a record's {@code equals}, a switch on types. */
  private void dynamic(int index) {
    Lambda lambda = Lambda.madeBy(body.instruction(index)).orElse(null);
    List<Argument> operands = operands(index);
    if (lambda != null) {
      Set<Place> made = make(index, lambda.type(), lambda);
      for (int position = 0; position < operands.size(); position++) {
        heap.store(made, Link.capture(position), operands.get(position).places());
      }
    } else if (body.instruction(index) instanceof InvokeDynamicInsnNode call
        && !call.name.endsWith("Switch")) {
      Call library = new Call(new MethodRef("java/util/Objects", call.name, call.desc), true, true);
      new Invocation(evaluation, dispatch, callees, heap, index).call(library, false, operands);
    }
  }

  private void allocation(int index) {
    String type = Instructions.allocatedType(body.instruction(index));
    Set<Place> holder = make(index, type, null);
    for (int dimension = 1; dimension < body.inputs(index).size(); dimension++) {
      Set<Place> rows = Set.of(Place.of(new Root.Fresh(index, type.substring(dimension), null)));
      heap.store(holder, Link.ELEMENT, rows);
      holder = rows;
    }
  }

  private Set<Place> make(int index, String type, @Nullable Lambda lambda) {
    Set<Place> made = Set.of(Place.of(new Root.Fresh(index, type, lambda)));
    evaluation.define(index, made);
    return made;
  }

  private void access(int index, Kind kind, Argument holder, Link part, String offence) {
    Choice choice = part.equals(Link.ELEMENT) ? BY_INDEX : Choice.NONE;
    Spelling spelling = new Spelling(body, any -> true);
    boolean moves = kind == Kind.WRITE && spelling.isMove(index);
    boolean updates = kind == Kind.WRITE && !moves && spelling.isUpdate(index);
    for (Place place : holder.places()) {
      Access access =
          Access.of(kind, place, part).with(Trait.UPDATE, updates).with(Trait.MOVE, moves);
      evaluation.record(index, access, holder, choice, new Summary.Cause(null, offence));
    }
  }

  private List<Argument> operands(int index) {
    List<Argument> arguments = new ArrayList<>();
    for (Operand operand : body.inputs(index)) {
      int position = arguments.size();
      arguments.add(
          new Argument(evaluation.places(operand), position, List.of(), Choice.bit(position)));
    }
    return arguments;
  }
}
