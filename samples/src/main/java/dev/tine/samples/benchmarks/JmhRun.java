package dev.tine.samples.benchmarks;

import dev.tine.samples.benchmarks.jmh.WorkloadBenchmark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** One JMH benchmark in a new JVM. Its score is the median of the measured iterations. */
record JmhRun(
    Class<?> type,
    String method,
    Map<String, Object> parameters,
    Pace pace,
    int workers,
    int callers)
    implements Measurement {
  static final int CORES = Runtime.getRuntime().availableProcessors();

  JmhRun(Class<?> type, String method, Map<String, Object> parameters, Pace pace) {
    this(type, method, parameters, pace, CORES, 1);
  }

  @Override
  public Score take(Settings settings) throws IOException, RunnerException {
    Path answer = Files.writeString(settings.output().resolve("answer"), "");
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include("^" + Pattern.quote(type.getName() + "." + method) + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .threads(callers)
            // One long warm-up, since each iteration takes at least one whole run.
            .warmupIterations(pace.warmUpMilliseconds > 0 ? 1 : 0)
            .warmupTime(TimeValue.milliseconds(settings.scaled(pace.warmUpMilliseconds)))
            .measurementIterations(settings.scaled(pace.iterations))
            .measurementTime(TimeValue.milliseconds(pace.iterationMilliseconds))
            .jvmArgs(
                "-Xms1g",
                // Small enough that the warm-up pays for the first touch of all its pages.
                "-Xmn128m",
                // The deepest tree needs this in plain Java too.
                "-Xss128m",
                "-Dtine.workers=" + workers,
                "-D" + WorkloadBenchmark.ANSWER_FILE + "=" + answer)
            .shouldFailOnError(true)
            .output(settings.output().resolve("jmh.log").toString());
    parameters.forEach((name, value) -> options.param(name, value.toString()));
    double[] iterations =
        new Runner(options.build())
            .runSingle().getAggregatedResult().getIterationResults().stream()
                .mapToDouble(iteration -> iteration.getPrimaryResult().getScore())
                .toArray();
    return new Score(Measurement.median(iterations), Files.readString(answer));
  }
}
