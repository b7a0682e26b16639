import dev.tine.Spawnable;

public class Patterns {
  private sealed interface Expr {}

  private enum Unit implements Expr { ZERO, ONE }

  private record Sum(Expr left, Expr right) implements Expr {}

  private record Scaled<T extends Number>(T factor, Expr operand) implements Expr {}

  @Spawnable
  private static long value(Expr expr) {
    return switch (expr) {
      case null -> -1;
      case Unit.ZERO -> 0;
      case Unit.ONE -> 1;
      case Sum(Unit left, var right) when left == Unit.ZERO -> value(right);
      case Sum(var left, Expr right) -> value(left) + 2 * value(right);
      case Scaled<?>(Number factor, Sum(Expr left, Expr right)) -> factor.longValue() * value(left) - value(right);
      case Scaled<?> other -> value(other.operand());
    };
  }

  public static Object run() {
    Expr older = Unit.ZERO, newer = Unit.ONE;
    for (int i = 0; i < 16; i++) {
      Expr next = i % 3 == 0 ? new Scaled<>(i, new Sum(newer, older)) : new Sum(newer, older);
      older = newer;
      newer = next;
    }
    return value(newer);
  }
}
