package dev.tine.processor.plan;

import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;

/**
 * A piece of a forking version: the user's own text, with types left for the writer to import and
 * with groups left for it to spell out. Every line after the first is indented relative to the line
 * on which the piece starts.
 */
public sealed interface Code {
  Code NONE = new Sequence(List.of());

  /** Text that is written as it is. */
  record Text(String text) implements Code {}

  /** The name of a type. */
  record Type(TypeName type) implements Code {}

  /** Says that what follows comes from this line of the user's file. */
  record Line(int number) implements Code {}

  /** Pieces, one after another. */
  record Sequence(List<Code> parts) implements Code {}

  /** Statements in braces. */
  record Block(List<Code> statements) implements Code {}

  /** The variables and the label that a group uses, and the checked exceptions caught around it. */
  record Tape(
      String name,
      String worker,
      String inPlace,
      String failure,
      String label,
      List<TypeName> caught) {}

  /** A statement that gathers a call. The arguments start with the receiver, if there is one. */
  record Add(Tape tape, Plan.Task task, List<Code> arguments, boolean inLoop) implements Code {}

  /** A statement that gathers a value for the fold. */
  record Keep(Tape tape, Code value) implements Code {}

  /** The result of the next gathered call; of type {@code void} if it is not used. */
  record Joined(Tape tape, TypeName type) implements Code {}

  /** The next gathered value. */
  record Kept(Tape tape, TypeName type) implements Code {}

  /** A group of neighbouring calls. The fold runs on to the end of the user's block. */
  record Group(Tape tape, List<Code> gather, List<Code> fold) implements Code {}

  /** A loop of calls, whose body ends in an {@link Iteration} with the same fold. */
  record Loop(Tape tape, Code loop, List<Code> fold) implements Code {}

  /** A counted loop, whose body is an {@link Iteration}. One range stands for all its calls. */
  record Ranged(Tape tape, Plan.Range range, List<Code> bounds, List<Code> arguments, Code loop)
      implements Code {}

  /**
   * The part of a loop's body that makes calls: as the user wrote it, and by way of the tape. The
   * fold is for earlier iterations, and a counted loop has none.
   */
  record Iteration(Tape tape, List<Code> inPlace, List<Code> onTape, List<Code> fold)
      implements Code {}

  /** Joins strings, type names and other code. */
  static Code of(Object... parts) {
    List<Code> all = new ArrayList<>();
    for (Object part : parts) {
      all.add(
          part instanceof Code code
              ? code
              : part instanceof TypeName type ? new Type(type) : new Text(part.toString()));
    }
    return new Sequence(List.copyOf(all));
  }

  /** Puts commas between the pieces. */
  static Code commas(List<Code> pieces) {
    List<Code> all = new ArrayList<>();
    for (Code piece : pieces) {
      if (!all.isEmpty()) {
        all.add(new Text(", "));
      }
      all.add(piece);
    }
    return new Sequence(List.copyOf(all));
  }
}
