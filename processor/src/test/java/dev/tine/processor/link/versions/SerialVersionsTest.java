package dev.tine.processor.link.versions;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.processor.link.Passes;
import dev.tine.processor.link.code.Loop;
import dev.tine.processor.testing.Build;
import java.io.ObjectStreamClass;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/** With no forking version, every call runs in an entry, a polling version or a leaf. */
class SerialVersionsTest {
  @TempDir Path folder;

  private Build linked(String... sources) {
    return Build.linked(folder, Passes.standard(), sources);
  }

  private Build assertSameAsPlain(String... sources) throws Exception {
    Build linked = linked(sources);
    assertThat(linked.run()).isEqualTo(Build.plain(folder, sources).run());
    return linked;
  }

  private static List<String> methodsOf(Build build, String name) throws Exception {
    return build.read(name).methods.stream().map(method -> method.name).toList();
  }

  @Test
  void everyKindOfMethodGivesPlainJavasResult() throws Exception {
    assertSameAsPlain(
        """
        public class Main {
          @Spawnable static long f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }
          @Spawnable static double f(double x, long n) { return n == 0 ? x : f(x / 3, n - 1) - f(-x, n - 1); }
          @Spawnable private float g(byte n, char c) { return n < 1 ? c : g((byte) (n - 1), c++) * .5f + g((byte) 0, c); }
          @Spawnable final void fill(int[] v, int lo, int hi) {
            if (hi - lo == 1) { v[lo] = lo * lo; return; }
            fill(v, lo, (lo + hi) / 2); fill(v, (lo + hi) / 2, hi);
          }
          @Spawnable synchronized boolean held(int n) { return Thread.holdsLock(this) && (n == 0 || new Main().held(n - 1)); }
          @Spawnable static <T> List<T> twice(T... all) { return all.length > 3 ? List.of(all) : twice(all[0], all[0], all[0], all[0]); }
          interface Shape {
            @Spawnable static int s(int n) { return n < 2 ? 1 : s(n - 1) + s(n - 2); }
            @Spawnable private int p(int n) { return n < 2 ? 2 : p(n - 1) + d(n - 2); }
            @Spawnable default int d(int n) { return n < 2 ? s(5) : p(n - 1) + d(n - 2); }
          }
          enum Op { A, B { @Spawnable int e(int n) { return n < 1 ? 7 : A.e(n - 1) + super.e(n - 1); } };
            @Spawnable int e(int n) { return n < 1 ? ordinal() : A.e(n - 1) + B.e(n - 1); } }
          record Pair(Pair left, Pair right) implements Shape {
            @Spawnable static Pair of(int n) { return n == 0 ? null : new Pair(of(n - 1), n % 2 == 0 ? of(n - 1) : null); }
            @Spawnable int size() { return 1 + (left() == null ? 0 : left().size()) + (right == null ? 0 : right.size()); }
          }
          public static Object run() {
            int[] v = new int[9];
            new Main().fill(v, 0, 9);
            return List.of(f(15), f(1.5, 7), new Main().g((byte) 6, 'a'), Arrays.toString(v), new Main().held(3),
                twice("a"), Pair.of(1).d(12), new Shape() {}.d(9), Op.B.e(8), Pair.of(8).size());
          }
        }
        """);
  }

  @Test
  void anyControlFlowMayStandAroundACall() throws Exception {
    assertSameAsPlain(
        """
        public class Main {
          @Spawnable static long loops(int n) {
            while (n > 6) n -= 2;
            long total = n;
            for (int i = 0; i < n; i++) try { total += 3L * loops(i) / (i % 3); } catch (ArithmeticException e) { total ^= loops(i); } finally { total++; }
            return total;
          }
          @Spawnable static String cases(int n) {
            int half = n / 2;
            return switch (half) { case 0 -> "z"; case 1 -> cases(0) + "o"; default -> new StringBuilder(n > 5 ? cases(n - 3) : cases(half)).append(cases(1)).toString(); };
          }
          @Spawnable static long wide(long a, long b, long c, double d, double e, int n) {
            return n == 0 ? a + (long) d : wide(b, c, a, e, d, n - 1) * 3 + wide(c, a, b + 1, d, e, n - 1);
          }
          @Spawnable static int lazy(int n) { IntSupplier next = () -> lazy(n - 1) + lazy(n - 2); return n < 2 ? n : next.getAsInt(); }
          public static Object run() { return List.of(loops(11), cases(17), wide(1, 2, 3, 4, 5, 9), lazy(12)); }
        }
        """);
  }

  @Test
  void aVirtualCallReachesEachReceiversOwnOverride() throws Exception {
    assertSameAsPlain(
        """
        public class Main {
          interface Part<T> { @Spawnable T cost(int n); }
          static class Pair implements Part<Long> {
            Part<Long> first; Pair second;
            @Spawnable public Long cost(int n) { return first == null ? n : first.cost(n) + second.cost(n + 1); }
          }
          static class Same extends Pair {}
          static class Plain extends Pair { public Long cost(int n) { return super.cost(n) * 3; } }
          static class Marked extends Plain { @Spawnable public Long cost(int n) { return super.cost(n) + 1; } }
          public static Object run() {
            Pair older = new Pair(), newer = new Pair();
            for (int i = 0; i < 15; i++) {
              Pair next = List.of(new Pair(), new Same(), new Plain(), new Marked(), new Elsewhere()).get(i % 5);
              next.first = newer; next.second = older; older = newer; newer = next;
            }
            return newer.cost(1);
          }
        }
        """,
        "class Elsewhere extends Main.Pair { @Spawnable public Long cost(int n) { return"
            + " -super.cost(n); } }");
  }

  @Test
  void aNullReceiverGetsPlainJavasMessage() throws Exception {
    assertSameAsPlain(
        """
        public class Main {
          Main left;
          @Spawnable int open(int n) { return n == 0 ? 0 : left.open(n - 1) + 1; }
          @Spawnable private int closed(long n) { Main next = left; return n == 0 ? 0 : next.closed(n - 1) + 1; }
          static String message(Runnable call) { try { call.run(); return "none"; } catch (NullPointerException e) { return e.getMessage(); } }
          public static Object run() {
            Main top = new Main();
            (top.left = new Main()).left = new Main();
            return message(() -> top.open(9)) + message(() -> top.closed(9));
          }
        }
        """);
  }

  @Test
  void anExceptionFromABaseCaseOrItsTestHasEveryOneOfTheUsersLines() throws Exception {
    assertSameAsPlain(
        """
        public class Main {
          @Spawnable static long sum(int[] stop, int[] v, int lo, int hi) {
            if (hi - lo == stop[lo])
              return v[lo];
            int mid = (lo + hi) >>> 1;
            return sum(stop, v, lo, mid)
                + sum(stop, v, mid, hi);
          }
          static List<Object> lines(int stops, int values) {
            int[] stop = new int[stops];
            Arrays.fill(stop, 1);
            try { return List.of(sum(stop, new int[values], 0, 32)); } catch (RuntimeException e) {
              return List.of(e.toString(), Arrays.stream(e.getStackTrace())
                  .filter(at -> at.getMethodName().startsWith("sum")).limit(5).map(at -> at.getLineNumber()).toList());
            }
          }
          public static Object run() { return List.of(lines(32, 21), lines(21, 32)); }
        }
        """);
  }

  @Test
  void aTestWithAnEffectRunsOnceForEachCall() throws Exception {
    assertSameAsPlain(
        """
        public class Main {
          static int tests;
          static boolean small(int n) { tests++; return n < 2; }
          @Spawnable static int f(int n) { return small(n) ? n : f(n - 1) + f(n - 2); }
          @Spawnable static int g(int n) { return ++tests < 0 || n < 2 ? n : g(n - 1) + g(n - 2); }
          public static Object run() { return f(10) + g(10) + " " + tests; }
        }
        """);
  }

  @Test
  void classesAreInitialisedWhenPlainJavaWouldDoIt() throws Exception {
    assertSameAsPlain(
        """
        public class Main {
          static final List<String> LOG = new ArrayList<>();
          static class Late { static { LOG.add("late"); } @Spawnable static int f(int n) { return n < 1 ? 0 : f(n - 1) + 1; } }
          static class Base { static { LOG.add("base " + new Cycle().f(4)); } @Spawnable int f(int n) { return n < 1 ? 0 : f(n - 1) + 1; } }
          static class Cycle extends Base { static { LOG.add("cycle"); } @Spawnable int f(int n) { return n < 1 ? 0 : super.f(n - 1) + 2; } }
          static class Never extends Base { static { LOG.add("never"); } }
          @Spawnable static int walk(int n) { LOG.add("walk " + n); return n == 0 ? Late.f(3) : walk(n - 1); }
          public static Object run() { return walk(2) + new Cycle().f(5) + " " + LOG; }
        }
        """);
  }

  @Test
  void onlyARecursionThatTheJitCanInlineGetsARingOfCopies() throws Exception {
    Build build =
        assertSameAsPlain(
            """
            public class Main {
              @Spawnable static long small(int n) { return n < 2 ? n : small(n - 1) + small(n - 2); }
              @Spawnable static long large(int n) { if (n < 2) return n; long x = n; %s return x + large(n - 1) + large(n - 2); }
              public static Object run() { return small(10) + large(10); }
            }
            """
                .formatted("x = x * 31 + n;".repeat(50)));

    assertThat(methodsOf(build, "Main")).containsAtLeast("small$leaf", "large$leaf");
    assertThat(methodsOf(build, "Main")).doesNotContain("large$polling2");
    assertThat(
            build.read("Main").methods.stream()
                .filter(method -> method.name.startsWith("small$polling"))
                .map(Inlining::isPossible)
                .toList())
        .containsExactly(false, true, true)
        .inOrder();
  }

  @Test
  void aLoopThatSkipsCallsIsDoubledOnlyIfTheJitCanUnrollIt() throws Exception {
    Build build =
        assertSameAsPlain(
            """
            public class Main {
              @Spawnable static long every(int n, int k) { if (n == 0) return 1; long t = 0; for (int i = 0; i < k; i++) t += every(n - 1, k); return t; }
              @Spawnable static long fixed(int n, int k) { if (n == 0) return 1; long t = 0; for (int i = 0; i < 4; i++) if (i != k) t += fixed(n - 1, i); return t; }
              @Spawnable static long search(int n, int k) { if (n == 0) return 1; long t = 0; for (int i = 0; i < k; i++) if (i != n) t += search(n - 1, k); return t; }
              public static Object run() { return List.of(every(5, 3), fixed(5, 3), search(5, 3)); }
            }
            """);

    assertThat(
            build.read("Main").methods.stream()
                .filter(method -> method.name.endsWith("$polling2"))
                .map(method -> method.name + " " + Loop.in(method).size())
                .toList())
        .containsExactly("every$polling2 2", "fixed$polling2 2", "search$polling2 1");
  }

  @Test
  void aTwigIsForecastWithoutRepeatingAnEffectOrRaisingAnException() throws Exception {
    Build build =
        assertSameAsPlain(
            """
            public class Main {
              static int count;
              @Spawnable static void fill(int[] v, int lo, int hi) { if (hi - lo == 1) { v[lo]++; return; } int mid = (lo + hi) >>> 1; fill(v, lo, mid); fill(v, mid, hi); }
              @Spawnable static double ratio(int n) { return n == 0 ? 3 : (int) (9 / ratio(n - 1)) / (int) (ratio(n - 1) + 2) + 4.5; }
              @Spawnable static int[] last(int[] v, int n) { if (n == 0) return v; int first = last(v, n / 2).length; return last(v, n - first); }
              @Spawnable static long steps(int[] by, int n) { return n < 1 ? 1 : steps(by, n / 2 - by[n]) + steps(by, n - by[n - 2]); }
              @Spawnable static long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
              @Spawnable static long counts(int n) { if (n < 2) return n; count++; return counts(n / 2) + counts(n - 2); }
              public static Object run() {
                List<Object> all = new ArrayList<>();
                for (int n = 1; n < 12; n++) {
                  int[] v = new int[n * n];
                  fill(v, 0, v.length);
                  all.addAll(List.of(Arrays.toString(v), ratio(n), last(new int[1], n).length, counts(n), count));
                  Arrays.fill(v, 1);
                  try { all.add(steps(v, n - 1)); } catch (RuntimeException e) { all.add(e + " " + e.getStackTrace()[0].getLineNumber()); }
                }
                return all;
              }
            }
            """);

    assertThat(methodsOf(build, "Main"))
        .containsAtLeast("fill$twig", "ratio$twig", "last$twig", "steps$twig");
    assertThat(methodsOf(build, "Main")).containsNoneOf("counts$twig", "fib$twig");
  }

  @Test
  void aBaseCaseIsNotForecastByCodeThatIsCostlyOrCannotBeRepeated() throws Exception {
    Build build =
        assertSameAsPlain(
            """
            public class Main {
              @Spawnable static int costly(int n) { return Math.sin(n / 9.0) < 0.2 ? n : costly(n - 1) + costly(n - 2); }
              @Spawnable static int assigns(int n) { n -= 1; return n < 2 ? n : assigns(n) + assigns(n - 1); }
              @Spawnable static int guarded(int[] v, int n) { try { return v[n]; } catch (RuntimeException e) { return guarded(v, n - 1) + guarded(v, n - 2); } }
              public static Object run() { return List.of(costly(10), assigns(10), guarded(new int[] {3, 4}, 10)); }
            }
            """);

    assertThat(methodsOf(build, "Main"))
        .containsNoneOf("costly$leaf", "assigns$leaf", "guarded$leaf");
  }

  @Test
  void aLeafWhoseForecastWasWrongStillGivesTheResult() throws Exception {
    Build build =
        linked(
            "public class Main { @Spawnable static int f(int n) { return n < 2 ? n : f(n - 1) + f(n"
                + " - 2); } }");

    try (URLClassLoader loader = build.loader()) {
      Method leaf = loader.loadClass("Main").getDeclaredMethod("f$leaf", int.class);
      leaf.setAccessible(true);
      assertThat(leaf.invoke(null, 10)).isEqualTo(55);
    }
  }

  @Test
  void theEntryKeepsWhatReflectionAndSerializationSee() throws Exception {
    String source =
        """
        public class Main implements java.io.Serializable {
          @Deprecated @Spawnable protected <T> T pick(List<T> all, int n) throws java.io.IOException {
            return n == 0 ? all.get(0) : pick(all, n - 1);
          }
        }
        """;

    try (URLClassLoader linked = linked(source).loader();
        URLClassLoader plain = Build.plain(folder, source).loader()) {
      assertThat(describe(linked.loadClass("Main"))).isEqualTo(describe(plain.loadClass("Main")));
    }
  }

  private static String describe(Class<?> type) throws NoSuchMethodException {
    var method = type.getDeclaredMethod("pick", List.class, int.class);
    return ObjectStreamClass.lookup(type).getSerialVersionUID()
        + method.toGenericString()
        + List.of(method.getAnnotations());
  }

  @Test
  void everyCopyOfTheUsersLinesCountsForCoverage() throws Exception {
    Build build =
        linked(
            "class Main { @Spawnable int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); } }");

    for (MethodNode method : build.read("Main").methods) {
      if (method.name.matches("f\\$(polling.*|leaf)")) {
        assertThat(method.access & Opcodes.ACC_SYNTHETIC).isEqualTo(0);
      }
    }
    assertThat(methodsOf(build, "Main")).contains("f$polling");
  }

  @Test
  void twoBuildsGiveTheSameBytes() throws Exception {
    String source =
        """
        class Main {
          @ThreadLocalScratch private int[] a = new int[2], b = a.clone();
          @Spawnable int f(Main m, int n) { int t = 0; for (int i = 0; i < n; i++) t += m.f(this, i) + g(i) + a[0] + m.b[1]; return t; }
          @Spawnable static int g(int n) { return n < 1 ? 0 : n > 9 ? 1 : g(n - 1) + g(n - 2); }
        }
        """;

    assertThat(Files.readAllBytes(linked(source).classes().resolve("Main.class")))
        .isEqualTo(Files.readAllBytes(linked(source).classes().resolve("Main.class")));
  }
}
