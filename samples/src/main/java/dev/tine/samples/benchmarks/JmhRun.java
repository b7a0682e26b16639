package dev.tine.samples.benchmarks;

import dev.tine.samples.benchmarks.Cells.Score;
import java.util.Arrays;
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
    implements Cells.Cell {
  static final int CORES = Runtime.getRuntime().availableProcessors();

  JmhRun(Class<?> type, String method, Map<String, Object> parameters, Pace pace) {
    this(type, method, parameters, pace, CORES, 1);
  }

  @Override
  public Score take(Settings settings) throws RunnerException {
    return new Score(Medians.of(Arrays.stream(iterations(settings, 1, Map.of()))), "");
  }

  /** The time of one call in each measured iteration, for variants that take turns. */
  double[] iterations(Settings settings, int variants, Map<String, String> moreParameters)
      throws RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include("^" + Pattern.quote(type.getName() + "." + method) + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .threads(callers)
            .warmupIterations(variants * pace.warmUps)
            .warmupTime(TimeValue.milliseconds(settings.scaled(pace.warmUpMilliseconds)))
            .measurementIterations(variants * settings.scaled(pace.iterations))
            .measurementTime(TimeValue.milliseconds(pace.iterationMilliseconds))
            .jvmArgs(
                "-Xms1g",
                // Small enough that the warm-up pays for the first touch of all its pages.
                "-Xmn128m",
                // The deepest tree needs this in plain Java too.
                "-Xss128m",
                "-Dtine.workers=" + workers)
            .shouldFailOnError(true)
            .output(settings.output().resolve("jmh.log").toString());
    parameters.forEach((name, value) -> options.param(name, value.toString()));
    moreParameters.forEach(options::param);
    return new Runner(options.build())
        .runSingle().getAggregatedResult().getIterationResults().stream()
            .mapToDouble(iteration -> iteration.getPrimaryResult().getScore())
            .toArray();
  }
}
