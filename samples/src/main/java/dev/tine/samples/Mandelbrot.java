package dev.tine.samples;

import dev.tine.runtime.Tine;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Nested parallel loops whose iterations differ widely in cost: draws the Mandelbrot set. */
public final class Mandelbrot {
  private static final int MAX_STEPS = 500;

  private Mandelbrot() {}

  /** Returns a square picture's RGB pixels, row by row. */
  public static int[] draw(int side) {
    int[] pixels = new int[side * side];
    Tine.forEach(
        0, side, y -> Tine.forEach(0, side, x -> pixels[y * side + x] = colour(x, y, side)));
    return pixels;
  }

  public static void writePng(int side, Path file) throws IOException {
    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, side, side, draw(side), 0, side);
    ImageIO.write(image, "png", file.toFile());
  }

  private static int colour(int x, int y, int side) {
    double startReal = -2.1 + 2.8 * x / side;
    double startImaginary = -1.4 + 2.8 * y / side;
    double real = 0;
    double imaginary = 0;
    for (int step = 0; step < MAX_STEPS; step++) {
      if (real * real + imaginary * imaginary > 4) {
        return Math.min(255, step * 5) << 16
            | Math.min(255, step * 9) << 8
            | Math.min(255, 48 + step * 12);
      }
      double nextReal = real * real - imaginary * imaginary + startReal;
      imaginary = 2 * real * imaginary + startImaginary;
      real = nextReal;
    }
    return 0;
  }
}
