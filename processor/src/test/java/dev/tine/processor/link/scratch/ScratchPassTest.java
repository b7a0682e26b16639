package dev.tine.processor.link.scratch;

import static com.google.common.truth.Truth.assertThat;

import dev.tine.processor.testing.Build;
import java.io.ObjectStreamClass;
import java.lang.ref.WeakReference;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchPassTest {
  private static final String THREADS =
      """
      class Threads {
        static <T> T onAnother(java.util.concurrent.Callable<T> work) throws Exception {
          var task = new java.util.concurrent.FutureTask<>(work);
          new Thread(task).start();
          return task.get();
        }
      }
      """;

  @TempDir Path folder;

  private Build linked(String source) {
    return Build.linked(folder, List.of(new ScratchPass()), source, THREADS);
  }

  private void assertSameAsPlain(String source) throws Exception {
    assertThat(linked(source).run()).isEqualTo(Build.plain(folder, source).run());
  }

  @Test
  void everyTypeIsReadAndWrittenAsInPlainJava() throws Exception {
    StringBuilder fields = new StringBuilder();
    StringBuilder uses = new StringBuilder();
    for (String type : List.of("byte", "short", "char", "int", "long", "float", "double")) {
      fields.append(
          """
          @ThreadLocalScratch private static T sT = 7;
          @ThreadLocalScratch private T iT = 9, noneT;
          """
              .replace("T ", type + " ")
              .replace("T;", type + ";"));
      uses.append(
          """
          sT += 300; out.add(iT++); out.add(other.iT -= 2); out.add(noneT);
          for (int i = 0; i < 3; i++) { out.add(--sT); out.add(iT *= 5); other.noneT = iT; }
          out.add(other.noneT);
          """
              .replace("T", type));
    }
    assertSameAsPlain(
        """
        public class Main {
          %s
          @ThreadLocalScratch private boolean flag = true;
          @ThreadLocalScratch private static String[] names;
          List<Object> use(Main other) {
            List<Object> out = new ArrayList<>();
            %s
            out.add(flag ^= true);
            if (names == null) names = new String[] {"a"};
            out.add(names[0]);
            return out;
          }
          public static Object run() { return new Main().use(new Main()); }
        }
        """
            .formatted(fields, uses));
  }

  @Test
  void anInitialiserOfAnyShapeRunsWholeOnEachThreadAndItsNeighboursOnce() throws Exception {
    String source =
        """
        public class Main {
          static final List<String> LOG = new ArrayList<>();
          static final String KEY = "b".trim();
          static int note(String text) { LOG.add(text); return 1; }
          static { if (note("before") > 0) note("branch"); }
          @ThreadLocalScratch private static StringBuilder a =
              new StringBuilder(note("a") > 0 || note("never") > 0 ? "yes" : "no");
          @ThreadLocalScratch private static Object b = switch (KEY + note("b")) {
            case "a1" -> 1;
            case "b1" -> { int sum = 0; for (int i = 0; i < 4; i++) sum += i; yield sum; }
            default -> throw new AssertionError();
          };
          static { note("after"); }
          final long width = note("width") + 4;
          @ThreadLocalScratch private final long c = switch (note("c")) {
            default -> { try { yield Long.parseLong(KEY); } catch (RuntimeException e) { yield width; } }
          };
          @ThreadLocalScratch private final LongSupplier d =
              (Object) KEY instanceof String s && note("d") > 0 ? () -> s.length() + width : null;
          Main(double x, String y) { for (int i = 0; i < 1; i++) note(y); }
          Main() { this(1, "body"); }
          Main(long unused) {}
          String all() { return a + " " + b + " " + c + " " + d.getAsLong(); }
          public static Object run() throws Exception {
            Main main = new Main();
            return main.all() + "; " + Threads.onAnother(main::all) + "; " + main.all() + LOG;
          }
        }
        """;

    assertThat(linked(source).run())
        .isEqualTo(
            "yes 6 5 6; yes 6 5 6; yes 6 5 6"
                + "[before, branch, after, width, body, a, b, c, d, a, b, c, d]");
  }

  @Test
  void aLoopSeesWhatACalleeAssignsAndFollowsItsReceiver() throws Exception {
    assertSameAsPlain(
        """
        public class Main {
          @ThreadLocalScratch private static int[] buffer = new int[1];
          @ThreadLocalScratch private int count;
          static void grow() { buffer = new int[buffer.length + 1]; }
          class Inner { int bump() { int i = 0; do count += buffer.length; while (++i < 2); return count; } }
          String walk(Main[] all, boolean skip) {
            String out = "";
            if (skip) out += "skipped";
            while (buffer.length < 5) { grow(); out += buffer.length; }
            for (int i = 0; i < 6; i++) out += (i % 3 == 0 ? this : all[i % 2]).count++ + "," + count;
            return out + new Inner().bump() + ((IntSupplier) () -> count).getAsInt();
          }
          public static Object run() { return new Main().walk(new Main[] {new Main(), new Main()}, false); }
        }
        """);
  }

  @Test
  void eachThreadKeepsItsOwnValueAmongManyThatComeAndGo() throws Exception {
    String source =
        """
        public class Main {
          @ThreadLocalScratch private static int mine;
          static int nest(int depth) throws Exception {
            int wrong = mine;
            mine = depth;
            if (depth > 0) wrong += Threads.onAnother(() -> nest(0)) + Threads.onAnother(() -> nest(depth - 1));
            return wrong + Math.abs(mine - depth);
          }
          public static Object run() throws Exception { return nest(40); }
        }
        """;

    assertThat(linked(source).run()).isEqualTo(0);
  }

  @Test
  void aFailedInitialiserRunsAgainOnTheNextUse() throws Exception {
    String source =
        """
        public class Main {
          static int attempts;
          @ThreadLocalScratch private static final int[] TABLE = new int[attempts++ - 1];
          public static Object run() {
            try { return TABLE; }
            catch (NegativeArraySizeException e) { return e.getStackTrace()[0].getLineNumber() + " " + TABLE.length; }
          }
        }
        """;

    assertThat(linked(source).run()).isEqualTo("3 0");
  }

  @Test
  void aCloneAndADeserializedCopyHaveValuesOfTheirOwn() throws Exception {
    String source =
        """
        public class Main implements Cloneable, java.io.Serializable {
          @ThreadLocalScratch private final Object[] box = {this};
          public static Object run() throws Exception {
            Main original = new Main();
            boolean own = original.box[0] == original;
            var bytes = new java.io.ByteArrayOutputStream();
            new java.io.ObjectOutputStream(bytes).writeObject(original);
            var in = new java.io.ObjectInputStream(new java.io.ByteArrayInputStream(bytes.toByteArray()));
            Main read = (Main) in.readObject(), clone = (Main) original.clone();
            return List.of(own, clone.box[0] == clone, read.box[0] == read, original.box[0] == original);
          }
        }
        """;

    assertThat(linked(source).run()).isEqualTo(List.of(true, true, true, true));
  }

  @Test
  void theDefaultSerialVersionUidIsPlainJavas() throws Exception {
    String source =
        """
        public class Main implements java.io.Serializable {
          @ThreadLocalScratch private int[] each = new int[1];
          @ThreadLocalScratch private static int shared;
        }
        """;

    try (URLClassLoader linked = linked(source).loader();
        URLClassLoader plain = Build.plain(folder, source).loader()) {
      assertThat(ObjectStreamClass.lookup(linked.loadClass("Main")).getSerialVersionUID())
          .isEqualTo(ObjectStreamClass.lookup(plain.loadClass("Main")).getSerialVersionUID());
    }
  }

  @Test
  void anObjectAndItsLoaderAreCollectedThoughTheirValuesPointBackAndTheThreadLivesOn()
      throws Exception {
    String source =
        """
        public class Main {
          @ThreadLocalScratch private static final Main SHARED = new Main();
          @ThreadLocalScratch private final Object[] box = {this};
          public static Object run() {
            var dropped = new java.lang.ref.WeakReference<>(new Main().box[0]);
            System.gc();
            return new java.lang.ref.WeakReference<>(dropped.get() == null ? SHARED.box[0].getClass() : int.class);
          }
        }
        """;

    WeakReference<?> type = (WeakReference<?>) linked(source).run();
    System.gc();

    assertThat(type.get()).isNull();
  }
}
