package dev.tine.processor.source;

import com.palantir.javapoet.TypeName;
import dev.tine.processor.plan.Code;
import dev.tine.processor.plan.Code.Block;
import dev.tine.processor.plan.Code.Tape;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Spells a group out as calls to the runtime. */
final class GroupWriter {
  private GroupWriter() {}

  static Code spell(Code code) {
    if (code instanceof Code.Add add) {
      return Code.of(add.tape().name(), ".add(", task(add), ");");
    } else if (code instanceof Code.Keep keep) {
      return Code.of(keep.tape().name(), ".keep(", keep.value(), ");");
    } else if (code instanceof Code.Joined joined) {
      return read(joined.tape(), "join", joined.type());
    } else if (code instanceof Code.Kept kept) {
      return read(kept.tape(), "kept", kept.type());
    } else if (code instanceof Code.Group group) {
      return group(group.tape(), group.gather(), group.fold());
    } else if (code instanceof Code.Ranged ranged) {
      return ranged(ranged);
    } else if (code instanceof Code.Loop loop) {
      Code drain = Code.of("while (", loop.tape().name(), ".hasNext()) ", new Block(loop.fold()));
      return group(loop.tape(), List.of(counter(loop.tape()), loop.loop()), List.of(drain));
    }
    return iteration((Code.Iteration) code);
  }

  // new FibTask(n - 1)
  // CountTask.of(calls.spare(), all, columns | bit)
  private static Code task(Code.Add add) {
    if (!add.inLoop()) {
      return TaskWriter.creation(add.task(), add.arguments());
    }
    List<Code> arguments = new ArrayList<>(add.arguments());
    arguments.add(0, Code.of(add.tape().name(), ".spare()"));
    return Code.of(add.task().name(), ".of(", Code.commas(arguments), ")");
  }

  // calls.joinLong()
  // calls.<Node>keptObject()
  private static Code read(Tape tape, String verb, TypeName type) {
    if (type.equals(TypeName.VOID)) {
      return Code.of(tape.name(), ".", verb, "()");
    }
    if (!type.isPrimitive()) {
      return Code.of(tape.name(), ".<", type, ">", verb, "Object()");
    }
    String name = type.toString();
    return Code.of(
        tape.name(),
        ".",
        verb,
        name.substring(0, 1).toUpperCase(Locale.ROOT),
        name.substring(1),
        "()");
  }

  // try (Calls calls = worker.calls()) {
  //   try {
  //     calls.add(new FibTask(n - 1));
  //     calls.add(new FibTask(n - 2));
  //   } catch (Throwable failure) {
  //     calls.fail(failure);
  //   }
  //   return calls.joinLong() + calls.joinLong();
  // }
  private static Code group(Tape tape, List<Code> gather, List<Code> fold) {
    List<Code> body = new ArrayList<>();
    body.add(
        Code.of(
            "try ",
            new Block(gather),
            " catch (",
            TypeName.get(Throwable.class),
            " " + tape.failure() + ") ",
            new Block(List.of(Code.of(tape.name(), ".fail(", tape.failure(), ");")))));
    body.addAll(fold);
    return opening(tape, body);
  }

  // try (Calls calls = worker.calls()) {
  //   calls.addEach(0, in.length, new TotalRange(in));
  //   long inPlace = 0;
  //   for (int i = 0; i < in.length; i++) { ... }
  // }
  private static Code ranged(Code.Ranged ranged) {
    List<Code> arguments = new ArrayList<>(ranged.bounds());
    // Its type variables are the method's own, and need not all follow from the arguments.
    TypeName type = TaskWriter.ownType(ranged.range().name(), ranged.range().signature());
    arguments.add(Code.of("new ", type, "(", Code.commas(ranged.arguments()), ")"));
    Code add = Code.of(ranged.tape().name(), ".addEach(", Code.commas(arguments), ");");
    return opening(ranged.tape(), List.of(add, counter(ranged.tape()), ranged.loop()));
  }

  private static Code opening(Tape tape, List<Code> statements) {
    List<Code> body = new ArrayList<>();
    tape.caught().forEach(type -> body.add(Code.of(tape.name(), ".<", type, ">mayThrow();")));
    body.addAll(statements);
    return Code.of(
        "try (",
        RuntimeNames.CALLS,
        " ",
        tape.name(),
        " = ",
        tape.worker(),
        ".calls()) ",
        new Block(body));
  }

  private static Code counter(Tape tape) {
    return Code.of("long ", tape.inPlace(), " = 0;");
  }

  // if (--inPlace <= 0 || worker.ask) {
  //   while (calls.mustFold()) {
  //     total += calls.joinLong();
  //   }
  //   inPlace = calls.inPlace(inPlace);
  // }
  // if (inPlace > 0) {
  //   total += Queens.count(all, columns | bit);
  // } else {
  //   calls.add(CountTask.of(calls.spare(), all, columns | bit));
  // }
  private static Code iteration(Code.Iteration iteration) {
    Tape tape = iteration.tape();
    List<Code> look = new ArrayList<>();
    if (!iteration.fold().isEmpty()) {
      look.add(Code.of("while (", tape.name(), ".mustFold()) ", new Block(iteration.fold())));
    }
    look.add(Code.of("%1$s = %2$s.inPlace(%1$s);".formatted(tape.inPlace(), tape.name())));
    return Code.of(
        "if (--%s <= 0 || %s.ask) ".formatted(tape.inPlace(), tape.worker()),
        new Block(look),
        "\nif (%s > 0) ".formatted(tape.inPlace()),
        new Block(iteration.inPlace()),
        " else ",
        new Block(iteration.onTape()));
  }
}
