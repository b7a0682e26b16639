package dev.tine.processor;

import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import javax.tools.Diagnostic;

/**
 * The warning for a class that the analysis gave up on. It waits until javac generates the class:
 * the usual cause is an error in the user's code, of which javac says enough.
 */
record NotAnalysed(Trees trees, String name, TreePath path, String why) implements TaskListener {
  @Override
  public void started(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.GENERATE
        && event.getTypeElement().getQualifiedName().contentEquals(name)) {
      String message = name + " runs serially, because Tine could not analyse it: " + why;
      trees.printMessage(
          Diagnostic.Kind.WARNING,
          Reporter.text("not-analysed", message),
          path.getLeaf(),
          path.getCompilationUnit());
    }
  }
}
