import dev.tine.runtime.Tine;
import java.util.Arrays;
import java.util.Random;

public class SortCheck {
  public static void main(String[] arguments) {
    double[] values = new Random(1).doubles(1_000_000).toArray();
    double[] expected = Arrays.stream(values).sorted().toArray();
    Sorter.sort(values, 0, values.length);
    // No worker starts before there is work for it.
    boolean shared =
        Thread.getAllStackTraces().keySet().stream().anyMatch(t -> t.getName().startsWith("tine-"));
    System.out.printf(
        "sorted %s, rewritten %s, shared %s%n",
        Arrays.equals(values, expected), Tine.isRewritten(Sorter.class), shared);
  }
}
