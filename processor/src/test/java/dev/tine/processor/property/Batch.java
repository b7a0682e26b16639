package dev.tine.processor.property;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tine.processor.testing.Build;
import dev.tine.processor.testing.Build.Message;
import dev.tine.runtime.Pool;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javax.tools.Diagnostic;

/** Builds many programs in one run of javac, and compares each with plain Java. */
final class Batch {
  /** These tags mean that Tine could not do its job, not that the program is unsafe. */
  private static final Set<String> TINES_OWN_FAULTS = Set.of("link", "not-analysed", "not-copied");

  private record Result(Object text, BitSet reached) {
    /** After a failure, work that comes later may or may not have run, but earlier work has. */
    boolean agreesWith(Result plain) {
      return text.equals(plain.text) && plain.reached.stream().allMatch(reached::get);
    }
  }

  private final Path folder;
  private final Tally tally;
  private final List<Program> accepted;
  private final Map<Program, Result> expected = new HashMap<>();

  Batch(Path folder, List<Program> programs, Tally tally) {
    this.folder = folder;
    this.tally = tally;
    this.accepted = new ArrayList<>(programs);
  }

  /**
   * Each program runs in one of the pools, slowed so that its calls are stolen. It also runs on one
   * worker, where no call is asked to share.
   */
  void run(List<Pool> pools) throws IOException, InterruptedException {
    Build original = Build.plain(folder, sources());
    Build build = buildWithoutRefused(List.of());
    try (URLClassLoader plain = original.loader();
        URLClassLoader rewritten = build.loader();
        URLClassLoader again = build.loader();
        Pool alone = new Pool(1)) {
      for (Program program : accepted) {
        Pool pool = pools.get(expected.size() % pools.size());
        Result result = call(plain, program);
        expected.put(program, result);
        compare(program, "one-worker", () -> alone.call(() -> call(again, program)));
        Pace.slowDown();
        compare(program, "rewritten", () -> pool.call(() -> call(rewritten, program)));
        tally.ran(Pace.restore() > 1, result.text().toString().contains("Boom"));
      }
    }
  }

  /** A second witness: it forks at every call, and finds a race that a schedule would hide. */
  void runChecked() throws IOException, InterruptedException {
    try (URLClassLoader checked = buildWithoutRefused(List.of("-Atine.check=true")).loader()) {
      for (Program program : accepted) {
        compare(program, "checked", () -> call(checked, program));
      }
    }
  }

  private void compare(Program program, String build, Supplier<Result> run)
      throws InterruptedException {
    FutureTask<Result> outcome = new FutureTask<>(run::get);
    Thread caller = new Thread(outcome);
    caller.setDaemon(true);
    caller.start();
    try {
      Result actual = outcome.get(60, SECONDS);
      if (!actual.agreesWith(expected.get(program))) {
        tally.fault(
            program,
            "the %s build gave\n  %s\nand plain Java\n  %s"
                .formatted(build, actual, expected.get(program)));
      }
    } catch (ExecutionException | TimeoutException failure) {
      tally.fault(program, "the " + build + " build ended in " + failure);
    }
  }

  private static Result call(ClassLoader classes, Program program) {
    try {
      List<?> result = (List<?>) classes.loadClass(program.name()).getMethod("run").invoke(null);
      return new Result(result.get(0), (BitSet) result.get(1));
    } catch (InvocationTargetException failure) {
      throw new AssertionError(program.name() + " threw " + failure.getCause(), failure.getCause());
    } catch (ReflectiveOperationException failure) {
      throw new LinkageError(program.name(), failure);
    }
  }

  /** One error stops javac from writing any class, so it runs again on the rest. */
  private Build buildWithoutRefused(List<String> options) {
    while (true) {
      List<String> all = new ArrayList<>(List.of("-Xmaxerrs", "100000", "-Xmaxwarns", "100000"));
      all.addAll(options);
      Build build = Build.tine(folder, all, sources());
      if (!accepted.removeIf(program -> isRefused(program, build))) {
        return build.orFail();
      }
    }
  }

  private boolean isRefused(Program program, Build build) {
    boolean refused = false;
    for (Message message : build.said()) {
      if (!(message.file() + " " + message.text())
          .matches("(?s).*\\b" + program.name() + "\\D.*")) {
        continue;
      }
      String tag = message.text().replaceFirst("(?s)^\\[([\\w-]+)].*|.*", "$1");
      boolean isError = message.kind() == Diagnostic.Kind.ERROR;
      boolean isClean = !tag.isEmpty() && message.file().equals(program.name() + ".java");
      if (TINES_OWN_FAULTS.contains(tag) || (isError && !isClean)) {
        tally.fault(program, message.toString());
        return true;
      }
      if (isError && !refused) {
        tally.refused(tag);
        refused = true;
      }
    }
    return refused;
  }

  private String[] sources() {
    return accepted.stream().map(Program::source).toArray(String[]::new);
  }
}
