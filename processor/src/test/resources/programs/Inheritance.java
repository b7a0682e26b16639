import dev.tine.Spawnable;
import java.util.AbstractList;

public class Inheritance extends AbstractList<Integer> {
  interface Named {
    default int letters() {
      return 4;
    }
  }

  static class Parent<T> {
    int level = 1;

    T same(T value) {
      return value;
    }

    long weight(int n) {
      return n;
    }
  }

  static class Child extends Parent<String> implements Named {
    int level = 2;

    @Override
    public int letters() {
      return 9;
    }

    @Override
    String same(String value) {
      return value + value;
    }

    @Spawnable
    @Override
    long weight(int n) {
      long own = super.weight(n > 3 ? n : -n) + super.same("abc").length() + Named.super.letters() + super.level * level;
      return n < 2 ? own : own + weight(n - 1) - 2 * this.weight(n - 2);
    }
  }

  @Override
  public Integer get(int index) {
    return index * index;
  }

  @Override
  public int size() {
    return 9;
  }

  @Spawnable
  long sum(int n) {
    long own = modCount + this.modCount + get(n % size());
    return n < 2 ? own : own + sum(n - 1) + sum(n - 2);
  }

  public static Object run() {
    return new Child().weight(15) + " " + new Inheritance().sum(15);
  }
}
