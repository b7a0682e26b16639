package dev.tine.processor.analysis.shapes;

import com.sun.source.util.TreePath;
import java.util.List;
import java.util.stream.Stream;

/** A statement of a group, in one of the shapes that can be split into a gather and a fold. */
public sealed interface Item {
  /** The statement, or the expression that stands for one in a {@code return} or a case. */
  TreePath path();

  /** Whether the fold has no part in it. */
  boolean isEager();

  /** Statements that make no annotated call, and run in one phase. */
  record Plain(List<TreePath> statements, Piece piece) implements Item {
    @Override
    public TreePath path() {
      return statements.get(0);
    }

    @Override
    public boolean isEager() {
      return piece.isEager();
    }
  }

  /** A {@code break} or {@code continue} that ends an iteration in both phases. */
  record Jump(TreePath path) implements Item {
    @Override
    public boolean isEager() {
      return true;
    }
  }

  /** An {@code if} whose condition the gather evaluates and the fold replays. */
  record Guarded(TreePath path, List<Item> then, List<Item> otherwise) implements Item {
    @Override
    public boolean isEager() {
      return Stream.concat(then.stream(), otherwise.stream()).allMatch(Item::isEager);
    }
  }

  /** Likewise a {@code switch}, with the items of each of its arms. */
  record Switched(SwitchShape shape, List<List<Item>> arms) implements Item {
    @Override
    public TreePath path() {
      return shape.path();
    }

    @Override
    public boolean isEager() {
      return false;
    }
  }

  /** A {@code return} or the like in a loop. It ends the gather, and the fold carries it out. */
  record Exit(TreePath path, Piece piece) implements Item {
    @Override
    public boolean isEager() {
      return false;
    }
  }

  /** A statement that starts by evaluating calls. The fold runs it, with its parts taken out. */
  record Calling(TreePath path, List<Part> parts, List<Piece> pieces) implements Item {
    @Override
    public boolean isEager() {
      return false;
    }
  }

  /** An expression of a {@link Calling} statement that the gather may take over. */
  sealed interface Part {}

  /** A call that becomes a task. */
  record Fork(TreePath call) implements Part {}

  /** An operand that needs no result. The gather evaluates it if its piece is eager. */
  record Operand(Piece piece) implements Part {}

  /** A {@code ?:} with calls in its arms. */
  record Choice(TreePath conditional, List<Part> then, List<Part> otherwise) implements Part {}

  /** A {@code switch} expression with calls in its arms. An arm that throws has no parts. */
  record Selection(SwitchShape shape, List<List<Part>> arms) implements Part {}
}
