package dev.tine.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tine.processor.TineProcessor;
import dev.tine.processor.testing.Build;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The checker on the samples: as they are, and with one range off by one. */
class SamplesTest {
  private static final Path SAMPLES = Path.of("../samples/src/main/java/dev/tine/samples");

  private record Fault(String sample, String right, String wrong, boolean overlaps) {}

  private static final List<Fault> FAULTS =
      List.of(
          overlap("MergeSort", "merge(v, lo, mid, hi);", "merge(v, lo, mid, hi + 1);"),
          overlap("MergeSort", "merge(v, lo, mid, hi);", "merge(v, lo - 1, mid, hi);"),
          overlap("MergeSort", "second < hi", "second <= hi"),
          overlap("MergeSort", "next = lo;", "next = lo - 1;"),
          overlap("MergeSort", "next = lo;", "next = lo + 1;"),
          overlap("MergeSort", "arraycopy(v, lo,", "arraycopy(v, lo - 1,"),
          overlap("MergeSort", "first, v, next,", "first, v, next + 1,"),
          overlap("QuickSort", "up = lo - 1;", "up = lo - 2;"),
          overlap("QuickSort", "down = hi;", "down = hi + 1;"),
          overlap("QuickSort", "partition(v, lo, hi);", "partition(v, lo - 1, hi);"),
          overlap("MatrixMultiply", "+ half, column + half, k,", "+ half - 1, column + half, k,"),
          overlap("MatrixMultiply", "+ half, column + half, k,", "+ half, column + half - 1, k,"),
          overlap("MatrixMultiply", "i < row + side", "i <= row + side"),
          overlap("MatrixMultiply", "i = row;", "i = row - 1;"),
          overlap("MatrixMultiply", "j < column + side", "j <= column + side"),
          overlap("MatrixMultiply", "j = column;", "j = column - 1;"),
          overlap("MatrixMultiply", "row, column + half, k,", "row, column + half - 1, k,"),
          overlap("MatrixMultiply", "row + half, column, k,", "row + half - 1, column, k,"),
          overlap("MatrixMultiply", "row + half, column, k,", "row + half, column + 1, k,"),
          overlap("MatrixMultiply", "row, column, k, half", "row + 1, column, k, half"),
          overlap(
              "MatrixMultiply", "row, column, k + half, half", "row, column + 1, k + half, half"),
          overlap(
              "MatrixMultiply",
              "column, k + half, half);\n    addProduct(a, b, c, row + half,",
              "column, k + half, half);\n    addProduct(a, b, c, row + half - 1,"),
          overlap("Mandelbrot", "forEach(0, side, x", "forEach(0, side + 1, x"),
          overlap("Mandelbrot", "y * side + x", "y * (side - 1) + x"),
          apart("MergeSort", "sort(v, mid, hi);", "sort(v, mid + 1, hi);"),
          apart("QuickSort", "sort(v, lo, split);", "sort(v, lo, split - 1);"),
          apart("MatrixMultiply", "k < first + side", "k <= first + side"),
          apart("Mandelbrot", "forEach(0, side, x", "forEach(1, side, x"));

  /**
   * Each leaves a margin around its range, so that a fault cannot end the run at the array's edge.
   */
  private static final Map<String, String> CALLS =
      Map.of(
          "MergeSort", "sort(new java.util.Random(1).doubles(300).toArray(), 20, 280);",
          "QuickSort", "sort(new java.util.Random(1).ints(300).toArray(), 20, 280);",
          "MatrixMultiply",
              "addProduct(new double[24][24], new double[24][24], new double[24][24], 4, 4, 4,"
                  + " 16);",
          "Mandelbrot", "draw(8);");

  @TempDir static Path folder;

  private static Fault overlap(String sample, String right, String wrong) {
    return new Fault(sample, right, wrong, true);
  }

  /** A fault that leaves a gap, or that only makes reads meet. */
  private static Fault apart(String sample, String right, String wrong) {
    return new Fault(sample, right, wrong, false);
  }

  @TestFactory
  Stream<DynamicTest> aPlantedFaultIsReportedExactlyIfItMakesCallsOverlap() throws IOException {
    List<String> sources = new ArrayList<>();
    for (Fault fault : FAULTS) {
      sources.add(planted(fault, fault.sample() + sources.size()));
    }
    ClassLoader classes = Checked.build(folder, sources.toArray(String[]::new)).loader();
    return IntStream.range(0, FAULTS.size())
        .mapToObj(index ->
            dynamicTest(FAULTS.get(index).toString(), () -> assertVerdict(classes, index)));
  }

  private static void assertVerdict(ClassLoader classes, int index) throws Exception {
    Fault fault = FAULTS.get(index);
    Class<?> program = classes.loadClass("dev.tine.samples." + fault.sample() + index);
    if (fault.overlaps()) {
      assertThat(Checked.reportOf(program)).startsWith("[race]");
    } else {
      assertThat(Checked.run(program)).isEqualTo("ended");
    }
  }

  /** The grain is made finer too, so that a small input is split. */
  private static String planted(Fault fault, String name) throws IOException {
    String source = Files.readString(SAMPLES.resolve(fault.sample() + ".java"));
    assertWithMessage(fault.sample()).that(source).contains(fault.right());
    return source
        .replace(fault.right(), fault.wrong())
        .replace(fault.sample(), name)
        .replace("threshold = 100_000", "threshold = 16")
        .replace("BLOCK = 64", "BLOCK = 4")
        .replaceFirst(
            "}\\s*$",
            "public static Object run() { " + CALLS.get(fault.sample()) + " return \"ended\"; } }");
  }

  @TestFactory
  Stream<DynamicTest> aSampleGetsNoReportAndGivesPlainJavasResult() throws Exception {
    List<Path> files;
    try (Stream<Path> all = Files.walk(SAMPLES)) {
      files =
          all.filter(file -> file.toString().matches(".*(samples|workloads|harness).\\w+\\.java"))
              .toList();
    }
    ClassLoader plain = build(files, "-proc:none");
    ClassLoader checked = build(files, "-Atine.check=true");
    return Arrays.stream(catalog(plain).getEnumConstants())
        .map(Object::toString)
        .map(name ->
            dynamicTest(name, () -> assertThat(run(checked, name)).isEqualTo(run(plain, name))));
  }

  private static ClassLoader build(List<Path> files, String option) throws IOException {
    Path classes = Files.createTempDirectory(folder, "classes");
    List<String> options = List.of(option, "-cp", Build.CLASS_PATH, "-d", classes.toString());
    return Build.of(classes, options, List.of(new TineProcessor()), files).orFail().loader();
  }

  private static Class<?> catalog(ClassLoader classes) throws ClassNotFoundException {
    return classes.loadClass("dev.tine.samples.workloads.Catalog");
  }

  /** Runs a workload at the second of its smaller sizes, or the only one. */
  private static String run(ClassLoader classes, String name) throws ReflectiveOperationException {
    Class<?> catalog = catalog(classes);
    Object entry = catalog.getField(name).get(null);
    List<?> sizes = (List<?>) catalog.getMethod("smallerSizes").invoke(entry);
    Object size = sizes.isEmpty() ? 1 : sizes.get(Math.min(1, sizes.size() - 1));
    Method create = catalog.getMethod("create", long.class);
    Object result = create.getReturnType().getMethod("run").invoke(create.invoke(entry, size));
    return Arrays.deepToString(new Object[] {result});
  }
}
