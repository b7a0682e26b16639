import dev.tine.Spawnable;

class Tree<T> {
  private static final class Node<T> {
    T value;
    Node<T> left;
    Node<T> right;
  }

  private Node<T> root;

  int height() {
    return height(root);
  }

  @Spawnable
  private int height(Node<T> node) {
    if (node == null) return 0;
    int left = height(node.left);
    int right = height(node.right);
    return 1 + Math.max(left, right); // the longer way down
  }
}
