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

  private static java.util.List<Expr> parts(Expr expr) {
    return expr instanceof Sum(Expr left, Expr right) ? java.util.List.of(left, right) : java.util.List.of();
  }

  @Spawnable
  private static long weight(Expr expr) {
    long total = 1;
    for (Expr part : parts(expr)) {
      total = 3 * total + switch (part) {
        case Unit unit -> unit.ordinal();
        case Scaled<?>(Number factor, Expr operand) when factor.intValue() > 0 -> factor.longValue() * weight(operand);
        case Expr other -> weight(other);
      };
    }
    return total;
  }

  @Spawnable
  private static long depth(Expr expr) {
    long most = 0;
    for (Expr part : parts(expr)) {
      switch (part) {
        case Scaled<?> scaled -> most = Math.max(most, depth(scaled.operand())) + scaled.factor().longValue();
        case Sum sum -> most = Math.max(most, depth(sum));
        case Unit unit -> {}
      }
    }
    return most + 1;
  }

  public static Object run() {
    Expr older = Unit.ZERO, newer = Unit.ONE;
    for (int i = 0; i < 16; i++) {
      Expr next = i % 3 == 0 ? new Scaled<>(i, new Sum(newer, older)) : new Sum(newer, older);
      older = newer;
      newer = next;
    }
    return java.util.List.of(value(newer), weight(newer), depth(newer));
  }
}
