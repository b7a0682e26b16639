// parallel: the annotated method is vouched for
class OnMethod {
  static int count;
  @Spawnable @Independent static void f(int n) {
    synchronized (OnMethod.class) { count++; }
    System.out.println(n);
    if (n > 0) { f(n - 1); f(n / 2); }
  }
}

// parallel: a helper is vouched for, with all that it calls
class OnHelper {
  static int count;
  static synchronized void bump() { count++; }
  @Independent static void note() { bump(); }
  @Spawnable static void f(int n) {
    if (n == 0) return;
    f(n - 1);
    note();
    f(n / 2);
  }
}

// parallel: a field is vouched for, with what it holds
class OnField {
  @Independent final Map<Integer, Long> memo = new ConcurrentHashMap<>();
  @Independent volatile boolean found;
  @Spawnable long f(int n) {
    if (n < 2) { found = true; return n; }
    Long known = memo.get(n);
    if (known == null) memo.put(n, known = f(n - 1) + f(n - 2));
    return known;
  }
}

// parallel: a parameter is vouched for
class OnParameter {
  @Spawnable static void f(int n, @Independent IntConsumer out, @Independent long[] memo) {
    out.accept(n);
    memo[n] = n;
    if (n > 1) { f(n - 1, out, memo); f(n - 2, out, memo); }
  }
}

// parallel: a helper's parameter is vouched for
class OnHelperParameter {
  static void note(@Independent Queue<Integer> out, int n) { out.add(n); }
  @Spawnable static void f(int n, Queue<Integer> out) {
    note(out, n);
    for (int i = 0; i < n; i++) f(i, out);
  }
}

// parallel: an interface's method is vouched for
class OnInterface {
  interface Canvas { @Independent void paint(int pixel); }
  @Spawnable static void f(int n, Canvas canvas) {
    canvas.paint(n);
    for (int i = 0; i < n; i++) f(i, canvas);
  }
}

// parallel: a ThreadLocal field and a lock field are vouched for
class OnLocalAndLock {
  @Independent static final ThreadLocal<int[]> BUFFER = ThreadLocal.withInitial(() -> new int[1]);
  @Independent static final Object LOCK = new Object();
  @Spawnable static int f(int n) {
    if (n < 2) synchronized (LOCK) { return BUFFER.get()[0] = n; }
    return f(n - 1) + f(n - 2);
  }
}

// shared-write: vouching for one offender leaves the other
class OnlyOne {
  @Independent static int hits;
  static int misses;
  @Spawnable static void f(int n) {
    hits++;
    misses++; // here
    for (int i = 0; i < n; i++) f(i);
  }
}

// serial: vouching does not let an argument pass the write that it reads
class StillWaits {
  @Spawnable @Independent static void f(long[] totals, int lo, int hi, long before) {
    if (hi - lo == 1) { totals[lo] = before + 1; return; }
    int mid = (lo + hi) >>> 1;
    f(totals, lo, mid, before);
    f(totals, mid, hi, totals[mid - 1]);
  }
}

// parallel: a vouched method reports between its calls
class InOrder {
  @Spawnable @Independent static void f(int n, IntConsumer out) {
    if (n == 0) return;
    f(n - 1, out);
    out.accept(n);
    f(n / 2, out);
  }
}

// parallel: two different methods count in a field that is vouched for
class TwoMethods {
  @Independent static int count;
  @Spawnable static int a(int n) { return n + count++; }
  @Spawnable static int b(int n) { return n - count++; }
  @Spawnable static int f(int n) { return a(n) + b(n); }
}

// parallel: a vouched method calls two different ones that print
class TwoPrinters {
  @Spawnable static void a(int n) { System.out.println(n); }
  @Spawnable static void b(int n) { System.out.println(-n); }
  @Spawnable @Independent static void f(int n) { a(n); b(n); }
}
