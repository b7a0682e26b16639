import dev.tine.Spawnable;

class Fib {
  @Spawnable
  static long fib(int n) {
    return n < 2 ? n : fib(n - 1) + fib(n - 2);
  }
}
