package dev.tine.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static com.google.testing.compile.Compiler.javac;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisuseTest {
  private static final String BODY = "{ return n < 2 ? n : f(n - 1, m) + f(n - 2, m); }";

  /** The members start on line 4. */
  private static JavaFileObject source(String... members) {
    return JavaFileObjects.forSourceLines(
        "Main",
        "import dev.tine.*;",
        "class Main {",
        "  static int count; static int next() { return count++; }",
        String.join("\n", members),
        "}");
  }

  private static Compilation compile(JavaFileObject source, Object... options) {
    return javac().withProcessors(new TineProcessor()).withOptions(options).compile(source);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          threshold = -1                      | threshold | leave the threshold out
          threshold = 10                      | size      | Say how big a call is
          size = "length", threshold = 10     | size      | cannot find symbol
          size = "n > 2", threshold = 10      | size      | Write an int or long expression
          size = "n / 2.0"                    | size      | Write an int or long expression
          size = "n +", threshold = 10        | size      | it is not an expression
          size = "1); } int g() { return (1"  | size      | it is not an expression
          size = "n // comment"               | size      | it is not an expression
          size = "n--", threshold = 10        | size      | it assigns a variable
          size = "next()", threshold = 10     | size      | has an effect
          """)
  void aBadGrainIsAnErrorOnItsLineWithARemedy(String arguments, String tag, String words) {
    JavaFileObject source =
        source("@Spawnable(" + arguments + ") static long f(int n, int m) " + BODY);

    Compilation compilation = compile(source);

    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation)
        .hadErrorContainingMatch("\\[" + tag + "].*" + words)
        .inFile(source)
        .onLine(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @ThreadLocalScratch static int[] buffer = new int[1];  | Make it private
          @ThreadLocalScratch private static final int SIZE = 4; | Remove final
          record Pair(@ThreadLocalScratch int[] buffer) {}       | component of a record
          """)
  void aFieldThatCannotBeScratchIsAnErrorWithARemedy(String member, String words) {
    Compilation compilation = compile(source(member));

    assertThat(compilation).hadErrorContainingMatch("\\[scratch-field].*" + words);
  }

  @Test
  void oneBuildReportsEveryMisuse() {
    JavaFileObject source =
        source(
            "@ThreadLocalScratch int[] buffer = new int[1];",
            "@Spawnable(size = \"k\") static long f(int n, int m) " + BODY,
            "@Spawnable static void g(int n) { if (n > 0) { count++; g(n - 1); g(n - 2); } }");

    Compilation compilation = compile(source);

    assertThat(compilation).hadErrorContaining("[scratch-field]").inFile(source).onLine(4);
    assertThat(compilation).hadErrorContaining("[size]").inFile(source).onLine(5);
    assertThat(compilation).hadErrorContaining("Main.count").inFile(source).onLine(6);
  }

  @Test
  void anOptionThatIsNeitherTrueNorFalseIsAnErrorThatNamesIt() {
    JavaFileObject source = source("@Spawnable static long f(int n, int m) " + BODY);

    assertThat(compile(source, "-Atine.explain=yes"))
        .hadErrorContaining("-Atine.explain must be true or false, not \"yes\"");
  }

  @Test
  void theUsersOwnCompileErrorIsTheOnlyOne() {
    JavaFileObject source =
        source("@Spawnable static long f(int n, int m) " + BODY, "int wrong = \"text\";");

    Compilation compilation = compile(source);

    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation).hadErrorContaining("incompatible types").inFile(source).onLine(5);
  }

  @Test
  void inALocalClassAMethodWarnsAndAScratchFieldIsAnError() {
    JavaFileObject source =
        source(
            "@Spawnable static long f(int n, int m) " + BODY,
            "Object local = new Object() {",
            "  @Spawnable long f(int n, int m) " + BODY,
            "  @ThreadLocalScratch private int[] buffer = new int[1];",
            "};");

    Compilation compilation = compile(source);

    assertThat(compilation).hadWarningContaining("[not-rewritten]").inFile(source).onLine(6);
    assertThat(compilation).hadErrorContaining("[not-rewritten]").inFile(source).onLine(7);
  }

  @Test
  void aBuildForJava8WarnsThatItIsSerial() {
    JavaFileObject source = source("@Spawnable static long f(int n, int m) " + BODY);

    assertThat(compile(source, "--release", "8")).hadWarningContaining("the build is for Java 8");
  }
}
