// callback: both calls report to one visitor
class Visits {
  interface Visitor { void visit(int node); }
  @Spawnable static void f(int n, Visitor visitor) {
    visitor.visit(n); // here
    if (n > 0) { f(n - 1, visitor); f(n / 2, visitor); }
  }
}

// callback: both calls report to one consumer
class Consumes {
  record Node<T>(T value, List<Node<T>> children) {}
  @Spawnable static <T> void f(Node<T> node, Consumer<? super T> action) {
    action.accept(node.value()); // here
    for (Node<T> child : node.children()) f(child, action);
  }
}

// callback: a listener in a field
class Listens {
  Runnable progress;
  @Spawnable int f(int n) {
    progress.run(); // here
    return n < 2 ? n : f(n - 1) + f(n - 2);
  }
}

// callback: a list of listeners
class ListensToMany {
  interface Listener { void saw(int n); }
  final List<Listener> listeners = new ArrayList<>();
  @Spawnable int f(int n) {
    for (Listener listener : listeners) listener.saw(n); // here
    return n < 2 ? n : f(n - 1) + f(n - 2);
  }
}

// callback: a hook that subclasses fill in
abstract class Hooked {
  protected abstract void leaf(int n);
  @Spawnable void f(int n) {
    if (n < 2) leaf(n); // here
    else { f(n - 1); f(n - 2); }
  }
}

// callback: a result that is dropped was called for its effect
class DropsResult {
  @Spawnable static void f(int n, IntPredicate sink) {
    sink.test(n); // here
    if (n > 0) { f(n - 1, sink); f(n / 2, sink); }
  }
}

// callback: a consumer handed to a library
class ForEach {
  record Node(List<String> items, Node left, Node right) {}
  @Spawnable static void f(Node node, Consumer<String> action) {
    if (node == null) return;
    node.items().forEach(action); // here
    f(node.left(), action);
    f(node.right(), action);
  }
}

// callback: each call gets a new lambda around one consumer
class WrapsConsumer {
  @Spawnable static void f(int n, IntConsumer out) {
    if (n == 0) { out.accept(0); return; }
    f(n - 1, x -> out.accept(2 * x));
    f(n - 1, x -> out.accept(2 * x + 1));
  }
}

// callback: each node hands itself to one visitor
class Accepts {
  interface Visitor { void visit(Node node); }
  interface Node { void accept(Visitor visitor); List<Node> children(); }
  @Spawnable static void f(Node node, Visitor visitor) {
    node.accept(visitor); // here
    for (Node child : node.children()) f(child, visitor);
  }
}

// io: an abstract method is given one builder
class AbstractPrints {
  abstract static class Node { @Spawnable abstract void print(PrintWriter out); }
  static class Leaf extends Node { @Override void print(PrintWriter out) { out.print(1); } } // here
  static class Pair extends Node {
    Node left, right;
    @Spawnable @Override void print(PrintWriter out) { left.print(out); right.print(out); }
  }
}

// callback: an abstract method that nothing here overrides is given one list
class AbstractCollects {
  interface Node { @Spawnable void collect(List<String> out); }
  static class Pair implements Node {
    Node left, right;
    @Spawnable @Override public void collect(List<String> out) { left.collect(out); right.collect(out); }
  }
}

// parallel: an abstract method is called on each child
class AbstractUpdates {
  interface Node { @Spawnable void update(double time); }
  static class Group implements Node {
    List<Node> children;
    @Spawnable @Override public void update(double time) { for (Node child : children) child.update(time); }
  }
}

// parallel: a comparator and a function return values
class Compares {
  @Spawnable static <T> T f(List<T> v, int lo, int hi, Comparator<? super T> order, UnaryOperator<T> map) {
    if (hi - lo == 1) return map.apply(v.get(lo));
    T a = f(v, lo, (lo + hi) / 2, order, map), b = f(v, (lo + hi) / 2, hi, order, map);
    return order.compare(a, b) < 0 ? a : b;
  }
}

// parallel: compareTo and charAt are reads
class Quicksorts {
  @Spawnable static <T extends Comparable<T> & CharSequence> void sort(T[] v, int lo, int hi) {
    if (lo >= hi || v[lo].charAt(0) == 0) return;
    T pivot = v[(lo + hi) >>> 1];
    int i = lo, j = hi;
    while (i <= j) {
      while (v[i].compareTo(pivot) < 0) i++;
      while (v[j].compareTo(pivot) > 0) j--;
      if (i <= j) swap(v, i++, j--);
    }
    if (lo < j) sort(v, lo, j);
    if (i < hi) sort(v, i, hi);
  }
  static void swap(Object[] v, int i, int j) { Object held = v[i]; v[i] = v[j]; v[j] = held; }
}

// parallel: a visitor returns values
class ValueVisitor {
  interface Visitor<R> { R leaf(int n); R join(R a, R b); }
  @Spawnable static <R> R f(int n, Visitor<R> visitor) { return n < 2 ? visitor.leaf(n) : visitor.join(f(n - 1, visitor), f(n - 2, visitor)); }
}

// parallel: each node of an interface type is told to change itself
class OwnNode {
  interface Node { Node left(); Node right(); void setDepth(int depth); }
  @Spawnable static void f(Node node, int depth) {
    if (node == null) return;
    node.setDepth(depth);
    f(node.left(), depth + 1);
    f(node.right(), depth + 1);
  }
}

// parallel: the results of a function and of the calls are folded by another function
class MapReduce {
  @Spawnable static <T, R> R f(List<T> v, Function<T, R> map, BinaryOperator<R> join) {
    if (v.size() == 1) return map.apply(v.get(0));
    int mid = v.size() / 2;
    return join.apply(f(v.subList(0, mid), map, join), f(v.subList(mid, v.size()), map, join));
  }
}

// parallel: a supplier makes each call's own collection
class Supplies {
  @Spawnable static List<Integer> f(int n, Supplier<List<Integer>> factory) {
    List<Integer> out = factory.get();
    if (n < 2) out.add(n);
    else { out.addAll(f(n - 1, factory)); out.addAll(f(n - 2, factory)); }
    return out;
  }
}

// parallel: a game that Tine cannot see returns a new position for each move
class Plays {
  interface Position { List<Integer> moves(); Position play(int move); int score(); }
  @Spawnable static int f(Position position, int depth) {
    if (depth == 0) return position.score();
    int best = Integer.MIN_VALUE;
    for (int move : position.moves()) best = Math.max(best, -f(position.play(move), depth - 1));
    return best;
  }
}

// serial: a game that Tine cannot see is changed between the calls
class MakesAndUnmakes {
  interface Position { List<Integer> moves(); void make(int move); void unmake(); int score(); }
  @Spawnable static int f(Position position, int depth) {
    if (depth == 0) return position.score();
    int best = Integer.MIN_VALUE;
    for (int move : position.moves()) {
      position.make(move);
      best = Math.max(best, -f(position, depth - 1));
      position.unmake();
    }
    return best;
  }
}

// parallel: a game that Tine cannot see is copied for each call
class CopiesPosition {
  interface Position { List<Integer> moves(); Position copy(); void make(int move); int score(); }
  @Spawnable static int f(Position position, int depth) {
    if (depth == 0) return position.score();
    int best = Integer.MIN_VALUE;
    for (int move : position.moves()) {
      Position next = position.copy();
      next.make(move);
      best = Math.max(best, -f(next, depth - 1));
    }
    return best;
  }
}

// callback: a native method is called for its effect
class Native {
  static native void draw(int n);
  @Spawnable static void f(int n) {
    draw(n); // here
    for (int i = 0; i < n; i++) f(i);
  }
}

// parallel: a consumer that the class passes in only adds to an adder
class PrivateConsumer {
  static long run() { LongAdder total = new LongAdder(); f(9, total); return total.sum(); }
  @Spawnable private static void f(int n, LongAdder total) {
    IntConsumer add = total::add;
    add.accept(n);
    for (int i = 0; i < n; i++) f(i, total);
  }
}

// callback: a callback is composed with another
class Composes {
  @Spawnable static void f(int n, IntConsumer first, IntConsumer second) {
    if (n < 2) { first.andThen(second).accept(n); return; }
    f(n - 1, first, second);
    f(n - 2, first, second);
  }
}
