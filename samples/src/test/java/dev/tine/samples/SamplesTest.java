package dev.tine.samples;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tine.runtime.Tine;
import dev.tine.samples.harness.PlainBuild;
import dev.tine.samples.workloads.Catalog;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplesTest {
  @Test
  void theSamplesAreRewrittenAndTheirPlainTwinsAreNot() throws ClassNotFoundException {
    ClassLoader plain = PlainBuild.create(Catalog.FIB, 1).getClass().getClassLoader();
    assertThat(Tine.isRewritten(Fib.class)).isTrue();
    assertThat(Tine.isRewritten(plain.loadClass(Fib.class.getName()))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "FIB, 38, 39088169",
    "QUEENS, 12, 14200",
    "RANGE_SUM, 1000, 500500",
    "SKYNET, 1000000, 499999500000",
    "TREE_SUM, 3, 11",
    "UTS_T1, 10, 4130071",
    "UTS_T3, 2000, 4112897",
    "PRIME_PIPELINE, 100000, 9592"
  })
  void aWorkloadGivesItsKnownAnswer(Catalog entry, long size, long answer) {
    assertThat(entry.create(size).run()).isEqualTo(answer);
  }

  @Test
  void mergeSortSortsAboveItsThreshold() {
    double[] values = new Random(1).doubles(500_000).toArray();
    double[] sorted = Arrays.stream(values).sorted().toArray();
    MergeSort.sort(values, 0, values.length);
    assertThat(Arrays.mismatch(values, sorted)).isEqualTo(-1);
  }

  @Test
  void quicksortSortsValuesThatRepeat() {
    int[] values = new Random(1).ints(100_000, 0, 1000).toArray();
    int[] sorted = Arrays.stream(values).sorted().toArray();
    QuickSort.sort(values, 0, values.length);
    assertThat(Arrays.mismatch(values, sorted)).isEqualTo(-1);
  }

  @Test
  void matrixMultiplyAgreesWithTheTextbookLoops() {
    int side = 4 * MatrixMultiply.BLOCK;
    Random random = new Random(1);
    double[][] a = new double[side][];
    double[][] b = new double[side][];
    Arrays.setAll(a, row -> random.doubles(side).toArray());
    Arrays.setAll(b, row -> random.doubles(side).toArray());
    double[][] expected = new double[side][side];
    for (int i = 0; i < side; i++) {
      for (int j = 0; j < side; j++) {
        for (int k = 0; k < side; k++) {
          expected[i][j] += a[i][k] * b[k][j];
        }
      }
    }
    assertThat(Arrays.deepEquals(MatrixMultiply.multiply(a, b), expected)).isTrue();
  }

  @Test
  void matrixMultiplyRefusesASideThatDoesNotHalve() {
    double[][] matrix = new double[3][3];
    assertThrows(IllegalArgumentException.class, () -> MatrixMultiply.multiply(matrix, matrix));
  }

  @Test
  void quadratureFindsTheAreaUnderTheCurve() {
    double area = Quadrature.area(0.001, Quadrature.curve(0.001), 1, Quadrature.curve(1), 1e-12);
    assertThat(area).isWithin(1e-5).of(0.504067);
  }

  @Test
  void twoBodiesPullEachOtherByTheInverseSquare() {
    BarnesHut.Vector[] accelerations = new BarnesHut.Vector[2];
    new BarnesHut(List.of(new BarnesHut.Vector(0.25, 0.5), new BarnesHut.Vector(0.75, 0.5)))
        .accelerate(accelerations, 0, 2);
    assertThat(accelerations[0].x()).isWithin(1e-3).of(4);
    assertThat(accelerations[1].x()).isWithin(1e-3).of(-4);
  }

  @Test
  void theNearestWordIsTheFewestEditsAway() {
    String[] words = {"elephant", "sitting", "a"};
    assertThat(new NearestWord(words, "kitten").leastDistance(0, 3)).isEqualTo(3);
  }

  @Test
  void monteCarloComesNearPi() {
    assertThat(MonteCarlo.estimatePi(1_000_000, 7)).isWithin(0.01).of(Math.PI);
  }

  @Test
  void directorySizeAddsUpNestedFilesAndFollowsNoLink(@TempDir Path root) throws IOException {
    for (int i = 1; i <= 10; i++) {
      Path folder = Files.createDirectories(root.resolve("outer" + i % 3).resolve("inner" + i));
      Files.write(folder.resolve("file"), new byte[i]);
    }
    Files.createSymbolicLink(root.resolve("loop"), root);
    assertThat(DirectorySize.bytesUnder(root)).isEqualTo(55);
  }

  @Test
  void directorySizeThrowsItsCheckedException(@TempDir Path root) {
    assertThrows(IOException.class, () -> DirectorySize.bytesUnder(root.resolve("absent")));
  }

  @Test
  void theMandelbrotPictureIsBlackOnlyInsideTheSet(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("set.png");
    Mandelbrot.writePng(64, file);
    BufferedImage image = ImageIO.read(file.toFile());
    assertThat(image.getRGB(44, 32) & 0xFFFFFF).isEqualTo(0);
    assertThat(image.getRGB(0, 0) & 0xFFFFFF).isNotEqualTo(0);
  }
}
