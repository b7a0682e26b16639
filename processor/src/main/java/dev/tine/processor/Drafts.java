package dev.tine.processor;

import com.palantir.javapoet.ClassName;
import dev.tine.processor.analysis.AnnotatedClass;
import dev.tine.processor.analysis.AnnotatedMethod;
import dev.tine.processor.analysis.Fault;
import dev.tine.processor.analysis.copy.NotCopied;
import dev.tine.processor.analysis.javac.PrivateJavac;
import dev.tine.processor.analysis.javac.Source;
import dev.tine.processor.analysis.javac.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * Writes generated classes and compiles them privately first, so that the user never sees an error
 * in a generated file. A method whose copy does not compile is left out, with a warning.
 */
final class Drafts {
  private record Request(AnnotatedClass host, ClassName name, List<AnnotatedMethod> methods) {}

  private final PrivateJavac javac;
  private final Reporter reporter;
  private final List<Request> requests = new ArrayList<>();

  Drafts(PrivateJavac javac, Reporter reporter) {
    this.javac = javac;
    this.reporter = reporter;
  }

  void request(AnnotatedClass host, ClassName name) {
    add(
        requests,
        new Request(
            host, name, host.methods().stream().filter(m -> m.forked().isPresent()).toList()));
  }

  /** The classes that compile. */
  List<Draft> finish() {
    List<Request> retries = new ArrayList<>();
    List<Draft> drafts = attempt(requests, (request, why) -> add(retries, narrowed(request, why)));
    drafts.addAll(attempt(retries, this::giveUp));
    return drafts;
  }

  private static void add(List<Request> requests, Request request) {
    if (!request.methods().isEmpty()) {
      requests.add(request);
    }
  }

  /** The methods of a failed request that pass on their own. */
  private Request narrowed(Request failed, String why) {
    List<AnnotatedMethod> passing = new ArrayList<>();
    if (failed.methods().size() == 1) {
      giveUp(failed, why);
    } else {
      for (AnnotatedMethod method : failed.methods()) {
        Request alone = new Request(failed.host(), failed.name(), List.of(method));
        attempt(List.of(alone), this::giveUp).forEach(draft -> passing.add(method));
      }
    }
    return new Request(failed.host(), failed.name(), passing);
  }

  private void giveUp(Request request, String why) {
    request.methods().forEach(method -> reporter.report(method.notCopied(why)));
  }

  private List<Draft> attempt(List<Request> batch, BiConsumer<Request, String> onFailure) {
    Map<Source, Draft> written = new LinkedHashMap<>();
    for (Request request : batch) {
      try {
        Draft draft = Draft.of(request.host(), request.name(), request.methods());
        written.put(draft.source(), draft);
      } catch (NotCopied refusal) {
        onFailure.accept(request, String.valueOf(refusal.getMessage()));
      } catch (RuntimeException | StackOverflowError fault) {
        onFailure.accept(request, Fault.describe(fault));
      }
    }
    List<Draft> compiling = new ArrayList<>();
    javac
        .attribute(written.keySet())
        .forEach((source, trial) -> {
          Draft draft = Objects.requireNonNull(written.get(source));
          if (trial.errors().isEmpty()) {
            compiling.add(draft.silencing(trial));
          } else {
            Request request = new Request(draft.host(), draft.plan().generated(), draft.methods());
            onFailure.accept(request, describe(trial));
          }
        });
    return compiling;
  }

  private static String describe(Unit trial) {
    var error = trial.errors().get(0);
    String line =
        trial.text().lines().skip(Math.max(0, error.getLineNumber() - 1)).findFirst().orElse("");
    return "outside its class, `" + line.strip() + "` gives: " + Unit.message(error);
  }
}
