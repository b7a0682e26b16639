// lock: a synchronized helper
class SynchronizedHelper {
  synchronized int leaf(int n) { return n; }
  @Spawnable int f(int n) { return n < 2 ? leaf(n) : f(n - 1) + f(n - 2); } // here
}

// lock: a block on a shared object
class SynchronizedBlock {
  static final Object LOCK = new Object();
  @Spawnable static int f(int n) {
    if (n < 2) synchronized (LOCK) { return n; } // here
    return f(n - 1) + f(n - 2);
  }
}

// lock: a block on a class
class ClassLock {
  @Spawnable static int f(int n) {
    if (n < 2) synchronized (ClassLock.class) { return n; } // here
    return f(n - 1) + f(n - 2);
  }
}

// lock: a Vector locks even to read
class ReadsVector {
  @Spawnable static int f(int n, Vector<Integer> v) { return n < 2 ? v.get(n) : f(n - 1, v) + f(n - 2, v); } // here
}

// lock: a Vector behind the type List
class VectorAsList {
  static final List<Integer> V = new Vector<>();
  @Spawnable static int f(int n) { return n < 2 ? V.get(n) : f(n - 1) + f(n - 2); } // here
}

// lock: a synchronized wrapper in a field
class SynchronizedWrapper {
  final Map<Integer, Integer> table = Collections.synchronizedMap(new HashMap<>());
  @Spawnable int f(int n) { return n < 2 ? table.get(n) : f(n - 1) + f(n - 2); } // here
}

// lock: an explicit lock
class ExplicitLock {
  final java.util.concurrent.locks.ReadWriteLock lock = new java.util.concurrent.locks.ReentrantReadWriteLock();
  @Spawnable int f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    lock.readLock().lock(); try { return n; } finally { lock.readLock().unlock(); } // here
  }
}

// lock: a lock in one of two different methods
class LockInOther {
  static synchronized int leaf() { return 1; }
  @Spawnable static int a(int n) { return leaf(); }
  @Spawnable static int b(int n) { return n; }
  @Spawnable static int f(int n) { return b(n) + a(n); }
}

// parallel: a lock on an object that the call made
class OwnLock {
  @Spawnable static String f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    Stack<Integer> stack = new Stack<>();
    stack.push(n);
    return new StringBuffer().append(stack.pop()).toString();
  }
}

// thread: a ThreadLocal is read
class ReadsLocal {
  static final ThreadLocal<Integer> SCALE = ThreadLocal.withInitial(() -> 1);
  @Spawnable static int f(int n) { return n < 2 ? SCALE.get() : f(n - 1) + f(n - 2); } // here
}

// thread: a subclass of ThreadLocal is read in a helper
class ReadsLocalSubclass {
  static class Context extends InheritableThreadLocal<String> {}
  static final Context USER = new Context();
  static int leaf() { return USER.get().length(); } // here
  @Spawnable static int f(int n) { return n < 2 ? leaf() : f(n - 1) + f(n - 2); }
}

// thread: the calls ask whether their thread was interrupted
class Interrupted {
  @Spawnable static int f(int n) { return n < 2 || Thread.currentThread().isInterrupted() ? 1 : f(n - 1) + f(n - 2); } // here
}

// parallel: the calls sleep, and read the clock and the worker's number
class Sleeps {
  @Spawnable static long f(int n) throws InterruptedException {
    if (n > 1) return f(n - 1) + f(n - 2);
    Thread.sleep(1);
    return System.nanoTime() + Tine.workerId();
  }
}

// lock: a lock on an interned name
class LocksName {
  @Spawnable static int f(int n, String name) { if (n < 2) { synchronized (name) { return n; } } return f(n - 1, name) + f(n - 2, name); }
}

// lock: the class passes in a Hashtable as a Map
class PassesHashtable {
  @Spawnable static int f(int n, Map<Integer, Integer> table) { return n < 2 ? table.get(n) : f(n - 1, table) + f(n - 2, table); }
  static int run() { Map<Integer, Integer> table = new Hashtable<>(); synchronized (table) { return f(9, table); } }
}

// thread: a ThreadLocal is read through a method reference
class ByReference {
  static final ThreadLocal<Integer> SCALE = new ThreadLocal<>();
  static final Supplier<Integer> READ = SCALE::get;
  @Spawnable static int f(int n) { return n < 2 ? READ.get() : f(n - 1) + f(n - 2); }
}

// thread: the leaves ask who called them
class Walks {
  @Spawnable static long f(int n) { return n < 2 ? StackWalker.getInstance().walk(Stream::count) : f(n - 1) + f(n - 2); }
}
