package dev.tine.processor.link.versions;

import static com.google.common.truth.Truth.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.StackFrame;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDeathEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import dev.tine.processor.link.Passes;
import dev.tine.processor.testing.Build;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class DebuggerTest {
  private static final String SOURCE =
      """
      public class Main {
        @Spawnable long sum(int lo, int hi) {
          if (hi - lo == 1)
            return lo;
          int mid = (lo + hi) >>> 1;
          return sum(lo, mid) + sum(mid, hi);
        }
        public static void main(String[] arguments) { new Main().sum(0, 11); }
      }
      """;

  @TempDir Path folder;

  @Test
  @Timeout(60)
  void breakpointsAreHitAsInPlainJavaWithTheSameVariables() throws Exception {
    List<String> plain = stops(Build.plain(folder, SOURCE));

    assertThat(plain).contains("6 Main {hi=11, lo=0, mid=5}");
    assertThat(stops(Build.linked(folder, Passes.standard(), SOURCE))).isEqualTo(plain);
  }

  /** Runs the program in another JVM, with a breakpoint on each line of the method's body. */
  private static List<String> stops(Build build) throws Exception {
    LaunchingConnector launcher = Bootstrap.virtualMachineManager().defaultConnector();
    Map<String, Connector.Argument> arguments = launcher.defaultArguments();
    arguments.get("main").setValue("Main");
    arguments
        .get("options")
        .setValue("-cp \"" + build.classes() + File.pathSeparator + Build.CLASS_PATH + "\"");
    VirtualMachine machine = launcher.launch(arguments);
    try {
      ClassPrepareRequest loading = machine.eventRequestManager().createClassPrepareRequest();
      loading.addClassFilter("Main");
      loading.enable();
      List<String> stops = new ArrayList<>();
      while (true) {
        EventSet events = machine.eventQueue().remove();
        for (Event event : events) {
          if (event instanceof VMDeathEvent) {
            return stops;
          } else if (event instanceof BreakpointEvent stop) {
            stops.add(describe(stop.thread().frame(0)));
          } else if (event instanceof ClassPrepareEvent loaded) {
            for (int line = 3; line <= 6; line++) {
              for (Location place : loaded.referenceType().locationsOfLine(line)) {
                machine.eventRequestManager().createBreakpointRequest(place).enable();
              }
            }
          }
        }
        events.resume();
      }
    } finally {
      machine.process().destroyForcibly();
    }
  }

  private static String describe(StackFrame frame) throws Exception {
    Map<String, String> variables = new TreeMap<>();
    for (LocalVariable variable : frame.visibleVariables()) {
      variables.put(variable.name(), String.valueOf(frame.getValue(variable)));
    }
    return frame.location().lineNumber()
        + " "
        + frame.thisObject().referenceType().name()
        + " "
        + variables;
  }
}
