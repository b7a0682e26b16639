import dev.tine.Generated;
import dev.tine.runtime.scheduler.Call;
import dev.tine.runtime.scheduler.Calls;
import dev.tine.runtime.scheduler.ResultSlot;
import dev.tine.runtime.scheduler.Worker;

/**
 * The parallel code for {@code Tree}. Tine writes it from Tree.java on every build.
 *
 * <p>A forking version runs when another worker wants work. It gathers the calls of each
 * group as tasks, then folds their results in source order. The linker moves these versions
 * into the user's class, and sends their calls to the fast serial versions there.
 */
@Generated
@SuppressWarnings("all")
final class Tree_Tasks {
  private Tree_Tasks() {
  }

  /**
   * Forking version of {@code Tree.height(Node)}, Tree.java line 17.
   */
  static <T> int height(Tree<T> self, Node<T> node, Worker worker) {
    if (node == null) return 0;
    try (Calls calls = worker.calls()) {
      try {
        calls.add(new HeightTask<>(self, node.left));
        calls.add(new HeightTask<>(self, node.right));
      } catch (Throwable failure) {
        calls.fail(failure);
      }
      int left = calls.joinInt();
      int right = calls.joinInt();
      return 1 + Math.max(left, right); // the longer way down
    }
  }

  /**
   * A call to {@code Tree.height(Node)}, Tree.java line 17.
   */
  @Generated
  static final class HeightTask<T> extends Call {
    private final Tree<T> self;

    private final Node<T> node;

    HeightTask(Tree<T> self, Node<T> node) {
      this.self = self;
      this.node = node;
    }

    @Override
    protected void compute(Worker worker, ResultSlot result) {
      result.set(PrivateTree.of(self).height(node));
    }
  }

  /**
   * Stands in for {@code Tree.Node} until the class is linked.
   */
  static final class Node<T> {
    Node<T> left;

    Node<T> right;

    Node() {
    }
  }

  /**
   * Stands in for the members of {@code Tree} until the class is linked.
   */
  static final class PrivateTree<T> {
    private native int height(Node<T> node);

    static native <T> PrivateTree<T> of(Tree<T> same);
  }
}
