package app;

public class Weights {
  static int uses;

  private Weights() {}

  public static long of(int index) {
    return index;
  }
}
